"""Carries a byte-level BPE tokenizer and its chat template over into GGUF."""

from pathlib import Path
from typing import Any

import gguf

from tadka_worker.models.errors import ModelError
from tadka_worker.models.folders import read_json

# llama.cpp has each way of splitting text built in, and a file names the one it needs.
_WORDS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|"
_MARKS = r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
_SPLITTERS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (_WORDS + r"\p{N}" + _MARKS, "ByteLevel"): "qwen2",
    (_WORDS + r"\p{N}{1,3}" + _MARKS, "ByteLevel"): "llama-bpe",
}


def describe_vocabulary(folder: Path, size: int, writer: gguf.GGUFWriter) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    settings = read_json(folder / "tokenizer_config.json")
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_splitter(folder, tokenizer, settings))
    tokens, types = _tokens(tokenizer, size)
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    for role, add in (("bos", writer.add_bos_token_id), ("eos", writer.add_eos_token_id)):
        token = settings.get(f"{role}_token")
        text = token["content"] if isinstance(token, dict) else token
        if text in tokens:
            add(tokens.index(text))
    # A chat template writes every special token that its model was taught with, so the engine must add none.
    writer.add_add_bos_token(False)
    writer.add_add_eos_token(False)
    writer.add_chat_template(_chat_template(folder, settings))


def _splitter(folder: Path, tokenizer: dict[str, Any], settings: dict[str, Any]) -> str:
    # For this class, which SmolLM2 names, Transformers splits as GPT-2 does whatever tokenizer.json says. Training and
    # vLLM both go through Transformers, and the two ways differ on a blank line before a numbered step.
    if settings.get("tokenizer_class") in ("GPT2Tokenizer", "GPT2TokenizerFast"):
        return "gpt-2"
    splitter = tokenizer.get("pre_tokenizer") or {}
    steps = splitter.get("pretokenizers", [splitter])
    name = _SPLITTERS.get(tuple(step.get("pattern", {}).get("Regex", step.get("type")) for step in steps))
    if name is None or tokenizer["model"].get("type") != "BPE":
        raise ModelError(
            f"The tokenizer in {folder} cannot be converted for llama-server. Only those of SmolLM2, Llama 3, Qwen3"
            " and GPT-2 can; serve this model with vLLM"
        )
    return name


def _tokens(tokenizer: dict[str, Any], size: int) -> tuple[list[str], list[int]]:
    known = {index: (text, gguf.TokenType.NORMAL) for text, index in tokenizer["model"]["vocab"].items()}
    for added in tokenizer.get("added_tokens", []):
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        known[added["id"]] = (added["content"], kind)
    if max(known) >= size:
        raise ModelError(f"The tokenizer has {max(known) + 1} tokens, but the model only {size}")
    # An embedding table is often padded to a round number of rows.
    entries = [known.get(index, (f"[PAD{index}]", gguf.TokenType.UNUSED)) for index in range(size)]
    return [text for text, _ in entries], [int(kind) for _, kind in entries]


def _chat_template(folder: Path, settings: dict[str, Any]) -> str:
    file = folder / "chat_template.jinja"
    template = file.read_text(encoding="utf-8") if file.is_file() else settings.get("chat_template")
    if isinstance(template, list):
        template = next((entry["template"] for entry in template if entry["name"] == "default"), None)
    if not isinstance(template, str):
        raise ModelError(f"The model in {folder} has no chat template; name an instruction-tuned model")
    return template
