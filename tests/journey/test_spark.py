"""Ingest on Spark, against the same sources on one machine."""

import json
import os
import random
import signal
import subprocess
import time
from collections import Counter

import pytest

pytestmark = pytest.mark.long

INGEST = 1
FOODS = (
    "rice peas okra cumin ginger garlic onion tomato mint lime millet barley leek carrot beetroot fennel "
    "paneer chicken zarbit cabbage turnip radish mango coconut cashews sesame tamarind jaggery"
)


def write_sources(folder):
    """Each recipe drifts from an earlier one, often of another file, so that chains of near copies cross the splits."""
    draws, recipes, foods = random.Random(1), [], FOODS.split()
    for number in range(6000):
        if recipes and draws.random() < 0.5:
            recipe = draws.choice(recipes)
            changed = [f"1 cup {draws.choice(foods)}" if draws.random() < 0.08 else it for it in recipe["ingredients"]]
            recipes.append({**recipe, "ingredients": changed})
        else:
            lines = [f"1 cup {food}" for food in draws.sample(foods, 13)]
            recipes.append({"title": f"Stew {number}", "ingredients": lines, "steps": ["Simmer it all."]})
    folder.mkdir()
    for part in range(30):
        lines = [*map(json.dumps, recipes[part::30]), "{not a recipe"]
        (folder / f"stews-{part:02}.jsonl").write_text("\n".join(lines))
    recipe = {"@type": "Recipe", "name": "Crawled dal", "recipeIngredient": ["1 cup lentils"]}
    page = f'<html><script type="application/ld+json">{json.dumps(recipe)}</script></html>'
    http = f"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n{page}"
    head = "WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.org/dal\r\n"
    head += f"Content-Type: application/http; msgtype=response\r\nContent-Length: {len(http)}\r\n\r\n"
    (folder / "crawl.warc").write_bytes(f"{head}{http}\r\n\r\n".encode())


@pytest.fixture
def cluster(tadka, new_install, tmp_path):
    spark, port = tadka.json("spark"), new_install().port
    address = f"spark://127.0.0.1:{port}"
    variables = {
        **os.environ,
        "JAVA_HOME": spark["javaHome"],
        "SPARK_HOME": spark["home"],
        "SPARK_LOCAL_IP": "127.0.0.1",
    }

    def start(kind, pages, *options):
        command = [f"{spark['home']}/bin/spark-class", f"org.apache.spark.deploy.{kind}", "--host", "127.0.0.1"]
        with (tmp_path / f"{pages}.log").open("w") as log:
            return subprocess.Popen(
                [*command, "--webui-port", str(pages), *options], env=variables, stdout=log, stderr=log, process_group=0
            )

    master = start("master.Master", port + 1, "--port", str(port))
    folders = [tmp_path / "one", tmp_path / "other"]
    workers = [start("worker.Worker", port + 2 + n, "-c", "1", "-d", each, address) for n, each in enumerate(folders)]
    yield address, workers[0], folders[0]
    for process in [master, *workers]:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def test_a_cluster_that_loses_a_worker_makes_the_corpus_that_one_machine_does(tadka, cluster, tmp_path):
    address, worker, its_folder = cluster
    write_sources(tmp_path / "sources")
    tadka.environment["SPARK_LOCAL_IP"] = "127.0.0.1"
    tadka.json("up")
    here = tadka.json("ingest", str(tmp_path / "sources"), str(tadka.root / "samples/collection"))
    sources = tadka.get(INGEST, f"/corpora/{here['id']}")["parameters"]["sources"]

    job = tadka.call(INGEST, "/api/v1/corpora", {"sources": sources, "engine": "spark", "master": address})

    def state():
        found = tadka.get(INGEST, f"/jobs/{job['id']}")
        assert found["state"] != "failed", found
        return found

    # By then it holds signatures and shuffled rows that have to be made again.
    tadka.eventually(lambda: state().get("message") == "De-duplicating")
    time.sleep(5)
    assert state()["state"] == "running"
    assert list(its_folder.glob("app-*/0")) or list(its_folder.glob("app-*/1"))
    os.killpg(worker.pid, signal.SIGKILL)
    tadka.eventually(lambda: state()["state"] == "succeeded")
    there = state()["result"]

    assert {**there, "id": here["id"]} == here
    assert here["duplicates"] > 1000
    for route in ("recipes?duplicates=true", "recipes?q=crawled", "rejects?size=100", "unknown-ingredients"):
        ours, theirs = (tadka.http(INGEST, f"/api/v1/corpora/{each['id']}/{route}") for each in (here, there))
        assert ours[0] == 200
        assert ours[1]
        assert theirs == ours, route
    parts = Counter(file.name.partition("-0")[0] for file in (tadka.home / "artifacts/corpus" / there["id"]).iterdir())
    assert parts["recipes"] == parts["duplicates"] > 1
    assert [phase["name"] for phase in state()["profile"]["phases"]] == ["unify", "tag", "de-duplicate"]
