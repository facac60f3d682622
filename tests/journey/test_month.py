"""A household's month. Whatever the operator does in it, the same recipes, correction, rules and model answer her."""

import json
import os
import signal
import tarfile
from pathlib import Path

import pytest
import yaml

from tadka_worker.models.fetch import fetch

GATEWAY, INGEST, GEN, TRAIN, EVAL, CONSOLE = range(6)
MODELS = yaml.safe_load(Path(__file__).with_name("journey.yaml").read_text())["models"]
STUDENT = MODELS["student"]["model"]
SMALLEST_RUN = {
    "generate": {"rows": {"template": 12}, "mix": {"recipe": 1}},
    "train": {"steps": 2, "batchSize": 1, "validationRows": 1, "lora": {"rank": 2}},
    "evaluate": {"requests": 1, "seeds": 1, "maxTokens": 8},
}
OVERRIDE = {"override": "A test replays too few requests to pass a gate."}
# The model is asked for a few tokens, which are no recipe, so each request meets the model and then her corpus.
SHORT_ANSWERS = {"TADKA_GATEWAY_MAX_CALLS": "1", "TADKA_GATEWAY_MAX_TOKENS": "8"}
MONTH_SECONDS = 30 * 24 * 3600

RECIPES = {
    "Temple Dal": ["1 cup toor dal", "1 tsp cumin seeds"],
    "Tomato Dal": ["1 cup masoor dal", "2 tomatoes"],
    "Chickpea and Spinach Curry": ["2 cups chickpeas", "200 g spinach", "1 onion"],
    "Lemon Rice": ["1 cup rice", "1 lemon"],
    "Chicken Stew": ["500 g chicken", "2 carrots"],
}
RULES = "vegetarian, no peanuts"
REQUEST = "temple dal"


@pytest.mark.long
def test_the_same_recipes_correction_rules_and_model_answer_her_all_month(household, subtests):
    household.serve_her_own_recipes()
    household.save_her_rules()
    household.correct_a_recipe()
    household.promote_a_model()
    at_first = household.what_answers_her()

    for event in (
        household.fail_a_gate_with_another_student,
        household.cancel_a_run,
        household.run_the_demo,
        household.collect_garbage,
        household.back_up,
        household.restore_on_other_ports,
    ):
        with subtests.test(event.__name__):
            event()
            assert household.what_answers_her() == at_first


@pytest.fixture
def household(new_install, tmp_path):
    """It runs a packaged copy, whose demo.yaml can be made tiny without touching the checkout."""
    with tarfile.open(new_install().json("package", tmp_path)["archive"]) as archive:
        archive.extractall(tmp_path / "unpacked")
    root = next((tmp_path / "unpacked").iterdir())

    def new_home():
        install = new_install(root)
        install.environment.update(SHORT_ANSWERS)
        install.environment.pop("PYTHONPATH", None)
        return install

    return Household(new_home, tmp_path)


class Household:
    def __init__(self, new_home, folder):
        self.new_home = new_home
        self.folder = folder
        self.tadka = new_home()
        # A link shares the tiny model's converted file, where a copy would leave another in the cache for good.
        self.other_student = folder / "another-student"
        self.other_student.symlink_to(fetch(STUDENT).path)

    def serve_her_own_recipes(self):
        for title, ingredients in RECIPES.items():
            self.write_recipe(title, ingredients)
        self.tadka.json("up")
        corpus = self.tadka.json("ingest", self.folder / "recipes")
        assert corpus["kept"] == len(RECIPES)
        self.tadka.call(GATEWAY, "/api/v1/corpus", {"corpusId": corpus["id"]}, method="PUT")

    def save_her_rules(self):
        self.tadka.call(GATEWAY, "/kitchen/rules", {"text": RULES}, method="PUT")
        assert self.ask(REQUEST)["title"] == "Temple Dal"

    def correct_a_recipe(self):
        corpus = self.corpus_in_service()
        recipe = self.recipes_of(corpus)["Temple Dal"]
        correction = {"recipeId": recipe["id"], "allergens": ["peanuts"], "reason": "We fry it in groundnut oil"}
        job = self.tadka.call(INGEST, f"/api/v1/corpora/{corpus}/corrections", {"corrections": [correction]})
        assert self.ended(INGEST, job["id"])["state"] == "succeeded"
        self.tadka.eventually(lambda: self.corpus_in_service() != corpus)
        assert self.ask(REQUEST)["title"] == "Tomato Dal"

    def promote_a_model(self):
        """A recipe is added first, so the run makes a new corpus, into which the correction has to follow."""
        self.write_recipe("Cabbage Stir-Fry", ["1 cabbage", "1 tsp turmeric"])

        run = self.result_of(self.tadka.json("run", self.pipeline("hers", STUDENT, serve=OVERRIDE)))

        now = self.what_answers_her()
        assert run["promoted"]
        assert now["model"] == {"student": STUDENT, "adapter": run["adapterId"]}
        assert now["recipes"].keys() == {*RECIPES, "Cabbage Stir-Fry"}
        assert now["recipes"]["Temple Dal"]["allergens"] == ["peanuts"]
        assert [each["allergens"] for each in now["corrections"]] == [["peanuts"]]
        assert (now["rules"], now["offered"], now["offered without her rules"]) == (RULES, "Tomato Dal", "Temple Dal")

    def fail_a_gate_with_another_student(self):
        """An all but untuned student fails. One more recipe gives the run a corpus that must not be served."""
        self.write_recipe("Potato Soup", ["4 potatoes", "1 leek"])
        evaluate = {"requests": 2, "seeds": 3, "maxTokens": 600, "gate": {"minRequests": 1, "maxFailureRate": 0}}

        scorecard = self.tadka.json("run", self.pipeline("failing", self.other_student, evaluate=evaluate))

        assert [each["result"]["gate"] for each in scorecard["stages"] if each["stage"] == "evaluate"] == ["fail"]
        self.assert_kept_out(scorecard)

    def cancel_a_run(self):
        """Ctrl-C comes once her student has made room for the trainer."""
        train = {**SMALLEST_RUN["train"], "steps": 10_000}
        run = self.tadka.start("run", self.pipeline("cancelled", self.other_student, train=train, serve=OVERRIDE))
        self.tadka.eventually(lambda: run.poll() is not None or self.newest_job(TRAIN)["state"] == "running")
        causes = self.causes_of_differences()

        run.send_signal(signal.SIGINT)

        _, progress = run.communicate(timeout=300)
        assert (run.returncode, causes) == (130, {"run"}), progress
        for service in (CONSOLE, TRAIN):
            assert self.ended(service, self.newest_job(service)["id"])["state"] == "cancelled"

    def run_the_demo(self):
        """It keeps its own recipes and its override. Only its models and its sizes are changed."""
        preset = self.tadka.root / "pipelines/demo.yaml"
        tiny = {"models": models_with(self.other_student), **SMALLEST_RUN}
        preset.write_text(yaml.safe_dump({**yaml.safe_load(preset.read_text()), **tiny}))

        self.assert_kept_out(self.tadka.json("demo")["scorecard"])

    def collect_garbage(self):
        """gc spares what is new, so the artifacts are made a month older. A check leaves an upload for it to find."""
        self.write_recipe("Cucumber Salad", ["2 cucumbers", "1 lime"])
        self.tadka.json("run", "--check", self.pipeline("only checked", STUDENT))
        artifacts = self.tadka.home / "artifacts"
        for path in artifacts.rglob("*"):
            earlier = path.stat().st_mtime_ns - MONTH_SECONDS * 10**9
            os.utime(path, ns=(earlier, earlier))

        removed = [artifacts / each["path"] for each in self.tadka.json("gc", "--yes")["items"]]

        assert removed and not any(path.exists() for path in removed)

    def back_up(self):
        taken = self.tadka.json("backup", self.folder / "backup")

        assert self.tadka.json("verify", self.folder / "backup") == {"artifacts": taken["artifacts"], "faults": []}

    def restore_on_other_ports(self):
        """The old home is moved out of reach, so that the new one cannot lean on it."""
        old, self.tadka = self.tadka, self.new_home()
        old.json("down")
        old.home.rename(self.folder / "lost home")

        self.tadka.json("restore", self.folder / "backup")
        self.tadka.json("up")

        assert self.tadka.port != old.port

    def what_answers_her(self):
        """It only waits and asks: the install has to bring her student back by itself."""
        self.tadka.eventually(lambda: not self.causes_of_differences() & {"loading", "run"})
        service = self.tadka.json("status")["service"]
        assert service["differences"] == []

        dish = self.tadka.json("ask", "--own", REQUEST)
        audit = self.tadka.get(GATEWAY, f"/audit/{dish['id']}")
        assert "".join(audit["raw"]) and not audit.get("failure"), audit
        model = self.tadka.get(GATEWAY, f"/models/{audit['modelId']}")
        return {
            "in service": service,
            "servers": [(each["role"], each["model"]) for each in self.tadka.get(CONSOLE, "/engines")["items"]],
            "model": {"student": model["baseModel"], "adapter": model["adapterId"]},
            "recipes": self.recipes_of(service["corpusId"]),
            "corrections": self.tadka.get(INGEST, "/corrections")["items"],
            "rules": self.tadka.call(GATEWAY, "/kitchen/rules")["text"],
            "offered": dish["title"],
            "offered without her rules": self.ask(REQUEST, houseRules=False)["title"],
        }

    def assert_kept_out(self, scorecard):
        run = self.result_of(scorecard)
        assert not run["promoted"]
        assert run["corpusId"] != self.corpus_in_service()

    def write_recipe(self, title, ingredients):
        listed = "".join(f"- {line}\n" for line in [*ingredients, "1 tbsp oil", "1 tsp salt"])
        steps = "1. Heat the oil.\n2. Add everything else, and cook until done.\n"
        file = self.folder / "recipes" / f"{title}.md"
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"# {title}\n\n## Ingredients\n\n{listed}\n## Steps\n\n{steps}")

    def pipeline(self, name, student, **sections):
        file = self.folder / f"{name}.yaml"
        own = {"name": name, "models": models_with(student), "ingest": {"sources": [{"files": "recipes"}]}}
        file.write_text(yaml.safe_dump({**own, **SMALLEST_RUN, **sections}))
        return file

    def ask(self, request, **options):
        return self.tadka.call(GATEWAY, "/api/v1/recipes", {"request": request, **options})

    def corpus_in_service(self):
        return self.tadka.get(GATEWAY, "/corpus")["corpusId"]

    def recipes_of(self, corpus):
        status, lines = self.tadka.http(INGEST, f"/api/v1/corpora/{corpus}/recipes")
        assert status == 200, lines
        return {recipe["title"]: recipe for recipe in map(json.loads, lines.splitlines())}

    def causes_of_differences(self):
        return {each["cause"] for each in self.tadka.get(CONSOLE, "/service")["differences"]}

    def result_of(self, scorecard):
        return self.tadka.get(CONSOLE, f"/jobs/{scorecard['runId']}")["result"]

    def newest_job(self, service):
        return self.tadka.get(service, "/jobs")["items"][0]

    def ended(self, service, job):
        self.tadka.eventually(lambda: self.tadka.get(service, f"/jobs/{job}").get("finishedAt"))
        return self.tadka.get(service, f"/jobs/{job}")


def models_with(student):
    return {**MODELS, "student": {**MODELS["student"], "model": str(student)}}
