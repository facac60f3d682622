"""The servers that the long tests use as other machines: sshd in network namespaces, and a Kubernetes API."""

from __future__ import annotations

import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from tadka_bootstrap import conda
from tadka_bootstrap.places import cache, locked
from tadka_bootstrap.steps import output_of, run, step


def ssh() -> dict[str, str]:
    """Empty where network namespaces cannot be made; those tests are then reported as skipped."""
    return as_root("TADKA_SSHD", {"sshd": "openssh-server", "ssh": "openssh-client", "ip": "iproute2"})


def buildah() -> dict[str, str]:
    """It builds and runs the images without a container engine, in such namespaces."""
    return as_root("TADKA_BUILDAH", {"buildah": "buildah", "debootstrap": "debootstrap", "ip": "iproute2"})


def as_root(variable: str, packages: dict[str, str]) -> dict[str, str]:
    """`packages` has Debian's package for each program. The variable names the first program."""
    if sys.platform != "linux" or os.geteuid() != 0 or output_of(["unshare", "--net", "echo", "yes"]).strip() != "yes":
        return {}
    if not all(map(shutil.which, packages)) and shutil.which("apt-get"):
        with step(f"Getting {', '.join(packages.values())}"):
            run("apt", ["apt-get", "update"])
            run("apt", ["apt-get", "install", "--yes", *packages.values()], {"DEBIAN_FRONTEND": "noninteractive"})
    program = shutil.which(next(iter(packages)))
    return {variable: program} if program else {}


def promtool() -> dict[str, str]:
    """conda-forge's Prometheus lacks it. Debian's package is only unpacked, since installing it starts a server."""
    unpacked = cache() / "tools/promtool"
    if found := shutil.which("promtool"):
        return {"TADKA_PROMTOOL": found}
    with locked("promtool"):
        if not unpacked.exists():
            # Later releases of Debian give it a package of its own.
            offered = (name for name in ("promtool", "prometheus") if output_of(["apt-cache", "show", name]))
            if not (package := next(offered, None)):
                return {}
            unpacked.parent.mkdir(parents=True, exist_ok=True)
            with step("Getting promtool"), tempfile.TemporaryDirectory(dir=unpacked.parent) as scratch:
                run("promtool", ["apt-get", "download", package], cwd=Path(scratch))
                run("promtool", ["dpkg-deb", "--extract", next(Path(scratch).glob("*.deb")), Path(scratch, "files")])
                Path(scratch, "files/usr/bin/promtool").rename(unpacked)
    return {"TADKA_PROMTOOL": str(unpacked)}


def kubernetes() -> dict[str, str]:
    if sys.platform != "linux" or platform.machine() != "x86_64":
        return {}
    advice = "Run ./tadka test without --all."
    return {
        "TADKA_KUBERNETES": str(conda.install("kubernetes", "kubernetes-server", advice) / "bin"),
        "TADKA_KUBECTL": str(conda.install("kubectl", "kubernetes-client", advice) / "bin/kubectl"),
        "TADKA_COMPOSE": str(conda.install("compose", "docker-compose", advice) / "bin/docker-compose"),
        "TADKA_PROMETHEUS": str(conda.install("prometheus", "prometheus", advice) / "bin/prometheus"),
        "TADKA_ETCD": str(conda.install("etcd", "etcd", advice) / "bin/etcd"),
    }
