"""Which of LNet's networks carries a folder's files to Lustre's storage targets."""

import re
from contextlib import suppress
from pathlib import Path

from tadka_worker.failures import CannotContinue

# The files moved from release to release, and those in debugfs are root's alone.
CLIENT_FOLDERS = ("proc/fs/lustre/osc", "sys/fs/lustre/osc", "sys/kernel/debug/lustre/osc")
CONNECTION = re.compile(r'(?m)^(?:\s*current_connection:\s*)?"?[\w.:-]+@(o2ib|[a-z]+)\d*"?\s*$')
SERVER = re.compile(r"@(o2ib|[a-z]+)")


def networks(folder: Path, root: Path = Path("/")) -> set[str]:
    """Such as `o2ib`, `tcp`, and `lo` for a target on this machine. Empty where the folder is not on Lustre."""
    source = _lustre_source(folder, root)
    if source is None:
        return set()
    found: set[str] = set()
    for clients in CLIENT_FOLDERS:
        for name in ("import", "ost_conn_uuid"):
            with suppress(PermissionError):
                for file in (root / clients).glob(f"{source.partition(':/')[2].split('/')[0]}-OST*-osc-[!M]*/{name}"):
                    found.update(CONNECTION.findall(file.read_text()))
    # A mount names its management server, which nearly always lies on the targets' network.
    return found or set(SERVER.findall(source))


def require_rdma(found: set[str], folder: Path, rank: int) -> None:
    if "tcp" in found:
        raise CannotContinue(
            f"settings.network.rdma is required, and rank {rank} reaches the Lustre at {folder} over LNet's tcp."
            " Add an o2ib network with lnetctl and mount by its address, or set rdma to auto."
        )


def _lustre_source(folder: Path, root: Path) -> str | None:
    table = root / "proc/self/mounts"
    rows = [line.split() for line in table.read_text().splitlines()] if table.exists() else []
    holding = [row for row in rows if folder.resolve().is_relative_to(row[1].replace("\\040", " "))]
    innermost = max(reversed(holding), key=lambda row: len(row[1]), default=None)
    return innermost[0] if innermost and innermost[2] == "lustre" else None
