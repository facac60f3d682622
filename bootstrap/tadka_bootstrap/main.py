"""Sets up what a command needs, then hands the process over to the Java command line."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from tadka_bootstrap import (
    builds,
    cache_contents,
    cache_users,
    checks,
    conda,
    converter,
    demo_models,
    engine,
    engine_schedule,
    jdk,
    package,
    postgresql,
    python_environment,
    spark,
    start_caches,
    steps,
    version,
)
from tadka_bootstrap.places import ROOT, cache, home, install_setting, remembered, setting
from tadka_bootstrap.scratch_database import scratch_database
from tadka_bootstrap.steps import SetupFailed

INTERRUPTED = 130
# These must work even while the sources are being edited and do not build.
ANY_BUILD_WILL_DO = {"down", "status", "logs"}
# These run a real service, on a PostgreSQL that is thrown away afterwards.
BENCHMARKS_WITH_DATABASE = {"gateway", "generate", "ingest"}
MEASURED = {"TADKA_ARTIFACTS", "TADKA_LEXICON", "TADKA_PORT"}
FROM_SOURCES = {"test": checks.main, "package": package.main}
STARTS_SERVICES = {"up", "demo"}
# These note in the cache what the home needs of it, so that a prune from another home spares it.
RECORDS_THE_HOME = {*STARTS_SERVICES, "down", "restore"}
HELP = {"--help", "-h"}
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]

Need = Callable[[], Mapping[str, str]]


def main(arguments: Sequence[str]) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        command = command_of(arguments) or ""
        if not command and "--version" in arguments:
            return version.main(_without(arguments, "--version"))
        if command == "cache":
            return cache_contents.main(_without(arguments, command))
        if command in FROM_SOURCES:
            if builds.is_packaged():
                raise SetupFailed(f"./tadka {command} needs the sources, and this is a packaged copy.")
            os.environ.pop("TADKA_URL", None)  # The tests run ./tadka, and must reach only the installs that they make.
            return FROM_SOURCES[command](_without(arguments, command))
        if command == "spark":
            return spark.main(_without(arguments, command))
        if command == "engine":
            return engine_schedule.main(_without(arguments, command))
        if command == "bench" and setting("TADKA_URL") and not HELP & set(arguments):
            raise SetupFailed("A benchmark works only on the install's own machine, and TADKA_URL is set. Unset it.")
        if command == "demo" and _may_act_here(arguments):
            engine.builds_unasked()  # A wrong setting is named now, and not after minutes of set-up.
            with engine_schedule.held_back():
                return _hand_over(arguments, engine_schedule.start_in_background)
        return _hand_over(arguments)
    except (SetupFailed, OSError) as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        steps.abandon()


def command_of(arguments: Sequence[str]) -> str | None:
    return next((argument for argument in arguments if not argument.startswith("-")), None)


def _hand_over(arguments: Sequence[str], when_ready: Callable[[], None] = lambda: None) -> int:
    command = command_of(arguments)
    variables = steps.together(lambda: _java(command), *_needs(command, arguments))
    java_home, build = Path(variables.pop("JAVA_HOME")), Path(variables["TADKA_BUILD"])
    java, starts = f"{java_home}/bin/java", start_caches.folder(java_home, build)
    variables["TADKA_START_CACHES"] = str(starts)
    if command in STARTS_SERVICES and _may_act_here(arguments):
        start_caches.make_room_for(starts)
    if "PYTHONPATH" in variables:
        variables["PYTHONPATH"] = python_environment.python_path(builds.worker(build))
    if binding := variables.pop("TADKA_FUSE_BINDING", None):
        # Apart from PYTHONPATH, which the measured command must not find changed.
        variables["TADKA_VIEW_PATH"] = os.pathsep.join([str(builds.worker(build)), binding])
        variables["TADKA_VIEW_PYTHON"] = sys.executable
    if command == "bench":
        # The benchmarks know only their environment, and must measure the folders that the install uses.
        variables.update({name: value for name, value in remembered().items() if name in MEASURED - os.environ.keys()})
        line = [java, "-jar", str(builds.jar(build, "tadka-bench")), *_without(arguments, "bench")]
    else:
        line = [
            java,
            *QUICK_START,
            *start_caches.command_line_options(starts),
            "-jar",
            str(builds.jar(build, "tadka-cli")),
            *arguments,
        ]
    places = {"TADKA_ROOT": str(ROOT), "TADKA_HOME": str(home()), "TADKA_CACHE": str(cache())}
    started = {"TADKA_STARTED_AT": f"{steps.STARTED:.3f}"}
    environment = {**os.environ, **unicode_locale(os.environ), **variables, **places, **started}
    if command == "bench" and command_of(_without(arguments, "bench")) in BENCHMARKS_WITH_DATABASE:
        sys.exit(_beside_a_database(line, environment))
    if command == "bench" and "faults" in arguments:
        # It mounts a small file system, which needs no root in namespaces of its own and goes when they do.
        line = ["unshare", "--map-root-user", "--mount", *line]
    if command in RECORDS_THE_HOME and _may_act_here(arguments):
        cache_users.record(variables if command in STARTS_SERVICES else {})
    when_ready()
    os.execvpe(line[0], line, environment)


def _beside_a_database(line: Sequence[str], environment: Mapping[str, str]) -> int:
    with (
        scratch_database(postgresql.programs()) as database,
        subprocess.Popen(line, env={**environment, "TADKA_BENCH_DATABASE_URL": database}) as benchmark,
    ):
        try:
            return benchmark.wait()
        finally:
            # Not a kill: it has services of its own to end.
            benchmark.terminate()


def unicode_locale(environment: Mapping[str, str]) -> dict[str, str]:
    """Java decodes file names and arguments by the locale, and in the plain C one cannot open "crème.md"."""
    chosen = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "C")
    return {"LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"} if chosen in ("C", "POSIX") else {}


def _may_act_here(arguments: Sequence[str]) -> bool:
    """With TADKA_URL a command calls that install, or says that it cannot. Either way it needs only Java."""
    return not HELP & set(arguments) and not setting("TADKA_URL")


def _needs(command: str | None, arguments: Sequence[str]) -> list[Need]:
    if command == "flip" and any(word.startswith("--dir") for word in arguments):
        return [python_environment.for_a_slowed_folder]
    if not _may_act_here(arguments):
        return []
    if command == "demo":
        return [
            _worker_and_demo_models,
            converter.prepare,
            _database,
            lambda: {"TADKA_LLAMA_SERVER": engine.llama_server()},
        ]
    if command == "up":
        return [python_environment.prepare, _converter_if_possible, _database, _engine_if_possible]
    if command in ("backup", "restore", "gc") or (command == "verify" and not command_of(_without(arguments, command))):
        return [lambda: {"TADKA_POSTGRESQL": str(postgresql.programs())}]
    if command == "bench" and {"loaders", "kv-cache", "diagnosis"} & set(arguments):
        return [python_environment.prepare, _converter_if_possible, _engine_if_possible]
    if command == "bench" and "checkpoint" in arguments:
        return [python_environment.prepare, _fio_if_possible]
    if command == "bench" and "storage" in arguments:
        worker = python_environment.prepare if "--dlio" in arguments else python_environment.variables
        return [lambda: {**worker(), "TADKA_UV": python_environment.uv()}, _fio_if_possible]
    if command == "bench" and "start-up" in arguments:
        return []  # Each `up` finds what it needs, and that is part of its time.
    if command == "bench" and "gateway" in arguments:
        return [lambda: {"TADKA_UV": python_environment.uv()}, _nginx]
    if command == "bench" and "train" in arguments:
        return [lambda: {**python_environment.prepare(), "TADKA_UV": python_environment.uv()}]
    if command == "bench":
        return [lambda: {**python_environment.variables(), "TADKA_UV": python_environment.uv()}]
    if command in ("export", "publish"):
        return [python_environment.prepare, *([converter.prepare] if "gguf" in arguments else [])]
    if command == "doctor":
        return [python_environment.variables, engine.description]
    return []


def _java(command: str | None) -> dict[str, str]:
    java_home = jdk.java_home()
    build = (builds.newest() if command in ANY_BUILD_WILL_DO else None) or builds.current(java_home)
    return {"JAVA_HOME": str(java_home), "TADKA_BUILD": str(build)}


def _database() -> dict[str, str]:
    """An outside database needs no program of ours, except to look into one that replaces the home's present one."""
    outside = install_setting("TADKA_DATABASE_URL")
    has_started = (home() / "settings.json").exists() or (home() / "postgresql").exists()
    if outside and (outside == remembered().get("TADKA_DATABASE_URL") or not has_started):
        return {}
    return {"TADKA_POSTGRESQL": str(postgresql.programs())}


def _worker_and_demo_models() -> dict[str, str]:
    worker = python_environment.prepare()
    demo_models.fetch(worker)
    return worker


def _engine_if_possible() -> dict[str, str]:
    try:
        return {"TADKA_LLAMA_SERVER": engine.llama_server()}
    except SetupFailed as missing:
        steps.say(f"{missing} Until then, only models that someone else serves can be used.")
        return {}


def _converter_if_possible() -> dict[str, str]:
    try:
        return converter.prepare()
    except SetupFailed as missing:
        steps.say(f"{missing} Until llama.cpp's converter can be had, llama-server gets no new model or adapter.")
        return {}


def _fio_if_possible() -> dict[str, str]:
    if shutil.which("fio"):
        return {}
    try:
        programs = conda.install("fio", "fio", "Install it (sudo apt install fio).") / "bin"
    except SetupFailed as missing:
        steps.say(f"{missing} Until then, a built-in load stands in for it.")
        return {}
    return {"PATH": os.pathsep.join([os.environ.get("PATH", os.defpath), str(programs)])}


def _nginx() -> dict[str, str]:
    advice = "Install it (sudo apt install nginx-light)."
    return {"TADKA_NGINX": shutil.which("nginx") or str(conda.install("nginx", "nginx", advice) / "sbin/nginx")}


def _without(arguments: Sequence[str], command: str) -> list[str]:
    rest = list(arguments)
    rest.remove(command)
    return rest
