import json
import shutil

import pytest
import torch

from tadka_worker.failures import CannotContinue
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.group import choose_device
from tadka_worker.training.plan import Lora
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


SIZES = ["hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads", "num_key_value_heads"]
SHAPES = {
    "SmolLM2-360M": ("llama", 960, 2560, 32, 15, 5),
    "SmolLM2-1.7B": ("llama", 2048, 8192, 24, 32, 32),
    "Qwen3-0.6B": ("qwen3", 1024, 3072, 28, 16, 8),
    "Qwen3-8B": ("qwen3", 4096, 12288, 36, 32, 8),
}
RANK_16 = Lora(rank=16, alpha=32, dropout=0.0)


# Each peak is torch.cuda.max_memory_allocated() on an H200, in GiB, with rows of about a thousand tokens.
@pytest.mark.parametrize(
    ("shape", "lora", "value_bytes", "rows", "checkpointing", "peak"),
    [
        ("Qwen3-8B", RANK_16, 2, 1, False, 25.26),
        ("Qwen3-0.6B", RANK_16, 2, 4, False, 15.62),
        ("Qwen3-0.6B", RANK_16, 2, 4, True, 8.06),
        ("Qwen3-0.6B", RANK_16, 4, 4, False, 28.10),
        ("Qwen3-0.6B", None, 4, 4, False, 35.34),
        ("SmolLM2-360M", RANK_16, 4, 4, False, 19.77),
        ("SmolLM2-1.7B", Lora(rank=16, alpha=32, dropout=0.1), 2, 4, False, 18.66),
        ("SmolLM2-1.7B", RANK_16, 4, 4, False, 26.69),
        ("SmolLM2-1.7B", None, 2, 1, False, 32.28),
        ("SmolLM2-1.7B", None, 2, 4, True, 30.93),
    ],
)
def test_the_estimate_is_near_a_gpus_measured_peak(
    plans, tmp_path, shape, lora, value_bytes, rows, checkpointing, peak
):
    family, *sizes = SHAPES[shape]
    head_size, vocabulary, longest_row = {"llama": (64, 49152, 1020), "qwen3": (128, 151936, 1037)}[family]
    config = {
        "model_type": family,
        "head_dim": head_size,
        "vocab_size": vocabulary,
        **dict(zip(SIZES, sizes, strict=True)),
    }
    (tmp_path / "config.json").write_text(json.dumps(config | {"tie_word_embeddings": shape != "Qwen3-8B"}))
    plan = plans(lora=lora, micro_batch_size=rows, activation_checkpointing=checkpointing)

    need = Footprint.of(plan, Architecture.of(tmp_path), 1, value_bytes, longest_row, on_gpu=True)

    assert 0.95 < (need.weights + need.optimizer + need.activations) / (peak * GIB) < 1.15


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
