"""The forward pass of a Llama or a Qwen3 over a pack of rows, on the layers that Transformers loaded."""

import functools
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

from tadka_worker.training.kernels import project, rms_norm, rotate, summed_cross_entropy
from tadka_worker.training.packing import Pack

CPU_QUERIES = 96


class Block(nn.Module):
    """The last block works out only the tokens that are scored, since no later one attends to the others."""

    def __init__(self, layer: Any, *, last: bool, recompute: bool) -> None:
        super().__init__()
        self.layer = layer
        self._last = last
        self._recompute = recompute

    def forward(self, hidden: torch.Tensor, angles: tuple[torch.Tensor, torch.Tensor], pack: Pack) -> Any:
        if self._recompute and torch.is_grad_enabled():
            return checkpoint(self._run, hidden, angles, pack, use_reentrant=False)
        return self._run(hidden, angles, pack)

    def _run(self, hidden: torch.Tensor, angles: tuple[torch.Tensor, torch.Tensor], pack: Pack) -> torch.Tensor:
        attention, mlp = self.layer.self_attn, self.layer.mlp
        attended = self._attend(rms_norm(hidden, self.layer.input_layernorm), angles, pack)
        if self._last:
            hidden, attended = hidden.index_select(0, pack.scored), attended.index_select(0, pack.scored)
        hidden = hidden + project(attended, attention.o_proj)[0]
        gate, up = project(rms_norm(hidden, self.layer.post_attention_layernorm), mlp.gate_proj, mlp.up_proj)
        return hidden + project(mlp.act_fn(gate) * up, mlp.down_proj)[0]

    def _attend(self, hidden: torch.Tensor, angles: tuple[torch.Tensor, torch.Tensor], pack: Pack) -> torch.Tensor:
        attention = self.layer.self_attn
        query, key, value = (
            projected.unflatten(1, (-1, attention.head_dim))
            for projected in project(hidden, attention.q_proj, attention.k_proj, attention.v_proj)
        )
        if hasattr(attention, "q_norm"):
            query, key = rms_norm(query, attention.q_norm), rms_norm(key, attention.k_norm)
        parts = [rotate(query, *angles), rotate(key, *angles), value]
        # Each row attends on its own, with its copy of the shared beginning.
        if any(pack.shared):
            whole_rows = torch.cat(pack.rows)
            parts = [part.index_select(0, whole_rows) for part in parts]
        rows = zip(*(torch.split(part, [len(row) for row in pack.rows]) for part in parts), strict=True)
        dropout = attention.attention_dropout if self.training else 0.0
        attended = [
            piece for row, shared in zip(rows, pack.shared, strict=True) for piece in _attention(row, shared, dropout)
        ]
        return torch.cat(attended).flatten(1)


def _attention(row: tuple[torch.Tensor, ...], shared: int, dropout: float) -> list[torch.Tensor]:
    """Causal attention within one row, for the tokens after those that it shares."""
    query, key, value = row

    def attend(queries: torch.Tensor, end: int, mask: torch.Tensor | None) -> torch.Tensor:
        queries, keys, values = (part.transpose(0, 1)[None] for part in (queries, key[:end], value[:end]))
        return functional.scaled_dot_product_attention(
            queries, keys, values, mask, dropout, is_causal=mask is None, enable_gqa=True
        )[0].transpose(0, 1)

    if not query.is_cpu:
        return [attend(query, len(key), None)[shared:]]
    # The CPU's kernel works out much of what the causal mask then hides. So it is given only the keys that are seen.
    pieces, end = [], shared
    for queries in torch.split(query[shared:], CPU_QUERIES):
        end += len(queries)
        pieces.append(attend(queries, end, _causal_mask(len(queries), end, query.dtype)))
    return pieces


@functools.lru_cache(maxsize=64)
def _causal_mask(queries: int, keys: int, dtype: torch.dtype) -> torch.Tensor:
    return torch.full((queries, keys), -torch.inf, dtype=dtype).triu(keys - queries + 1)


class AnswerLoss(nn.Module):
    """The summed cross-entropy of a pack's answers."""

    def __init__(self, model: Any, *, recompute: bool) -> None:
        super().__init__()
        decoder = model.model
        self.embedding, self.rotary, self.norm = decoder.embed_tokens, decoder.rotary_emb, decoder.norm
        self.head = model.lm_head
        self.blocks = nn.ModuleList(
            Block(layer, last=layer is decoder.layers[-1], recompute=recompute) for layer in decoder.layers
        )

    def forward(self, pack: Pack) -> torch.Tensor:
        hidden = self.embedding(pack.tokens)
        cosine, sine = (part[0, :, None] for part in self.rotary(hidden, pack.positions[None]))
        for block in self.blocks:
            hidden = block(hidden, (cosine, sine), pack)
        return summed_cross_entropy(rms_norm(hidden, self.norm), self.head.weight, pack.targets)
