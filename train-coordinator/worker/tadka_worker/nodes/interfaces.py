"""The network interface on which the other nodes reach this one."""

import fcntl
import os
import socket
import struct
import sys
from pathlib import Path

from tadka_worker.failures import CannotContinue

LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"
SIOCGIFADDR = 0x8915


def variables(interface: str) -> dict[str, str]:
    """Left to itself gloo takes the address of the host's name, which on Ubuntu is a loopback one."""
    return {"GLOO_SOCKET_IFNAME": interface, "NCCL_SOCKET_IFNAME": f"={interface}"}


def choose(named: str | None, of_rdma_ports: list[str]) -> tuple[str, str]:
    """An interface and its address: the operator's, else the fabric's, else the SSH connection's, else the default."""
    addresses = {name: address for _, name in socket.if_nameindex() if (address := _address_of(name))}
    reached_at = os.environ.get("SSH_CONNECTION", "").split()[2:3]
    of_ssh = [name for name, address in addresses.items() if address in reached_at and name != LOOPBACK]
    for name in [named] if named else [*of_rdma_ports, *of_ssh, *_with_default_route()]:
        if name in addresses:
            return name, addresses[name]
    problem = f"has no interface {named} with an IPv4 address" if named else "has no interface that leads to the others"
    raise CannotContinue(
        f"{socket.gethostname()} {problem}. Set settings.network.interfaceName to one of {', '.join(addresses)}."
    )


def _address_of(interface: str) -> str | None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unconnected:
        try:
            request = fcntl.ioctl(unconnected, SIOCGIFADDR, struct.pack("256s", interface.encode()))
        except OSError:
            return None
    return socket.inet_ntoa(request[20:24])


def _with_default_route() -> list[str]:
    routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()[1:]]
    return [interface for interface, destination, *_ in routes if destination == "00000000"]
