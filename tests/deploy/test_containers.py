"""What Compose and the manifests would start, started from the jars in namespaces that stand in for containers."""

import json
import os
import re
import shlex
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
import yaml

from tadka_bootstrap import builds, jdk, postgresql

ROOT = Path(__file__).parents[2]
PORTS = {
    "serve-gateway": 8080,
    "ingest-service": 8081,
    "gen-service": 8082,
    "train-coordinator": 8083,
    "eval-service": 8084,
    "ops-console": 8085,
}
SECRETS = {"token": "the-token-of-this-test", "backend-key": "the-key-of-this-test", "database-password": "p4ssw0rd"}
DOT_ENV = dict(zip(["TADKA_TOKEN", "TADKA_BACKEND_KEY", "POSTGRES_PASSWORD"], SECRETS.values()))
SCHEMATHESIS = "schemathesis==4.*"

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif("TADKA_COMPOSE" not in os.environ, reason="needs Linux on x86-64, and ./tadka test --all"),
]


def compose_config(variables):
    command = [os.environ["TADKA_COMPOSE"], "--env-file=/dev/null", "--profile=*", "config", "--format=json"]
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)


def from_compose():
    services = json.loads(compose_config(DOT_ENV).stdout)["services"]
    return {name: (services[name]["command"], services[name]["environment"]) for name in PORTS}


def manifests():
    rendered = subprocess.check_output([os.environ["TADKA_KUBECTL"], "kustomize", ROOT / "k8s/overlays/cpu"])
    return {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(rendered)}


def from_manifests():
    objects = manifests()
    started = {}
    for name, port in PORTS.items():
        (container,) = objects["Deployment", name]["spec"]["template"]["spec"]["containers"]
        assert container["ports"][0]["containerPort"] == objects["Service", name]["spec"]["ports"][0]["port"] == port
        variables = dict(objects["ConfigMap", container["envFrom"][0]["configMapRef"]["name"]]["data"])
        for each in container["env"]:
            value = each["value"] if "value" in each else SECRETS[each["valueFrom"]["secretKeyRef"]["key"]]
            variables[each["name"]] = re.sub(r"\$\((\w+)\)", lambda found, known=variables: known[found[1]], value)
        started[name] = (container["args"], variables)
    return started


class Containers:
    """One network with nothing but loopback, on which every container's name resolves, and the image's /srv."""

    def __init__(self, holder):
        self.enter = ["nsenter", f"--target={holder.pid}", "--mount", "--net", "--"]

    def run(self, *command, **options):
        return subprocess.run([*self.enter, *command], capture_output=True, text=True, **options)

    def sh(self, script):
        result = self.run("sh", "-ec", script)
        assert result.returncode == 0, result.stderr


@contextmanager
def ending(process):
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@pytest.fixture(scope="module", params=[from_compose, from_manifests], ids=["compose", "kubernetes"])
def containers(request, tmp_path_factory):
    if "TADKA_SSHD" not in os.environ:
        pytest.skip("needs root, for network namespaces")
    logs, java_home, pg = tmp_path_factory.mktemp("containers"), jdk.java_home(), postgresql.programs()
    dockerfile = (ROOT / "Dockerfile").read_text()
    image = dict(re.findall(r"(?m)^ENV (\w+)=(\S+)$", dockerfile), PATH=f"{java_home}/bin:/usr/bin:/bin")
    entrypoint = json.loads(re.search(r"(?m)^ENTRYPOINT (.+)$", dockerfile)[1])
    database = f"unshare --user {shlex.quote(str(pg))}"
    with ExitStack() as running:
        holder = subprocess.Popen(
            ["unshare", "--mount", "--net", "sh", "-c", "echo; exec sleep 3600"], stdout=subprocess.PIPE
        )
        running.enter_context(ending(holder)).stdout.readline()
        inside = Containers(holder)
        running.callback(inside.run, "sh", "-c", f"{database}/pg_ctl --pgdata /srv/db --mode=immediate stop")
        inside.sh(f"""
            ip link set lo up
            mount -t tmpfs srv /srv
            mkdir -p /srv/tadka/lib /srv/tadka/home /srv/tadka/shared
            mount --bind {shlex.quote(str(builds.current(java_home)))} /srv/tadka/lib
            cp {shlex.quote(str(ROOT / "deploy/entrypoint"))} /srv/tadka
            echo 127.0.0.1 localhost $(hostname) postgres vllm {" ".join(PORTS)} >/srv/hosts
            mount --bind /srv/hosts /etc/hosts
            echo {SECRETS["database-password"]} >/srv/password
            {database}/initdb --username=tadka --auth=scram-sha-256 --pwfile=/srv/password -E UTF8 --no-sync /srv/db
            {database}/pg_ctl --pgdata /srv/db --log /srv/db.log -o '-c unix_socket_directories=' --wait start
            PGPASSWORD=$(cat /srv/password) {database}/createdb --host=postgres --username=tadka tadka
        """)
        processes = {}
        for name, (arguments, variables) in request.param().items():
            log = running.enter_context((logs / name).open("w"))
            command = [*inside.enter, *entrypoint, *arguments]
            process = subprocess.Popen(command, env={**image, **variables}, stdout=log, stderr=log)
            processes[name] = running.enter_context(ending(process))
        deadline = time.monotonic() + 600
        for name, port in PORTS.items():
            while inside.run(*entrypoint, "ready", str(port)).returncode != 0:
                assert processes[name].poll() is None and time.monotonic() < deadline, (logs / name).read_text()
                time.sleep(1)
        inside.logs, inside.source, inside.image = logs, request.param, image
        yield inside


def test_compose_has_no_default_secret_and_publishes_nothing_beyond_loopback():
    for missing in DOT_ENV:
        refusal = compose_config({name: value for name, value in DOT_ENV.items() if name != missing})
        assert refusal.returncode != 0
        assert missing in refusal.stderr

    services = json.loads(compose_config(DOT_ENV).stdout)["services"]
    assert {port["host_ip"] for each in services.values() for port in each.get("ports", [])} == {"127.0.0.1"}
    assert "ports" not in services["vllm"]


def test_each_container_holds_only_the_secrets_that_it_uses():
    call_models = {"serve-gateway", "gen-service", "eval-service", "ops-console"}
    composed = json.loads(compose_config(DOT_ENV).stdout)

    def in_compose(secret):
        return {name for name, service in composed["services"].items() if SECRETS[secret] in json.dumps(service)}

    def in_kubernetes(secret):
        return {name for (_, name), each in manifests().items() if f'"key": "{secret}"' in json.dumps(each)}

    assert "secrets" not in composed
    assert in_compose("token") == {*PORTS, "monitoring-secrets"}
    assert in_kubernetes("token") == set(PORTS)
    assert in_compose("backend-key") == {*call_models, "vllm", "llama-server"}
    assert in_kubernetes("backend-key") == {*call_models, "vllm"}
    assert in_kubernetes("measurement-key") == {"agent"}


def test_the_key_that_compose_leaves_for_prometheus_opens_only_metrics(containers):
    once = json.loads(compose_config(DOT_ENV).stdout)["services"]["monitoring-secrets"]

    made = containers.run(*once["entrypoint"], env={**containers.image, **once["environment"]})

    assert made.returncode == 0, made.stderr
    containers.sh("test -s /srv/tadka/shared/grafana-password")
    key = containers.run("cat", "/srv/tadka/shared/measurement-key").stdout.strip()
    curl = ["curl", "--silent", "--output", "/dev/null", "--write-out", "%{http_code}", "--oauth2-bearer", key]
    for name, port in PORTS.items():
        assert containers.run(*curl, f"http://{name}:{port}/actuator/prometheus").stdout == "200"
        assert containers.run(*curl, f"http://{name}:{port}/api/v1/jobs").stdout == "401"


def test_prometheus_takes_the_alerts_and_the_dashboards_queries(tmp_path):
    panels = json.loads((ROOT / "deploy/monitoring/dashboard.json").read_text())["panels"]
    queries = [{"record": "panel", "expr": target["expr"]} for panel in panels for target in panel["targets"]]
    (tmp_path / "panels.yaml").write_text(json.dumps({"groups": [{"name": "panels", "rules": queries}]}))
    files = [str(ROOT / "deploy/monitoring/alerts.yaml"), "panels.yaml"]
    (tmp_path / "prometheus.yml").write_text(json.dumps({"rule_files": files}))
    command = [os.environ["TADKA_PROMETHEUS"], "--web.listen-address=127.0.0.1:0"]

    # It ends at once on a rule that it cannot read.
    with ending(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True)) as prometheus:
        assert any("Server is ready" in line for line in prometheus.stderr)


def test_the_console_reaches_every_service_by_its_name(containers):
    pipeline = {
        "name": "names",
        "models": {role: {"model": "m", "endpoints": ["http://vllm:8000"]} for role in ("teacher", "student")},
        "ingest": {"sources": [{"gutenberg": 1}]},
    }
    curl = ["curl", "--silent", "--fail-with-body", "--header", f"Authorization: Bearer {SECRETS['token']}"]

    checked = containers.run(*curl, "--json", json.dumps(pipeline), "http://ops-console:8085/api/v1/runs/check")

    assert checked.returncode == 0, checked.stdout
    relayed = [f"http://ops-console:8085/services/{name}/api/v1/jobs" for name in ("gateway", "ingest", "gen", "train")]
    listed = containers.run(*curl, "--fail-early", *relayed)
    assert listed.returncode == 0, listed.stdout
    for log in containers.logs.iterdir():
        assert not any(secret in log.read_text() for secret in SECRETS.values()), log


@pytest.mark.parametrize("service", PORTS)
def test_no_generated_request_gets_a_500_or_does_without_the_token(containers, service, tmp_path):
    """Here, because made-up addresses in a request can reach nothing from this network."""
    if containers.source is not from_compose:
        pytest.skip("once is enough")
    tool = Path(os.environ["TADKA_CACHE"], "schemathesis")
    uv = [os.environ["TADKA_UV"], "--quiet"]
    subprocess.run([*uv, "venv", "--allow-existing", "--python", os.environ["TADKA_PYTHON"], tool], check=True)
    subprocess.run([*uv, "pip", "install", "--python", tool, SCHEMATHESIS], check=True)

    result = containers.run(
        *["env", f"--chdir={tmp_path}", tool / "bin/schemathesis"],
        *[f"--config-file={Path(__file__).with_name('schemathesis.toml')}", "run"],
        f"http://{service}:{PORTS[service]}/v3/api-docs",
        f"--header=Authorization: Bearer {SECRETS['token']}",
        "--checks=not_a_server_error,ignored_auth",
        *["--phases=fuzzing", "--max-examples=20", "--seed=1", "--suppress-health-check=all", "--no-shrink"],
        *["--include-path-regex=^/(api|v1|kitchen)/", "--request-timeout=60"],
    )

    assert result.returncode == 0, result.stdout[-6000:]
