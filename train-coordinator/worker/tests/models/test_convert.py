from concurrent.futures import ThreadPoolExecutor

import gguf
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from safetensors.numpy import load_file, save_file

from tadka_worker.models import writer
from tadka_worker.models.cache import derived
from tadka_worker.models.convert import model_gguf
from tadka_worker.models.errors import ModelError

Q8_0 = gguf.GGMLQuantizationType.Q8_0
HEAD_ROWS = [0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15]


def tensors_of(file):
    return {tensor.name: tensor for tensor in gguf.GGUFReader(file).tensors}


@pytest.mark.parametrize(("weight_type", "error"), [("f32", 0), ("f16", 0.002), ("q8_0", 0.02), ("q4_0", 0.5)])
def test_each_type_keeps_the_weights_to_its_precision(model, monkeypatch, weight_type, error):
    monkeypatch.setattr(writer, "_PIECE_VALUES", 100)
    original = load_file(model / "model.safetensors")["model.layers.0.self_attn.q_proj.weight"]

    query = tensors_of(model_gguf(model, weight_type))["blk.0.attn_q.weight"]

    assert query.tensor_type.name == weight_type.upper()
    expected = original.reshape(4, 16, 64)[:, HEAD_ROWS].reshape(64, 64)
    assert np.abs(gguf.dequantize(query.data, query.tensor_type) - expected).max() <= error


def test_what_four_bits_would_harm_or_cannot_hold_keeps_more(model):
    types = {name: tensor.tensor_type.name for name, tensor in tensors_of(model_gguf(model, "q4_0")).items()}

    assert types["token_embd.weight"] == "Q8_0"
    assert types["output_norm.weight"] == types["blk.0.ffn_down.weight"] == "F32"


def test_qwen3_keeps_its_rows_in_order(model, amend):
    amend(model / "config.json", model_type="qwen3")
    original = load_file(model / "model.safetensors")["model.layers.0.self_attn.q_proj.weight"]

    assert np.array_equal(tensors_of(model_gguf(model, "f32"))["blk.0.attn_q.weight"].data, original)


def test_the_vocabulary_is_padded_and_typed(model):
    fields = gguf.GGUFReader(model_gguf(model, "f32")).fields

    assert fields["tokenizer.ggml.tokens"].contents() == ["d", "a", "da", "<end>", "<think>", "[PAD5]"]
    kinds = [gguf.TokenType(kind).name for kind in fields["tokenizer.ggml.token_type"].contents()]
    assert kinds[2:] == ["NORMAL", "CONTROL", "USER_DEFINED", "UNUSED"]
    assert fields["tokenizer.ggml.eos_token_id"].contents() == 3


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(arrays(np.float32, (3, 64), elements=st.floats(-100, 100, width=32)))
def test_our_q8_is_within_half_a_step_of_every_value(rows):
    steps = np.abs(rows.reshape(-1, 32)).max(axis=1, keepdims=True) / 127

    restored = gguf.dequantize(writer.quantize_q8(rows).reshape(3, -1), Q8_0)

    # The rest of the allowance is for the scale, which is stored in 16 bits.
    assert np.all(np.abs(restored - rows).reshape(-1, 32) <= 0.57 * steps + 1e-5)


def test_our_q8_gives_the_bytes_of_the_librarys():
    rows = np.random.default_rng(2).standard_normal((16, 256), np.float32)

    assert writer.quantize_q8(rows).tobytes() == gguf.quantize(rows, Q8_0).tobytes()


def test_changed_weights_are_converted_again(model):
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
        ("config.json", {"model_type": "gemma"}, "of type gemma"),
        ("config.json", {"rope_scaling": {"type": "yarn"}}, "RoPE scaling of type yarn"),
        ("config.json", {"vocab_size": 2}, "tokenizer has 5 tokens"),
        ("tokenizer.json", {"pre_tokenizer": {"type": "Metaspace"}}, "tokenizer in .* cannot be converted"),
        ("tokenizer_config.json", {"chat_template": None}, "no chat template"),
    ],
)
def test_a_model_that_would_be_served_wrongly_is_refused(model, amend, file, fields, complaint):
    amend(model / file, **fields)

    with pytest.raises(ModelError, match=complaint):
        model_gguf(model, "q8_0")


@pytest.mark.parametrize(("keep", "complaint"), [(-1, "cut short"), (20, "not a safetensors file"), (0, "not a safet")])
def test_damaged_weights_are_refused(model, keep, complaint):
    weights = model / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:keep])

    with pytest.raises(ModelError, match=complaint):
        model_gguf(model, "q8_0")
