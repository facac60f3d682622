"""Whole runs on one rank."""

import json
import shutil
from dataclasses import replace
from datetime import date

import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoTokenizer

from tadka_worker.checkpoints.export import export
from tadka_worker.checkpoints.reader import saved_tensors
from tadka_worker.failures import CannotContinue
from tadka_worker.training.choices import Choices
from tadka_worker.training.examples import ChatEncoder
from tadka_worker.training.plan import Lora
from tadka_worker.training.run import device_to_ask_for

from .runs import LORA

METHODS = pytest.mark.parametrize("lora", [LORA, None], ids=["lora", "full"])
FAMILIES = pytest.mark.parametrize("family", ["llama", "qwen3"])


def loss_by_transformers(model, plan):
    """The mean loss of the held-out answers, worked out by Transformers' own loss from whole logits."""
    encoder = ChatEncoder(AutoTokenizer.from_pretrained(plan.model_folder), date.today())
    rows = map(json.loads, (plan.dataset_folder / "validation.jsonl").read_text().splitlines())
    examples = [encoder.example(row["id"], row["messages"]) for row in rows]
    summed = 0.0
    for example in examples:
        tokens = torch.tensor([example.tokens])
        labels = tokens.clone()
        labels[0, : example.prompt_length] = -100
        summed += model(input_ids=tokens, labels=labels).loss.item() * example.answer_length
    return summed / sum(example.answer_length for example in examples)


@pytest.mark.parametrize("family", ["llama", "qwen3", "granite"])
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
    mlp = {"input_linear", "output_linear"} if family == "granite" else {"gate_proj", "up_proj", "down_proj"}
    linear = {"q_proj", "k_proj", "v_proj", "o_proj", *mlp}
    assert adapted == set(config["target_modules"]) == linear


@pytest.mark.parametrize(
    ("family", "file_bytes", "files"), [("llama", 10**9, 1), ("qwen3", 60_000, 3), ("granite", 10**9, 1)]
)
def test_the_exported_model_has_the_loss_that_training_measured(train, plans, tmp_path, family, file_bytes, files):
    run = train(plans(family, lora=None, validation_rows=100))
    export(run.checkpoint(6), run.plan.model_folder, tmp_path / "model", file_bytes)

    assert len(list((tmp_path / "model").glob("*.safetensors"))) == files
    tuned = AutoModelForCausalLM.from_pretrained(tmp_path / "model")
    assert run.held_out_losses[-1] == pytest.approx(loss_by_transformers(tuned, run.plan), abs=1e-5)
    assert run.held_out_losses[-1] < run.held_out_losses[0] - 0.05
    assert AutoTokenizer.from_pretrained(tmp_path / "model").chat_template


@pytest.mark.parametrize(
    "arm",
    [{"lora": Lora(rank=4, alpha=8, dropout=0.3)}, {"lora": None}, {"lora": None, "precision": "bf16"}],
    ids=["lora-with-dropout", "full", "full-with-stochastic-rounding"],
)
@pytest.mark.parametrize("asynchronous", [False, True], ids=["synchronous", "asynchronous"])
def test_a_resumed_run_has_exactly_the_losses_of_an_unbroken_one(train, plans, arm, asynchronous):
    unbroken = train(plans(**arm, asynchronous=asynchronous))
    resumed = train(plans(**arm, resume_from=unbroken.checkpoint(3)))

    assert resumed.losses == unbroken.losses[3:]
    assert resumed.held_out_losses == unbroken.held_out_losses[-1:]
    receipt = json.loads((resumed.checkpoint(6) / "written.json").read_text())
    assert receipt["heldOutLossBefore"] == unbroken.held_out_losses[0]


@METHODS
@pytest.mark.parametrize(
    "setting", [{"micro_batch_size": 1}, {"micro_batch_size": None}, {"activation_checkpointing": True}], ids=str
)
def test_settings_that_trade_memory_for_time_leave_the_losses_alone(train, plans, lora, setting):
    assert train(plans(lora=lora, **setting)).losses == pytest.approx(train(plans(lora=lora)).losses, abs=1e-5)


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


def test_a_full_fine_tune_in_bf16_learns_from_updates_smaller_than_its_spacing(train, plans):
    """At this rate, rounding to the nearest would leave nearly every weight as it was."""
    slow = {"lora": None, "learning_rate": 1e-4, "steps": 12, "schedule": "constant"}
    low, full = train(plans(**slow, precision="bf16")), train(plans(**slow))

    gains = [run.held_out_losses[0] - run.held_out_losses[-1] for run in (low, full)]
    assert gains[0] == pytest.approx(gains[1], rel=0.1)
    assert {saved.properties.dtype for saved in saved_tensors(low.checkpoint(12)).values()} == {torch.bfloat16}


def test_state_that_was_saved_in_fp32_is_resumed_in_fp32(train, plans):
    full = train(plans(lora=None))
    resumed = train(plans(lora=None, precision="bf16", resume_from=full.checkpoint(3)))

    assert resumed.losses == pytest.approx(full.losses[3:], abs=0.05)
    assert {saved.properties.dtype for saved in saved_tensors(resumed.checkpoint(6)).values()} == {torch.float32}


def test_a_resumed_run_keeps_the_date_and_the_precision_that_it_began_with(train, plans):
    plan = plans(resume_from=train(plans()).checkpoint(3))
    began_with = Choices("cpu", "bf16", "2001-02-03", packs_rows=True)
    began_with.write(plan.saving.folder)

    assert train(plan).events("prepared")[0]["precision"] == "bf16"
    assert Choices.read(plan.saving.folder) == began_with


def test_a_run_that_began_on_a_gpu_does_not_go_on_without_one(plans, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    plan = plans(device="auto")
    assert device_to_ask_for(plan) == "auto"

    Choices("cuda", "bf16", "2001-02-03", packs_rows=True).write(plan.saving.folder)
    with pytest.raises(CannotContinue, match="began on a GPU"):
        device_to_ask_for(plan)
    assert device_to_ask_for(replace(plan, device="cpu")) == "cpu"


def test_epochs_set_the_number_of_steps(train, plans):
    assert train(plans(steps=None, epochs=1.5)).each_step("step") == [1, 2, 3, 4]  # 1.5 * 11 rows, 5 a step


def test_a_run_that_diverges_stops_before_it_saves(train, plans):
    plan = plans(lora=None, learning_rate=1e30)
    with pytest.raises(CannotContinue, match=r"not finite .* at step \d\. Lower settings.learningRate"):
        train(plan)
    assert not list(plan.saving.folder.glob("step-*"))


def test_a_base_model_with_a_missing_tensor_is_refused(train, plans, tiny, tmp_path):
    folder = shutil.copytree(tiny / "llama", tmp_path / "partial")
    weights = load_file(tiny / "llama/model.safetensors")
    del weights["model.layers.1.mlp.up_proj.weight"]
    save_file(weights, folder / "model.safetensors")

    with pytest.raises(CannotContinue, match=r"lack 1 of its tensors, such as model\.layers\.1\.mlp\.up_proj"):
        train(plans(model_folder=folder))


@pytest.mark.parametrize(
    ("config", "lora", "complaint"),
    [
        ({"model_type": "vit"}, None, "is a vit model"),
        ({"model_type": "gemma3"}, None, "gemma3 model, which has an encoder"),
        ({"model_type": "gpt2", "n_layer": 1}, LORA, "no layer that both engines can adapt"),
        ({"model_type": "qwen3_moe", "num_hidden_layers": 1}, None, "has experts"),
    ],
)
def test_a_family_that_cannot_be_trained_so_is_refused_by_name(train, plans, tiny, tmp_path, config, lora, complaint):
    folder = shutil.copytree(tiny / "llama", tmp_path / "model")
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(CannotContinue, match=complaint):
        train(plans(model_folder=folder, lora=lora))
