"""From a plan to a finished run: check, load, train."""

import os
from dataclasses import asdict, replace
from pathlib import Path

import torch
import torch.distributed as dist
from transformers import AutoTokenizer
from transformers.utils import logging as transformers_logging

from tadka_worker.failures import CannotContinue
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import fetch
from tadka_worker.training import preflight, transport
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.events import Events
from tadka_worker.training.examples import ChatEncoder, read_split
from tadka_worker.training.group import Group, join
from tadka_worker.training.plan import Plan
from tadka_worker.training.schedule import Schedule
from tadka_worker.training.staging import stage, staged_path
from tadka_worker.training.student import Student
from tadka_worker.training.trainer import Trainer


def run(plan: Plan) -> None:
    transformers_logging.disable_progress_bar()
    if os.environ["WORLD_SIZE"] != os.environ["LOCAL_WORLD_SIZE"]:
        transport.ask_for_log(plan.attempt_folder)
    group = join(plan.device, plan.attempt_folder / "ranks.store")
    try:
        prepare(plan, group).run()
    except torch.OutOfMemoryError as error:
        advice = "Lower settings.microBatchSize or maxTokens, or turn on activationCheckpointing."
        raise CannotContinue(f"Rank {group.rank} ran out of memory. {advice}") from error
    group.wait_for_all()
    dist.destroy_process_group()


def prepare(plan: Plan, group: Group) -> Trainer:
    events = Events(plan.attempt_folder / "events.jsonl" if group.leads else None)
    preflight.check_shared_folder(plan.saving.folder, group)
    if group.nodes > 1:
        _check_transport(plan, group, events)
    plan = replace(plan, model_folder=_model_on_this_node(plan, group))
    architecture = Architecture.of(plan.model_folder)
    model_folder, dataset_folder = _local_copies(plan, group)

    encoder = ChatEncoder(AutoTokenizer.from_pretrained(model_folder, trust_remote_code=False))
    max_tokens = min(plan.max_tokens, architecture.context_length)
    train = read_split(dataset_folder / "train.jsonl", encoder, max_tokens)
    validation = read_split(dataset_folder / "validation.jsonl", encoder, max_tokens)
    total_steps = Schedule.of(plan, len(train.examples)).total_steps

    bf16 = plan.precision == "bf16" or (plan.precision == "auto" and _has_bf16(group.device))
    dtype = torch.bfloat16 if bf16 else torch.float32
    longest_row = max(len(example.tokens) for example in train.examples)
    on_gpu = group.device.type == "cuda"
    need = preflight.Footprint.of(plan, architecture, group.size, dtype.itemsize, longest_row, on_gpu=on_gpu)
    host_free, gpu_free = preflight.free_host_memory(), preflight.free_gpu_memory(group.device)
    preflight.check_memory(need, group.local_size, host_free, gpu_free)
    if group.leads:
        preflight.check_space(plan, need.checkpoint, total_steps)
    group.wait_for_all()  # No rank takes memory while another is still measuring what is free.

    events.emit(
        "prepared",
        device=group.device.type,
        precision="bf16" if bf16 else "fp32",
        ranks=group.size,
        totalSteps=total_steps,
        trainRows=len(train.examples),
        rowsTooLong=train.too_long + validation.too_long,
    )
    student = Student(plan, model_folder, architecture, group, dtype)
    return Trainer(plan, group, events, student, train.examples, validation.examples)


def _check_transport(plan: Plan, group: Group, events: Events) -> None:
    transports = transport.of_every_rank(group, plan.attempt_folder)
    events.emit("connected", nodes=group.nodes, transports=[asdict(each) for each in transports])
    if plan.requires_rdma:
        transport.require_rdma(transports)


def _model_on_this_node(plan: Plan, group: Group) -> Path:
    """A node that does not share the coordinator's cache fetches the same revision into its own."""
    if plan.model_folder.is_dir():
        return plan.model_folder
    try:
        return fetch(plan.model, plan.revision).path
    except ModelError as error:
        raise CannotContinue(f"Rank {group.rank} lacks the student. {error}") from error


def _has_bf16(device: torch.device) -> bool:
    return device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)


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
