"""`python -m tadka_worker.nodes [OPTIONS] FOLDER MODULE [ARGUMENT...]`: becomes this node's torchrun.

FOLDER is where the nodes of one launch meet, and where they report a failure.
"""

import argparse
import os
import sys
from pathlib import Path

from tadka_worker.failures import reported_to
from tadka_worker.nodes import interfaces, libraries, limits, meeting, network
from tadka_worker.nodes.options import parser


def alone(folder: Path) -> tuple[list[str], dict[str, str]]:
    """Through a file and on loopback, because PyTorch's TCP store listens everywhere and asks for no password."""
    rendezvous = ["--rdzv-backend=c10d", "--rdzv-conf=store_type=file", f"--rdzv-endpoint={folder / 'agent.store'}"]
    variables = {"TORCH_DISABLE_SHARE_RDZV_TCP_STORE": "1", **interfaces.variables(interfaces.LOOPBACK)}
    return ["--local-addr=127.0.0.1", *rendezvous], variables


def with_others(options: argparse.Namespace, node: int) -> tuple[list[str], dict[str, str]]:
    own = network.choose(options, node)
    first, port = meeting.meet(options.folder, node, options.nodes, os.environ.get("TADKA_FIRST_NODE", own.address))
    rendezvous = [f"--node-rank={node}", f"--master-addr={first}", f"--master-port={port}"]
    print(f"Node {node} is {own.address} on {own.interface}, with {own.variables}", flush=True)
    return [f"--local-addr={own.address}", *rendezvous], own.variables


def main() -> None:
    arguments = parser("tadka_worker.nodes")
    arguments.add_argument("program", nargs=argparse.REMAINDER)
    options = arguments.parse_args()
    node = int(os.environ.get("TADKA_NODE", "0"))
    with reported_to(options.folder / f"failure-node-{node}.json"):
        libraries.require(node, install=options.install)
        rendezvous, variables = alone(options.folder) if options.nodes == 1 else with_others(options, node)
        # torchrun would give each of several ranks one thread, however many cores there are.
        variables["OMP_NUM_THREADS"] = str(max(1, (options.cores or limits.usable_cores()) // options.ranks))
        # By default a waiting thread spins for so long that one other busy process makes a step ten times as slow.
        variables["GOMP_SPINCOUNT"] = "5000"
        torchrun = [
            *[sys.executable, "-m", "torch.distributed.run"],
            f"--nnodes={options.nodes}",
            f"--nproc-per-node={options.ranks}",
            "--max-restarts=0",  # Only the coordinator knows which checkpoint is sound.
            f"--log-dir={options.folder}",
            *rendezvous,
        ]
        # The operator's own variables stand.
        os.execve(sys.executable, [*torchrun, "-m", *options.program], {**variables, **os.environ})


if __name__ == "__main__":
    main()
