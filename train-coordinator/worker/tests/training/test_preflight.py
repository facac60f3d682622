import json
import shutil

import pytest
import torch

from tadka_worker.failures import CannotContinue
from tadka_worker.training import preflight
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.footprint import Footprint, Pass
from tadka_worker.training.group import choose_device
from tadka_worker.training.plan import Lora
from tadka_worker.training.preflight import check_memory, check_shared_folder, check_space, free_host_memory
from tadka_worker.training.student import Precision

from .runs import LORA

GIB = 2**30
FP32 = Precision(torch.float32, torch.float32)
NEED = Footprint(weights=10 * GIB, optimizer=30 * GIB, activations=GIB, save_copy=30 * GIB, loading=GIB, checkpoint=0)


@pytest.mark.parametrize("lora", [LORA, None], ids=["lora", "full"])
@pytest.mark.parametrize("family", ["llama", "qwen3"])
def test_the_predicted_checkpoint_is_the_size_of_the_tensors_saved(train, plans, family, lora):
    run = train(plans(family, lora=lora, steps=1))
    saved = torch.distributed.checkpoint.FileSystemReader(run.checkpoint(1)).read_metadata().state_dict_metadata

    need = Footprint.of(run.plan, Architecture.of(run.plan.model_folder), 1, FP32, Pass(100, 100, on_gpu=False))
    assert need.checkpoint == sum(4 * entry.size.numel() for entry in saved.values())


SIZES = ["hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads", "num_key_value_heads"]
SHAPES = {"SmolLM2-135M": ("llama", 576, 1536, 30, 9, 3), "Qwen3-8B": ("qwen3", 4096, 12288, 36, 32, 8)}
RANK_16 = Lora(rank=16, alpha=32, dropout=0.0)


def architecture(shape, folder):
    family, *sizes = SHAPES[shape]
    head_size, vocabulary = {"llama": (64, 49152), "qwen3": (128, 151936)}[family]
    config = {"model_type": family, "head_dim": head_size, "vocab_size": vocabulary}
    config |= dict(zip(SIZES, sizes, strict=True), tie_word_embeddings=family == "llama")
    (folder / "config.json").write_text(json.dumps(config))
    return Architecture.of(folder)


# Each peak is how far the resident memory of a run on a CPU rose, in MiB.
@pytest.mark.parametrize(
    ("lora", "tokens", "checkpointing", "peak"),
    [
        (RANK_16, 293, False, 1099),
        (RANK_16, 879, False, 1986),
        (RANK_16, 879, True, 1003),
        (Lora(rank=16, alpha=32, dropout=0.1), 586, False, 2327),
        (None, 293, False, 2915),
    ],
)
def test_the_estimate_is_within_a_tenth_of_a_measured_peak(plans, tmp_path, lora, tokens, checkpointing, peak):
    plan = plans(lora=lora, activation_checkpointing=checkpointing)

    need = Footprint.of(plan, architecture("SmolLM2-135M", tmp_path), 1, FP32, Pass(tokens, 293, on_gpu=False))

    assert need.total / 2**20 == pytest.approx(peak, rel=0.1)


def test_an_8b_full_fine_tune_on_two_ranks_takes_about_45_gib_each_and_46_a_save(plans, tmp_path):
    plan, bf16 = plans(lora=None, activation_checkpointing=True), Precision(torch.bfloat16, torch.bfloat16)

    need = Footprint.of(plan, architecture("Qwen3-8B", tmp_path), 2, bf16, Pass(4096, 2048, on_gpu=True))

    assert round(need.checkpoint / GIB) == 46
    assert 38 < need.total / GIB < 46


def test_rows_share_a_pass_unless_memory_is_short_or_the_operator_said_otherwise(plans, tmp_path, group, monkeypatch):
    def rows_in_a_pass(free, micro_batch_size=None, may_pack=True):
        monkeypatch.setattr(preflight, "free_host_memory", lambda: free)
        plan, model = plans(micro_batch_size=micro_batch_size), architecture("SmolLM2-135M", tmp_path)
        return preflight.fit_passes(plan, model, group, FP32, 400, may_pack=may_pack)[0].pass_rows

    assert [rows_in_a_pass(8 * GIB), rows_in_a_pass(2 * GIB)] == [5, 1]
    assert [rows_in_a_pass(8 * GIB, micro_batch_size=2), rows_in_a_pass(8 * GIB, may_pack=False)] == [2, 1]
    with pytest.raises(CannotContinue, match="Training needs"):
        rows_in_a_pass(2 * GIB, micro_batch_size=5)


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
