"""How this node will reach the others."""

import argparse
from dataclasses import dataclass

from tadka_worker.nodes import fabric, interfaces, limits


@dataclass(frozen=True)
class Network:
    interface: str
    address: str
    variables: dict[str, str]
    """They point NCCL and gloo at it."""


def choose(options: argparse.Namespace, node: int) -> Network:
    found = fabric.find_ports()
    rdma = limits.usable_rdma(options.rdma, node) if found else options.rdma
    ports = fabric.choose(found, rdma, options.interface, node)
    interface, address = interfaces.choose(options.interface, [port.interface for port in ports])
    return Network(interface, address, {**fabric.variables(ports, rdma), **interfaces.variables(interface)})
