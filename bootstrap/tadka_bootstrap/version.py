"""`./tadka --version`, which needs no build."""

from __future__ import annotations

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from xml.etree import ElementTree

from tadka_bootstrap.places import ROOT
from tadka_bootstrap.steps import output_of

# A packaged copy has neither a pom nor a repository, and is given this file instead.
PACKAGED_FILE = "version.json"


@dataclass(frozen=True)
class Version:
    """`commit` is None where the sources are no Git checkout. `modified` is whether they differ from it."""

    version: str
    commit: str | None
    modified: bool

    @classmethod
    def of(cls, root: Path) -> Version:
        if (root / PACKAGED_FILE).exists():
            return cls(**json.loads((root / PACKAGED_FILE).read_text(encoding="utf-8")))
        number = ElementTree.parse(root / "pom.xml").findtext("{*}version", "")
        # Git would otherwise answer for any repository that the folder lies in.
        if not (root / ".git").exists():
            return cls(number, None, False)
        git: list[str | Path] = ["git", "--no-optional-locks", "-C", root]
        commit = output_of([*git, "rev-parse", "HEAD"]).strip()
        return cls(number, commit or None, bool(output_of([*git, "status", "--porcelain", "--untracked-files=no"])))

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    def __str__(self) -> str:
        commit = f" (commit {self.commit[:12]}{', modified' if self.modified else ''})" if self.commit else ""
        return f"Tadka {self.version}{commit}"


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="./tadka --version", description="Print the version and the commit.")
    parser.add_argument("--json", action="store_true", help="print them as JSON")
    options = parser.parse_args(arguments)
    version = Version.of(ROOT)
    print(version.to_json() if options.json else version)
    return 0
