"""One journey through all five stages, on real processes and a real model. The tests run in this order."""

import json
import os
import re
import signal
import socket
import subprocess
import tarfile
import urllib.error
import urllib.request
from pathlib import Path

import pytest
import yaml

from tadka_bootstrap import engine

GATEWAY, INGEST, GEN, TRAIN, EVAL, CONSOLE = SERVICES = range(6)
PIPELINE = Path(__file__).with_name("journey.yaml")
PRESETS = sorted((Path(__file__).parents[2] / "pipelines").glob("*.yaml"))
# A check calls their hosts, so tests/deploy, which has those, checks them.
WITH_OTHER_HOSTS = {"compose", "compose-cpu", "dgx-spark"}


@pytest.fixture(scope="module")
def scorecard(tadka):
    """A whole run, in the middle of which the console is killed."""
    tadka.json("up")
    run = tadka.start("run", "--json", PIPELINE)
    tadka.eventually(lambda: run.poll() is not None or tadka.get(TRAIN, "/jobs")["total"])
    os.kill(tadka.pid("ops-console"), signal.SIGKILL)
    output, progress = run.communicate(timeout=1200)
    assert run.returncode == 0, progress
    return json.loads(output)


def stage(scorecard, name):
    return next(each for each in scorecard["stages"] if each["stage"] == name)


def test_a_port_in_use_is_named_and_nothing_starts(tadka):
    with socket.create_server(("127.0.0.1", tadka.port + TRAIN)):
        refusal = tadka.attempt("up")

    assert refusal.returncode == 1
    assert f"Port {tadka.port + TRAIN}" in refusal.stderr
    assert tadka.processes() == []


def test_ctrl_c_leaves_no_process(tadka):
    up = tadka.start("up")
    tadka.eventually(lambda: any("ops-console" in line for line in tadka.processes()))
    up.send_signal(signal.SIGINT)
    up.communicate(timeout=300)

    assert up.returncode == 130
    assert tadka.processes() == []


def test_all_five_stages_do_real_work(scorecard):
    assert [each["stage"] for each in scorecard["stages"]] == ["ingest", "generate", "train", "evaluate", "serve"]
    assert all(each["cpuSeconds"] > 0 and not each["reused"] for each in scorecard["stages"])
    training = stage(scorecard, "train")["result"]
    assert training["heldOutLossAfter"] < training["heldOutLossBefore"]
    assert stage(scorecard, "evaluate")["result"]["gate"] == "too_few_samples"
    assert "recorded override" in stage(scorecard, "serve")["headline"]


def test_the_killed_console_came_back_and_repeated_no_stage(tadka, scorecard):
    assert tadka.get(CONSOLE, f"/jobs/{scorecard['runId']}")["attempt"] == 2
    assert [tadka.get(service, "/jobs")["total"] for service in (INGEST, GEN, TRAIN, EVAL)] == [1, 1, 1, 1]
    assert tadka.pid("teacher") is None


def test_the_corpus_is_tagged_and_holds_no_chickpea_and_spinach_dish(tadka, scorecard):
    _, lines = tadka.http(INGEST, f"/api/v1/corpora/{stage(scorecard, 'ingest')['artifactId']}/recipes?duplicates=true")
    recipes = [json.loads(line) for line in lines.splitlines()]

    def having(*words):
        return [each for each in recipes if all(word in " ".join(each["ingredients"]).lower() for word in words)]

    assert {each["diet"] for each in having("catfish")} == {"non_vegetarian"}
    assert any(each["duplicateOf"] for each in recipes)
    assert len({each["source"]["format"] for each in recipes}) == 4
    assert having("chickpea") and having("spinach") and not having("chickpea", "spinach")


def test_a_second_run_reuses_every_stage_and_says_so(tadka, scorecard):
    again = tadka.attempt("run", "--json", PIPELINE)

    made = [(each["artifactId"], each["reused"]) for each in json.loads(again.stdout)["stages"][:4]]
    assert made == [(each["artifactId"], True) for each in scorecard["stages"][:4]]
    assert again.stderr.count("Reused from an earlier run") == 4
    for first, reused in zip(scorecard["stages"][:4], json.loads(again.stdout)["stages"]):
        assert reused["measuredIn"]["runId"] == scorecard["runId"]
        assert all(reused[key] == first[key] for key in ("seconds", "phases", "flipsAt"))
    assert "Loaded the teacher" not in again.stderr


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("learningRate", "learningRat", "train.learningRat"),
        ("everySteps", "everyStep", "train.checkpoints.everyStep"),
        ("slotTokens", "slotsTokens", "models.teacher.slotsTokens"),
        ("teacherRequest", "teacherRequests", "generate.rows.teacherRequests"),
        ("seeds", "sedes", "evaluate.sedes"),
        ("files", "file", "ingest.sources[0].file"),
        ("serve", "serving", "serving"),
    ],
)
def test_a_misspelt_key_is_named_before_any_work(tadka, scorecard, tmp_path, right, wrong, named):
    misspelt = tmp_path / "misspelt.yaml"
    misspelt.write_text(
        PIPELINE.read_text().replace("../..", str(PIPELINE.parents[2])).replace(f"{right}:", f"{wrong}:")
    )
    runs_before = tadka.get(CONSOLE, "/runs")["total"]

    refusal = tadka.attempt("run", misspelt)

    assert refusal.returncode == 1
    assert f"{named}: is not a known key" in refusal.stderr
    assert tadka.get(CONSOLE, "/runs")["total"] == runs_before


@pytest.mark.parametrize(
    "preset", [path for path in PRESETS if path.stem not in WITH_OTHER_HOSTS], ids=lambda path: path.name
)
def test_each_preset_is_valid_and_lacks_here_only_what_it_is_written_for(tadka, scorecard, tmp_path, preset):
    copy = tmp_path / preset.name
    samples = str(PIPELINE.parents[2] / "samples/collection")
    copy.write_text(preset.read_text().replace("~/recipes", samples).replace("../samples/collection", samples))
    lack = "TADKA_VOLUME_CLAIM" if "kubernetes" in preset.stem else "device is cuda" if preset.stem == "cuda" else None

    checked = tadka.attempt("run", "--json", "--check", copy)

    if lack and checked.returncode:
        assert all(lack in refusal for refusal in re.split(r"; (?=\S+: )", checked.stderr)), checked.stderr
    else:
        assert json.loads(checked.stdout).get("name") == preset.stem, checked.stderr


@pytest.mark.parametrize("service", SERVICES)
def test_each_service_describes_itself_and_is_closed_without_the_token(tadka, scorecard, service):
    assert tadka.http(service, "/actuator/health/liveness", token=False)[0] == 200
    assert "tadka_jobs" in tadka.http(service, "/actuator/prometheus")[1]
    paths = json.loads(tadka.http(service, "/v3/api-docs")[1])["paths"]
    routes = [(path, method) for path in paths if path.startswith(("/api/", "/v1/")) for method in paths[path]]
    assert ("/api/v1/jobs/{id}", "get") in routes
    for path, method in routes:
        address = path.replace("{", "").replace("}", "")
        assert tadka.http(service, address, None if method == "get" else {}, token=False)[0] in (401, 403), path


def test_it_listens_on_loopback_alone_and_shows_no_secret(tadka, scorecard):
    listening = [
        line.split()[1].split(":")
        for table in ("tcp", "tcp6")
        for line in Path("/proc/net", table).read_text().splitlines()[1:]
        if line.split()[3] == "0A"
    ]
    ours = [address for address, port in listening if tadka.port <= int(port, 16) < tadka.port + 10]
    assert len(ours) == 8
    assert all(address.endswith("0100007F") for address in ours)

    visible = "".join(tadka.processes()) + "".join(
        log.read_text(errors="replace") for log in tadka.home.glob("logs/**/*.log")
    )
    for secret in ("token", "database-password"):
        assert (tadka.home / secret).read_text().strip() not in visible


def test_the_run_has_left_its_phases_tokens_and_outcome_in_the_metrics(tadka, scorecard):
    def metric(service, name, label=""):
        scrape = tadka.http(service, "/actuator/prometheus")[1]
        return sum(map(float, re.findall(rf"(?m)^{name}\{{.*{label}.*\}} (\S+)$", scrape)))

    assert all(metric(service, "tadka_phase_seconds_total") > 0 for service in (INGEST, GEN, TRAIN, EVAL, CONSOLE))
    assert metric(GEN, "tadka_teacher_tokens_total") > 0
    assert metric(TRAIN, "tadka_training_tokens_total") == stage(scorecard, "train")["result"]["timing"]["tokens"]
    assert metric(EVAL, "tadka_evaluation_gates_total", 'gate="too_few_samples"') == 1
    states = [run["state"] for run in tadka.get(CONSOLE, "/runs")["items"]]
    assert metric(CONSOLE, "tadka_jobs_ended", 'kind="run",outcome="succeeded"') == states.count("succeeded")


def test_the_cook_gets_a_recipe_that_keeps_her_rules(tadka, scorecard):
    recipe = tadka.json("ask", "--seed", "1", "a vegan curry with chickpeas, no coconut")

    assert recipe["origin"] in ("model", "corpus")
    assert recipe["ingredients"] and recipe["steps"]
    assert "coconut" not in recipe["markdown"].lower()
    _, check = tadka.http(EVAL, "/api/v1/checks", {"request": "vegan, with chickpeas", "answer": recipe["markdown"]})
    assert json.loads(check)["violations"] == []


def test_an_operator_elsewhere_tries_a_canary_and_rolls_it_back(tadka, scorecard, new_install, tmp_path):
    laptop = new_install()
    laptop.environment["TADKA_URL"] = f"http://127.0.0.1:{tadka.port + CONSOLE}"
    laptop.environment["TADKA_TOKEN"] = (tadka.home / "token").read_text().strip()

    def routes():
        listed = laptop.json("models")["routes"]
        return {each["alias"]: (each["modelId"], each["percent"], each["override"]) for each in listed}

    succeeded = laptop.json("runs", "--state", "succeeded", "--name", "journey")["items"]
    assert laptop.json("runs", "show", scorecard["runId"][:8]) in succeeded
    assert laptop.json("runs", "--state", "failed")["items"] == []

    before = routes()
    base, tuned = before["base"][0], before["tuned"][0]
    assert "--override" in laptop.attempt("promote", base[:8], "--share", "10").stderr
    assert laptop.json("promote", base[:8], "--share", "10", "--override", "A trial")["restModelId"] == tuned
    assert laptop.json("promote", base[:8], "--share", "50")["percent"] == 50
    assert laptop.json("rollback")["model"]["id"] == tuned
    assert routes() == before

    recipes = tmp_path / "dal.csv"
    recipes.write_text("title,ingredients,steps\nPlain Dal,1 cup red lentils;2 tbsp ghee;salt,Simmer it all.\n")
    assert tadka.get(INGEST, f"/corpora/{laptop.json('ingest', recipes)['id']}")
    assert laptop.json("status")["ready"]
    assert "own machine" in laptop.attempt("down").stderr
    assert not laptop.home.exists()


def test_the_scorecard_has_reasons_projections_and_a_page_with_charts(tadka, scorecard):
    assert all(each["flipsAt"] and 0 <= each["storageShare"] <= 1 for each in scorecard["stages"])
    decoding = next(phase for phase in stage(scorecard, "generate")["phases"] if phase["name"] == "teacher decoding")
    assert {"weights", "passes over the weights"} <= {figure["name"] for figure in decoding["evidence"]}
    assert "memory bandwidth" in {figure["name"] for figure in decoding["evidence"]}
    for row in scorecard["stages"]:
        assert sum(phase["seconds"] for phase in row["phases"]) <= row["seconds"] + 0.1
    assert stage(scorecard, "ingest")["flipsAt"] == "too small to project from"
    assert stage(scorecard, "serve")["phases"][0]["name"] == "load student"
    assert (
        stage(scorecard, "serve")["flipsAt"].startswith("flips below")
        and stage(scorecard, "serve")["folderBytesPerSecond"]
    )
    tadka.json("calibrate", "--seconds", "3", "--mebibytes", "16")
    assert tadka.json("scorecard", scorecard["runId"]) == scorecard
    model = next(each for each in tadka.json("plan", "--run")["target"] if each["name"] == "modelParameters")
    assert model["value"] == 134_515_008

    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
    console = f"http://127.0.0.1:{tadka.port + CONSOLE}/console"
    browser.open(f"{console}/sign-in", b"token=" + (tadka.home / "token").read_bytes().strip())
    page = browser.open(f"{console}/runs/{scorecard['runId']}").read().decode()
    assert page.count("<svg") == 2 * len(scorecard["stages"]) + 1
    assert "checkpoint stall" in page and "<td>corpus</td>" in page


def test_every_metric_of_the_dashboard_and_the_alerts_is_on_a_scrape(tadka, scorecard, tmp_path):
    port = tmp_path / "sys/class/infiniband/roce0/ports/1"
    files = {
        "state": "4: ACTIVE",
        "link_layer": "Ethernet",
        "hw_counters/out_of_buffer": "3",
        "hw_counters/packet_seq_err": "0",
        "hw_counters/local_ack_timeout_err": "0",
        "gid_attrs/ndevs/0": "e0",
        "/sys/block/sda/dev": "8:0",
        "/sys/fs/lustre/osc/pan-OST0000-osc-1/stats": "ost_write 2 samples [usec] 1 9 500000 81",
        "/proc/diskstats": "8 0 sda 0 0 0 0 0 0 0 0 0 0 0",
        "/proc/self/mountstats": "device nas:/ mounted on /mnt with fstype nfs4\n\tbytes:\t0 0 0 0 0 0 0 0",
    }
    for name, text in files.items():
        file = tmp_path / name[1:] if name.startswith("/") else port / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    (tmp_path / "ethtool").write_text("#!/bin/sh\necho rx_prio3_pause: 5\n")
    (tmp_path / "ethtool").chmod(0o700)
    node = {"TADKA_SYS_ROOT": str(tmp_path / "sys"), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    node |= {"TADKA_PROC_ROOT": str(tmp_path / "proc")}
    node |= {"TADKA_HOME": str(tmp_path / "home"), "TADKA_MEASUREMENT_KEY": tadka.json("measurement-key")["key"]}
    with tadka.start("agent", "--port", "0", **node) as agent:
        try:
            offset = int(agent.stdout.readline().split()[-1]) - tadka.port
            assert tadka.http(offset, "/api/v1/readings", token=False)[0] == 401
            scrape = "".join(tadka.http(service, "/actuator/prometheus")[1] for service in [*SERVICES, offset])
        finally:
            agent.terminate()

    monitoring = PIPELINE.parents[2] / "deploy/monitoring"
    rules = yaml.safe_load((monitoring / "alerts.yaml").read_text())["groups"][0]["rules"]
    panels = json.loads((monitoring / "dashboard.json").read_text())["panels"]
    queries = " ".join(each["expr"] for each in [*rules, *(target for panel in panels for target in panel["targets"])])
    named = set(re.findall(r"\b(?:tadka|disk|jvm|resilience4j)_\w+", queries))
    assert len(named) > 10
    assert named - set(re.findall(r"(?m)^\w+", scrape)) == set()
    for metric, label in re.findall(r'(tadka_\w+)\{(\w+="\w[\w-]*")\}', queries):
        assert re.search(rf"(?m)^{metric}\{{.*{label}", scrape), (metric, label)


@pytest.mark.long
@pytest.mark.skipif(not os.access("/dev/fuse", os.W_OK), reason="needs FUSE 3")
def test_the_experiments_on_a_run_end_in_a_page(tadka, scorecard, tmp_path):
    report = tadka.json("flip", "--out", tmp_path, scorecard["runId"])

    assert [stage["row"] for stage in report["stages"]] == ["ingest", "generate", "train", "evaluate", "serve"]
    assert [load["role"] for load in report["loads"]] == ["teacher", "student"]
    assert [trial["writers"] for trial in report["writers"]] == [1, 2]
    assert [trial["requests"] for trial in report["decoding"] if trial["role"] == "student"] == [1, 2, 4, 8]
    assert not any("was not measured" in note for note in report["notes"])
    assert (tmp_path / f"flip-{scorecard['number']}.html").read_text().count("<svg") == 12
    assert "| Full fine-tune | not in this run |" in (tmp_path / f"flip-{scorecard['number']}.md").read_text()
    assert tadka.json("scorecard", scorecard["runId"]) == scorecard


@pytest.mark.long
def test_each_export_opens_in_the_program_that_it_is_for(tadka, scorecard, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_DATASETS_CACHE", str(tmp_path / "cache"))
    import datasets
    from peft import AutoPeftModelForCausalLM
    from transformers import AutoModelForCausalLM, AutoTokenizer

    for form in ("adapter", "merged", "gguf", "dataset"):
        tadka.json("export", form, "--out", tmp_path / form, *(["--type", "f16"] if form == "gguf" else []))
    chat = [
        {"role": "system", "content": "You are a cook. Follow the request exactly."},
        {"role": "user", "content": "Dal"},
    ]
    tokenizer = AutoTokenizer.from_pretrained(tmp_path / "merged")
    prompt = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")

    def first_token(model):
        return tokenizer.decode(model(**prompt).logits[0, -1].argmax())

    wanted = first_token(AutoPeftModelForCausalLM.from_pretrained(tmp_path / "adapter"))
    assert first_token(AutoModelForCausalLM.from_pretrained(tmp_path / "merged")) == wanted
    assert first_words_of(tmp_path / "gguf/model.gguf", chat, tadka).startswith(wanted)
    assert set(datasets.load_dataset(str(tmp_path / "dataset"))) == {"train", "validation", "test"}
    card = (tmp_path / "merged/README.md").read_text()
    assert all(part in card for part in (chat[0]["content"], "held-out requests", "| Corpus |", "| Apache-2.0 |"))


def first_words_of(gguf, chat, tadka):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    body = json.dumps({"messages": chat, "temperature": 0, "max_tokens": 4}).encode()
    request = urllib.request.Request(
        f"http://127.0.0.1:{port}/v1/chat/completions", body, {"Content-Type": "application/json"}
    )

    def answer():
        try:
            return json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request))
        except OSError:
            return None

    with subprocess.Popen([engine.llama_server(), "--model", gguf, "--port", str(port)]) as server:
        try:
            return tadka.eventually(answer)["choices"][0]["message"]["content"]
        finally:
            server.terminate()


def test_a_folder_that_is_added_is_served_at_once_to_those_who_can_eat_it(tadka, scorecard, tmp_path):
    (tmp_path / "ours.md").write_text(
        "# Sunday Bowl\n\n## Ingredients\n- 1 cup rice\n- 1 tbsp ghee\n\n## Steps\n1. Boil the rice in the ghee."
    )
    tadka.call(GATEWAY, "/kitchen/people", {"name": "Guest", "text": "vegan"})

    assert [each["title"] for each in tadka.json("ingest", "--add", str(tmp_path))["added"]] == ["Sunday Bowl"]
    assert "1 tbsp ghee" in tadka.json("ask", "--not-eating", "guest", "Sunday bowl")["ingredients"]
    assert tadka.json("ask", "Sunday bowl")["ingredients"] == ["1 cup rice", "1 tbsp oil"]


def test_after_down_and_up_everything_is_still_there(tadka, scorecard):
    tadka.json("down")
    assert tadka.processes() == []
    assert tadka.attempt("status").returncode == 1

    tadka.json("up")
    assert tadka.json("scorecard", scorecard["runId"]) == scorecard
    assert tadka.json("ask", "Sunday bowl")["ingredients"] == ["1 cup rice", "1 tbsp oil"]
    question = {"model": "tuned", "messages": [{"role": "user", "content": "Hello"}], "max_tokens": 4}
    status, answer = tadka.http(GATEWAY, "/v1/chat/completions", question)
    assert status == 200, answer


@pytest.mark.long
def test_sharing_opens_the_form_alone_and_asks_for_the_passphrase(tadka, scorecard):
    # Another loopback address stands for the home network: a server bound to 127.0.0.1 does not answer on it.
    def answers(service, address="127.0.0.2"):
        with socket.socket() as probe:
            return probe.connect_ex((address, tadka.port + service)) == 0

    shared = tadka.json("share", "--host", "127.0.0.2")

    assert [service for service in SERVICES if answers(service)] == [GATEWAY]
    assert not answers(GATEWAY, "127.0.0.3")
    assert tadka.http(GATEWAY, "/", token=False)[0] == 401
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
    with pytest.raises(urllib.error.HTTPError, match="401") as door:
        browser.open(shared["address"])
    assert 'type="password"' in door.value.read().decode()
    assert "<textarea" in browser.open(shared["invitation"]).read().decode()
    assert tadka.json("share", "--host", "127.0.0.2")["passphrase"] is None

    tadka.json("share", "--off")
    assert not answers(GATEWAY)


@pytest.mark.long
def test_a_backup_opens_whole_in_a_packaged_copy_with_no_maven(tadka, scorecard, new_install, tmp_path):
    assert tadka.json("gc")["items"] == []
    # This run takes in the recipe that she added, so that the one after the move has nothing new to do.
    assert not stage(tadka.json("run", PIPELINE), "ingest")["reused"]
    taken = tadka.json("backup", tmp_path / "a backup")
    tadka.json("down")
    with tarfile.open(tadka.json("package", tmp_path)["archive"]) as archive:
        archive.extractall(tmp_path / "some folder")
    moved = new_install(next((tmp_path / "some folder").iterdir()))
    moved.environment["TADKA_MAVEN"] = "false"
    moved.environment.pop("PYTHONPATH", None)

    moved.json("restore", tmp_path / "a backup")
    assert moved.processes() == []
    assert moved.json("verify") == {"artifacts": taken["artifacts"], "faults": []}
    moved.json("up")

    assert moved.json("scorecard", scorecard["runId"]) == scorecard
    question = {"model": "tuned", "messages": [{"role": "user", "content": "Hello"}], "max_tokens": 4}
    assert moved.http(GATEWAY, "/v1/chat/completions", question)[0] == 200
    assert f":{tadka.port + 7}" not in json.dumps([moved.get(GATEWAY, "/models"), moved.get(CONSOLE, "/engines")])
    assert all(each["reused"] for each in moved.json("run", PIPELINE)["stages"][:4])
