"""Tiny random models and a tiny dataset. It needs no PyTorch, so the coordinator's tests run it as a script too.

`python tiny.py FOLDER` writes FOLDER/llama, FOLDER/qwen3 and FOLDER/dataset.
"""

import itertools
import json
import sys
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

HIDDEN, MLP, LAYERS, HEADS, KV_HEADS, HEAD = 32, 64, 2, 4, 2, 8
CONTROL_TOKENS = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
TURNS = "{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' + m.content + '<|im_end|>\n' }}{% endfor %}"
OPENING = "{{ '<|im_start|>assistant\n' }}"
# Like Qwen3's template, this one thinks unless it is told not to.
NO_THOUGHTS = "{% if enable_thinking is defined and not enable_thinking %}{{ '<think>\n\n</think>\n\n' }}{% endif %}"


def write_model(folder: Path, family: str) -> Path:
    """The Llama ties its head to its embeddings, and the Qwen3 does not. EOS is not the end-of-turn token."""
    folder.mkdir(parents=True)
    vocabulary = _write_tokenizer(folder, family)
    config = {
        "architectures": [{"llama": "LlamaForCausalLM", "qwen3": "Qwen3ForCausalLM"}[family]],
        "model_type": family,
        "vocab_size": vocabulary,
        "hidden_size": HIDDEN,
        "intermediate_size": MLP,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": HEADS,
        "num_key_value_heads": KV_HEADS,
        "head_dim": HEAD,
        "max_position_embeddings": 512,
        "rms_norm_eps": 1e-5,
        "rope_theta": 10000.0,
        "tie_word_embeddings": family == "llama",
        "bos_token_id": 1,
        "eos_token_id": 0,
    }
    (folder / "config.json").write_text(json.dumps(config))
    draws = np.random.default_rng(0)
    weights = {
        f"{name}.weight": (np.ones(shape) if "norm" in name else draws.normal(0, 0.1, shape)).astype(np.float32)
        for name, shape in _shapes(family, vocabulary).items()
    }
    save_file(weights, folder / "model.safetensors", metadata={"format": "pt"})
    return folder


def _shapes(family: str, vocabulary: int) -> dict[str, tuple[int, ...]]:
    block = {
        "input_layernorm": (HIDDEN,),
        "post_attention_layernorm": (HIDDEN,),
        "self_attn.q_proj": (HEADS * HEAD, HIDDEN),
        "self_attn.k_proj": (KV_HEADS * HEAD, HIDDEN),
        "self_attn.v_proj": (KV_HEADS * HEAD, HIDDEN),
        "self_attn.o_proj": (HIDDEN, HEADS * HEAD),
        "mlp.gate_proj": (MLP, HIDDEN),
        "mlp.up_proj": (MLP, HIDDEN),
        "mlp.down_proj": (HIDDEN, MLP),
    }
    shapes = {"model.embed_tokens": (vocabulary, HIDDEN), "model.norm": (HIDDEN,)}
    if family == "qwen3":
        block |= {"self_attn.q_norm": (HEAD,), "self_attn.k_norm": (HEAD,)}
        shapes["lm_head"] = (vocabulary, HIDDEN)
    return shapes | {f"model.layers.{n}.{name}": shape for n in range(LAYERS) for name, shape in block.items()}


def _write_tokenizer(folder: Path, family: str) -> int:
    merges = [("Ċ", "Ċ"), ("a", "l")]
    tokens = [*CONTROL_TOKENS, *sorted(pre_tokenizers.ByteLevel.alphabet()), *map("".join, merges)]
    tokenizer = Tokenizer(models.BPE({token: index for index, token in enumerate(tokens)}, merges))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(CONTROL_TOKENS)
    tokenizer.save(str(folder / "tokenizer.json"))
    opening = OPENING + (NO_THOUGHTS if family == "qwen3" else "")
    settings = {
        "tokenizer_class": "PreTrainedTokenizerFast",
        "eos_token": CONTROL_TOKENS[0],
        "chat_template": TURNS + "{% if add_generation_prompt %}" + opening + "{% endif %}",
    }
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    return len(tokens)


def conversation(request: str, answer: str) -> list[dict[str, str]]:
    turns = {"system": "Cook.", "user": request, "assistant": answer}
    return [{"role": role, "content": content} for role, content in turns.items()]


def write_dataset(folder: Path) -> Path:
    """Eleven rows to train on, of unequal lengths, and four held out."""
    folder.mkdir(parents=True)
    dishes = itertools.product(["dal", "chickpea curry", "soup", "pilaf", "flatbread"], ["cumin", "mint", "ginger"])
    rows = [
        json.dumps({"id": f"row-{n}", "messages": conversation(f"{dish}, {herb}", f"Fry {herb}. Add the {dish}.")})
        for n, (dish, herb) in enumerate(dishes)
    ]
    (folder / "validation.jsonl").write_text("".join(f"{row}\n" for row in rows[::4]))
    (folder / "train.jsonl").write_text("".join(f"{row}\n" for n, row in enumerate(rows) if n % 4))
    pairs = [json.dumps(_pair(json.loads(row), n)) for n, row in enumerate(rows)]
    (folder / "pairs-validation.jsonl").write_text("".join(f"{pair}\n" for pair in pairs[::4]))
    (folder / "pairs-train.jsonl").write_text("".join(f"{pair}\n" for n, pair in enumerate(pairs) if n % 4))
    return folder


def _pair(row: dict, number: int) -> dict:
    *prompt, chosen = row["messages"]
    rejected = {"role": "assistant", "content": "Fry ghee" + ", ghee" * (number % 3) + "."}
    return {"id": row["id"], "prompt": prompt, "chosen": [chosen], "rejected": [rejected]}


if __name__ == "__main__":
    for name in ("llama", "qwen3"):
        write_model(Path(sys.argv[1], name), name)
    write_dataset(Path(sys.argv[1], "dataset"))
