"""What a release promised: its routes and fields stay, and what it stored still opens."""

import json
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/released"
SERVICES = ["serve-gateway", "ingest-service", "gen-service", "train-coordinator", "eval-service", "ops-console"]
GATEWAY, INGEST, GEN, TRAIN, EVAL, CONSOLE = range(6)
STUDENT = 7
RELEASED_STUDENT = "http://127.0.0.1:18407"
WORDING = {"summary", "description", "operationId", "tags", "servers", "info"}


@pytest.fixture(scope="module")
def restored(tadka, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(RELEASED / "home-0.1.0.tar.gz") as archive:
        archive.extractall(folder)
    tadka.json("restore", folder / "backup")
    tadka.json("up")
    return json.loads((folder / "answers.json").read_text())


@pytest.fixture(scope="module")
def trained_archive(tmp_path_factory):
    """A home after a run on the 135M model, two recipes from the form, and a training cancelled at step 4 of 8."""
    folder = tmp_path_factory.mktemp("trained")
    # An artifact's createdAt is its manifest's time, whose nanoseconds Python's tarfile would round.
    subprocess.run(["tar", "-xzf", RELEASED / "home-0.1.0-trained.tar.gz", "-C", folder], check=True)
    return folder


@pytest.fixture(scope="module")
def trained(second_tadka, trained_archive):
    second_tadka.json("restore", trained_archive / "backup")
    # A backup leaves checkpoints out, but a home that is upgraded in place still has them.
    shutil.copytree(trained_archive / "checkpoints", second_tadka.home / "artifacts/checkpoints", dirs_exist_ok=True)
    second_tadka.json("up")
    return second_tadka


def breaks(old, new, place="", ignored=WORDING):
    """What is gone, changed or newly required. Anything may be added."""
    if isinstance(old, dict) and isinstance(new, dict):
        if isinstance(new.get("required"), list):
            yield from (
                f"{place}: now requires {name}" for name in new["required"] if name not in old.get("required", [])
            )
        for key in old.keys() - (set() if place.endswith("/properties") else ignored | {"required"}):
            inner = f"{place}/{key}"
            yield from breaks(old[key], new[key], inner, ignored) if key in new else [f"{inner} is gone"]
    elif isinstance(old, list) and isinstance(new, list):
        lost = (item for item in old if all(any(breaks(item, other, "", ignored)) for other in new))
        yield from (f"{place} lost {item}" for item in lost)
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
        answer = tadka.get(asked["service"], asked["route"])
        assert list(breaks(asked["answer"], answer, asked["route"], ignored=set())) == []


def test_the_manuals_curl_examples_print_what_it_says(tadka, restored, tmp_path):
    script = "".join(re.findall(r"(?s)```sh\n(.*?)```", (ROOT / "docs/api.md").read_text()))

    result = subprocess.run(
        ["bash", "-ec", script], cwd=tmp_path, env=tadka.environment, capture_output=True, text=True
    )

    assert result.stdout.splitlines() == re.findall(r"(?m)^# (.*)", script), result.stderr


def test_a_trained_home_opens_whole(trained, trained_archive):
    assert trained.json("verify")["faults"] == []
    changes = []
    answers = (trained_archive / "answers.json").read_text(encoding="utf-8")
    # The student has moved to this home's port, and a listed run leaves its readings to the list of jobs.
    for asked in json.loads(answers.replace(RELEASED_STUDENT, f"http://127.0.0.1:{trained.port + STUDENT}")):
        answer = trained.call(asked["service"], {"/api/v1/runs": "/api/v1/jobs"}.get(asked["path"], asked["path"]))
        changes += breaks(asked["answer"], answer, asked["path"], ignored=set())
    assert changes == []


def test_its_finished_run_still_has_a_scorecard(trained):
    scorecard = trained.json("scorecard")

    assert (scorecard["name"], scorecard["state"]) == ("household", "succeeded")
    assert [each["stage"] for each in scorecard["stages"]] == ["ingest", "generate", "train", "evaluate", "serve"]


def test_its_saved_recipes_keep_their_thumbs_and_notes(trained):
    headings = trained.call(GATEWAY, "/kitchen/dishes")["dishes"]
    kept = {each["title"]: trained.call(GATEWAY, f"/kitchen/dishes/{each['id']}")["marks"] for each in headings}

    assert {title: (marks["favourite"], marks["liked"], marks["note"]) for title, marks in kept.items()} == {
        "Chickpea and Tomato Paste": (True, True, "Good with more lemon — बढ़िया"),
        "Vegetarian Stuffed Tomato Dal": (False, False, "Too thin."),
    }


def test_its_standing_rules_still_hold_for_a_new_request(trained):
    understood = trained.call(GATEWAY, "/kitchen/understand", {"request": "tomato rice"})

    assert trained.call(GATEWAY, "/kitchen/rules")["text"] == "vegetarian, no peanuts"
    assert "vegetarian" in understood["diets"] and "peanuts" in understood["excluded"]


def test_its_lexicon_still_names_the_households_own_foods(trained):
    recipes = [{"ingredients": ["1 tbsp bluejar"]}, {"ingredients": ["1 tbsp nani's podi", "backyard greens"]}]

    results = trained.call(INGEST, "/api/v1/diet/classify", {"recipes": recipes})["results"]

    tags = [(each["diet"], each["allergens"], each["unknown"]) for each in results]
    assert tags == [("non_vegetarian", ["fish"], []), ("vegan", ["peanuts"], [])]


def test_its_routed_adapter_still_answers(trained):
    route = trained.get(GATEWAY, "/routes/tuned")
    model = trained.get(GATEWAY, f"/models/{route['modelId']}")
    assert model["adapterId"] == trained.get(TRAIN, "/artifacts/adapter")["items"][0]["id"]
    here = [f"http://127.0.0.1:{trained.port + STUDENT}"]
    assert [model["endpoints"], *(each["endpoints"] for each in trained.get(CONSOLE, "/engines")["items"])] == [
        here
    ] * 2
    assert trained.json("status")["service"]["differences"] == []
    question = {"model": "tuned", "messages": [{"role": "user", "content": "Hello"}], "max_tokens": 4}

    assert trained.call(GATEWAY, "/v1/chat/completions", question)["usage"]["completion_tokens"] > 0


def test_its_checkpoints_are_listed_in_this_home(trained):
    jobs = trained.get(TRAIN, "/jobs")["items"]

    listed = [each for job in jobs for each in trained.get(TRAIN, f"/trainings/{job['id']}/checkpoints")["items"]]

    assert listed and all(Path(each["folder"]).is_relative_to(trained.home) for each in listed)


def test_its_half_way_checkpoint_resumes_at_step_5_and_ends_as_the_release_did(trained, trained_archive):
    training = json.loads((trained_archive / "training.json").read_text())

    job = f"/jobs/{trained.call(TRAIN, '/api/v1/trainings', training['request'])['id']}"
    _, events = trained.http(TRAIN, f"/api/v1{job}/events")

    ended = trained.get(TRAIN, job)
    assert ended["state"] == "succeeded", ended["error"]
    assert [json.loads(data)["step"] for data in re.findall(r"event: step\ndata: (.*)", events)] == [5, 6, 7, 8]
    released_loss = training["resultWhenResumed"]["heldOutLossAfter"]
    assert ended["result"]["heldOutLossAfter"] == pytest.approx(released_loss, abs=1e-3)
