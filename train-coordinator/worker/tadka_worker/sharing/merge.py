"""An adapter and its base as one model."""

from pathlib import Path

from peft import PeftModel
from transformers import AutoModelForCausalLM

from tadka_worker.checkpoints.export import copy_base_files


def merge(adapter: Path, base: Path, output: Path) -> None:
    """In the base's precision. It holds the whole model in memory."""
    model = AutoModelForCausalLM.from_pretrained(base, dtype="auto")
    PeftModel.from_pretrained(model, adapter).merge_and_unload().save_pretrained(output, max_shard_size="4GB")
    copy_base_files(base, output)
