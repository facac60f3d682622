"""A rank that runs several plans in turn. See `on_two_ranks`."""

import pickle
import sys
from pathlib import Path

import torch.distributed as dist

from tadka_worker.training.group import join
from tadka_worker.training.run import prepare

if __name__ == "__main__":
    file = Path(sys.argv[1])
    group = join("cpu", file.with_name("ranks.store"))
    for plan in pickle.loads(file.read_bytes()):
        prepare(plan, group).run()
    group.wait_for_all()
    dist.destroy_process_group()
