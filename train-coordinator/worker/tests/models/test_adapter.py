import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from tadka_worker.models.adapter import adapter_gguf
from tadka_worker.models.errors import ModelError

QUERY = "base_model.model.model.layers.0.self_attn.q_proj"
A = np.arange(4 * 64, dtype=np.float32).reshape(4, 64)
B = np.arange(64, dtype=np.float32).repeat(4).reshape(64, 4)


@pytest.fixture
def adapter(tmp_path, model):
    folder = tmp_path / "adapter"
    folder.mkdir()
    config = {"peft_type": "LORA", "r": 4, "lora_alpha": 8, "base_model_name_or_path": str(model)}
    (folder / "adapter_config.json").write_text(json.dumps(config))
    save_file({f"{QUERY}.lora_A.weight": A, f"{QUERY}.lora_B.weight": B}, folder / "adapter_model.safetensors")
    return folder


def test_only_the_output_factor_is_reordered(adapter, gguf):
    factors = {tensor.name: tensor.data for tensor in gguf.GGUFReader(adapter_gguf(adapter)).tensors}

    assert np.array_equal(factors["blk.0.attn_q.weight.lora_a"], A)
    assert factors["blk.0.attn_q.weight.lora_b"][14:20, 0].tolist() == [7, 15, 16, 24, 17, 25]


@pytest.mark.parametrize(("stabilised", "alpha"), [(False, 8), (True, 16)])
def test_alpha_gives_pefts_scale(adapter, amend, gguf, stabilised, alpha):
    amend(adapter / "adapter_config.json", use_rslora=stabilised)

    assert gguf.GGUFReader(adapter_gguf(adapter)).fields["adapter.lora.alpha"].contents() == alpha


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"use_dora": True}, "sets use_dora"),
        ({"alpha_pattern": {"q_proj": 2}}, "sets alpha_pattern"),
        ({"peft_type": "IA3"}, "does not describe a LoRA adapter"),
        ({"base_model_name_or_path": None}, "--base"),
    ],
)
def test_a_setting_that_would_be_lost_is_refused(adapter, amend, fields, complaint):
    amend(adapter / "adapter_config.json", **fields)

    with pytest.raises(ModelError, match=complaint):
        adapter_gguf(adapter)


@pytest.mark.parametrize(
    ("name", "values", "complaint"),
    [
        ("base_model.model.lm_head.lora_A.weight", A, "inner layers"),
        (f"{QUERY}.lora_B.weight", B[:32], "trained on another model"),
        (f"{QUERY.replace('.0.', '.9.')}.lora_A.weight", A, "trained on another model"),
    ],
)
def test_a_factor_that_does_not_fit_is_refused(adapter, name, values, complaint):
    save_file({name: values}, adapter / "adapter_model.safetensors")

    with pytest.raises(ModelError, match=complaint):
        adapter_gguf(adapter)


def test_the_converters_own_refusal_is_passed_on(adapter, gguf):
    save_file({f"{QUERY}.lora_A.weight": A}, adapter / "adapter_model.safetensors")

    with pytest.raises(ModelError, match="converter cannot convert the adapter in"):
        adapter_gguf(adapter)
