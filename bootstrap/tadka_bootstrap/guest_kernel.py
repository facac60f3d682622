"""Debian's kernel under QEMU, for the long tests of what this machine's kernel lacks: RDMA, NVMe, NFS and RAID."""

from __future__ import annotations

import platform
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from tadka_bootstrap import other_machines
from tadka_bootstrap.places import cache, locked
from tadka_bootstrap.steps import output_of, run, step

PACKAGES = {"qemu-system-x86_64": "qemu-system-x86", "depmod": "kmod", "rdma": "iproute2", "fusermount3": "fuse3"}
# The guest sees this machine's files, read-only, and a folder for its results. It runs the script that lies there.
INIT = """#!/busybox sh
for module in /*.ko; do /busybox insmod $module; done
/busybox mkdir /host
/busybox mount -t 9p -o trans=virtio,ro,cache=loose,msize=512000 host /host
for each in proc:proc sysfs:sys devtmpfs:dev tmpfs:mnt; do /busybox mount -t ${each%:*} none /host/${each#*:}; done
/busybox mkdir /host/mnt/results
/busybox mount -t 9p -o trans=virtio results /host/mnt/results
exec /busybox switch_root /host /bin/bash /mnt/results/guest.bash
"""


def variables() -> dict[str, str]:
    """Empty unless this is root on an x86-64 Debian; the tests are then reported as skipped."""
    kernel = re.search(r"Depends: (linux-image-\S+)", output_of(["apt-cache", "depends", "linux-image-amd64"]))
    if platform.machine() != "x86_64" or not kernel or not other_machines.as_root("TADKA_QEMU", PACKAGES):
        return {}
    folder = cache() / "tools" / kernel[1]
    with locked("guest-kernel"):
        if not (folder / "initrd").exists():
            with step(f"Getting {kernel[1]}"):
                _unpack(folder, [kernel[1], "busybox-static", "mdadm"])
                _write_initrd(folder, kernel[1].removeprefix("linux-image-"))
    return {"TADKA_GUEST": str(folder)}


def _unpack(folder: Path, packages: list[str]) -> None:
    """Installed, they would change how this machine boots."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        run("guest-kernel", ["apt-get", "download", *packages], cwd=Path(scratch))
        for archive in Path(scratch).glob("*.deb"):
            run("guest-kernel", ["dpkg-deb", "--extract", archive, folder])
    if not (folder / "lib").exists():
        (folder / "lib").symlink_to("usr/lib")


def _write_initrd(folder: Path, version: str) -> None:
    shutil.copy(folder / f"boot/vmlinuz-{version}", folder / "vmlinuz")
    run("guest-kernel", ["depmod", "--basedir", folder, version])
    wanted = ["--dirname", str(folder), "--set-version", version, "--all", "virtio_pci", "9pnet_virtio", "9p"]
    modules = dict.fromkeys(re.findall(r"insmod (\S+)", output_of(["modprobe", "--show-depends", *wanted])))
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        for place, module in enumerate(modules):
            shutil.copy(module, Path(scratch, f"{place:02d}.ko"))
        busybox = shutil.copy(next(folder.glob("**/bin/busybox")), scratch)
        Path(scratch, "init").write_text(INIT)
        Path(scratch, "init").chmod(0o755)
        names = "\n".join(file.name for file in Path(scratch).iterdir()).encode()
        packed = subprocess.run(
            [busybox, "cpio", "-oH", "newc"], input=names, cwd=scratch, capture_output=True, check=True
        )
    (folder / "initrd").write_bytes(packed.stdout)
