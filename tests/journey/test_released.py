"""What a release promised: its routes and fields stay, and what it stored still opens."""

import json
import re
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/released"
SERVICES = ["serve-gateway", "ingest-service", "gen-service", "train-coordinator", "eval-service", "ops-console"]
WORDING = {"summary", "description", "operationId", "tags", "servers", "info"}


@pytest.fixture(scope="module")
def restored(tadka, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(RELEASED / "home-0.1.0.tar.gz") as archive:
        archive.extractall(folder)
    tadka.json("restore", folder / "backup")
    tadka.json("up")
    return json.loads((folder / "answers.json").read_text())


def breaks(old, new, place=""):
    """What is gone, changed or newly required. Anything may be added."""
    if isinstance(old, dict) and isinstance(new, dict):
        if isinstance(new.get("required"), list):
            yield from (
                f"{place}: now requires {name}" for name in new["required"] if name not in old.get("required", [])
            )
        for key in old.keys() - (set() if place.endswith("/properties") else WORDING | {"required"}):
            yield from breaks(old[key], new[key], f"{place}/{key}") if key in new else [f"{place}/{key} is gone"]
    elif isinstance(old, list) and isinstance(new, list):
        yield from (f"{place} lost {item}" for item in old if all(any(breaks(item, other)) for other in new))
    elif old != new:
        yield f"{place} was {old}, and is {new}"


def test_a_removed_or_newly_required_field_is_a_break_and_an_added_one_is_not():
    old = {"properties": {"summary": {"enum": ["a", "b"]}}}

    assert not list(breaks(old, {"properties": {"summary": {"enum": ["c", "b", "a"]}, "more": {}}}))
    assert list(breaks(old, {"properties": {"summary": {"enum": ["a"]}}})) == ["/properties/summary/enum lost b"]
    assert len(list(breaks(old, {"properties": {}, "required": ["more"]}))) == 2


@pytest.mark.parametrize("service", SERVICES)
def test_every_released_route_and_field_is_still_there(tadka, restored, service):
    released = json.loads((RELEASED / "openapi" / f"{service}.json").read_text())

    assert list(breaks(released, json.loads(tadka.http(SERVICES.index(service), "/v3/api-docs")[1]))) == []


def test_a_released_home_opens_whole(tadka, restored):
    assert tadka.json("verify")["faults"] == []
    for asked in restored:
        assert list(breaks(asked["answer"], tadka.get(asked["service"], asked["route"]), asked["route"])) == []


def test_the_manuals_curl_examples_print_what_it_says(tadka, restored, tmp_path):
    script = "".join(re.findall(r"(?s)```sh\n(.*?)```", (ROOT / "docs/api.md").read_text()))

    result = subprocess.run(
        ["bash", "-ec", script], cwd=tmp_path, env=tadka.environment, capture_output=True, text=True
    )

    assert result.stdout.splitlines() == re.findall(r"(?m)^# (.*)", script), result.stderr
