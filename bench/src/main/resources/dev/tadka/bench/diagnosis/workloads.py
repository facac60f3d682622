"""`workloads.py NAME FOLDER PORT`: a few seconds of work that one thing limits."""

import hashlib
import mmap
import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

NAME, FOLDER, PORT = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
END = time.monotonic() + 6
MIB = 1 << 20
CORES = len(os.sched_getaffinity(0))


def repeat(action: Callable[[], object]) -> None:
    while time.monotonic() < END:
        action()


def in_threads(count: int, work: Callable[[int], None]) -> None:
    threads = [threading.Thread(target=work, args=(index,)) for index in range(count)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def spin() -> None:
    repeat(lambda: sum(range(10_000)))


def hash_everywhere() -> None:
    block = bytes(MIB)  # hashlib lets go of the interpreter's lock
    in_threads(CORES, lambda _: repeat(lambda: hashlib.sha256(block).digest()))


def spin_and_read() -> None:
    file = os.open(FOLDER / "data", os.O_RDONLY | os.O_DIRECT)
    block = mmap.mmap(-1, MIB)
    repeat(lambda: (os.preadv(file, [block], 0), sum(range(500_000))))


def spin_and_log() -> None:
    with (FOLDER / "log").open("wb") as log:
        repeat(lambda: (log.write(bytes(1 << 16)), sum(range(100_000))))


def write_synchronously() -> None:
    file = os.open(FOLDER / "journal", os.O_WRONLY | os.O_CREAT | os.O_SYNC)
    repeat(lambda: os.write(file, bytes(4096)))


def read_small_blocks() -> None:
    file = os.open(FOLDER / "data", os.O_RDONLY | os.O_DIRECT)
    block = mmap.mmap(-1, 4096)
    repeat(lambda: os.preadv(file, [block], time.monotonic_ns() % 4093 * 4096))


def rewrite_directly(index: int) -> None:
    file = os.open(FOLDER / f"rewritten-{index}", os.O_WRONLY | os.O_CREAT | os.O_DIRECT)
    block = mmap.mmap(-1, MIB)
    block.write(os.urandom(MIB))
    repeat(lambda: [os.pwrite(file, block, place * MIB) for place in range(8)])


def read_directly(_: int) -> None:
    file = os.open(FOLDER / "data", os.O_RDONLY | os.O_DIRECT)
    block = mmap.mmap(-1, 4 * MIB)
    repeat(lambda: [os.preadv(file, [block], place * 4 * MIB) for place in range(4)])


def write_and_sync(index: int) -> None:
    with (FOLDER / f"written-{index}").open("wb") as file:
        repeat(lambda: (file.write(bytes(MIB)), os.fsync(file.fileno())))


def stream() -> None:
    def read_cold() -> None:
        with (FOLDER / "data").open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            while file.read(MIB):
                pass

    repeat(read_cold)


def hog() -> None:
    """Each has a session of its own, since Linux shares the cores among sessions first. They end with their parent."""
    parent = os.getpid()
    for _ in range(3 * CORES):
        if os.fork() == 0:
            os.setsid()
            while os.getppid() == parent:
                sum(range(10_000))
            return
    time.sleep(60)  # The benchmark ends it sooner.


def ask_slow_server() -> None:
    with socket.create_connection(("127.0.0.1", PORT)) as server:
        repeat(lambda: (server.sendall(b"?"), server.recv(1)))


WORKLOADS: dict[str, Callable[[], object]] = {
    "one busy thread": spin,
    "threads behind one lock": lambda: in_threads(4, lambda _: spin()),
    "short processes in turn": lambda: repeat(lambda: subprocess.run([sys.executable, "-S", "-c", "pass"], check=True)),
    "a busy thread that also reads": spin_and_read,
    "a busy thread that also logs": spin_and_log,
    "all cores busy": hash_everywhere,
    "one small synchronous writer": write_synchronously,
    "one small direct reader": read_small_blocks,
    "sixteen direct writers": lambda: in_threads(16, rewrite_directly),
    "sixteen direct readers": lambda: in_threads(16, read_directly),
    "four buffered writers": lambda: in_threads(4, write_and_sync),
    "two large direct writers": lambda: in_threads(2, rewrite_directly),
    "one streaming reader": stream,
    "a hog": hog,
    "a sleeper": lambda: time.sleep(4),
    "a client of a slow server": ask_slow_server,
}

if __name__ == "__main__":
    WORKLOADS[NAME]()
