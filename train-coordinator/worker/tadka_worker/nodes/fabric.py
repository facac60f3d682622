"""This node's RDMA ports, and the variables that point NCCL at them."""

from dataclasses import dataclass
from pathlib import Path

from tadka_worker.failures import CannotContinue

IPV4_GID = "0000:0000:0000:0000:0000:ffff:"


@dataclass(frozen=True)
class Port:
    name: str
    """DEVICE:NUMBER, as NCCL spells it."""
    interface: str
    """Empty where the port has none with an IPv4 address."""
    fault: str
    """Why it cannot be used; empty if it can."""


def find_ports(devices: Path = Path("/sys/class/infiniband")) -> list[Port]:
    return [_port(folder) for folder in sorted(devices.glob("*/ports/*"))]


def _port(folder: Path) -> Port:
    name, state = f"{folder.parents[1].name}:{folder.name}", _read(folder / "state")
    if not state.endswith(" ACTIVE"):
        return Port(name, "", f"is {state.partition(' ')[2] or 'unreadable'}")
    if _read(folder / "link_layer") != "Ethernet":
        return Port(name, "", "")
    for gid in sorted(folder.glob("gids/*"), key=lambda file: int(file.name)):
        if _read(gid).startswith(IPV4_GID) and _read(folder / "gid_attrs/types" / gid.name) == "RoCE v2":
            return Port(name, _read(folder / "gid_attrs/ndevs" / gid.name), "")
    return Port(name, "", "has no RoCE v2 GID with an IPv4 address")


def _read(file: Path) -> str:
    try:
        return file.read_text().strip()
    except OSError:  # The kernel answers EINVAL for an unused GID.
        return ""


def choose(ports: list[Port], rdma: str, interface: str | None, node: int) -> list[Port]:
    """All usable ports, or only those of the interface that the operator named if it has any."""
    usable = [port for port in ports if not port.fault and rdma != "off"]
    if not usable and rdma == "required":
        faults = "; ".join(f"{port.name} {port.fault}" for port in ports) or "it has no RDMA device"
        cure = "Check the link with rdma link, give a container /dev/infiniband, or set rdma to auto."
        raise CannotContinue(f"settings.network.rdma is required, and node {node} cannot use RDMA: {faults}. {cure}")
    return [port for port in usable if port.interface == interface] or usable


def variables(ports: list[Port], rdma: str) -> dict[str, str]:
    """No GID index: since 2.21 NCCL finds the right one, which can differ between ports and change at a reboot."""
    if rdma == "off":
        return {"NCCL_IB_DISABLE": "1", "NCCL_NET": "Socket"}
    # Without the leading sign a name is a prefix, and mlx5_1 would also take mlx5_10.
    return {"NCCL_IB_HCA": "=" + ",".join(port.name for port in ports)} if ports else {}
