"""The packed pass and its own gradients, against Transformers and PEFT on one row at a time."""

import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoConfig, AutoModelForCausalLM

from tadka_worker.training import decoder, kernels
from tadka_worker.training.decoder import AnswerLoss
from tadka_worker.training.examples import Example
from tadka_worker.training.packing import Pack

ROWS = [
    Example("a", [5, 6, 7, 8, 9, 10, 11, 2], prompt_length=5),
    Example("b", [5, 6, 7, 20, 21, 22, 2], prompt_length=6),
    Example("c", [5, 6, 7, 8, 9, 30, 2], prompt_length=5),
    Example("d", [40, 41, 2], prompt_length=1),
]
LONG_ROPE = {"rope_type": "linear", "factor": 4.0, "rope_theta": 500.0}


@pytest.mark.parametrize("lora", [True, False], ids=["lora", "full"])
@pytest.mark.parametrize(
    ("family", "changes"),
    [
        ("llama", {}),
        ("qwen3", {}),
        ("llama", {"attention_bias": True, "hidden_act": "gelu", "rope_parameters": LONG_ROPE}),
    ],
)
def test_the_loss_and_every_gradient_are_those_of_transformers(tiny, monkeypatch, family, changes, lora):
    monkeypatch.setattr(kernels, "logit_rows", lambda _: 3)
    monkeypatch.setattr(decoder, "CPU_QUERIES", 3)
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(
        AutoConfig.from_pretrained(tiny / family, initializer_range=0.2, **changes)
    )
    if lora:
        get_peft_model(model, LoraConfig(r=4, lora_alpha=12, target_modules="all-linear", init_lora_weights=False))
    trained = [weight for weight in model.parameters() if weight.requires_grad]

    expected = 0
    for row in ROWS:
        labels = torch.tensor([[-100] * row.prompt_length + row.tokens[row.prompt_length :]])
        expected += model(input_ids=torch.tensor([row.tokens]), labels=labels).loss * row.answer_length
    found = AnswerLoss(model, recompute=False)(Pack.of(ROWS))

    torch.testing.assert_close(found, expected)
    gradients = [torch.autograd.grad(0.5 * loss, trained) for loss in (found, expected)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)
