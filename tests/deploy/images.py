"""Builds the Dockerfile with buildah, which needs no container engine.

The base images are stood in for by one made of Debian's smallest system and this machine's JDK and Maven.
"""

import os
import shutil
import subprocess
import tempfile
from functools import cache as once
from pathlib import Path

from tadka_bootstrap import jdk
from tadka_bootstrap.places import ROOT, cache, locked

BASE = "localhost/tadka-test-base:1"
TARGETS = {"tadka:0.1.0": "services", "tadka-trainer:0.1.0": "trainer"}
WITHOUT_A_RUNTIME = ["--isolation=chroot", "--ulimit=nofile=4096:4096", "--ulimit=nproc=4096:4096"]
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


def buildah_command(*arguments):
    return [os.environ["TADKA_BUILDAH"], f"--root={cache() / 'images'}", *map(str, arguments)]


def buildah(*arguments):
    done = subprocess.run(buildah_command(*arguments), capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout + done.stderr)[-4000:]
    return done.stdout.strip()


@once
def build():
    with locked("images"):
        if BASE not in buildah("images", "--format={{.Name}}:{{.Tag}}").split():
            make_base()
        bases = [f"--build-arg={name}={BASE}" for name in ("MAVEN_IMAGE", "JAVA_IMAGE")]
        for name, target in TARGETS.items():
            options = [*WITHOUT_A_RUNTIME, *bases, "--layers", "--pull=never", f"--target={target}", f"--tag={name}"]
            buildah("build", *options, ROOT)


def make_base():
    java_home = jdk.java_home()
    maven_home = Path(shutil.which(jdk.maven(java_home)[0][0])).resolve().parents[1]
    with tempfile.TemporaryDirectory(dir=cache()) as scratch:
        root = Path(scratch, "root")
        system = ["--variant=minbase", "--include=ca-certificates", "bookworm", root]
        subprocess.run(["debootstrap", *system], check=True, capture_output=True)
        for folder, name in ((java_home, "java"), (maven_home, "maven")):
            # Packaged ones are made of links, some of which lead nowhere.
            subprocess.run(["cp", "--recursive", "--dereference", folder, root / "opt" / name], capture_output=True)
        # What this machine trusts, since it may reach its packages through a proxy.
        shutil.copy(CERTIFICATES, root / "opt/trusted.crt")
        container = buildah("from", "scratch")
        buildah("copy", container, root, "/")
    variables = ["JAVA_HOME=/opt/java", "PATH=/opt/java/bin:/opt/maven/bin:/usr/sbin:/usr/bin:/sbin:/bin"]
    variables += [f"{name}=/opt/trusted.crt" for name in ("SSL_CERT_FILE", "PIP_CERT")]
    buildah("config", *(f"--env={each}" for each in variables), container)
    buildah("commit", "--rm", container, BASE)
