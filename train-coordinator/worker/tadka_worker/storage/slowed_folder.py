"""`python -m tadka_worker.storage.slowed_folder FOLDER MOUNT BYTES_A_SECOND SECONDS TOUCHED`: a slow FUSE view.

It stands for a device of that rate, which all requests share, and of that latency. The kernel caches, reads ahead and
writes behind as it does for any file system. It prints a line of JSON once it is mounted, and another with what it
served once its input has closed and it is unmounted. The files that were opened are added to TOUCHED.
"""

from __future__ import annotations

import ctypes
import errno
import json
import os
import re
import signal
import stat
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import mfusepy

WRITE_BEHIND = 1 << 16  # FUSE_CAP_WRITEBACK_CACHE
NO_REPLACE = 1  # RENAME_NOREPLACE, which the kernel has checked
# The device may have been at work for this long before a request came, which makes up for the way here and back.
SLACK_SECONDS = 0.001
NOT_PASSED_ON = os.O_DIRECT | os.O_SYNC | os.O_APPEND | os.O_NOFOLLOW


class Device:
    def __init__(self, bytes_per_second: float, latency: float) -> None:
        self._bytes_per_second, self._latency = bytes_per_second, latency
        self._turn, self._free_at = threading.Lock(), 0.0
        self.served = {"readBytes": 0, "writtenBytes": 0, "requests": 0}

    @contextmanager
    def request(self, read: int = 0, written: int = 0) -> Iterator[None]:
        """The real folder works meanwhile, so its own time counts only where it is the slower one."""
        with self._turn:
            now = time.monotonic()
            done = now + self._latency
            if read or written:
                self._free_at = max(self._free_at, done - SLACK_SECONDS) + (read + written) / self._bytes_per_second
                done = max(done, self._free_at)
            self.served["readBytes"] += read
            self.served["writtenBytes"] += written
            self.served["requests"] += 1
        try:
            yield
        finally:
            if (left := done - time.monotonic()) > 0:
                time.sleep(left)


class View(mfusepy.Operations):
    use_ns = True

    def __init__(self, folder: Path, device: Device) -> None:
        self.folder, self.device = folder, device
        self.touched: set[Path] = set()
        self._deleted_while_open: dict[str, int] = {}

    def init_with_config(self, conn_info: Any, config_3: Any) -> None:
        conn_info.want |= conn_info.capable & WRITE_BEHIND
        print(json.dumps({"mounted": True}), flush=True)

    def getattr(self, path: str, fh: int | None = None) -> dict[str, Any]:
        with self.device.request():
            real = self._real(path)
            status = real.stat() if path in self._deleted_while_open else real.lstat()
            if stat.S_ISLNK(status.st_mode) and self._is_hub_file(real):
                status = real.stat()
        sizes = ("st_mode", "st_size", "st_nlink", "st_uid", "st_gid", "st_blocks", "st_ino")
        times = {name: getattr(status, f"{name}_ns") for name in ("st_atime", "st_mtime", "st_ctime")}
        return {**{name: getattr(status, name) for name in sizes}, **times}

    def statfs(self, path: str) -> dict[str, int]:
        status = os.statvfs(self.folder)
        return {name: getattr(status, name) for name in ("f_bsize", "f_frsize", "f_blocks", "f_bfree", "f_bavail")}

    def readdir(self, path: str, fh: int) -> list[Any]:
        """The C library skips an entry that has no inode number. With no type given, a caller asks for it."""
        with self.device.request(), os.scandir(self._real(path)) as entries:
            inodes = {".": 1, "..": 1, **{entry.name: entry.inode() for entry in entries}}
        return [(name, {"st_ino": inode}, 0) for name, inode in inodes.items()]

    def readlink(self, path: str) -> str:
        with self.device.request():
            return str(self._real(path).readlink())

    def open(self, path: str, flags: int) -> int:
        return self.create(path, 0, flags)

    def create(self, path: str, mode: int, flags: int) -> int:
        with self.device.request():
            self.touched.add(self._real(path))
            # To write part of a page behind, the kernel first reads the rest of it.
            access = flags ^ os.O_WRONLY | os.O_RDWR if flags & os.O_WRONLY else flags
            real = self._own(path) if flags & (os.O_ACCMODE | os.O_TRUNC) else self._real(path)
            return os.open(real, access & ~NOT_PASSED_ON, mode)

    def read(self, path: str, size: int, offset: int, fh: int) -> bytes:
        raise NotImplementedError("Mount moves the bytes")

    def write(self, path: str, data: bytes, offset: int, fh: int) -> int:
        raise NotImplementedError("Mount moves the bytes")

    def fsync(self, path: str, datasync: int, fh: int) -> int:
        """The device has had the bytes. The real folder's flush would be counted on top, so it follows the trial."""
        with self.device.request():
            return 0

    def release(self, path: str, fh: int) -> int:
        os.close(fh)
        return 0

    def truncate(self, path: str, length: int, fh: int | None = None) -> int:
        return self._change(os.truncate, self._own(path), length)

    def utimens(self, path: str, times: tuple[int, int] | None = None) -> int:
        real = self._real(path)
        status = real.lstat()
        # Each may be a time, or one of two marks: for now, and for leaving it as it is.
        marks = [
            {(1 << 30) - 1: time.time_ns(), (1 << 30) - 2: old} for old in (status.st_atime_ns, status.st_mtime_ns)
        ]
        accessed, changed = (marks[at].get(given, given) for at, given in enumerate(times or (time.time_ns(),) * 2))
        os.utime(real, ns=(accessed, changed), follow_symlinks=path in self._deleted_while_open)
        return 0

    def chmod(self, path: str, mode: int) -> int:
        return self._change(os.chmod, self._own(path), mode)

    def chown(self, path: str, uid: int, gid: int) -> int:
        return self._change(os.lchown, self._real(path), uid, gid)

    def mkdir(self, path: str, mode: int) -> int:
        return self._change(os.mkdir, self._real(path), mode)

    def rmdir(self, path: str) -> int:
        return self._change(os.rmdir, self._real(path))

    def unlink(self, path: str) -> int:
        if path in self._deleted_while_open:
            return self._change(os.close, self._deleted_while_open.pop(path))
        return self._change(os.unlink, self._real(path))

    def symlink(self, target: str, source: str) -> int:
        return self._change(os.symlink, source, self._real(target))

    def link(self, target: str, source: str) -> int:
        return self._change(os.link, self._real(source), self._real(target))

    def rename(self, old: str, new: str) -> int:
        # So FUSE deletes a file that is open, or only just closed. Under that name it would keep its folder from going.
        if Path(new).name.startswith(".fuse_hidden"):
            self._deleted_while_open[new] = os.open(self._real(old), os.O_PATH)
            return self._change(os.unlink, self._real(old))
        self.touched.add(self._real(new))
        return self._change(os.rename, self._real(old), self._real(new))

    def _change(self, call: Any, *arguments: object) -> int:
        with self.device.request():
            call(*arguments)
        return 0

    def _is_hub_file(self, real: Path) -> bool:
        """A model in the Hub's cache is a folder of links to files beside it, which no view of that folder reaches."""
        target = real.resolve()
        return target.parent.name == "blobs" and self.folder not in target.parents and target.is_file()

    def _own(self, path: str) -> Path:
        """For a change. The kernel follows every other link itself."""
        if path not in self._deleted_while_open and self._real(path).is_symlink():
            raise OSError(errno.EROFS, "It lies outside the folder")
        return self._real(path)

    def _real(self, path: str) -> Path:
        held = self._deleted_while_open.get(path)
        return self.folder / path.lstrip("/") if held is None else Path(f"/proc/self/fd/{held}")


class Mount(mfusepy.FUSE):
    """Reads and writes in FUSE's own buffer. The binding would copy each block twice, with the interpreter locked."""

    def read(self, path: bytes | None, buf: Any, size: int, offset: int, fip: Any) -> int:
        file = fip.contents.fh
        with self.operations.device.request(read=max(0, min(size, os.fstat(file).st_size - offset))):
            return os.preadv(file, [_bytes_at(buf, size)], offset)

    def write(self, path: bytes | None, buf: Any, size: int, offset: int, fip: Any) -> int:
        with self.operations.device.request(written=size):
            return os.pwrite(fip.contents.fh, _bytes_at(buf, size), offset)

    def rename_fuse_3(self, old: bytes, new: bytes, flags: int) -> int:
        """The binding drops the flags, and an exchange would then overwrite one of its two files."""
        return -errno.EINVAL if flags & ~NO_REPLACE else super().rename_fuse_3(old, new, flags)


def _bytes_at(pointer: Any, size: int) -> memoryview:
    return memoryview((ctypes.c_char * size).from_address(ctypes.addressof(pointer.contents)))


def _unmount_once_input_closes(mount: str) -> None:
    sys.stdin.read()
    subprocess.run(["fusermount3", "-uzq", mount], check=False)
    time.sleep(2)
    # Something that the work left running still holds a file.
    os.kill(os.getpid(), signal.SIGTERM)


def main() -> None:
    folder, mount, rate, latency, touched = sys.argv[1:]
    os.umask(0)  # The kernel has applied the caller's.
    view = View(Path(folder).resolve(), Device(float(rate), float(latency)))
    name = "tadka:" + re.sub(r"[^\w.-]", "_", view.folder.name)
    threading.Thread(target=_unmount_once_input_closes, args=[mount], daemon=True).start()
    try:
        Mount(view, mount, foreground=True, auto_unmount=True, kernel_cache=True, use_ino=True, fsname=name)
    finally:
        with Path(touched).open("ab") as names:
            names.writelines(os.fsencode(path) + b"\0" for path in view.touched)
        print(json.dumps(view.device.served), flush=True)


if __name__ == "__main__":
    main()
