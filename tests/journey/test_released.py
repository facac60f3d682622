"""What a release promised: what its manual shows still works, and what it stored still opens."""

import json
import re
import shutil
import subprocess
import tarfile
from functools import reduce
from pathlib import Path
from string import Template

import pytest
import yaml

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/released"
SERVICES = ["serve-gateway", "ingest-service", "gen-service", "train-coordinator", "eval-service", "ops-console"]
GATEWAY, INGEST, GEN, TRAIN, EVAL, CONSOLE = range(6)
STUDENT = 7
RELEASED_STUDENT = "http://127.0.0.1:18407"
JSON_TREES = {"JsonNode", "ObjectNode", "ArrayNode"}
FREE_FORM = {
    "ChatJsonSchema.schema": "It is the JSON Schema that the caller wrote.",
    "Cluster.pod": "It holds fields of Kubernetes's own PodSpec.",
    "JobJsonNode.result": "The routes for any job give a result of that job's kind.",
    "StageScore.result": "It is the result of that stage's job.",
    "Manifest.parameters": "Each kind of artifact has its own.",
    "Manifest.summary": "Each kind of artifact has its own.",
}
# These homes start once and briefly, so archiving their classes and optimizing their code would only cost time.
ONE_START = "-XX:-AutoCreateSharedArchive -XX:SharedArchiveFile= -XX:TieredStopAtLevel=1"
# The model is asked for a few tokens, which are no recipe, so a request meets the model and then the corpus.
SHORT_ANSWERS = {"TADKA_GATEWAY_MAX_CALLS": "2", "TADKA_GATEWAY_MAX_TOKENS": "8"}


@pytest.fixture(scope="module")
def restored(tadka, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(RELEASED / "home-0.1.0.tar.gz") as archive:
        archive.extractall(folder)
    tadka.environment["TADKA_JAVA_OPTIONS"] = ONE_START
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
    second_tadka.environment.update(SHORT_ANSWERS, TADKA_JAVA_OPTIONS=ONE_START)
    second_tadka.json("restore", trained_archive / "backup")
    # A backup leaves checkpoints out, but a home that is upgraded in place still has them.
    shutil.copytree(trained_archive / "checkpoints", second_tadka.home / "artifacts/checkpoints", dirs_exist_ok=True)
    second_tadka.json("up")
    return second_tadka


def breaks(old, new, place=""):
    """What is gone or changed. Anything may be added."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            inner = f"{place}/{key}"
            yield from breaks(old[key], new[key], inner) if key in new else [f"{inner} is gone"]
    elif isinstance(old, list) and isinstance(new, list):
        yield from (f"{place} lost {item}" for item in old if all(any(breaks(item, other)) for other in new))
    elif old != new:
        yield f"{place} was {old}, and is {new}"


def test_a_removed_field_or_value_is_a_break_and_an_added_one_is_not():
    old = {"recipe": {"tags": ["a", "b"]}}

    assert not list(breaks(old, {"recipe": {"tags": ["c", "b", "a"], "more": {}}}))
    assert list(breaks(old, {"recipe": {"tags": ["a"]}})) == ["/recipe/tags lost b"]
    assert list(breaks(old, {"recipe": {}})) == ["/recipe/tags is gone"]


def untyped_parts(document):
    """The bodies and fields of an OpenAPI document whose schema says nothing of what they hold."""

    def is_untyped(schema):
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            return name in JSON_TREES or is_untyped(document["components"]["schemas"][name])
        inner = [schema.get("items"), schema.get("additionalProperties")]
        inner += [each for key in ("oneOf", "anyOf", "allOf") for each in schema.get(key, [])]
        if schemas := [each for each in inner if isinstance(each, dict)]:
            return not schema.get("properties") and any(map(is_untyped, schemas))
        types = schema.get("type", "object")
        return "object" in types and not schema.get("properties")

    found = set()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            bodies = [operation.get("requestBody", {}), *operation.get("responses", {}).values()]
            if any(is_untyped(each.get("schema", {})) for body in bodies for each in body.get("content", {}).values()):
                found.add(f"{method.upper()} {path}")
    for name, schema in document["components"]["schemas"].items():
        if name not in JSON_TREES:
            found |= {f"{name}.{field}" for field, inner in schema.get("properties", {}).items() if is_untyped(inner)}
    return found


def test_a_json_tree_or_a_bare_object_is_untyped_wherever_it_stands():
    tree = {"$ref": "#/components/schemas/JsonNode"}
    fields = {
        "title": {"type": ["string", "null"]},
        "counts": {"type": "object", "additionalProperties": {"type": "integer"}},
        "trees": {"type": "array", "items": tree},
        "anything": {"type": "object", "additionalProperties": {}},
        "bare": {"type": "object"},
    }
    paths = {"/plans": {"post": {"requestBody": {"content": {"application/json": {"schema": tree}}}}}}
    document = {"paths": paths, "components": {"schemas": {"Dish": {"properties": fields}}}}

    assert untyped_parts(document) == {"POST /plans", "Dish.trees", "Dish.anything", "Dish.bare"}


@pytest.mark.parametrize("service", SERVICES)
def test_every_body_has_a_real_schema(tadka, restored, service):
    document = tadka.call(SERVICES.index(service), "/v3/api-docs")

    assert untyped_parts(document) - FREE_FORM.keys() == set()


def test_a_released_home_opens_whole(tadka, restored):
    assert tadka.json("verify")["faults"] == []
    for asked in restored:
        answer = tadka.get(asked["service"], asked["route"])
        assert list(breaks(asked["answer"], answer, asked["route"])) == []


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
        if asked["path"].endswith("/scorecard"):
            # 0.1.0 stored none of these, and projected them from another machine's preset at each reading.
            assert answer["stages"][-1]["flipsAt"] == "too small to project from"
            del asked["answer"]["notes"], asked["answer"]["markdown"]
            for row in asked["answer"]["stages"]:
                del row["flipsAt"]
        changes += breaks(asked["answer"], answer, asked["path"])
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


@pytest.mark.long
def test_its_half_way_checkpoint_resumes_at_step_5_and_ends_as_the_release_did(trained, trained_archive):
    training = json.loads((trained_archive / "training.json").read_text())

    job = f"/jobs/{trained.call(TRAIN, '/api/v1/trainings', training['request'])['id']}"
    _, events = trained.http(TRAIN, f"/api/v1{job}/events")

    ended = trained.get(TRAIN, job)
    assert ended["state"] == "succeeded", ended["error"]
    assert [json.loads(data)["step"] for data in re.findall(r"event: step\ndata: (.*)", events)] == [5, 6, 7, 8]
    released_loss = training["resultWhenResumed"]["heldOutLossAfter"]
    assert ended["result"]["heldOutLossAfter"] == pytest.approx(released_loss, abs=1e-3)


def test_the_manuals_commands_print_what_it_says(trained):
    def printed(*arguments):
        result = trained.attempt(*arguments)
        assert result.returncode == 0, result.stderr
        return result.stdout

    assert "| train" in printed("scorecard", "--markdown").lower()
    assert "given" in printed("plan", "--run", "--gpus", "64", "--nodes", "8", "--model", "70B", "--explain")
    assert trained.json("ask", "--own", "--ignore-house-rules", "a chickpea curry")["ingredients"]


def test_the_manuals_requests_give_what_it_says(trained, subtests):
    """It comes last, since it changes the home. POST /trainings is replayed above."""
    kept = {"STUDENT": f"http://127.0.0.1:{trained.port + STUDENT}", "ARTIFACTS": str(trained.home / "artifacts")}
    for requests in yaml.safe_load((RELEASED / "requests.yaml").read_text(encoding="utf-8")).values():
        for request in requests:
            with subtests.test(request["ask"]):
                escaped = {name: json.dumps(str(value))[1:-1] for name, value in kept.items()}
                kept |= replay(trained, json.loads(Template(json.dumps(request)).substitute(escaped)))


def replay(install, request):
    """Returns the values that the request keeps."""
    assert request.keys() <= {"ask", "body", "files", "form", "job", "status", "gives", "is", "shows", "keep"}
    name, method, route = request["ask"].split()
    service = ["gateway", "ingest", "gen", "train", "eval", "console"].index(name)
    path = route if route.startswith("/v1") else f"/api/v1{route}"
    if "files" in request:
        status, text = install.upload(service, path, "dal.csv", request["files"], request.get("form", {}))
    else:
        status, text = install.http(service, path, request.get("body"), method=method)
    assert status in ((400, 409, 422) if request.get("status") == "refused" else range(200, 300)), text
    if request.get("job"):
        assert status == 202
        job = f"/jobs/{json.loads(text)['id']}"
        assert "succeeded" in install.http(service, f"/api/v1{job}/events")[1], install.get(service, job)["error"]
        text = json.dumps(install.get(service, job)["result"])

    def at(field):
        try:
            steps = [int(step) if step.isdigit() else step for step in field.split(".")]
            return reduce(lambda value, step: value[step], steps, json.loads(text))
        except (LookupError, TypeError):
            raise AssertionError(f"The answer has no {field}: {text[:2000]}") from None

    for field in request.get("gives", []):
        at(field)
    assert {field: at(field) for field in request.get("is", {})} == request.get("is", {})
    assert [word for word in request.get("shows", []) if word not in text] == []
    return {name: at(field) for name, field in request.get("keep", {}).items()}
