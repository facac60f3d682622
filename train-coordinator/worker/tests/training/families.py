"""Tiny models of the families that go through Transformers' own forward pass, each for what sets it apart."""

import shutil

import torch
from transformers import AutoConfig, AutoModelForCausalLM

SIZES = {
    "vocab_size": 264,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "initializer_range": 0.2,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 0,
}
GRANITE = {
    "model_type": "granitemoehybrid",
    "layer_types": ["attention", "attention"],
    "position_embedding_type": "rope",
    "num_local_experts": 0,
    "num_experts_per_tok": 0,
    "shared_intermediate_size": 64,
    "mamba_n_heads": 4,
    "mamba_d_state": 8,
    "mamba_chunk_size": 4,
    "logits_scaling": 0.7,
    "embedding_multiplier": 12.0,
    "residual_multiplier": 0.26,
    "tie_word_embeddings": True,
}
FAMILIES = {
    "granite": GRANITE,
    "recurrent": GRANITE | {"layer_types": ["mamba", "attention"]},
    "smollm3": {"model_type": "smollm3", "no_rope_layers": [1, 0]},
    "capped": {"model_type": "gemma2", "head_dim": 8, "sliding_window": 3, "final_logit_softcapping": 30.0},
    "sliding": {"model_type": "qwen3", "use_sliding_window": True, "sliding_window": 3, "max_window_layers": 0},
    "experts": {"model_type": "qwen3_moe", "num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16},
}


def random_model(family):
    torch.manual_seed(0)
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(**SIZES | FAMILIES[family]))


def write_model(folder, family, with_tokenizer_of):
    random_model(family).save_pretrained(folder)
    for file in with_tokenizer_of.glob("tokenizer*"):
        shutil.copy(file, folder)
    return folder
