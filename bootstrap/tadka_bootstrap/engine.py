"""Chooses llama-server: the user's own, else one that uses the GPU, else one built for this CPU, else a general one."""

from __future__ import annotations

import platform
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from tadka_bootstrap import conda, engine_build, engine_proof, processors
from tadka_bootstrap.engine_build import Build
from tadka_bootstrap.places import cache, is_locked, locked, setting
from tadka_bootstrap.steps import SetupFailed, is_abandoned, say

# The contract tests run against this version. Its flags and answers change from one to the next.
LLAMA_CPP_VERSION = "9222"
GENERAL, FOR_CUDA = f"llama.cpp-{LLAMA_CPP_VERSION}", f"llama.cpp-cuda-{LLAMA_CPP_VERSION}"
PROVEN_MARK = ".tadka-proven"
CUDA_RETRY_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Engine:
    """`successor` is the build that would be faster, if this machine can make it."""

    program: str
    reason: str
    successor: Build | None = None


def found() -> Engine | None:
    """The best that is here already."""
    if own := _own():
        return own
    if (cuda := _for_cuda()) and engine_proof.gpus_of(cuda):
        return Engine(str(cuda), f"conda-forge's build {LLAMA_CPP_VERSION} for CUDA")
    build, general = Build.for_this_machine(), _general()
    if general and not build.gpus and _uses_a_gpu(general):
        return Engine(str(general), f"conda-forge's build {LLAMA_CPP_VERSION}, which uses the GPU")
    if build.is_done():
        return Engine(str(build.program), f"built for this {build.target}")
    return _until_built(general, build) if general else None


def candidates() -> list[Path]:
    """Every engine that this version may choose on this machine, whether or not it is here."""
    fetched = [cache() / "tools" / name for name in (GENERAL, FOR_CUDA)]
    own = [Path(shutil.which(engine.program) or engine.program)] if (engine := _own()) else []
    return [*fetched, *own, *filter(None, [_general()]), *(build.program for build in Build.candidates())]


def llama_server() -> str:
    """Fetches what is missing."""
    if own := _own():
        if not shutil.which(own.program):
            raise SetupFailed(f"TADKA_LLAMA_SERVER={own.program} is no program. Unset it to have llama-server fetched.")
        return own.program
    if processors.nvidia_gpus():
        _fetch_for_cuda()
    engine = found() or _fetch_general()
    if engine.successor:
        engine.successor.stand_in(Path(engine.program))
        return str(engine.successor.program)
    return engine.program


def description() -> dict[str, str]:
    """What the doctor reports."""
    if not (engine := found()):
        return {"TADKA_LLAMA_SERVER": ""}
    gpus = ", ".join(engine_proof.gpus_of(engine.program))
    unused = "; it cannot use this machine's NVIDIA GPU" if not gpus and processors.nvidia_gpus() else ""
    return {
        "TADKA_LLAMA_SERVER": engine.program,
        "TADKA_ENGINE_REASON": engine.reason + unused,
        "TADKA_ENGINE_GPUS": gpus,
    }


def builds_unasked() -> bool:
    choice = setting("TADKA_ENGINE_BUILD") or ("off" if setting("CI") else "on")
    if choice not in ("on", "off"):
        raise SetupFailed(f"TADKA_ENGINE_BUILD is on or off, not {choice}.")
    return choice == "on"


def forget_failures() -> None:
    for file in [_cuda_failure(), *(build.failure_file for build in Build.candidates())]:
        file.unlink(missing_ok=True)


def _own() -> Engine | None:
    if named := setting("TADKA_LLAMA_SERVER"):
        return Engine(named, "named by TADKA_LLAMA_SERVER")
    on_path = shutil.which("llama-server")
    return Engine(on_path, "your own, on the PATH") if on_path else None


def _general() -> Path | None:
    # The CUDA package is never taken for it, since that does not start without its driver.
    records = sorted(cache().glob(f"tools/llama.cpp*/conda-meta/llama.cpp-{LLAMA_CPP_VERSION}-*.json"))
    names = [GENERAL, *(record.parents[1].name for record in records if "-cuda" not in record.name)]
    prefix = next(filter(None, map(conda.installed, names)), None)
    return prefix / "bin/llama-server" if prefix else None


def _fetch_general() -> Engine:
    # A Mac has one build of each version, which on Apple silicon has Metal whatever its name says.
    spec = f"llama.cpp={LLAMA_CPP_VERSION}" + ("" if sys.platform == "darwin" else "=cpu*")
    advice = "Run ./tadka engine to build it, install llama.cpp (brew install llama.cpp) or set TADKA_LLAMA_SERVER."
    program = conda.install(GENERAL, spec, advice) / "bin/llama-server"
    return found() or Engine(str(program), "conda-forge's")


def _uses_a_gpu(general: Path) -> bool:
    """Through Metal on a Mac, and through Vulkan on Linux. A build for the CPU alone would then be a step back."""
    return (sys.platform == "darwin" and platform.machine() == "arm64") or bool(engine_proof.gpus_of(general))


def _until_built(general: Path, build: Build) -> Engine:
    program, reason = str(general), f"conda-forge's general build {LLAMA_CPP_VERSION}"
    if not engine_build.has_compiler():
        return Engine(program, f"{reason}, since there is no C++ compiler to build one for this {build.target}")
    if build.failure_file.exists():
        failure = build.failure_file.read_text(encoding="utf-8")
        return Engine(program, f"{reason}, since ours failed, which ./tadka engine tries again: {failure}")
    if is_locked(engine_build.LOCK):
        return Engine(program, f"{reason}, while one is built for this {build.target}", build)
    when = "the end of the next demo, or " if builds_unasked() else ""
    return Engine(program, f"{reason}; {when}./tadka engine builds one for this {build.target}", build)


def _for_cuda() -> Path | None:
    prefix = conda.installed(FOR_CUDA)
    return prefix / "bin/llama-server" if prefix and (prefix / PROVEN_MARK).exists() else None


def _cuda_failure() -> Path:
    return cache() / "tools" / f"{FOR_CUDA}.failure"


def _fetch_for_cuda() -> None:
    """A driver may be too old for it, or a GPU too new. Tadka then carries on, and does not ask again at each start."""
    failure_file = _cuda_failure()
    with locked(FOR_CUDA):
        if _for_cuda() or (failure_file.exists() and time.time() - failure_file.stat().st_mtime < CUDA_RETRY_SECONDS):
            return
        try:
            prefix = conda.install(FOR_CUDA, f"llama.cpp={LLAMA_CPP_VERSION}=cuda*", "./tadka engine tries again.")
            engine_proof.prove(prefix / "bin/llama-server", on_gpu=True)
            (prefix / PROVEN_MARK).touch()
        except SetupFailed as failure:
            if is_abandoned():
                raise
            say(str(failure))
            shutil.rmtree(cache() / "tools" / FOR_CUDA, ignore_errors=True)
            failure_file.parent.mkdir(parents=True, exist_ok=True)
            failure_file.write_text(str(failure), encoding="utf-8")
