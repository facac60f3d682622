"""A rank that runs several plans in turn. See `under_torchrun`."""

import pickle
import sys
from pathlib import Path

import torch.distributed as dist

from tadka_worker.training.group import join
from tadka_worker.training.rehearsal import rehearse_in
from tadka_worker.training.run import prepare

if __name__ == "__main__":
    file = Path(sys.argv[1])
    plans = pickle.loads(file.read_bytes())
    group = join(plans[0].device, file.with_name("ranks.store"))
    for plan in plans:
        if plan.miniature_folder:
            rehearse_in(group, plan, plan.miniature_folder)
        else:
            prepare(plan, group).run()
    group.wait_for_all()
    dist.destroy_process_group()
