"""`rattler_create.py PREFIX SPEC`: makes a conda environment where there is no micromamba."""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def create(prefix: str, spec: str) -> None:
    records = await solve(["conda-forge"], [spec], virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(create(sys.argv[1], sys.argv[2]))
    # The library's threads can crash an interpreter that is shutting down, after the work is done.
    os._exit(0)
