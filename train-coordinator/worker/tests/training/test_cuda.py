"""Whole runs on a GPU, under torchrun and NCCL. They are skipped on a machine that has none."""

import pytest
import torch

from tadka_worker.models import gpu
from tadka_worker.training import rehearsal_files
from tadka_worker.training.plan import Lora

from .runs import LORA, Plans, Run, under_torchrun

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")

ARMS = {
    "lora-llama": {"family": "llama", "lora": LORA, "asynchronous": True},
    "lora-qwen3": {"family": "qwen3", "lora": LORA, "activation_checkpointing": True},
    "full-llama": {"family": "llama", "lora": None},
    "full-qwen3": {"family": "qwen3", "lora": None, "asynchronous": True},
    "dropout": {"family": "llama", "lora": Lora(rank=4, alpha=8, dropout=0.3)},
}


@pytest.fixture(scope="module")
def runs(train, tiny, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("cuda")
    plans, found = Plans(tiny, scratch), {}
    for arm, settings in ARMS.items():
        unbroken = Run(plans(**settings, device="cuda"))
        resumed = Run(plans(**settings, device="cuda", resume_from=unbroken.checkpoint(3)))
        found[arm] = {"unbroken": unbroken, "resumed": resumed, "cpu": train(plans(**settings))}
    under_torchrun([arm[name].plan for arm in found.values() for name in ("unbroken", "resumed")], scratch, ranks=1)
    return found


@pytest.mark.parametrize("arm", [arm for arm in ARMS if arm != "dropout"])
def test_a_gpu_in_bf16_learns_what_a_cpu_does(runs, arm):
    (prepared,) = runs[arm]["unbroken"].events("prepared")
    assert prepared["device"] == "cuda"
    assert runs[arm]["unbroken"].losses == pytest.approx(runs[arm]["cpu"].losses, abs=0.05)


@pytest.mark.parametrize("arm", ARMS)
def test_a_resumed_run_has_exactly_the_losses_of_an_unbroken_one(runs, arm):
    assert runs[arm]["resumed"].losses == runs[arm]["unbroken"].losses[3:]


def test_a_rehearsal_of_each_arm_passes(group, plans, tiny, tmp_path):
    miniature = tmp_path / "miniature"
    rehearsal_files.write(tiny / "qwen3", miniature)
    files = {"miniature_folder": miniature, "dataset_folder": miniature / "dataset"}
    arms = [plans("qwen3", lora=lora, asynchronous=True, device="cuda", **files) for lora in (LORA, None)]

    under_torchrun(arms, tmp_path, ranks=1)

    assert gpu.obstacle() is None
    assert all("on the GPU" in Run(arm).events("rehearsed")[0]["detail"] for arm in arms)
