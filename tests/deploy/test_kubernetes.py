"""pipelines/kubernetes.yaml on the two-gpus overlay, against a real API server, with each pod run from its manifest."""

import json
import os
from pathlib import Path

import pytest

import cluster as clusters
import containers
import shipped
from containers import eventually
from tadka_bootstrap.places import ROOT

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        not {"TADKA_KUBERNETES", "TADKA_BUILDAH"} <= os.environ.keys(), reason="needs root on x86-64 Linux, and --all"
    ),
]

SECRETS = {"token": "the-token-of-this-test", "backend-key": "the-key-of-this-test", "database-password": "p4ssw0rd"}
PORTS = {"serve-gateway": 8080, "ingest": 8081, "gen": 8082, "train": 8083, "eval": 8084, "ops-console": 8085}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with containers.network(tmp_path_factory.mktemp("kubernetes")) as network, clusters.running_on(network) as started:
        cluster, start_nodes = started
        cluster.kubectl("apply", "--filename", Path(__file__).with_name("multus.yaml"))
        cluster.kubectl("wait", "--for=condition=Established", "crd", "--all")
        cluster.kubectl("apply", "--warnings-as-errors", "--kustomize", ROOT / "k8s/overlays/two-gpus")
        literals = [f"--from-literal={name}={value}" for name, value in SECRETS.items()]
        cluster.kubectl("--namespace=tadka", "create", "secret", "generic", "tadka", *literals)
        shipped.put_the_model_in(network.volume("tadka-shared") / "cache/models", owner=10001)
        start_nodes()
        for app in PORTS:
            address_once_ready(cluster, app)
        yield cluster


def address_once_ready(cluster, app):
    def ready():
        address = f"http://{cluster.address_of(app)}:{PORTS[app]}"
        return shipped.call(f"{address}/actuator/health/readiness")[0] == 200 and address

    return eventually(ready)


def operator_of(cluster):
    """With only the console's port, as a port-forward gives it."""
    variables = {"TADKA_URL": address_once_ready(cluster, "ops-console"), "TADKA_TOKEN": SECRETS["token"]}
    return shipped.Operator(variables, cluster.network.folder)


def on_our_hardware():
    """Each pod still asks for its GPU, and runs without it, and so without a fast loader. There is no RoCE."""
    pipeline = shipped.small("kubernetes.yaml")
    for role in pipeline["models"].values():
        role.update(device="auto", loader="safetensors")
    for arm in shipped.arms(pipeline):
        arm.update(device="auto", network={"rdma": "auto", "interfaceName": "eth0"})
    return pipeline


@pytest.mark.parametrize("name", ["kubernetes.yaml", "kubernetes-cpu.yaml"])
def test_the_api_server_takes_the_pods_of_the_shipped_file_within_the_services_role(cluster, name):
    operator = operator_of(cluster)

    assert operator.json("run", "--check", ROOT / "pipelines" / name)["name"] == name.removesuffix(".yaml")


def test_two_gpus_serve_every_stage_and_either_arm_is_served_and_rolled_back(cluster):
    operator, gateway = operator_of(cluster), address_once_ready(cluster, "serve-gateway")

    scorecard = operator.json("run", operator.file_of(on_our_hardware()))

    assert shipped.rows(scorecard) == shipped.BOTH_ARMS
    assert cluster.most_gpus_wanted == clusters.GPUS
    _, generate, lora, full, *_, serve = scorecard["stages"]
    assert shipped.measured_places(generate) == {"tadka-teacher-0 (teacher)", "tadka-teacher-2-0 (teacher)"}
    assert len(shipped.measured_places(lora)) == 2
    rank = next(pod for pod in cluster.started if "training" in clusters.name_of(pod))
    assert rank["spec"]["containers"][0]["resources"]["limits"] == {"nvidia.com/gpu": "1", "rdma/hca": "1"}
    assert rank["metadata"]["annotations"]["k8s.v1.cni.cncf.io/networks"] == "roce"
    assert not any(secret in json.dumps(cluster.started) for secret in SECRETS.values())
    operator.assert_tuned_cooks(gateway, SECRETS["token"])

    # Whichever arm has won, the other can take its place and give it back.
    other = (
        f"model={full['artifactId']}" if serve["artifactId"] == lora["artifactId"] else f"adapter={lora['artifactId']}"
    )
    without_a_judge = on_our_hardware()
    del without_a_judge["models"]["judge"]
    operator.json("run", "--no-rehearse", "--from", other, operator.file_of(without_a_judge))
    operator.assert_tuned_cooks(gateway, SECRETS["token"])
    restored = operator.json("rollback")["model"]
    assert (restored.get("adapterId") or restored["weightsId"]) == serve["artifactId"]
    await_the_student(cluster)
    operator.assert_tuned_cooks(gateway, SECRETS["token"])


def test_the_student_outlives_the_consoles_pod(cluster):
    (student,) = cluster.get("jobs")["items"]

    cluster.kubectl("--namespace=tadka", "delete", "pod", "--selector=app=ops-console")

    await_the_student(cluster)
    assert [job["metadata"]["uid"] for job in cluster.get("jobs")["items"]] == [student["metadata"]["uid"]]


def await_the_student(cluster):
    service = f"{address_once_ready(cluster, 'ops-console')}/api/v1/service"
    eventually(lambda: json.loads(shipped.call(service, SECRETS["token"])[1]).get("differences") == [])
