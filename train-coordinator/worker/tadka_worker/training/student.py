"""The model being trained: a frozen base with a LoRA adapter on every rank, or all its weights sharded by FSDP2."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from safetensors import SafetensorError
from torch import nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from torch.distributed.tensor import DTensor
from transformers import AutoModelForCausalLM, PreTrainedModel

from tadka_worker.failures import CannotContinue
from tadka_worker.training.any_family import PaddedAnswerLoss
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.decoder import AnswerLoss
from tadka_worker.training.group import Group
from tadka_worker.training.packing import Pack
from tadka_worker.training.plan import Lora, Plan
from tadka_worker.training.start import take_adapter


@dataclass(frozen=True)
class Precision:
    passes: torch.dtype
    state: torch.dtype
    """Of the trained weights, their gradients and Adam's moments."""


class Student:
    def __init__(
        self, plan: Plan, folder: Path, architecture: Architecture, group: Group, precision: Precision
    ) -> None:
        self._group = group
        self._dtype = precision.passes
        self._sharded = plan.lora is None and group.size > 1
        model = _load(folder, precision.passes) if plan.lora else _load(plan.start_folder or folder, precision.state)

        named: nn.Module = model
        self.config_files: dict[str, str] = {}
        """What an export needs beside the weights, by file name."""
        if plan.lora:
            torch.manual_seed(plan.seed)
            config = _lora_config(plan.lora, architecture)
            named = get_peft_model(model, config)
            self.config_files["adapter_config.json"] = _describe(config, plan, architecture)

        loss = AnswerLoss if architecture.packed else PaddedAnswerLoss
        self._loss: AnswerLoss | PaddedAnswerLoss = loss(model, recompute=plan.activation_checkpointing)
        self._loss.train()
        if self._sharded:
            self._shard()
        else:
            self._loss.to(group.device)
        self.weights: dict[str, nn.Parameter] = {
            name.replace(".default.", "."): weight for name, weight in named.named_parameters() if weight.requires_grad
        }
        """The trained weights, under the names they have in an exported file."""
        if plan.lora and plan.start_folder:
            take_adapter(self.weights, plan.start_folder, plan.lora)

    def summed_loss(self, pack: Pack, *, training: bool) -> torch.Tensor:
        device = self._group.device
        if self._loss.training != training:
            self._loss.train(training)
        autocast = torch.autocast(device.type, self._dtype, enabled=self._dtype != torch.float32)
        with torch.set_grad_enabled(training), autocast:
            loss: torch.Tensor = self._loss(pack.to(device))
        return loss

    def average_gradients(self) -> None:
        """FSDP does this during the backward pass. An adapter is small enough for one exchange a step."""
        if self._sharded or self._group.size == 1:
            return
        gradients = [weight.grad for weight in self.weights.values() if weight.grad is not None]
        mean = self._group.total(torch.cat([gradient.flatten() for gradient in gradients])) / self._group.size
        for gradient, part in zip(gradients, mean.split([gradient.numel() for gradient in gradients]), strict=True):
            gradient.copy_(part.view_as(gradient))

    def clip_gradients(self, max_norm: float) -> float:
        """Returns the norm before clipping."""
        norm = nn.utils.clip_grad_norm_(self.weights.values(), max_norm)
        return float(norm.full_tensor() if isinstance(norm, DTensor) else norm)

    def _shard(self) -> None:
        mesh = init_device_mesh(self._group.device.type, (self._group.size,))
        policy = MixedPrecisionPolicy(param_dtype=self._dtype, reduce_dtype=torch.float32)
        for module in [*self._loss.blocks, self._loss]:
            fully_shard(module, mesh=mesh, mp_policy=policy, reshard_after_forward=True)


def _load(folder: Path, dtype: torch.dtype) -> PreTrainedModel:
    try:
        # Declared as returning the model alone, whatever output_loading_info says.
        loaded: Any = AutoModelForCausalLM.from_pretrained(
            folder, dtype=dtype, use_safetensors=True, trust_remote_code=False, output_loading_info=True
        )
    except (OSError, SafetensorError) as error:
        raise CannotContinue(f"The student's weights cannot be read: {error}") from error
    model: PreTrainedModel = loaded[0]
    # Transformers would fill the gaps with random numbers and carry on.
    if missing := sorted(loaded[1]["missing_keys"]):
        raise CannotContinue(f"The student's files lack {len(missing)} of its tensors, such as {missing[0]}.")
    return model


def _lora_config(lora: Lora, architecture: Architecture) -> LoraConfig:
    return LoraConfig(
        task_type="CAUSAL_LM",
        r=lora.rank,
        lora_alpha=lora.alpha,
        lora_dropout=lora.dropout,
        target_modules=architecture.linear_names,
    )


def _describe(config: LoraConfig, plan: Plan, architecture: Architecture) -> str:
    published = {
        "base_model_name_or_path": plan.model,
        "revision": None if Path(plan.model).is_dir() else plan.revision,
        "inference_mode": True,
        "target_modules": architecture.linear_names,
    }
    return json.dumps(config.to_dict() | published, indent=2, sort_keys=True) + "\n"
