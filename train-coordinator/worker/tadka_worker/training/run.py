"""From a plan to a finished run: check, load, train."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
from transformers import AutoTokenizer
from transformers.utils import logging as transformers_logging

from tadka_worker.checkpoints.reader import saved_tensors
from tadka_worker.failures import CannotContinue
from tadka_worker.models import gpu
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch
from tadka_worker.models.folders import missing_files
from tadka_worker.training import lustre, preflight, transport
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.choices import Choices
from tadka_worker.training.events import Events
from tadka_worker.training.examples import ChatEncoder
from tadka_worker.training.group import Group, join
from tadka_worker.training.objective import Objective, Supervised
from tadka_worker.training.optimizer import stochastic_adamw
from tadka_worker.training.plan import Plan
from tadka_worker.training.preference import Preferring
from tadka_worker.training.rows import Pairs, Rows, TokenisedLines
from tadka_worker.training.schedule import Schedule
from tadka_worker.training.staging import stage, staged_path
from tadka_worker.training.student import Precision, Student
from tadka_worker.training.trainer import Trainer

ROW_FILES = ("train.jsonl", "validation.jsonl")
PAIR_FILES = ("pairs-train.jsonl", "pairs-validation.jsonl")


def run(plan: Plan) -> None:
    with joined(plan) as group:
        prepare(plan, group).run()


@contextmanager
def joined(plan: Plan) -> Iterator[Group]:
    transformers_logging.disable_progress_bar()
    if os.environ["WORLD_SIZE"] != os.environ["LOCAL_WORLD_SIZE"]:
        transport.ask_for_log(plan.attempt_folder)
    group = join(device_to_ask_for(plan), plan.attempt_folder / "ranks.store")
    try:
        yield group
    except torch.OutOfMemoryError as error:
        advice = "Set a small settings.microBatchSize, lower maxTokens, or turn on activationCheckpointing."
        raise CannotContinue(f"Rank {group.rank} ran out of memory. {advice}") from error
    group.wait_for_all()
    dist.destroy_process_group()


def device_to_ask_for(plan: Plan) -> str:
    earlier = Choices.read(plan.saving.folder)
    if plan.device != "auto" or earlier is None:
        return plan.device
    if earlier.device == "cuda" and not torch.cuda.is_available():
        raise CannotContinue(
            "This training began on a GPU, and PyTorch now finds none. Check the driver with nvidia-smi, "
            "or set settings.device to cpu to begin afresh there."
        )
    return earlier.device if plan.resume_from else plan.device


def prepare(plan: Plan, group: Group) -> Trainer:
    events = Events(plan.attempt_folder / "events.jsonl" if group.leads else None)
    earlier = Choices.read(plan.saving.folder) if plan.resume_from else None
    preflight.check_shared_folder(plan.saving.folder, group)
    if group.nodes > 1:
        _check_transport(plan, group, events)
    if plan.requires_rdma:
        lustre.require_rdma(lustre.networks(plan.saving.folder), plan.saving.folder, group.rank)
    if plan.device == "auto" and group.device.type == "cpu" and group.leads and (reason := gpu.left_idle()):
        events.emit("idleGpu", reason=reason)
    plan = replace(plan, model_folder=_model_on_this_node(plan, group))
    architecture = Architecture.of(plan.model_folder)
    model_folder, dataset_folder = _local_copies(plan, group)

    today = date.fromisoformat(earlier.today) if earlier else group.of_first_rank(date.today())
    encoder = ChatEncoder(AutoTokenizer.from_pretrained(model_folder, trust_remote_code=False), today)
    max_tokens = min(plan.max_tokens, architecture.context_length)
    kind, names = (Pairs, PAIR_FILES) if plan.preference else (Rows, ROW_FILES)
    files: list[TokenisedLines[Any]] = [kind(dataset_folder / name, encoder, max_tokens, group) for name in names]
    train, validation = files
    total_steps = Schedule.of(plan, len(train)).total_steps

    precision_name = earlier.precision if earlier else choose_precision(plan, group.device)
    precision = precision_of(plan, precision_name)
    if precision.state == torch.bfloat16:
        stochastic_adamw()
    # A pass of preference tuning holds both answers of one pair.
    of_a_pass = replace(plan, micro_batch_size=2, batch_size=2 * group.size) if plan.preference else plan
    share, need = preflight.fit_passes(
        of_a_pass, architecture, group, precision, train.longest, may_pack=earlier is None or earlier.packs_rows
    )
    if group.leads:
        preflight.check_space(plan, need.checkpoint, total_steps)
        Choices(group.device.type, precision_name, today.isoformat(), share.pass_rows > 1).write(plan.saving.folder)
    if plan.saving.local_folder:
        preflight.check_local_space(plan.saving.local_folder, need.checkpoint // group.nodes)
    group.wait_for_all()  # No rank takes memory while another is still measuring what is free.

    events.emit(
        "prepared",
        device=group.device.type,
        precision=precision_name,
        ranks=group.size,
        totalSteps=total_steps,
        trainRows=len(train),
        rowsTooLong=train.too_long + validation.too_long,
        neededBytes=need.total,
    )
    student = Student(plan, model_folder, architecture, group, precision)
    objective: Objective[Any] = (
        Preferring(
            student, group, plan.preference, train, train.follows, validation, plan.validation_rows, events.progressed
        )
        if plan.preference
        else Supervised(student, share, train, validation, plan.validation_rows)
    )
    return Trainer(plan, group, events, student, objective)


def choose_precision(plan: Plan, device: torch.device) -> str:
    if plan.precision != "auto":
        return plan.precision
    return "bf16" if device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False) else "fp32"


def precision_of(plan: Plan, name: str) -> Precision:
    """An adapter is small enough to keep in fp32. A resumed run keeps its state as that was saved."""
    passes = torch.bfloat16 if name == "bf16" else torch.float32
    if plan.resume_from:
        return Precision(passes, next(iter(saved_tensors(plan.resume_from).values())).properties.dtype)
    return Precision(passes, torch.float32 if plan.lora else passes)


def _check_transport(plan: Plan, group: Group, events: Events) -> None:
    transports = transport.of_every_rank(group, plan.attempt_folder)
    events.emit("connected", nodes=group.nodes, transports=[asdict(each) for each in transports])
    if plan.requires_rdma:
        transport.require_rdma(transports)


def _model_on_this_node(plan: Plan, group: Group) -> Path:
    """A node that does not share the coordinator's cache fetches the same revision into its own."""
    if not missing_files(plan.model_folder):
        return plan.model_folder
    try:
        return fetch(plan.model, plan.revision).path
    except ModelError as error:
        raise CannotContinue(f"Rank {group.rank} lacks the student. {error}") from error


def _local_copies(plan: Plan, group: Group) -> tuple[Path, Path]:
    if plan.staging_folder is None:
        return plan.model_folder, plan.dataset_folder
    model = staged_path(plan.model_folder, plan.revision, plan.staging_folder)
    dataset = staged_path(plan.dataset_folder, "", plan.staging_folder)  # An artifact never changes.
    if group.local_rank == 0:
        stage(plan.model_folder, model)
        stage(plan.dataset_folder, dataset)
    group.wait_for_all()
    return model, dataset
