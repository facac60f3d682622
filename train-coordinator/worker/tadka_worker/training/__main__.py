"""`torchrun -m tadka_worker.training PLAN.json`"""

import ctypes
import os
import signal
import sys
from pathlib import Path

from tadka_worker.failures import reported_to
from tadka_worker.training.plan import read_plan

PR_SET_PDEATHSIG = 1


def die_with_torchrun() -> None:
    """torchrun gives each rank a session of its own, so a rank would otherwise outlive a torchrun that was killed."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))


def main() -> None:
    die_with_torchrun()
    plan_file = Path(sys.argv[1])
    with reported_to(plan_file.with_name(f"failure-{os.environ['RANK']}.json")):
        # These take seconds, and can fail: they come after the two guards above.
        from tadka_worker.training.rehearsal import rehearse
        from tadka_worker.training.run import run

        plan = read_plan(plan_file)
        if plan.miniature_folder:
            rehearse(plan, plan.miniature_folder)
        else:
            run(plan)


if __name__ == "__main__":
    main()
