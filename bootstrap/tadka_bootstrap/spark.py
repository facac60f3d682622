"""`./tadka spark`: fetches Apache Spark, and builds the ingest job against it."""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import tarfile
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from tadka_bootstrap import builds, jdk, pypi_tools, python_environment
from tadka_bootstrap.places import ROOT, cache, locked, setting
from tadka_bootstrap.steps import SetupFailed, run, step

# Spark's makers publish all of it there, with the standalone master and the Kubernetes scheduler.
PACKAGE = "pyspark"
VERSION = "4.3.0"
SHA256 = "e8c517948eff7088a7aa07449aa8eafa4a15a8d50319de2525a6fd26622476c6"
SOURCES = ROOT / "ingest-spark/src/main/java"
# The job's own libraries come before Spark's, except for those that log or load native code.
SPARKS_OWN = ("slf4j-", "log4j-", "commons-logging-", "snappy-java-", "zstd-jni-")


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="./tadka spark", description="Fetch Spark and build the ingest job for it.")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    options = parser.parse_args(arguments)

    java_home = jdk.java_home()
    # A running service asks for the job of its own build.
    libraries = libraries_of(Path(setting("TADKA_BUILD") or builds.current(java_home)))
    with locked("spark"):
        spark = home()
        job = _job(spark, libraries, java_home)
    found = {"home": str(spark), "job": str(job), "libraries": list(map(str, libraries)), "javaHome": str(java_home)}
    print(json.dumps(found) if options.json else f"Spark is in {spark}. Its workers need JAVA_HOME={java_home}.")
    return 0


def home() -> Path:
    if given := setting("TADKA_SPARK_HOME"):
        if not Path(given, "bin/spark-submit").is_file():
            raise SetupFailed(
                "TADKA_SPARK_HOME names a folder without bin/spark-submit. Unset it to have Spark fetched."
            )
        return Path(given).absolute()
    folder = cache() / "tools" / f"spark-{VERSION}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as work:
            archive = pypi_tools.source_archive(PACKAGE, VERSION, SHA256, Path(work), python_environment.uv)
            with tarfile.open(archive) as files:
                files.extraction_filter = getattr(tarfile, "data_filter", None)
                files.extractall(work, (each for each in files if each.name.split("/")[1:2] == ["deps"]))
            unpacked = Path(work, f"{PACKAGE}-{VERSION}", "deps")
            # Without this file, Spark's scripts take the folder for a checkout of its sources.
            (unpacked / "RELEASE").touch()
            unpacked.rename(folder)
    return folder


def libraries_of(build: Path) -> list[Path]:
    ingestion = builds.jar(build, "tadka-ingestion")
    with zipfile.ZipFile(ingestion) as jar:
        manifest = jar.read("META-INF/MANIFEST.MF").decode().replace("\r\n ", "")
    names = next(line for line in manifest.splitlines() if line.startswith("Class-Path:")).split()[1:]
    return [ingestion, *(build / name for name in names if not name.startswith(SPARKS_OWN))]


def _job(spark: Path, libraries: Sequence[Path], java_home: Path) -> Path:
    sources = sorted(SOURCES.rglob("*.java"))
    made_of = b"".join(file.read_bytes() for file in [*sources, libraries[0]]) + os.fsencode(spark)
    job = cache() / "tools" / f"spark-job-{hashlib.sha256(made_of).hexdigest()[:16]}.jar"
    if not job.exists():
        job.parent.mkdir(parents=True, exist_ok=True)
        with step("Building the Spark job"), tempfile.TemporaryDirectory(dir=job.parent) as work:
            classes, draft = Path(work, "classes"), Path(work, "job.jar")
            path = os.pathsep.join([*map(str, libraries), str(spark / "jars/*")])
            run("spark", [java_home / "bin/javac", "-proc:none", "-cp", path, "-d", classes, *sources])
            run("spark", [java_home / "bin/jar", "--create", "--file", draft, "-C", classes, "."])
            draft.rename(job)
    return job
