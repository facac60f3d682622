"""A run's every step on a miniature of the student, and the sums of what the real one will take."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

from tadka_worker.failures import CannotContinue
from tadka_worker.models.errors import ModelError
from tadka_worker.models.fetch import foresee
from tadka_worker.models.folders import missing_files
from tadka_worker.training import lustre, preflight
from tadka_worker.training.architecture import Architecture
from tadka_worker.training.events import Events
from tadka_worker.training.group import Group
from tadka_worker.training.plan import Plan
from tadka_worker.training.preflight import readable
from tadka_worker.training.run import choose_precision, joined, precision_of, prepare
from tadka_worker.training.staging import staged_path

# The dataset is not made yet. Few rows of a recipe are longer.
LIKELY_LONGEST_ROW = 1024
LIKELY_STEPS = 10**6


def rehearse(plan: Plan, miniature: Path) -> None:
    with joined(plan) as group:
        rehearse_in(group, plan, miniature)


def rehearse_in(group: Group, plan: Plan, miniature: Path) -> None:
    events = Events(plan.attempt_folder / "events.jsonl" if group.leads else None)
    sums = {"memory": _memory(plan, miniature / "original", group), "download": _download(plan, group)}
    _train_and_restore(plan, miniature, group)
    if networks := lustre.networks(plan.saving.folder):
        sums["Lustre"] = f"The shards go over LNet's {' and '.join(sorted(networks))}"
    for rank, found in enumerate(group.of_every_rank(sums)):
        if rank % group.local_size == 0:
            for subject, detail in found.items():
                events.emit("rehearsed", node=rank // group.local_size, subject=subject, detail=detail)
    free = readable(shutil.disk_usage(plan.saving.folder).free)
    detail = f"Saved and restored in {plan.saving.folder.parent}, where {free} is free"
    events.emit("rehearsed", node=0, subject="checkpoints", detail=detail)


def _memory(plan: Plan, original: Path, group: Group) -> str:
    precision = precision_of(plan, choose_precision(plan, group.device))
    longest_row = min(plan.max_tokens, LIKELY_LONGEST_ROW)
    _, need = preflight.fit_passes(plan, Architecture.of(original), group, precision, longest_row, may_pack=True)
    if group.leads:
        preflight.check_space(plan, need.checkpoint, plan.steps or LIKELY_STEPS)
    if plan.saving.local_folder:
        preflight.check_local_space(plan.saving.local_folder, need.checkpoint // group.nodes)
    host, on_gpu = preflight.free_host_memory(), preflight.free_gpu_memory(group.device)
    free = readable(host) + (f", and {readable(on_gpu)} on the GPU" if on_gpu else "")
    return (
        f"A rank needs about {readable(need.total)} on {group.device.type}; free is {free}."
        f" A save takes {readable(need.checkpoint)}"
    )


def _download(plan: Plan, group: Group) -> str:
    try:
        missing = foresee(plan.model, plan.revision).missing_bytes if missing_files(plan.model_folder) else 0
    except ModelError as error:
        raise CannotContinue(f"Rank {group.rank} cannot get the student. {error}") from error
    return f"{missing / 1e9:.1f} GB of {plan.model} to come" if missing else f"{plan.model} is there"


def _train_and_restore(plan: Plan, miniature: Path, group: Group) -> None:
    small = replace(
        plan,
        model_folder=miniature / "model",
        steps=2,
        epochs=None,
        max_tokens=max(plan.max_tokens, LIKELY_LONGEST_ROW),
        saving=replace(plan.saving, every_steps=1, keep=2),
    )
    try:
        prepare(small, group).run()
        group.wait_for_all()
        prepare(replace(small, resume_from=plan.saving.folder / "step-00000001"), group).run()
        group.wait_for_all()
    finally:
        if plan.staging_folder:
            for source, version in ((small.model_folder, plan.revision), (plan.dataset_folder, "")):
                shutil.rmtree(staged_path(source, version, plan.staging_folder), ignore_errors=True)
    if group.leads:
        lines = (plan.attempt_folder / "events.jsonl").read_text(encoding="utf-8").splitlines()
        *_, unbroken, restored = (event["loss"] for event in map(json.loads, lines) if event["kind"] == "step")
        if restored != unbroken:
            raise CannotContinue(
                f"After a restore from {plan.saving.folder} the loss was {restored}, and without one {unbroken}."
                " Check that storage, or change settings.checkpoints.folder."
            )
