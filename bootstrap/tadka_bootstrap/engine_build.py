"""Builds llama-server for this machine, into the cache. A build that is interrupted carries on where it stopped."""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from tadka_bootstrap import engine_proof, llama_sources, processors, pypi_tools
from tadka_bootstrap.places import cache, locked, setting
from tadka_bootstrap.steps import SetupFailed, output_of, step

# For a machine that lacks them: the version on PyPI, and the program's place in that package.
TOOLS = {"cmake": ("3.31.6", "cmake/data/bin/cmake"), "ninja": ("1.13.0", "bin/ninja")}
OPTIONS = (
    "-DCMAKE_BUILD_TYPE=Release",
    "-DBUILD_SHARED_LIBS=OFF",
    "-DGGML_NATIVE=ON",
    # OpenMP's threads can be told to sleep at a barrier. llama.cpp's own always spin there.
    "-DGGML_OPENMP=ON",
    "-DGGML_METAL=OFF",
    "-DGGML_CCACHE=OFF",
    "-DLLAMA_OPENSSL=OFF",
    "-DLLAMA_BUILD_TESTS=OFF",
    "-DLLAMA_BUILD_EXAMPLES=OFF",
    "-DLLAMA_BUILD_APP=OFF",
    # The web page would be built with npm, or downloaded.
    "-DLLAMA_BUILD_UI=OFF",
    "-DLLAMA_USE_PREBUILT_UI=OFF",
)
USUAL_NVCC = "/usr/local/cuda/bin/nvcc"
LOCK = "engine-build"


class Postponed(Exception):
    """The build was stopped to make way for other work."""


@dataclass(frozen=True)
class Build:
    """`gpus` are the compute capabilities to build for, and `nvcc` the compiler for them. Both are empty for a CPU."""

    cpu: str
    gpus: Sequence[str] = ()
    nvcc: str = ""

    @classmethod
    def candidates(cls) -> list[Build]:
        """The fastest comes first."""
        cpu, nvcc = processors.cpu_features(), shutil.which("nvcc") or shutil.which(USUAL_NVCC)
        return [cls(cpu, gpus, nvcc), cls(cpu)] if nvcc and (gpus := processors.nvidia_gpus()) else [cls(cpu)]

    @classmethod
    def for_this_machine(cls) -> Build:
        *for_gpus, for_cpu = cls.candidates()
        return next((build for build in for_gpus if not build.failure_file.exists()), for_cpu)

    @property
    def target(self) -> str:
        return "GPU" if self.gpus else "CPU"

    @property
    def options(self) -> list[str]:
        if not self.gpus:
            return list(OPTIONS)
        architectures = ";".join(f"{gpu.replace('.', '')}-real" for gpu in self.gpus)
        cuda = ["-DGGML_CUDA=ON", f"-DCMAKE_CUDA_COMPILER={self.nvcc}", f"-DCMAKE_CUDA_ARCHITECTURES={architectures}"]
        return [*OPTIONS, *cuda]

    @property
    def folder(self) -> Path:
        """Machines that share a cache each get a build of their own."""
        made_of = [llama_sources.SHA256, self.cpu, *platform.libc_ver(), *self.options]
        key = hashlib.sha256("\n".join(made_of).encode()).hexdigest()[:16]
        return cache() / "tools" / f"llama-server-{llama_sources.VERSION}-{key}"

    @property
    def program(self) -> Path:
        """A link to the general engine until the build takes its place, so running services need not be told."""
        return self.folder / "llama-server"

    @property
    def failure_file(self) -> Path:
        return self.folder / "failure"

    def is_done(self) -> bool:
        return not self.program.is_symlink() and bool(output_of([self.program, "--version"]))

    def stand_in(self, general: Path) -> None:
        with locked("engine-link"):
            if self.program.resolve() != general.resolve() and not self.is_done():
                self.folder.mkdir(parents=True, exist_ok=True)
                draft = self.folder / "link"
                draft.unlink(missing_ok=True)
                draft.symlink_to(general)
                draft.replace(self.program)

    def make(self, jobs: int, must_yield: Callable[[], bool] = lambda: False) -> None:
        """Only a failure of the build itself is recorded. A download that fails is tried again the next time."""
        with locked(LOCK) as lock:
            if self.is_done():
                return
            work = self.folder / "work"
            work.mkdir(parents=True, exist_ok=True)
            self.failure_file.unlink(missing_ok=True)
            source, cmake, ninja = _source(work), _tool("cmake"), _tool("ninja")
            configure = [cmake, "-S", str(source), "-B", str(work / "build"), "-G", "Ninja", *self.options]
            compile_it = [ninja, "-C", str(work / "build"), "-j", str(jobs), "llama-server"]
            built = work / "build/bin/llama-server"
            try:
                with step(f"Building llama-server for this {self.target}"):
                    _run([*configure, f"-DCMAKE_MAKE_PROGRAM={ninja}"], lock, must_yield)
                    _run(compile_it, lock, must_yield)
                    engine_proof.prove(built, on_gpu=bool(self.gpus))
            except SetupFailed as failure:
                shutil.rmtree(work)
                self.failure_file.write_text(str(failure), encoding="utf-8")
                raise
            with built.open("rb") as whole, locked("engine-link"):
                os.fsync(whole.fileno())
                built.replace(self.program)
            shutil.rmtree(work)


def has_compiler() -> bool:
    # A Mac without the command line tools has a c++ that only offers to install them.
    if sys.platform == "darwin" and not output_of(["xcode-select", "--print-path"]):
        return False
    return any(map(shutil.which, [setting("CXX") or "c++", "g++", "clang++"]))


def log_file() -> Path:
    return cache() / "logs" / "engine-build.log"


def _tool(name: str) -> str:
    version, program = TOOLS[name]
    return shutil.which(name) or str(pypi_tools.install(name, version) / program)


def _source(work: Path) -> Path:
    source = work / "source"
    if not source.exists():
        llama_sources.unpack(source, work)
    return source


def _run(command: Sequence[str], lock: IO[str], must_yield: Callable[[], bool]) -> None:
    """The command shares the lock, so no second build starts beside one whose launcher was killed.

    It also stays in this session, because Linux shares the CPU between sessions whatever their priorities.
    """
    log_file().parent.mkdir(parents=True, exist_ok=True)
    with (
        log_file().open("wb") as log,
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, pass_fds=[lock.fileno()]) as child,
    ):
        try:
            while child.poll() is None:
                if must_yield():
                    raise Postponed
                with suppress(subprocess.TimeoutExpired):
                    child.wait(0.5)
        finally:
            child.terminate()
    if child.returncode in (-signal.SIGTERM, -signal.SIGINT):
        raise KeyboardInterrupt
    if child.returncode != 0:
        raise SetupFailed(f"{Path(command[0]).name} ended with status {child.returncode}. See {log_file()}")
