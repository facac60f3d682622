"""Finds or fetches a JDK 25, and Maven."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from tadka_bootstrap import conda
from tadka_bootstrap.places import cache, setting
from tadka_bootstrap.steps import SetupFailed

VERSION = 25
USUAL_PLACES = [
    ("/usr/lib/jvm", "*"),
    ("/Library/Java/JavaVirtualMachines", "*/Contents/Home"),
    ("~/.sdkman/candidates/java", "*"),
    ("~/.jdks", "*"),
]
SYSTEM_TRUST_STORES = [Path("/etc/ssl/certs/java/cacerts"), Path("/etc/pki/java/cacerts")]


def major_version(java_home: Path) -> int | None:
    """None unless the folder is a whole JDK: a runtime alone cannot build."""
    release = java_home / "release"
    if not release.is_file() or not (java_home / "bin/javac").exists():
        return None
    match = re.search(r'^JAVA_VERSION="(\d+)', release.read_text(), re.MULTILINE)
    return int(match[1]) if match else None


def java_home() -> Path:
    if chosen := setting("TADKA_JAVA_HOME"):
        if major_version(Path(chosen)) != VERSION:
            raise SetupFailed(f"TADKA_JAVA_HOME={chosen} is no JDK {VERSION}. Unset it to have one found or fetched.")
        return Path(chosen)
    for candidate in _candidates():
        if major_version(candidate) == VERSION:
            return candidate
    advice = f"Install a JDK {VERSION} (sudo apt install openjdk-{VERSION}-jdk) or set TADKA_JAVA_HOME."
    return conda.install("jdk", f"openjdk={VERSION}", advice) / "lib/jvm"


def _candidates() -> Iterator[Path]:
    if given := setting("JAVA_HOME"):
        yield Path(given)
    if javac := shutil.which("javac"):
        yield Path(javac).resolve().parents[1]
    for folder, pattern in USUAL_PLACES:
        yield from sorted(Path(folder).expanduser().glob(pattern))


def maven(jdk: Path) -> tuple[list[str], dict[str, str]]:
    """The start of a Maven command line, and the environment to run it in."""
    program = setting("TADKA_MAVEN") or shutil.which("mvn")
    if program is None:
        advice = "Install Maven (sudo apt install maven) or set TADKA_MAVEN."
        program = str(conda.install("maven", "maven=3", advice) / "bin/mvn")
    repository = setting("TADKA_MAVEN_REPOSITORY") or cache() / "maven"
    options = os.environ.get("MAVEN_OPTS", "")
    # A JDK from conda-forge trusts only its own list, which lacks any authority added to this machine.
    system_store = next((store for store in SYSTEM_TRUST_STORES if store.exists()), None)
    if system_store and cache() in jdk.parents:
        options = f"-Djavax.net.ssl.trustStore={system_store} {options}"
    command = [program, "--batch-mode", "--no-transfer-progress", f"-Dmaven.repo.local={repository}"]
    return command, {"JAVA_HOME": str(jdk), "MAVEN_OPTS": options}
