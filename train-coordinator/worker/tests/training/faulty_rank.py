"""The real rank, with faults struck at exact moments. The coordinator's tests start it in place of the plain one.

Each empty file ACTION-MOMENT-STEP-RANK in $TADKA_TEST_FAULTS is one fault, and is renamed to *.struck when it strikes.
The moment `step` is between a step's backward pass and its update. `save` is when a rank opens its second shard.
"""

import os
import re
import signal
import sys
import time
from pathlib import Path

from torch.optim.optimizer import register_optimizer_step_pre_hook

from tadka_worker.training.__main__ import main

FAULTS = Path(os.environ["TADKA_TEST_FAULTS"])
SHARD = re.compile(r"step-(\d+)/__\d+_1\.distcp$")


def strike(moment, step, target):
    for fault in FAULTS.glob(f"*-{moment}-{step}-{os.environ['RANK']}"):
        struck = fault.rename(fault.with_suffix(".struck"))
        match fault.name.partition("-")[0]:
            case "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            case "stop":
                os.kill(os.getpid(), signal.SIGSTOP)
            case "killTorchrun":
                os.kill(os.getppid(), signal.SIGKILL)
                signal.pause()
            case "hold":
                while struck.exists():
                    time.sleep(0.05)
            case "poison":
                target.data.fill_(float("nan"))
            case "fillDisk":
                target.unlink(missing_ok=True)
                target.symlink_to("/dev/full")


def before_update(optimizer, args, kwargs):
    weight = optimizer.param_groups[0]["params"][0]
    strike("step", int(optimizer.state[weight]["step"]) + 1, weight)


def on_audit(event, arguments):
    if event == "open" and arguments[2] & os.O_WRONLY and (shard := SHARD.search(str(arguments[0]))):
        strike("save", int(shard[1]), Path(arguments[0]))


if __name__ == "__main__":
    register_optimizer_step_pre_hook(before_update)
    sys.addaudithook(on_audit)
    main()
