import shutil

import pytest
import torch

from tadka_worker.failures import CannotContinue
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.group import choose_device
from tadka_worker.training.preflight import Footprint, check_memory, check_shared_folder, check_space, free_host_memory

from .runs import LORA

GIB = 2**30
NEED = Footprint(weights=10 * GIB, optimizer=30 * GIB, activations=GIB, save_copy=30 * GIB, loading=GIB, checkpoint=0)


@pytest.mark.parametrize("lora", [LORA, None], ids=["lora", "full"])
@pytest.mark.parametrize("family", ["llama", "qwen3"])
def test_the_predicted_checkpoint_is_the_size_of_the_tensors_saved(train, plans, family, lora):
    run = train(plans(family, lora=lora, steps=1))
    saved = torch.distributed.checkpoint.FileSystemReader(run.checkpoint(1)).read_metadata().state_dict_metadata

    need = Footprint.of(run.plan, Architecture.of(run.plan.model_folder), ranks=1, value_bytes=4, longest_row=100)
    assert need.checkpoint == sum(4 * entry.size.numel() for entry in saved.values())


def test_on_unified_memory_the_copy_for_saves_comes_from_the_same_pool():
    check_memory(NEED, local_ranks=1, host_free=50 * GIB, gpu_free=50 * GIB)
    with pytest.raises(CannotContinue, match=r"71.0 GiB of memory .*asynchronous saves 30.0 GiB.* 50.0 GiB is free"):
        check_memory(NEED, local_ranks=1, host_free=50 * GIB, gpu_free=None)


def test_a_gpu_holds_one_rank_and_the_host_holds_them_all():
    with pytest.raises(CannotContinue, match=r"41\.0 GiB of GPU memory"):
        check_memory(NEED, local_ranks=2, host_free=500 * GIB, gpu_free=40 * GIB)
    with pytest.raises(CannotContinue, match=r"60\.0 GiB of memory"):
        check_memory(NEED, local_ranks=2, host_free=50 * GIB, gpu_free=50 * GIB)


@pytest.mark.parametrize(("limit", "free"), [("max", 8 * GIB), (str(3 * GIB), 2 * GIB), (str(64 * GIB), 8 * GIB)])
def test_free_memory_respects_the_containers_limit(tmp_path, limit, free):
    files = {
        "proc/meminfo": "MemFree: 1024 kB\nMemAvailable: 8388608 kB\n",
        "sys/fs/cgroup/memory.max": limit + "\n",
        "sys/fs/cgroup/memory.stat": f"anon {GIB}\nfile {GIB}\n",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    assert free_host_memory(tmp_path) == free


def test_space_is_needed_for_the_checkpoints_kept_and_one_more(plans):
    plan = plans()
    third = shutil.disk_usage(plan.saving.folder).free // 3

    check_space(plan, third, total_steps=6)  # Only two are ever made.
    with pytest.raises(CannotContinue, match=r"settings\.checkpoints\.keep"):
        check_space(plan, third, total_steps=60)  # The last two, the best and the next.


def test_a_folder_that_a_rank_lacks_is_named(group, tmp_path):
    with pytest.raises(CannotContinue, match=r"Rank 0 cannot write to .*unmounted: No such file"):
        check_shared_folder(tmp_path / "unmounted", group)


def test_asking_for_a_gpu_never_gives_a_cpu():
    assert choose_device("auto", gpus=0, local_rank=0, local_size=2).type == "cpu"
    assert choose_device("auto", gpus=2, local_rank=1, local_size=2) == torch.device("cuda", 1)
    with pytest.raises(CannotContinue, match="finds no usable GPU"):
        choose_device("cuda", gpus=0, local_rank=0, local_size=1)
    with pytest.raises(CannotContinue, match="asks for 2 GPUs, and this machine has 1"):
        choose_device("auto", gpus=1, local_rank=0, local_size=2)
