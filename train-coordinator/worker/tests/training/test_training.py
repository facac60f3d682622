"""Whole runs on one rank."""

import json
import shutil

import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer, PreTrainedModel

from tadka_worker.checkpoints.export import export
from tadka_worker.failures import CannotContinue
from tadka_worker.training.examples import ChatEncoder, read_split
from tadka_worker.training.plan import Lora

from .runs import LORA

METHODS = pytest.mark.parametrize("lora", [LORA, None], ids=["lora", "full"])
FAMILIES = pytest.mark.parametrize("family", ["llama", "qwen3"])


def loss_by_transformers(model, plan):
    """The mean loss of the held-out answers, worked out by Transformers' own loss from whole logits."""
    encoder = ChatEncoder(AutoTokenizer.from_pretrained(plan.model_folder))
    examples = read_split(plan.dataset_folder / "validation.jsonl", encoder, plan.max_tokens).examples
    summed = 0.0
    for example in examples:
        tokens = torch.tensor([example.tokens])
        labels = tokens.clone()
        labels[0, : example.prompt_length] = -100
        summed += model(input_ids=tokens, labels=labels).loss.item() * example.answer_length
    return summed / sum(example.answer_length for example in examples)


@FAMILIES
def test_the_exported_adapter_gives_peft_the_loss_that_training_measured(train, plans, tmp_path, family):
    run = train(plans(family, validation_rows=100))
    export(run.checkpoint(6), run.plan.model_folder, tmp_path / "adapter")

    base = AutoModelForCausalLM.from_pretrained(run.plan.model_folder)
    before, *_, after = run.held_out_losses
    assert before == pytest.approx(loss_by_transformers(base, run.plan), abs=1e-5)
    tuned = PeftModel.from_pretrained(base, tmp_path / "adapter")
    assert after == pytest.approx(loss_by_transformers(tuned, run.plan), abs=1e-5)
    assert after < before - 0.05

    config = json.loads((tmp_path / "adapter/adapter_config.json").read_text())
    assert (config["base_model_name_or_path"], config["revision"]) == (f"tiny/{family}", "abc123")
    adapted = {name.split(".")[-3] for name in load_file(tmp_path / "adapter/adapter_model.safetensors")}
    linear = {"q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"}
    assert adapted == set(config["target_modules"]) == linear


@pytest.mark.parametrize(("family", "file_bytes", "files"), [("llama", 10**9, 1), ("qwen3", 60_000, 3)])
def test_the_exported_model_has_the_loss_that_training_measured(train, plans, tmp_path, family, file_bytes, files):
    run = train(plans(family, lora=None, validation_rows=100))
    export(run.checkpoint(6), run.plan.model_folder, tmp_path / "model", file_bytes)

    assert len(list((tmp_path / "model").glob("*.safetensors"))) == files
    tuned = AutoModelForCausalLM.from_pretrained(tmp_path / "model")
    assert run.held_out_losses[-1] == pytest.approx(loss_by_transformers(tuned, run.plan), abs=1e-5)
    assert run.held_out_losses[-1] < run.held_out_losses[0] - 0.05
    assert AutoTokenizer.from_pretrained(tmp_path / "model").chat_template


@pytest.mark.parametrize("lora", [Lora(rank=4, alpha=8, dropout=0.3), None], ids=["lora-with-dropout", "full"])
@pytest.mark.parametrize("asynchronous", [False, True], ids=["synchronous", "asynchronous"])
def test_a_resumed_run_has_exactly_the_losses_of_an_unbroken_one(train, plans, lora, asynchronous):
    unbroken = train(plans(lora=lora, asynchronous=asynchronous))
    resumed = train(plans(lora=lora, resume_from=unbroken.checkpoint(3)))

    assert resumed.losses == unbroken.losses[3:]
    assert resumed.held_out_losses == unbroken.held_out_losses[-1:]
    receipt = json.loads((resumed.checkpoint(6) / "written.json").read_text())
    assert receipt["heldOutLossBefore"] == unbroken.held_out_losses[0]


@METHODS
@pytest.mark.parametrize(
    "setting", [{"micro_batch_size": 1}, {"micro_batch_size": 5}, {"activation_checkpointing": True}], ids=str
)
def test_settings_that_trade_memory_for_time_leave_the_losses_alone(train, plans, lora, setting):
    assert train(plans(lora=lora, **setting)).losses == pytest.approx(train(plans(lora=lora)).losses, abs=1e-5)


def test_activation_checkpointing_works_under_its_earlier_name(train, plans, monkeypatch):
    enable, asked = PreTrainedModel.activation_checkpointing_enable, []
    monkeypatch.delattr(PreTrainedModel, "activation_checkpointing_enable")
    monkeypatch.setattr(PreTrainedModel, "gradient_checkpointing_enable", lambda *given: asked.append(enable(*given)))

    assert len(train(plans(activation_checkpointing=True)).losses) == 6
    assert len(asked) == 1


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_loader_workers_and_staging_leave_the_losses_alone(train, plans, tmp_path):
    staged = train(plans(loader_workers=2, staging_folder=tmp_path / "nvme"))

    assert staged.losses == train(plans()).losses
    assert {"model.safetensors", "train.jsonl"} <= {file.name for file in (tmp_path / "nvme").glob("*/*")}


@METHODS
def test_bf16_follows_fp32_closely(train, plans, lora):
    low, full = train(plans(lora=lora, precision="bf16")), train(plans(lora=lora))

    assert low.losses != full.losses
    assert low.losses == pytest.approx(full.losses, abs=0.05)


def test_epochs_set_the_number_of_steps(train, plans):
    assert train(plans(steps=None, epochs=1.5)).each_step("step") == [1, 2, 3, 4]  # 1.5 * 11 rows, 5 a step


def test_a_run_that_diverges_stops_before_it_saves(train, plans):
    plan = plans(lora=None, learning_rate=1e30)
    with pytest.raises(CannotContinue, match=r"not finite .* at step \d\. Lower settings.learningRate"):
        train(plan)
    assert not list(plan.saving.folder.iterdir())


def test_a_base_model_with_a_missing_tensor_is_refused(train, plans, tiny, tmp_path):
    folder = shutil.copytree(tiny / "llama", tmp_path / "partial")
    weights = load_file(tiny / "llama/model.safetensors")
    del weights["model.layers.1.mlp.up_proj.weight"]
    save_file(weights, folder / "model.safetensors")

    with pytest.raises(CannotContinue, match=r"lack 1 of its tensors, such as model\.layers\.1\.mlp\.up_proj"):
        train(plans(model_folder=folder))


def test_another_family_is_refused_by_name(train, plans, tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(CannotContinue, match="is a gpt2 model"):
        train(plans(model_folder=tmp_path))
