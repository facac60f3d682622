"""The options with which the coordinator starts anything on a node."""

import argparse
from pathlib import Path


def parser(program: str) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(prog=f"python -m {program}")
    options.add_argument("--nodes", type=int, default=1)
    options.add_argument("--ranks", type=int, default=1, help="on each node")
    options.add_argument("--rdma", choices=["auto", "required", "off"], default="auto")
    options.add_argument("--interface", help="the network interface on which the nodes reach each other")
    options.add_argument("--cores", type=int, help="by default all that this process may use")
    options.add_argument("--install", action="store_true", help="add the libraries that a container's image lacks")
    options.add_argument("folder", type=Path)
    return options
