"""Two real ranks under torchrun against one: a replicated adapter, and whole models sharded by FSDP2."""

from dataclasses import replace

import pytest
import torch
import torch.distributed.checkpoint as dcp
from safetensors.torch import load_file

from tadka_worker.checkpoints.export import export
from tadka_worker.checkpoints.reader import load, saved_tensors

from .runs import LORA, Plans, Run, under_torchrun

pytestmark = pytest.mark.long

# Five rows in micro-batches of two leave the second rank's last pass empty.
ARMS = {
    "lora": {"family": "llama", "lora": LORA},
    "full-llama": {"family": "llama", "lora": None},
    "packed": {"family": "llama", "lora": None, "micro_batch_size": None},
    "full-qwen3": {"family": "qwen3", "lora": None, "activation_checkpointing": True},
    "full-granite": {"family": "granite", "lora": None, "activation_checkpointing": True},
    "lora-granite": {"family": "granite", "lora": LORA, "micro_batch_size": None},
}


@pytest.fixture(scope="module")
def runs(train, tiny, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("two-ranks")
    plans = Plans(tiny, scratch)
    found, paired = {}, []
    for arm, settings in ARMS.items():
        one, two = train(plans(**settings)), Run(plans(**settings, asynchronous=True))
        one_to_two = Run(plans(**settings, resume_from=one.checkpoint(3)))
        two_to_two = Run(plans(**settings, resume_from=two.checkpoint(3)))
        found[arm] = {"1": one, "2": two, "1 to 2": one_to_two, "2 to 2": two_to_two}
        paired += [two.plan, one_to_two.plan, two_to_two.plan]
    found["full-llama"]["bf16"] = Run(plans(**ARMS["full-llama"], precision="bf16"))
    halfway = found["full-llama"]["bf16"].checkpoint(3)
    tiered = plans(**ARMS["full-llama"], precision="bf16", resume_from=halfway)
    tiered = replace(tiered, saving=replace(tiered.saving, every_steps=1, local_folder=scratch))
    found["full-llama"]["bf16, resumed with a local tier"] = Run(tiered)
    under_torchrun([*paired, found["full-llama"]["bf16"].plan, tiered], scratch, ranks=2)
    for arm, settings in ARMS.items():
        found[arm]["2 to 1"] = train(plans(**settings, resume_from=found[arm]["2"].checkpoint(3)))
    return found


@pytest.mark.parametrize("arm", ARMS)
def test_two_ranks_learn_what_one_does(runs, arm):
    one, two = runs[arm]["1"], runs[arm]["2"]
    assert two.losses == pytest.approx(one.losses, abs=1e-5)
    assert two.each_step("gradientNorm") == pytest.approx(one.each_step("gradientNorm"), rel=1e-4)
    assert two.held_out_losses == pytest.approx(one.held_out_losses, abs=1e-5)


@pytest.mark.parametrize("arm", ARMS)
def test_resuming_on_as_many_ranks_is_exact(runs, arm):
    assert runs[arm]["2 to 2"].losses == runs[arm]["2"].losses[3:]


@pytest.mark.parametrize("arm", ARMS)
@pytest.mark.parametrize("change", ["1 to 2", "2 to 1"])
def test_resuming_on_another_number_of_ranks_keeps_the_order_and_the_optimizer(runs, arm, change):
    resumed, unbroken = runs[arm][change], runs[arm]["1"]
    assert resumed.each_step("rows") == unbroken.each_step("rows")[3:]
    assert resumed.losses == pytest.approx(unbroken.losses[3:], abs=1e-5)


def test_sharded_bf16_follows_fp32_closely(runs):
    low, full = runs["full-llama"]["bf16"], runs["full-llama"]["2"]
    assert low.losses != full.losses
    assert low.losses == pytest.approx(full.losses, abs=0.05)


def test_sharded_bf16_resumes_exactly_and_drains_a_local_tier(runs):
    unbroken, resumed = runs["full-llama"]["bf16"], runs["full-llama"]["bf16, resumed with a local tier"]
    assert resumed.losses == unbroken.losses[3:]
    assert resumed.events("committed")[0]["step"] == 4


@pytest.mark.parametrize("arm", ARMS)
def test_stock_dcp_reads_what_two_ranks_wrote(runs, arm):
    checkpoint = runs[arm]["2"].checkpoint(6)
    stock, ours = ({name: torch.zeros(saved.size) for name, saved in saved_tensors(checkpoint).items()} for _ in "ab")
    dcp.load(stock, checkpoint_id=checkpoint)
    load(ours, checkpoint)

    torch.testing.assert_close(stock, ours, rtol=0, atol=0)
    assert all(tensor.any() for tensor in stock.values())


def test_each_rank_writes_its_own_shards_and_one_process_exports_them(runs, tmp_path):
    one, two = runs["full-qwen3"]["1"], runs["full-qwen3"]["2"]
    shards = sorted(file.stem for file in two.checkpoint(6).glob("*.distcp"))
    assert shards == ["__0_0", "__0_1", "__1_0", "__1_1"]

    for name, run in {"one": one, "two": two}.items():
        export(run.checkpoint(6), run.plan.model_folder, tmp_path / name)
    exported = [load_file(tmp_path / name / "model.safetensors") for name in ("one", "two")]
    torch.testing.assert_close(*exported, atol=1e-4, rtol=0)
