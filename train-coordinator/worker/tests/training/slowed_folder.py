"""`python slowed_folder.py FOLDER MOUNT MEGABYTES_A_SECOND MILLISECONDS`: a slow view of a folder, through FUSE.

All readers and writers share the rate. Stop the process and the view hangs; kill it and the
view is gone, as a network file system's would be.
"""

import os
import sys
import threading
import time
from pathlib import Path

import mfusepy


class SlowedFolder(mfusepy.Operations):
    use_ns = True

    def __init__(self, folder, bytes_per_second, latency):
        self.folder, self.bytes_per_second, self.latency = folder, bytes_per_second, latency
        self.turn, self.free_at = threading.Lock(), 0.0

    def real(self, path):
        return self.folder / path.lstrip("/")

    def spend(self, size):
        with self.turn:
            self.free_at = done = max(self.free_at, time.monotonic()) + size / self.bytes_per_second
        time.sleep(max(0.0, done - time.monotonic()) + self.latency)

    def getattr(self, path, fh=None):
        status = self.real(path).lstat()
        fields = {name: getattr(status, name) for name in ("st_mode", "st_size", "st_nlink", "st_uid", "st_gid")}
        return fields | {"st_mtime": status.st_mtime_ns}

    def statfs(self, path):
        status = os.statvfs(self.folder)
        return {name: getattr(status, name) for name in ("f_bsize", "f_frsize", "f_blocks", "f_bfree", "f_bavail")}

    def readdir(self, path, fh):
        return [".", "..", *(child.name for child in self.real(path).iterdir())]

    def open(self, path, flags):
        self.spend(0)
        return os.open(self.real(path), flags & ~os.O_DIRECT)

    def create(self, path, mode, flags):
        return os.open(self.real(path), flags & ~os.O_DIRECT, mode)

    def read(self, path, size, offset, fh):
        content = os.pread(fh, size, offset)
        self.spend(len(content))
        return content

    def write(self, path, data, offset, fh):
        self.spend(len(data))
        return os.pwrite(fh, data, offset)

    def truncate(self, path, length, fh=None):
        os.truncate(self.real(path), length)

    def utimens(self, path, times=None):
        os.utime(self.real(path))

    def release(self, path, fh):
        os.close(fh)

    def mkdir(self, path, mode):
        self.real(path).mkdir(mode)

    def rmdir(self, path):
        self.real(path).rmdir()

    def unlink(self, path):
        self.real(path).unlink()

    def rename(self, old, new):
        self.real(old).rename(self.real(new))


if __name__ == "__main__":
    view = SlowedFolder(Path(sys.argv[1]), float(sys.argv[3]) * 1e6, float(sys.argv[4]) / 1e3)
    mfusepy.FUSE(view, sys.argv[2], foreground=True)
