"""The padded pass, against Transformers and PEFT on one row at a time."""

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoConfig, AutoModelForCausalLM

from tadka_worker.models import miniature
from tadka_worker.models.fetch import pin
from tadka_worker.training import preflight
from tadka_worker.training.any_family import PaddedAnswerLoss, kept_by_each_block
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.footprint import Footprint, Pass
from tadka_worker.training.packing import Pack
from tadka_worker.training.plan import Lora
from tadka_worker.training.student import Precision

from .families import FAMILIES, SIZES, random_model
from .test_decoder import ROWS

FP32 = Precision(torch.float32, torch.float32)
ATTENTION = ["k_proj", "o_proj", "q_proj", "v_proj"]


def architecture_of(config, folder):
    config.save_pretrained(folder)
    return Architecture.of(folder)


@pytest.mark.parametrize("lora", [True, False], ids=["lora", "full-recomputed"])
@pytest.mark.parametrize("family", FAMILIES)
def test_the_loss_and_every_gradient_are_those_of_transformers(tmp_path, family, lora):
    model = random_model(family)
    architecture = architecture_of(model.config, tmp_path)
    if lora:
        get_peft_model(model, LoraConfig(r=4, target_modules=architecture.linear_names, init_lora_weights=False))
    trained = [weight for weight in model.parameters() if weight.requires_grad]

    expected = 0
    for row in ROWS:
        labels = torch.tensor([[-100] * row.prompt_length + row.tokens[row.prompt_length :]])
        expected += model(input_ids=torch.tensor([row.tokens]), labels=labels, use_cache=False).loss * row.answer_length
    found = PaddedAnswerLoss(model, recompute=not lora)(Pack.of(ROWS))

    assert not architecture.packed
    assert architecture.whole_logits == (family == "capped") == ("CrossEntropy" not in found.grad_fn.name())
    assert not lora or sum(weight.numel() for weight in trained) == 4 * architecture.linear_edges
    torch.testing.assert_close(found, expected)
    gradients = [torch.autograd.grad(0.5 * loss, trained) for loss in (found, expected)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(
    ("family", "names"),
    [("recurrent", sorted([*ATTENTION, "input_linear", "output_linear"])), ("experts", ATTENTION)],
)
def test_an_adapter_leaves_recurrent_layers_and_experts_alone(tmp_path, family, names):
    assert architecture_of(random_model(family).config, tmp_path).linear_names == names


@pytest.mark.long
@pytest.mark.parametrize("family", ["granite", "recurrent", "capped"])
def test_the_traced_bytes_cover_those_that_a_real_pass_keeps(family):
    model, kept = random_model(family), {}
    weights = {weight.data_ptr() for weight in model.parameters()}

    def note(saved):
        kept[saved.untyped_storage().data_ptr()] = saved.untyped_storage()

    with torch.autograd.graph.saved_tensors_hooks(note, lambda _: None):
        model.base_model(input_ids=torch.zeros(1, 16, dtype=torch.long), use_cache=False)

    real = sum(storage.nbytes() for address, storage in kept.items() if address not in weights) // 16
    assert real - 2 <= sum(kept_by_each_block(model.config, torch.float32, 16)) < 1.25 * real


# Each peak is how far the memory of two steps on a CPU rose, in MiB.
@pytest.mark.long
@pytest.mark.parametrize(("checkpointing", "peak"), [(False, 4252), (True, 2394)])
def test_the_estimate_is_within_a_tenth_of_a_measured_peak(plans, checkpointing, peak):
    plan = plans(lora=Lora(rank=16, alpha=32, dropout=0.0), activation_checkpointing=checkpointing)
    granite = Architecture.of(pin("ibm-granite/granite-4.0-350m").path)

    need = Footprint.of(plan, granite, 1, FP32, Pass(586, 293, on_gpu=False))

    assert need.total / 2**20 == pytest.approx(peak, rel=0.1)


def test_a_pass_that_cannot_be_traced_still_has_an_estimate(plans, tmp_path):
    def need(rope):
        config = AutoConfig.for_model("mistral", **SIZES, rope_parameters={"rope_theta": 1e4, **rope})
        traced = kept_by_each_block(config, torch.float32, 64) is not None
        return traced, Footprint.of(plans(), architecture_of(config, tmp_path), 1, FP32, Pass(640, 64, False)).total

    (traced, counted), (also_traced, guessed) = need({}), need({"rope_type": "dynamic", "factor": 2.0})

    assert traced and not also_traced
    assert guessed >= counted


@pytest.mark.long
@pytest.mark.parametrize("family", FAMILIES)
def test_the_rehearsals_miniature_keeps_the_kinds_of_layer_and_runs(tmp_path, family):
    config = random_model(family).config
    config.save_pretrained(tmp_path / "original")

    miniature.write(tmp_path / "original", tmp_path)

    model = AutoModelForCausalLM.from_pretrained(tmp_path / "model")
    assert set(getattr(model.config, "layer_types", [])) == set(getattr(config, "layer_types", []))
    assert PeftModel.from_pretrained(model, tmp_path / "adapter")(torch.tensor([[3, 4, 5]])).logits.isfinite().all()


def test_padded_rows_fill_no_more_of_a_pass_than_was_reckoned(plans, tiny, group):
    plan = plans("granite", batch_size=32, micro_batch_size=None)

    share, _ = preflight.fit_passes(plan, Architecture.of(tiny / "granite"), group, FP32, 500, may_pack=True)

    assert share.pass_rows == preflight.PASS_TOKENS // 500
