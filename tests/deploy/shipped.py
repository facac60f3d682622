"""A shipped pipeline cut down to two cores, and the operator who runs it."""

import json
import os
import shutil
import subprocess
import urllib.error
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import yaml

from tadka_bootstrap.checks import TEST_MODEL
from tadka_bootstrap.places import ROOT

# What every run overrides: the models, the sources and the sizes. Each test adds its addresses and its hardware.
SOURCES = [{"files": str(ROOT / "samples/collection")}]
ROWS = {"template": 40, "teacherRequest": 2, "teacherAnswer": 0, "teacherRecipe": 0, "note": 0}
ROLE_SIZES = {"slots": 16, "slotTokens": 1536}
TRAINING_SIZES = {"epochs": None, "steps": 2, "batchSize": 2, "validationRows": 2, "maxTokens": 512}
EVALUATION_SIZES = {"requests": 2, "seeds": 1, "maxTokens": 16}
OVERRIDE = "A test replays too few requests to pass a gate."


def load(name):
    # Through JSON, so that the arms no longer share their parts.
    return json.loads(json.dumps(yaml.safe_load((ROOT / "pipelines" / name).read_text())))


def arms(pipeline):
    return pipeline["train"] if isinstance(pipeline["train"], list) else [pipeline["train"]]


def small(name):
    pipeline = load(name)
    for role in pipeline["models"].values():
        role.update({"model": TEST_MODEL} if "endpoints" in role else {"model": TEST_MODEL, **ROLE_SIZES})
    pipeline["ingest"]["sources"] = SOURCES
    pipeline["generate"].update(rows=ROWS, retries=0, split={"validation": 0.1, "test": 0.1})
    for arm in arms(pipeline):
        arm.update(TRAINING_SIZES)
    pipeline["evaluate"].update(EVALUATION_SIZES)
    pipeline["serve"] = {"override": OVERRIDE}
    return pipeline


def put_the_model_in(hub_cache, owner=None):
    """No Hub can be reached from the tests' networks."""
    name = f"models--{TEST_MODEL.replace('/', '--')}"
    shutil.copytree(Path(os.environ["HF_HUB_CACHE"], name), hub_cache / name)
    if owner:
        subprocess.run(["chown", "-R", f"{owner}:{owner}", hub_cache.parent], check=True)


@dataclass
class Operator:
    variables: dict[str, str]
    folder: Path

    def attempt(self, *arguments):
        """What the command says as it goes can be followed in `said.log`."""
        with (self.folder / "said.log").open("a+") as said:
            start = said.tell()
            command = [ROOT / "tadka", *arguments]
            done = subprocess.run(
                command, env=os.environ | self.variables, stdout=subprocess.PIPE, stderr=said, text=True
            )
            said.seek(start)
            done.stderr = said.read()
        return done

    def json(self, command, *arguments):
        done = self.attempt(command, "--json", *arguments)
        assert done.returncode == 0, done.stderr[-6000:]
        return json.loads(done.stdout)

    def file_of(self, pipeline):
        (self.folder / "pipeline.yaml").write_text(yaml.safe_dump(pipeline))
        return self.folder / "pipeline.yaml"

    def assert_tuned_cooks(self, gateway, token):
        """A model of two steps rarely gets a whole recipe past the guard, so its own is asked for unguarded."""
        recipe = self.json("ask", "chana masala for 6, no onion")
        assert recipe["steps"] and not any("onion" in line for line in recipe["ingredients"])
        question = {"model": "tuned", "messages": [{"role": "user", "content": "A recipe for dal"}], "max_tokens": 48}
        status, reply = call(f"{gateway}/v1/chat/completions", token, question)
        assert status == 200, reply
        assert len(json.loads(reply)["choices"][0]["message"]["content"].split()) > 8, reply


def call(url, token="", body=None):
    """The status, which is 0 where nothing listens, and the text."""
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    request = urllib.request.Request(url, body and json.dumps(body).encode(), headers)
    try:
        with urllib.request.urlopen(request, timeout=600) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read().decode()
    except OSError as silence:
        return 0, str(silence)


def rows(scorecard):
    return [(row["stage"], row.get("arm")) for row in scorecard["stages"]]


def measured_places(row):
    figures = (figure["name"] for phase in row["phases"] for figure in phase["evidence"])
    return {name.removeprefix("CPU time on ") for name in figures if name.startswith("CPU time on ")}


BOTH_ARMS = [
    ("ingest", None),
    ("generate", None),
    *[(stage, arm) for stage in ("train", "evaluate") for arm in ("lora", "full")],
    ("serve", None),
]
