"""The copy of the state that a background save writes while training goes on."""

import torch
from torch.distributed.tensor import DTensor

State = dict[str, torch.Tensor]


class Snapshot:
    """Keeps its memory between saves. DCP's own copy takes fresh pages each time, and most of the stall is that."""

    def __init__(self) -> None:
        self._copy: State = {}

    @torch.no_grad()
    def take(self, state: State) -> State:
        """Overwrites the one before, so that save must have ended."""
        for name, tensor in state.items():
            if name in self._copy:
                own_part(self._copy[name]).copy_(own_part(tensor))
            else:
                self._copy[name] = tensor.to("cpu", copy=True)
        return {name: self._copy[name] for name in state}


def own_part(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to_local() if isinstance(tensor, DTensor) else tensor
