import json
import re
import subprocess
import sys

import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from tadka_worker.sharing.merge import merge
from tadka_worker.sharing.modelfile import modelfile

from ..training.tiny import write_model
from .local_hub import LocalHub


@pytest.mark.parametrize("family", ["llama", "qwen3"])
def test_the_merged_model_answers_as_the_adapter_on_its_base(tmp_path, family):
    base = write_model(tmp_path / "base", family)
    tokens = torch.tensor([[3, 14, 15, 9]])
    untuned = AutoModelForCausalLM.from_pretrained(base, dtype="auto")
    before = untuned(tokens).logits
    torch.manual_seed(0)
    tuned = get_peft_model(untuned, LoraConfig(r=4, target_modules="all-linear", init_lora_weights=False))
    tuned.save_pretrained(tmp_path / "adapter")

    merge(tmp_path / "adapter", base, tmp_path / "merged")

    merged = AutoModelForCausalLM.from_pretrained(tmp_path / "merged", dtype="auto")(tokens).logits
    wanted = tuned(tokens).logits
    assert (merged - wanted).abs().mean() < 0.1 * (before - wanted).abs().mean()


@pytest.mark.parametrize("family", ["llama", "qwen3"])
def test_ollamas_template_gives_the_prompt_that_was_taught(tmp_path, family):
    base = write_model(tmp_path / "base", family)
    chat = [{"role": "system", "content": "Cook."}, {"role": "user", "content": "Dal"}]

    template = re.search(r'TEMPLATE """(.*?)"""', modelfile(base, "model.gguf", "Cook."), re.DOTALL)[1]

    written = re.sub(r"\{\{ range .*\{\{ end }}", "Dal", template, flags=re.DOTALL).replace("{{ .System }}", "Cook.")
    assert written == AutoTokenizer.from_pretrained(base).apply_chat_template(
        chat, tokenize=False, add_generation_prompt=True, enable_thinking=False
    )


def test_a_repository_is_private_and_gets_the_folder_whole(tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "README.md").write_text("# A card\n")
    (folder / "model.gguf").write_bytes(bytes(range(256)) * 64)

    with LocalHub() as hub:
        hub.files["adapter_model.safetensors"] = b"of last week"
        assert share(hub, tmp_path, "prepare", "cook/model", "model").returncode == 0
        pushed = share(hub, tmp_path, "push", "cook/model", "model", folder)

    assert json.loads(pushed.stdout)["address"] == f"{hub.address}/cook/model", pushed.stderr
    assert hub.private is True
    assert hub.files == {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_repository_that_is_public_already_is_refused(tmp_path):
    with LocalHub() as hub:
        hub.private = False
        refused = share(hub, tmp_path, "prepare", "cook/model", "model")

    assert refused.returncode == 1
    assert "is public already" in refused.stderr


def share(hub, home, *words):
    command = [sys.executable, "-m", "tadka_worker.sharing", *words]
    return subprocess.run(command, env=hub.environment(home), capture_output=True, text=True)
