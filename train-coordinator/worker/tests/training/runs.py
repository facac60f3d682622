"""Plans for the tiny models, and what came of them."""

import json
import pickle
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tadka_worker.training.plan import Lora, Plan, Saving

LORA = Lora(rank=4, alpha=8, dropout=0.0)


@dataclass(frozen=True)
class Run:
    plan: Plan

    def events(self, kind: str) -> list[dict[str, Any]]:
        lines = (self.plan.attempt_folder / "events.jsonl").read_text().splitlines()
        return [event for event in map(json.loads, lines) if event["kind"] == kind]

    def each_step(self, field: str) -> list[Any]:
        return [event[field] for event in self.events("step")]

    @property
    def losses(self) -> list[float]:
        return self.each_step("loss")

    @property
    def held_out_losses(self) -> list[float]:
        return [event["heldOutLoss"] for event in self.events("validated")]

    def checkpoint(self, step: int) -> Path:
        return self.plan.saving.folder / f"step-{step:08d}"


@dataclass(frozen=True)
class Plans:
    """Six steps of five rows, saved every three. Each plan gets folders of its own."""

    tiny: Path
    scratch: Path

    def __call__(self, family: str = "llama", *, asynchronous: bool = False, **changes: Any) -> Plan:
        folder = self.scratch / f"run-{len(list(self.scratch.glob('run-*')))}"
        (folder / "checkpoints").mkdir(parents=True)
        plan = Plan(
            attempt_folder=folder,
            model=f"tiny/{family}",
            revision="abc123",
            model_folder=self.tiny / family,
            dataset_folder=self.tiny / "dataset",
            resume_from=None,
            lora=LORA,
            saving=Saving(folder / "checkpoints", 3, 2, True, asynchronous, writer_threads=2),
            device="cpu",
            precision="auto",
            activation_checkpointing=False,
            steps=6,
            epochs=None,
            batch_size=5,
            micro_batch_size=2,
            learning_rate=3e-3,
            schedule="cosine",
            warmup_fraction=0.2,
            weight_decay=0.01,
            max_gradient_norm=1.0,
            max_tokens=256,
            validation_rows=3,
            seed=7,
            loader_workers=0,
            staging_folder=None,
        )
        return replace(plan, **changes)


def under_torchrun(plans: list[Plan], scratch: Path, ranks: int) -> None:
    """Runs the plans in turn under one torchrun, since starting it costs more than all the training."""
    file = scratch / "plans.pickle"
    file.write_bytes(pickle.dumps(plans))
    rendezvous = ["--rdzv-backend=c10d", "--rdzv-conf=store_type=file", f"--rdzv-endpoint={scratch / 'agent.store'}"]
    torchrun = [sys.executable, "-m", "torch.distributed.run", f"--nproc-per-node={ranks}", "--local-addr=127.0.0.1"]
    subprocess.run([*torchrun, *rendezvous, Path(__file__).with_name("each_plan.py"), file], check=True, timeout=900)
