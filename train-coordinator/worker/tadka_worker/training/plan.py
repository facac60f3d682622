"""The plan of one attempt, as the coordinator wrote it. The coordinator has checked it and filled in the defaults."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tadka_worker.failures import CannotContinue

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Lora:
    rank: int
    alpha: int
    dropout: float


@dataclass(frozen=True)
class Preference:
    beta: float
    supervised_weight: float


@dataclass(frozen=True)
class Saving:
    folder: Path
    every_steps: int
    keep: int
    keep_best: bool
    asynchronous: bool
    writer_threads: int
    local_folder: Path | None = None


@dataclass(frozen=True)
class Plan:
    """See docs/training.md for the settings. `lora` is absent in a full fine-tune."""

    attempt_folder: Path
    model: str
    revision: str
    model_folder: Path
    dataset_folder: Path
    resume_from: Path | None
    lora: Lora | None
    saving: Saving
    device: Literal["auto", "cpu", "cuda"]
    precision: Literal["auto", "fp32", "bf16"]
    activation_checkpointing: bool
    steps: int | None
    epochs: float | None
    batch_size: int
    micro_batch_size: int | None
    learning_rate: float
    schedule: Literal["cosine", "linear", "constant"]
    warmup_fraction: float
    weight_decay: float
    max_gradient_norm: float
    max_tokens: int
    validation_rows: int
    seed: int
    loader_workers: int
    staging_folder: Path | None
    requires_rdma: bool = False
    miniature_folder: Path | None = None
    """Set in a rehearsal, which trains the model in it in the student's place."""
    start_folder: Path | None = None
    """The adapter, or in a full fine-tune the model, to go on from."""
    preference: Preference | None = None


def read_plan(file: Path) -> Plan:
    plan = json.loads(file.read_text(encoding="utf-8"))
    if plan["formatVersion"] != FORMAT_VERSION:
        raise CannotContinue(f"This worker reads plans of version {FORMAT_VERSION}, not {plan['formatVersion']}.")
    settings = plan["settings"]
    lora, checkpoints = settings["lora"], settings["checkpoints"]
    preference = settings.get("preference")
    return Plan(
        attempt_folder=file.parent,
        model=plan["model"],
        revision=plan["revision"],
        model_folder=Path(plan["modelFolder"]),
        dataset_folder=Path(plan["datasetFolder"]),
        resume_from=_optional_path(plan.get("resumeFrom")),
        lora=Lora(lora["rank"], lora["alpha"], lora["dropout"]) if settings["method"] == "lora" else None,
        saving=Saving(
            folder=Path(plan["checkpointFolder"]),
            every_steps=checkpoints["everySteps"],
            keep=checkpoints["keep"],
            keep_best=checkpoints["keepBest"],
            asynchronous=checkpoints["asynchronous"],
            writer_threads=checkpoints["writerThreads"],
            local_folder=Path(settings["stagingFolder"]) if checkpoints.get("localTier") else None,
        ),
        device=settings["device"],
        precision=settings["precision"],
        activation_checkpointing=settings["activationCheckpointing"],
        steps=settings.get("steps"),
        epochs=settings.get("epochs"),
        batch_size=settings["batchSize"],
        micro_batch_size=settings.get("microBatchSize"),
        learning_rate=settings["learningRate"],
        schedule=settings["schedule"],
        warmup_fraction=settings["warmupFraction"],
        weight_decay=settings["weightDecay"],
        max_gradient_norm=settings["maxGradientNorm"],
        max_tokens=settings["maxTokens"],
        validation_rows=settings["validationRows"],
        seed=settings["seed"],
        loader_workers=settings["loaderWorkers"],
        staging_folder=_optional_path(settings.get("stagingFolder")),
        requires_rdma=settings["network"]["rdma"] == "required",
        miniature_folder=_optional_path(plan.get("miniatureFolder")),
        start_folder=_optional_path(plan.get("startFolder")),
        preference=Preference(preference["beta"], preference["supervisedWeight"]) if preference else None,
    )


def _optional_path(text: str | None) -> Path | None:
    return Path(text) if text else None
