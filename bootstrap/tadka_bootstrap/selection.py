"""Finds the tests that `./tadka test --only NAME` means. It reads the sources, so a wrong name costs no set-up."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

JAVA_SOURCES = ["*/src/test/java/**/*.java", "*/*/src/test/java/**/*.java", "tests/kit/src/main/java/**/*.java"]
PYTHON_TESTS = ["tests/*/test_*.py", "*/tests/**/test_*.py", "*/worker/tests/**/test_*.py"]
JAVA_TEST = re.compile(r"(?s)@(?:\w*Test|TestFactory|Property|Example)\b.*?(?:void|boolean|Test>) (\w+)\(")
PYTHON_TEST = re.compile(r"(?m)^def (test_\w+)\(")


class NoSuchTest(Exception):
    pass


@dataclass(frozen=True)
class NamedTest:
    file: Path  # relative to the checkout
    name: str

    def is_meant_by(self, pattern: str) -> bool:
        place, *name = re.split("#|::", pattern, maxsplit=1)
        places = [self.file.stem, self.file.name, str(self.file), *map(str, self.file.parents)]
        in_place = any(fnmatchcase(each, str(Path(place))) for each in places if each != ".")
        return in_place and fnmatchcase(self.name, name[0]) if name else in_place or fnmatchcase(self.name, pattern)


class Selection:
    """The tests that match any of the patterns, each of which must match one."""

    def __init__(self, root: Path, patterns: Sequence[str]) -> None:
        self._texts = {
            file.relative_to(root): file.read_text(encoding="utf-8")
            for glob in JAVA_SOURCES + PYTHON_TESTS
            for file in sorted(root.glob(glob))
        }
        known = [NamedTest(file, name) for file in self._texts for name in self._test_names(file)]
        for pattern in patterns:
            if not any(test.is_meant_by(pattern) for test in known):
                raise NoSuchTest(_refusal(pattern, known))
        self.tests = [test for test in known if any(map(test.is_meant_by, patterns))]

    def maven_arguments(self) -> list[str]:
        """Empty when no Java test is chosen."""
        methods: dict[Path, list[str]] = {}
        for test in self.tests:
            if test.file.suffix == ".java":
                methods.setdefault(test.file, []).append(test.name)
        if not methods:
            return []
        classes = [self._surefire_pattern(file, names) for file, names in methods.items()]
        modules = ",".join(sorted({_module(file) for file in methods}))
        # The modules that are only built for the chosen ones hold none of the tests.
        return ["-pl", modules, "-am", f"-Dtest={','.join(classes)}", "-Dsurefire.failIfNoSpecifiedTests=false"]

    def pytest_arguments(self) -> list[str]:
        """Empty when no Python test is chosen."""
        return [f"{test.file}::{test.name}" for test in self.tests if test.file.suffix == ".py"]

    def reads(self, variables: str) -> bool:
        """Whether a chosen test, or a helper class that it uses, names a variable that matches this expression."""
        seen: set[Path] = set()
        waiting = {test.file for test in self.tests}
        while waiting:
            file = waiting.pop()
            seen.add(file)
            waiting |= set(self._classes_seen_from(file, re.findall(r"\b[A-Z]\w+", self._texts[file]))) - seen
        return any(re.search(variables, self._texts[file]) for file in seen)

    def _surefire_pattern(self, file: Path, methods: Sequence[str]) -> str:
        name = file.with_suffix("").as_posix().split("/java/", 1)[1]
        # The wildcard takes in the class's nested classes.
        name += "*" if "@Nested" in self._texts[file] else ""
        return name if list(methods) == self._methods(file) else f"{name}#{'+'.join(methods)}"

    def _test_names(self, file: Path) -> list[str]:
        if file.suffix == ".py":
            return PYTHON_TEST.findall(self._texts[file])
        return self._methods(file) if file.stem.endswith("Test") else []

    def _methods(self, file: Path) -> list[str]:
        parents = self._classes_seen_from(file, re.findall(rf"class {file.stem} extends (\w+)", self._texts[file]))
        return [*JAVA_TEST.findall(self._texts[file]), *(name for each in parents for name in self._methods(each))]

    def _classes_seen_from(self, file: Path, names: Iterable[str]) -> list[Path]:
        wanted = {f"{name}.java" for name in names}
        return [each for each in self._texts if each.name in wanted and _module(each) in (_module(file), "tests/kit")]


def _module(file: Path) -> str:
    return file.as_posix().split("/src/")[0]


def _refusal(pattern: str, known: Sequence[NamedTest]) -> str:
    names = {name for test in known for name in (test.file.stem, test.name, f"{test.file.stem}#{test.name}")}
    near = difflib.get_close_matches(pattern, names, n=1, cutoff=0.8)
    advice = f"Did you mean {near[0]}?" if near else "Give a Java class, a Python file, a test's name or a folder."
    return f"no test matches '{pattern}'. {advice}"
