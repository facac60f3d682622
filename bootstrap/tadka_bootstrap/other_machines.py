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
    if sys.platform != "linux" or os.geteuid() != 0 or output_of(["unshare", "--net", "echo", "yes"]).strip() != "yes":
        return {}
    if not all(map(shutil.which, ("sshd", "ssh", "ip"))) and shutil.which("apt-get"):
        with step("Getting OpenSSH and iproute2"):
            run("openssh", ["apt-get", "update"])
            packages = ["openssh-server", "openssh-client", "iproute2"]
            run("openssh", ["apt-get", "install", "--yes", *packages], {"DEBIAN_FRONTEND": "noninteractive"})
    sshd = shutil.which("sshd")
    return {"TADKA_SSHD": sshd} if sshd else {}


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
