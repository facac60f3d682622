"""`./tadka test`: formatters, linters, type checkers and tests, for Java, Python and shell."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from tadka_bootstrap import builds, converter, engine, guest_kernel, jdk, other_machines, postgresql, python_environment
from tadka_bootstrap.places import ROOT, cache, locked, setting
from tadka_bootstrap.scratch_database import scratch_database
from tadka_bootstrap.selection import NoSuchTest, Selection
from tadka_bootstrap.steps import SetupFailed, run, say, step, together

TEST_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SHELL_SCRIPTS = ["tadka", ".ci/run", "deploy/entrypoint"]
INTERRUPT_GRACE_SECONDS = 30
NEED_NO_JARS = ["bootstrap/tests", "train-coordinator/worker/tests"]
RELEASED_HOMES = "tests/journey/test_released.py"
# These describe the user's own install, which tests must neither depend on nor touch.
INSTALL_SETTINGS = [
    "HOME",
    "PORT",
    "BIND",
    "TOKEN",
    "DATABASE_URL",
    "ARTIFACTS",
    "LEXICON",
    "BACKEND_URL",
    "BACKEND_KEY",
    "TEACHER_KEY",
    "JUDGE_KEY",
    "AGENTS",
]


@dataclass(frozen=True)
class Outcome:
    name: str
    passed: bool
    seconds: int


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="./tadka test", description="Set up what the checks need, and run them.")
    parser.add_argument("--all", action="store_true", help="add the long tests")
    parser.add_argument(
        "--only",
        action="append",
        metavar="NAME",
        help="run just this, long or not: a Java class, a Python file, a test, Class#test or a folder; * is a wildcard",
    )
    parser.add_argument("--format", action="store_true", help="rewrite the sources in the house format, and stop")
    parser.add_argument("--json", action="store_true", help="print the outcome of each check as JSON")
    options = parser.parse_args(arguments)
    if options.only and options.format:
        parser.error("--format runs no test, so it takes no --only")
    try:
        chosen = Selection(ROOT, options.only) if options.only else None
    except NoSuchTest as refusal:
        parser.error(str(refusal))

    for name in INSTALL_SETTINGS:
        os.environ.pop(f"TADKA_{name}", None)
    maven, java_variables = jdk.maven(jdk.java_home())
    environment = {**os.environ, **java_variables, **_tools(chosen), "TADKA_CACHE": str(cache())}
    if chosen.reads("TADKA_SSHD") if chosen else options.all:
        environment.update(other_machines.ssh())
    if chosen.reads("TADKA_BUILDAH") if chosen else options.all:
        environment.update(other_machines.buildah())
    if chosen.reads("TADKA_(KUBE|COMPOSE|PROMETHEUS|ETCD)") if chosen else options.all:
        environment.update(other_machines.kubernetes())
    if chosen.reads("TADKA_PROMTOOL") if chosen else options.all:
        environment.update(other_machines.promtool())
    if chosen.reads("TADKA_GUEST") if chosen else options.all:
        environment.update(guest_kernel.variables())
    python = environment["TADKA_PYTHON"]

    if options.format:
        outcomes = [
            _check("Java format", [*maven, "--quiet", "spotless:apply"], environment),
            _check("Python format", [python, "-m", "ruff", "format"], environment),
        ]
    elif chosen:
        with _database(environment):
            outcomes = _only(chosen, maven, environment)
    else:
        outcomes = [
            _check("Python format", [python, "-m", "ruff", "format", "--check"], environment),
            _check("Python lint", [python, "-m", "ruff", "check"], environment),
            _check("Shell lint", [Path(python).with_name("shellcheck"), *_shell_scripts()], environment),
        ]
        types = ["nice", python, "-m", "mypy", "--cache-dir", str(cache() / "mypy")]
        with _beside("Python types", types, environment) as typed, _database(environment):
            outcomes += [*_tests(maven, environment, options.all), typed()]

    if options.json:
        print(json.dumps({"checks": [asdict(outcome) for outcome in outcomes]}))
    else:
        for outcome in outcomes:
            print(f"{'ok' if outcome.passed else 'FAILED':8}{outcome.name} ({outcome.seconds} s)")
    return 0 if all(outcome.passed for outcome in outcomes) else 1


@contextmanager
def _database(environment: dict[str, str]) -> Iterator[None]:
    environment["TADKA_POSTGRESQL"] = str(postgresql.programs())
    with scratch_database(Path(environment["TADKA_POSTGRESQL"])) as database:
        environment["TADKA_SCRATCH_DATABASE_URL"] = database
        yield


def _only(chosen: Selection, maven: Sequence[str], environment: Mapping[str, str]) -> list[Outcome]:
    outcomes = []
    if java := chosen.maven_arguments():
        with locked("build"):
            command = [*maven, "--fail-at-end", "-DexcludedGroups=", "-Dspotless.check.skip", *java, "test"]
            outcomes.append(_check("Java tests", command, environment))
    if python := chosen.pytest_arguments():
        outcomes.append(_check("Python tests", [environment["TADKA_PYTHON"], "-m", "pytest", *python], environment))
    return outcomes


def _tests(maven: Sequence[str], environment: Mapping[str, str], with_long: bool) -> list[Outcome]:
    """Each part often waits, or uses one core, so two run at a time."""
    pytest = [environment["TADKA_PYTHON"], "-m", "pytest", "--durations=10", *([] if with_long else ["-m", "not long"])]
    # The models of these tests are so small that further threads only spin, and take a core from Maven.
    one_thread = {**environment, "OMP_NUM_THREADS": "1"}
    with _beside("Bootstrap and worker tests", ["nice", "-n", "5", *pytest, *NEED_NO_JARS], one_thread) as without_jars:
        java = _java(maven, environment, with_long)
        with _beside("Released homes and manual", [*pytest, RELEASED_HOMES], environment) as released:
            rest = [f"--ignore={path}" for path in (*NEED_NO_JARS, RELEASED_HOMES)]
            journey = _check("The journey", [*pytest, "tests", *rest], environment)
            return [java, without_jars(), released(), journey]


@contextmanager
def _beside(name: str, command: Sequence[str], environment: Mapping[str, str]) -> Iterator[Callable[[], Outcome]]:
    """Starts a check, and yields what waits for it and only then prints its output, in one piece."""
    say(f"{name}, in the background")
    began = time.monotonic()
    with (
        tempfile.TemporaryFile() as output,
        subprocess.Popen(command, cwd=ROOT, env=environment, stdout=output, stderr=output) as process,
        ThreadPoolExecutor(1) as waiting,
    ):
        ended = waiting.submit(lambda: Outcome(name, process.wait() == 0, round(time.monotonic() - began)))

        def outcome() -> Outcome:
            result = ended.result()
            say(name)
            output.seek(0)
            sys.stderr.write(output.read().decode(errors="replace"))
            return result

        try:
            yield outcome
        finally:
            # An interrupt lets pytest take its installs down. Ctrl-C has sent one already, and a second would cut in.
            if not wait([ended], timeout=INTERRUPT_GRACE_SECONDS).done:
                process.send_signal(signal.SIGINT)


def _java(maven: Sequence[str], environment: Mapping[str, str], with_long: bool) -> Outcome:
    selection = ["-DexcludedGroups="] if with_long else []
    with locked("build"):
        sources = builds.fingerprint(ROOT)
        builds.clean()
        command = [*maven, *builds.IN_PARALLEL, "--fail-at-end", *selection, "verify"]
        outcome = _check("Java format, lint and tests", command, environment)
        if outcome.passed:
            builds.keep(sources)  # the journey then runs the very jars that were tested
    return outcome


def _check(name: str, command: Sequence[str | Path], environment: Mapping[str, str]) -> Outcome:
    say(name)
    began = time.monotonic()
    status = subprocess.call(command, cwd=ROOT, env=environment, stdout=sys.stderr)
    return Outcome(name, status == 0, round(time.monotonic() - began))


def _tools(chosen: Selection | None) -> dict[str, str]:
    browser = chosen is None or chosen.reads("TADKA_CHROMIUM")
    return together(
        worker,
        lambda: {"TADKA_LLAMA_SERVER": engine.llama_server()},
        lambda: {"TADKA_CHROMIUM": chromium(), "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD": "1"} if browser else {},
    )


def worker() -> dict[str, str]:
    variables = python_environment.prepare(with_checks=True)
    run("models", [variables["TADKA_PYTHON"], "-m", "tadka_worker.models", "fetch", TEST_MODEL], variables)
    return {**variables, **converter.prepare(), "TADKA_UV": python_environment.uv()}


def chromium() -> str:
    names = [setting("TADKA_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    if found := next(filter(None, (shutil.which(name) for name in names if name)), None):
        return found
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        raise SetupFailed("The tests need Chromium: sudo apt install chromium (or set TADKA_CHROMIUM)")
    with step("Getting Chromium"):
        run("chromium", ["apt-get", "update"])
        run("chromium", ["apt-get", "install", "--yes", "chromium"], {"DEBIAN_FRONTEND": "noninteractive"})
    return "/usr/bin/chromium"


def _shell_scripts() -> list[str | Path]:
    return [*SHELL_SCRIPTS, *ROOT.glob("**/src/main/resources/**/*.bash")]
