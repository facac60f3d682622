"""pipelines/compose.yaml, with each service run from its built image with what `docker compose config` gives it."""

import os
import subprocess
from pathlib import Path

import pytest

import compose_file
import containers
import shipped
from compose_file import PORTS, SECRETS
from containers import eventually
from tadka_bootstrap.checks import TEST_MODEL
from tadka_bootstrap.places import ROOT

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        not {"TADKA_COMPOSE", "TADKA_BUILDAH"} <= os.environ.keys(), reason="needs root on x86-64 Linux, and --all"
    ),
]

SCHEMATHESIS = "schemathesis==4.*"
NEEDS_A_GPU = ("--load-format=", "--gpu-memory-utilization=")
TOKEN = SECRETS["token"]


class Compose:
    def __init__(self, network):
        self.network = network
        self.services = compose_file.services(VLLM_MODEL=TEST_MODEL, TEACHER_MODEL=TEST_MODEL)
        self.running = {}

    def up(self, name):
        service = self.services[name]
        volumes = {
            each["target"]: self.network.volume(each.get("source", f"{name}-tmp")) for each in service["volumes"]
        }
        variables = dict(service["environment"])
        if service["image"].startswith("vllm/"):
            variables |= {"HF_HUB_CACHE": os.environ["HF_HUB_CACHE"], "HF_HUB_OFFLINE": "1"}
        self.running[name] = self.network.start(
            name,
            service["image"],
            entrypoint=service.get("entrypoint"),
            arguments=[word for word in service.get("command") or [] if not word.startswith(NEEDS_A_GPU)],
            variables=variables,
            volumes=volumes,
        )
        return self.running[name]

    def url(self, name):
        return f"http://{self.running[name].address}:{PORTS.get(name, 8000)}"

    def await_ready(self, name):
        container, probe = self.running[name], "/actuator/health/readiness" if name in PORTS else "/health"
        eventually(lambda: container.process.poll() is not None or shipped.call(self.url(name) + probe)[0] == 200)
        assert container.process.poll() is None, container.log.read_text()[-4000:]
        if name in PORTS:
            _, _, *health_check = self.services[name]["healthcheck"]["test"]
            on_its_network = ["nsenter", f"--target={container.process.pid}", "--net", ROOT / "deploy/entrypoint"]
            subprocess.run([*on_its_network, *health_check], check=True)


@pytest.fixture(scope="module")
def schemathesis():
    """Installed while this thread can still reach a registry."""
    tool, uv = Path(os.environ["TADKA_CACHE"], "schemathesis"), [os.environ["TADKA_UV"], "--quiet"]
    subprocess.run([*uv, "venv", "--allow-existing", "--python", os.environ["TADKA_PYTHON"], tool], check=True)
    subprocess.run([*uv, "pip", "install", "--python", tool, SCHEMATHESIS], check=True)
    return tool / "bin/schemathesis"


@pytest.fixture(scope="module")
def compose(tmp_path_factory, schemathesis):
    with containers.network(tmp_path_factory.mktemp("compose")) as network:
        compose = Compose(network)
        shipped.put_the_model_in(network.volume("shared") / "cache/models", owner=10001)
        database = compose.up("postgres")
        eventually(lambda: "ready to accept connections" in database.log.read_text())
        for name in PORTS:
            compose.up(name)
        for name in PORTS:
            compose.await_ready(name)
        yield compose


def test_the_pipeline_is_refused_until_its_servers_are_up_and_then_ends_in_a_recipe(compose):
    operator = shipped.Operator({"TADKA_URL": compose.url("ops-console"), "TADKA_TOKEN": TOKEN}, compose.network.folder)
    pipeline = shipped.small("compose.yaml")

    refused = operator.attempt("run", "--check", operator.file_of(pipeline)).stderr
    assert "models.student.endpoints: " in refused
    assert "train: settings.device is cuda, but PyTorch" in refused and "Container Toolkit" in refused

    servers = [name for name in ("vllm", "teacher") if compose.up(name)]
    for name in servers:
        compose.await_ready(name)
    pipeline["train"]["device"] = "cpu"
    scorecard = operator.json("run", operator.file_of(pipeline))

    assert [stage for stage, _ in shipped.rows(scorecard)] == ["ingest", "generate", "train", "evaluate", "serve"]
    operator.assert_tuned_cooks(compose.url("serve-gateway"), TOKEN)
    assert {file.stat().st_uid for file in (compose.network.volume("shared") / "artifacts").rglob("*")} == {10001}
    for container in compose.running.values():
        assert not any(secret in container.log.read_text() for secret in SECRETS.values()), container.log
    for name in servers:
        compose.running[name].stop()


def test_a_volume_that_the_images_user_cannot_write_stops_a_service_with_the_cure(compose):
    service, roots = compose.services["gen-service"], compose.network.folder / "belongs-to-root"
    roots.mkdir()

    stopped = compose.network.start(
        "stopped",
        service["image"],
        arguments=service["command"],
        variables=service["environment"],
        volumes={"/srv/tadka/shared": roots},
    )

    assert stopped.process.wait(600) != 0
    assert "give it the shared volume with chown" in stopped.log.read_text()


def test_the_key_that_compose_leaves_for_prometheus_opens_only_metrics(compose):
    once = compose.up("monitoring-secrets")
    assert once.process.wait(600) == 0, once.log.read_text()

    left = compose.network.volume("monitoring-secrets")
    assert (left / "grafana-password").read_text().strip()
    key = (left / "measurement-key").read_text().strip()
    for name in PORTS:
        assert shipped.call(f"{compose.url(name)}/actuator/prometheus", key)[0] == 200
        assert shipped.call(f"{compose.url(name)}/api/v1/jobs", key)[0] == 401


@pytest.mark.parametrize("service", PORTS)
def test_no_generated_request_gets_a_500_or_does_without_the_token(compose, schemathesis, service, tmp_path):
    """Here, because made-up addresses in a request can reach nothing from this network."""
    command = [
        *[schemathesis, f"--config-file={Path(__file__).with_name('schemathesis.toml')}", "run"],
        f"{compose.url(service)}/v3/api-docs",
        f"--header=Authorization: Bearer {TOKEN}",
        "--checks=not_a_server_error,ignored_auth",
        *["--phases=fuzzing", "--max-examples=20", "--seed=1", "--suppress-health-check=all", "--no-shrink"],
        *["--include-path-regex=^/(api|v1|kitchen)/", "--request-timeout=60"],
    ]

    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert result.returncode == 0, result.stdout[-6000:]
