"""`./tadka cache`: what the cache holds, what needs each part, and removing the rest."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from tadka_bootstrap import builds, cache_users, engine, python_environment, steps
from tadka_bootstrap.cache_users import CacheUser
from tadka_bootstrap.places import ROOT, cache, is_locked, locked

# Only what matches one of these is ever removed.
PRUNED = [
    ("model", "models/models--*"),
    ("gguf", "gguf/*.gguf"),
    ("miniature", "miniatures/*"),
    ("build", "builds/[0-9a-f]*"),
    ("start cache", "starts/*"),
    ("engine", "tools/llama*"),
    ("search index", "search/" + "[0-9a-f]" * 64 + "-" + "[0-9a-f]" * 16),
    ("environment", "python*/pyvenv.cfg"),
    # What was installed from these has hard links to them or copies, so it outlives them, and frees nothing alone.
    ("downloads", "uv"),
    ("downloads", "conda"),
]
SET_UP_LOCKS = ("build", "python", "conda")
NEW_SECONDS = 24 * 3600
REMOVED = "removed"


@dataclass(frozen=True)
class CacheItem:
    kind: str
    path: Path
    size: int
    used_by: list[str]

    @property
    def name(self) -> str:
        return str(self.path.relative_to(cache()))


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="./tadka cache", description="List what the cache holds, and what uses it.")
    parser.add_argument("action", nargs="?", choices=["prune"], help="remove what nothing uses")
    parser.add_argument("--dry-run", action="store_true", help="with prune: only show what would be removed")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    options = parser.parse_args(arguments)
    if options.dry_run and not options.action:
        parser.error("--dry-run goes with prune")

    removes = bool(options.action) and not options.dry_run
    items = prune() if removes else [item for item in contents() if not (options.action and item.used_by)]
    total, unused = sum(item.size for item in items), sum(item.size for item in items if not item.used_by)
    if options.json:
        listed = [{"kind": it.kind, "path": it.name, "bytes": it.size, "usedBy": it.used_by} for it in items]
        print(json.dumps({"cache": str(cache()), "items": listed, "bytes": total, "removed": removes}))
        return 0
    width = max((len(_short_name(item)) for item in items), default=0)
    for item in items:
        print(
            f"{_size(item.size):>9}  {item.kind:12}  {_short_name(item):{width}}  {'; '.join(item.used_by) or 'unused'}"
        )
    if not options.action:
        print(f"{cache()} holds {_size(total)}. ./tadka cache prune would remove {_size(unused)}.")
    elif not items:
        print("Nothing to remove.")
    else:
        print(f"Removed {_size(total)}." if removes else f"Nothing was removed. Without --dry-run, {_size(total)} is.")
    return 0


def contents() -> list[CacheItem]:
    users, processes = [_this_copy(), *cache_users.users()], steps.processes()
    parts = {path: (kind, _used_by(kind, path, users, processes)) for kind, path in _prunable()}
    for path in [*sorted(cache().glob("tools/*")), *sorted(cache().glob("*"))]:
        if not any(each.is_relative_to(path) for each in parts):
            parts[path] = ("tool" if path.parent.name == "tools" else "other", ["always kept"])
    # Environments and tools share files with the downloads. Such a file is counted once, and for a part that stays.
    counted: set[int] = set()
    in_order = sorted(parts, key=lambda path: (not parts[path][1], parts[path][0] == "downloads"))
    sizes = {path: _bytes(path, counted) for path in in_order}
    return [CacheItem(kind, path, sizes[path], used_by) for path, (kind, used_by) in parts.items()]


def prune() -> list[CacheItem]:
    """Returns what it has removed."""
    with ExitStack() as held:
        for name in SET_UP_LOCKS:
            if is_locked(name):
                steps.say("Waiting for another command that is setting something up in the cache")
            held.enter_context(locked(name))
        unused = [item for item in contents() if not item.used_by]
        # Each is renamed first, so that what an interruption leaves is not taken for whole.
        removed = cache() / REMOVED
        shutil.rmtree(removed, ignore_errors=True)
        removed.mkdir(exist_ok=True)
        for item in unused:
            shutil.move(item.path, removed / item.name.replace(os.sep, "-"))
        shutil.rmtree(removed)
    return unused


def _prunable() -> Iterator[tuple[str, Path]]:
    for kind, pattern in PRUNED:
        for found in sorted(cache().glob(pattern)):
            path = found.parent if kind == "environment" else found
            # What a link leads to, such as a user's own store of models, is not ours to remove.
            if path.resolve() == cache().resolve() / path.relative_to(cache()) and (kind == "gguf" or path.is_dir()):
                yield kind, path


def _this_copy() -> CacheUser:
    """What the next `up` from here would use."""
    build = [] if builds.is_packaged() else [cache() / "builds" / builds.fingerprint(ROOT)]
    python = Path(python_environment.variables()["TADKA_PYTHON"])
    return CacheUser("this copy of Tadka", [*build, python, *engine.candidates()])


def _used_by(kind: str, path: Path, users: Sequence[CacheUser], processes: str) -> list[str]:
    names = [
        user.name
        for user in users
        if any(_leads_into(path, needed) for needed in user.paths)
        or (kind == "search index" and path.name.partition("-")[0] in user.corpora)
    ]
    if names:
        return names
    if steps.in_use(path, processes):
        return ["a running process"]
    # A job names its models only in the database, and may load one at any moment.
    if kind in ("model", "gguf") and (running := [user.name for user in users if user.running]):
        return [f"kept while {name} is running" for name in running]
    return ["new today"] if time.time() - path.stat().st_mtime < NEW_SECONDS else []


def _leads_into(item: Path, needed: Path) -> bool:
    """Both ends of a link count: an environment's python is one, and so is an engine that is still being built."""
    return any(end.is_relative_to(item.resolve()) for end in (needed.parent.resolve() / needed.name, needed.resolve()))


def _bytes(path: Path, counted: set[int]) -> int:
    if path.is_symlink() or not path.is_dir():
        return path.lstat().st_size
    total = 0
    for folder, _, files in os.walk(path):
        for file in files:
            with suppress(OSError):
                status = os.lstat(f"{folder}/{file}")
                total += 0 if status.st_ino in counted else status.st_size
                counted.add(status.st_ino)
    return total


def _short_name(item: CacheItem) -> str:
    return f"{item.name[:19]}…{item.name[-17:]}" if item.kind == "search index" else item.name


def _size(size: int) -> str:
    return f"{size / 2**30:.1f} GiB" if size >= 2**30 else f"{size / 2**20:.1f} MiB"
