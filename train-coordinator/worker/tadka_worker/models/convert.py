"""A model in safetensors, as a GGUF file."""

import functools
import importlib
import json
from pathlib import Path
from typing import Any

from tadka_worker.models import converter
from tadka_worker.models.cache import derived
from tadka_worker.models.errors import ModelError
from tadka_worker.models.folders import fingerprint, read_json, tensor_shapes, weight_files

_TOKEN_TABLES = ("token_embd.weight", "per_layer_token_embd.weight", "output.weight")
_ROPE_SCALINGS = ("default", "linear", "yarn", "longrope", "su", "llama3")
# llama.cpp has each way of splitting text built in, and a file names the one it needs.
_WORDS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|"
_MARKS = r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
_SPLITTERS = {
    ("Digits", "ByteLevel"): "smollm",
    (_WORDS + r"\p{N}" + _MARKS, "ByteLevel"): "qwen2",
    (_WORDS + r"\p{N}{1,3}" + _MARKS, "ByteLevel"): "llama-bpe",
}


def model_gguf(folder: Path, weight_type: str) -> Path:
    return derived(f"model-{fingerprint(folder)}-{weight_type}", lambda file: convert(folder, weight_type, file))


def convert(folder: Path, weight_type: str, file: Path) -> None:
    converter.require_convertible(folder)
    _require_fit(folder)
    with converter.explained(f"the model in {folder}"), converter.without_its_code(folder) as model:
        conversion, gguf = converter.load(), importlib.import_module("gguf")
        settings = conversion.ModelBase.load_hparams(model, False)
        family = conversion.get_model_class(conversion.get_model_architecture(settings, conversion.ModelType.TEXT))
        wanted = weight_type.upper()
        file_type = gguf.LlamaFileType["ALL_F32" if wanted == "F32" else f"MOSTLY_{wanted}"]
        with importlib.import_module("torch").inference_mode():
            _adjusted(family, gguf, folder)(model, file_type, file, hparams=settings).write()


def _require_fit(folder: Path) -> None:
    """The converter takes all of these without a word, and the engine then fails or answers wrongly."""
    in_settings = read_json(folder / "tokenizer_config.json").get("chat_template")
    if not in_settings and not (folder / "chat_template.jinja").is_file():
        raise ModelError(f"The model in {folder} has no chat template; name an instruction-tuned model")
    config = read_json(folder / "config.json")
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    scaling = rope.get("rope_type") or rope.get("type") or "default"
    # Hunyuan's kind of dynamic scaling, with an alpha, is a constant that the converter works out.
    if scaling not in _ROPE_SCALINGS and "alpha" not in rope:
        raise ModelError(f"RoPE scaling of type {scaling} cannot be converted for llama-server; use vLLM")
    tensor_shapes(weight_files(folder))


def _adjusted(family: Any, gguf: Any, folder: Path) -> Any:
    class Adjusted(family):  # type: ignore[misc]
        model_arch = family.model_arch
        ftype: Any

        def prepare_tensors(self) -> None:
            """The converter has no four bits. It is asked for sixteen, and so still chooses what must stay whole."""
            wanted = self.ftype
            if wanted == gguf.LlamaFileType.MOSTLY_Q4_0:
                self.ftype = gguf.LlamaFileType.MOSTLY_F16
                self.gguf_writer.add_tensor = functools.partial(_add_at_four_bits, gguf, self.gguf_writer.add_tensor)
            super().prepare_tensors()
            self.ftype = wanted

        def get_vocab_base(self) -> Any:
            try:
                return super().get_vocab_base()
            except AssertionError:  # Its one assertion has no words.
                tokens = len(importlib.import_module("transformers").AutoTokenizer.from_pretrained(self.dir_model))
                rows = self.hparams["vocab_size"]
                raise ModelError(f"The tokenizer has {tokens} tokens, but the model only {rows}") from None

        def get_vocab_base_pre(self, tokenizer: Any) -> str:
            steps = _splitting_steps(tokenizer)
            # Transformers splits SmolLM2's text as GPT-2's whatever tokenizer.json says, and so do training and vLLM.
            # The converter's sample of text misses that: the two ways differ on a blank line before a numbered step.
            if steps == ("ByteLevel",):
                return "gpt-2"
            try:
                return str(super().get_vocab_base_pre(tokenizer))
            except NotImplementedError:  # It knows a tokenizer by its ids, and so not one with a changed vocabulary.
                if steps not in _SPLITTERS:
                    raise ModelError(
                        f"The tokenizer in {folder} cannot be converted for llama-server; serve this model with vLLM"
                    ) from None
                return _SPLITTERS[steps]

        def set_vocab(self) -> None:
            super().set_vocab()
            # A chat template writes every special token that its model was taught with, so the engine must add none.
            self.gguf_writer.add_add_bos_token(False)
            self.gguf_writer.add_add_eos_token(False)

    return Adjusted


def _add_at_four_bits(gguf: Any, add: Any, name: str, values: Any, raw_dtype: Any = None) -> None:
    types = gguf.GGMLQuantizationType
    # Four bits cost most where a row stands for a whole token.
    smaller = types.Q8_0 if name in _TOKEN_TABLES else types.Q4_0
    block_size, _ = gguf.GGML_QUANT_SIZES[smaller]
    if raw_dtype == types.F16 and values.shape[-1] % block_size == 0:
        values, raw_dtype = gguf.quantize(values, smaller), smaller
    add(name, values, raw_dtype=raw_dtype)


def _splitting_steps(tokenizer: Any) -> tuple[str, ...]:
    splitter = tokenizer.backend_tokenizer.pre_tokenizer
    described = json.loads(splitter.__getstate__()) if splitter else {}
    steps = described.get("pretokenizers", [described])
    return tuple(step.get("pattern", {}).get("Regex", step.get("type")) for step in steps)
