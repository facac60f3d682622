"""Ollama's description of a model."""

import json
import re
from datetime import date
from pathlib import Path

from transformers import AutoTokenizer

from tadka_worker.models.errors import ModelError
from tadka_worker.training.examples import ChatEncoder

PLACE = "TadkaPlaceOfText"
CONTEXT_TOKENS = 4096


def modelfile(model: Path, gguf_name: str, system: str) -> str:
    """Ollama's templates are Go's, so the model's own is written out with places for the texts, and cut at those."""
    tokenizer = AutoTokenizer.from_pretrained(model)
    encoder = ChatEncoder(tokenizer, date.today())
    chat = [{"role": role, "content": PLACE} for role in ("system", "user", "assistant", "user")]
    parts = encoder.render(chat, add_generation_prompt=True).split(PLACE)
    if len(parts) != len(chat) + 1 or re.search(r'\{\{|"""', "".join(parts)):
        raise ModelError("The model's chat template cannot be written as Ollama's. Export it as merged instead.")
    opening, after_system, before_answer, after_answer, closing = parts
    template = (
        f"{opening}{{{{ .System }}}}{after_system}{{{{ range .Messages }}}}"
        '{{ if eq .Role "user" }}{{ .Content }}'
        f'{{{{ else if eq .Role "assistant" }}}}{before_answer}{{{{ .Content }}}}{after_answer}'
        f"{{{{ end }}}}{{{{ end }}}}{closing}"
    )
    lines = [
        f"FROM ./{gguf_name}",
        f'TEMPLATE """{template}"""',
        f'SYSTEM """{system}"""',
        f"PARAMETER stop {json.dumps(tokenizer.decode([encoder.end_of_turn]), ensure_ascii=False)}",
        f"PARAMETER num_ctx {CONTEXT_TOKENS}",
        "PARAMETER temperature 0.4",
        "# A recipe repeats its foods, which Ollama would otherwise penalise.",
        "PARAMETER repeat_penalty 1",
    ]
    return "\n".join(lines) + "\n"
