import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
import torch
import torch.distributed as dist

import tadka_worker
from tadka_worker.training.group import Group, join
from tadka_worker.training.plan import Plan
from tadka_worker.training.run import prepare

from . import families
from .runs import Plans, Run
from .tiny import write_dataset, write_model


@pytest.fixture(scope="session")
def tiny(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("tiny")
    for family in ("llama", "qwen3"):
        write_model(folder / family, family)
    families.write_model(folder / "granite", "granite", folder / "llama")
    write_dataset(folder / "dataset")
    return folder


@pytest.fixture
def plans(tiny: Path, tmp_path: Path) -> Plans:
    return Plans(tiny, tmp_path)


@pytest.fixture(scope="module")
def group(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Group]:
    """This process as a group of one, in the environment that the coordinator gives torchrun."""
    environment = {
        "RANK": "0",
        "WORLD_SIZE": "1",
        "LOCAL_RANK": "0",
        "LOCAL_WORLD_SIZE": "1",
        "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
        "TORCH_DISABLE_SHARE_RDZV_TCP_STORE": "1",
        "PYTHONPATH": os.pathsep.join([str(Path(tadka_worker.__file__).parents[1]), *sys.path]),
    }
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # More threads only spin on models this small.
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment.items():
            patch.setenv(name, value)
        yield join("cpu", tmp_path_factory.mktemp("group") / "ranks.store")
    dist.destroy_process_group()
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def train(group: Group) -> Callable[[Plan], Run]:
    def on_one_rank(plan: Plan) -> Run:
        prepare(plan, group).run()
        return Run(plan)

    return on_one_rank
