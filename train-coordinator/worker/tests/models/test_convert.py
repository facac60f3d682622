from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tadka_worker.models import converter
from tadka_worker.models.cache import derived
from tadka_worker.models.convert import model_gguf
from tadka_worker.models.errors import ModelError
from tadka_worker.models.folders import fingerprint

HEAD_ROWS = [0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15]


@pytest.fixture
def tensors_of(gguf):
    return lambda file: {tensor.name: tensor for tensor in gguf.GGUFReader(file).tensors}


@pytest.mark.parametrize(("weight_type", "error"), [("f32", 0), ("f16", 0.002), ("q8_0", 0.02), ("q4_0", 0.5)])
def test_each_type_keeps_the_weights_to_its_precision(model, gguf, tensors_of, weight_type, error):
    original = load_file(model / "model.safetensors")["model.layers.0.self_attn.q_proj.weight"]

    query = tensors_of(model_gguf(model, weight_type))["blk.0.attn_q.weight"]

    assert query.tensor_type.name == weight_type.upper()
    expected = original.reshape(4, 16, 64)[:, HEAD_ROWS].reshape(64, 64)
    assert np.abs(gguf.dequantize(query.data, query.tensor_type) - expected).max() <= error


def test_what_four_bits_would_harm_or_cannot_hold_keeps_more(model, tensors_of):
    types = {name: tensor.tensor_type.name for name, tensor in tensors_of(model_gguf(model, "q4_0")).items()}

    assert types["token_embd.weight"] == "Q8_0"
    assert (types["output_norm.weight"], types["blk.0.ffn_down.weight"]) == ("F32", "F16")


def test_qwen3_keeps_its_rows_in_order(model, amend, tensors_of):
    amend(model / "config.json", model_type="qwen3", architectures=["Qwen3ForCausalLM"])
    original = load_file(model / "model.safetensors")["model.layers.0.self_attn.q_proj.weight"]

    assert np.array_equal(tensors_of(model_gguf(model, "f32"))["blk.0.attn_q.weight"].data, original)


def test_the_vocabulary_is_padded_and_typed(model, gguf):
    fields = gguf.GGUFReader(model_gguf(model, "f32")).fields

    assert fields["tokenizer.ggml.tokens"].contents() == ["d", "a", "da", "<end>", "<think>", "[PAD5]"]
    kinds = [gguf.TokenType(kind).name for kind in fields["tokenizer.ggml.token_type"].contents()]
    assert kinds[2:] == ["NORMAL", "CONTROL", "USER_DEFINED", "UNUSED"]
    assert fields["tokenizer.ggml.eos_token_id"].contents() == 3


def test_the_engine_is_told_to_add_no_token_of_its_own(model, amend, gguf):
    amend(model / "tokenizer_config.json", bos_token="<end>", add_bos_token=True)

    assert gguf.GGUFReader(model_gguf(model, "f32")).fields["tokenizer.ggml.add_bos_token"].contents() is False


def test_the_converter_is_shown_none_of_a_models_code(model, amend):
    (model / "tokenization.py").write_text("")
    for name in ("config.json", "tokenizer_config.json"):
        amend(model / name, auto_map={"AutoTokenizer": ["tokenization.Own", None]})

    with converter.without_its_code(model) as shown:
        assert {file.name for file in shown.iterdir()} == {file.name for file in model.iterdir()} - {"tokenization.py"}
        assert not any("auto_map" in file.read_text() for file in shown.glob("*.json"))


def test_a_file_in_the_cache_is_served_without_the_converter(model, cache, monkeypatch):
    monkeypatch.delenv("TADKA_CONVERTER", raising=False)
    monkeypatch.setattr(converter, "load", converter.load.__wrapped__)
    with pytest.raises(ModelError, match="converter is not in TADKA_CONVERTER"):
        model_gguf(model, "q8_0")

    (earlier := cache / f"gguf/model-{fingerprint(model)}-q8_0-v1.gguf").write_bytes(b"GGUF")

    assert model_gguf(model, "q8_0") == earlier


def test_changed_weights_are_converted_again(model, tensors_of):
    first = model_gguf(model, "f32")
    assert model_gguf(model, "f32") == first

    save_file({"model.norm.weight": np.ones(64, np.float32)}, model / "model.safetensors")

    assert list(tensors_of(model_gguf(model, "f32"))) == ["output_norm.weight"]


def test_of_many_callers_one_writes():
    writes = []

    def write(file):
        writes.append(file)
        file.write_text("whole")

    with ThreadPoolExecutor(8) as callers:
        assert set(callers.map(lambda _: derived("dal", write).read_text(), range(8))) == {"whole"}
    assert len(writes) == 1


def test_a_failed_conversion_leaves_no_file(cache):
    def write(file):
        file.write_text("half")
        raise OSError("No space left on device")

    with pytest.raises(OSError, match="No space"):
        derived("dal", write)
    assert [file.suffix for file in (cache / "gguf").iterdir()] == [".lock"]


@pytest.mark.parametrize(
    ("file", "fields", "complaint"),
    [
        ("config.json", {"architectures": ["OPTForCausalLM"]}, "OPTForCausalLM, which llama.cpp cannot convert"),
        ("config.json", {"architectures": None}, "has no architectures"),
        ("config.json", {"num_hidden_layers": 0}, "converter cannot convert the model in .* tensor 'model.layers.0"),
        ("config.json", {"rope_scaling": {"type": "dynamic", "factor": 2.0}}, "RoPE scaling of type dynamic"),
        ("config.json", {"vocab_size": 2}, "tokenizer has 5 tokens"),
        ("tokenizer.json", {"pre_tokenizer": {"type": "Whitespace"}}, "tokenizer in .* cannot be converted"),
        ("tokenizer_config.json", {"chat_template": None}, "no chat template"),
    ],
)
def test_a_model_that_would_be_served_wrongly_is_refused(model, amend, gguf, file, fields, complaint):
    amend(model / file, **fields)

    with pytest.raises(ModelError, match=complaint):
        model_gguf(model, "q8_0")


@pytest.mark.parametrize(("keep", "complaint"), [(-1, "cut short"), (20, "not a safetensors file"), (0, "not a safet")])
def test_damaged_weights_are_refused(model, keep, complaint):
    weights = model / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:keep])

    with pytest.raises(ModelError, match=complaint):
        model_gguf(model, "q8_0")
