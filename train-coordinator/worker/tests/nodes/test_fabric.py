import os
import sys
import tomllib
from pathlib import Path

import pytest

import tadka_worker
from tadka_worker.failures import CannotContinue
from tadka_worker.nodes import fabric, interfaces, libraries

LINK_LOCAL, IPV4 = "fe80:0000:0000:0000:0000:00ff:fe00:0001", "0000:0000:0000:0000:0000:ffff:c000:0201"


def write_port(devices, device, state="4: ACTIVE", link_layer="Ethernet", interface=None):
    files = {"state": state, "link_layer": link_layer}
    gids = [(LINK_LOCAL, "RoCE v2"), *([(IPV4, "IB/RoCE v1"), (IPV4, "RoCE v2")] if interface else [])]
    for index, (gid, kind) in enumerate(gids):
        files |= {f"gids/{index}": gid, f"gid_attrs/types/{index}": kind}
        files[f"gid_attrs/ndevs/{index}"] = interface if (gid, kind) == (IPV4, "RoCE v2") else "another"
    for name, content in files.items():
        file = devices / device / "ports/1" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content + "\n")


@pytest.fixture
def spark(tmp_path):
    """Two devices for the port that has a cable, and one for the port that has none."""
    write_port(tmp_path, "rocep1s0f0", interface="enp1s0f0np0")
    write_port(tmp_path, "roceP2p1s0f0", interface="enP2p1s0f0np0")
    write_port(tmp_path, "rocep1s0f1", state="1: DOWN")
    return fabric.find_ports(tmp_path)


@pytest.mark.parametrize(
    ("rdma", "interface", "variables"),
    [
        ("required", None, {"NCCL_IB_HCA": "=roceP2p1s0f0:1,rocep1s0f0:1"}),
        ("auto", "enp1s0f0np0", {"NCCL_IB_HCA": "=rocep1s0f0:1"}),
        ("auto", "wlan0", {"NCCL_IB_HCA": "=roceP2p1s0f0:1,rocep1s0f0:1"}),
        ("off", None, {"NCCL_IB_DISABLE": "1", "NCCL_NET": "Socket"}),
    ],
)
def test_nccl_is_given_the_usable_ports_by_their_exact_names(spark, rdma, interface, variables):
    assert fabric.variables(fabric.choose(spark, rdma, interface, node=0), rdma) == variables


def test_required_rdma_says_what_is_wrong_with_each_port(tmp_path):
    with pytest.raises(CannotContinue, match="node 1 cannot use RDMA: it has no RDMA device"):
        fabric.choose(fabric.find_ports(tmp_path), "required", None, node=1)
    write_port(tmp_path, "mlx5_0", state="1: DOWN")
    write_port(tmp_path, "mlx5_1")
    with pytest.raises(CannotContinue, match="mlx5_0:1 is DOWN; mlx5_1:1 has no RoCE v2 GID with an IPv4 address"):
        fabric.choose(fabric.find_ports(tmp_path), "required", None, node=1)
    assert fabric.variables(fabric.choose(fabric.find_ports(tmp_path), "auto", None, node=1), "auto") == {}


@pytest.mark.skipif("TADKA_REFERENCE_DATA" not in os.environ, reason="needs captured output")
@pytest.mark.parametrize(
    ("capture", "fault"), [("mlx5-infiniband", ""), ("mlx5-ethernet", "has no RoCE v2 GID with an IPv4 address")]
)
def test_reads_devices_captured_on_real_hosts(tmp_path, capture, fault):
    for row in Path(os.environ["TADKA_REFERENCE_DATA"], f"telemetry/roce/{capture}.tsv").read_text().splitlines():
        name, _, content = row.partition("\t")
        (tmp_path / "mlx5_0" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mlx5_0" / name).write_text(content)
    assert fabric.find_ports(tmp_path) == [fabric.Port("mlx5_0:1", "", fault)]


@pytest.mark.skipif(sys.platform != "linux", reason="nodes are Linux machines")
def test_an_interface_must_exist_here_and_have_an_address():
    assert interfaces.choose(None, ["of-the-pods-host", "lo"]) == ("lo", "127.0.0.1")
    with pytest.raises(CannotContinue, match=r"no interface absent0 .* one of .*\blo\b"):
        interfaces.choose("absent0", ["lo"])


def test_a_container_is_given_the_versions_that_the_worker_is_tested_with():
    project = tomllib.loads((Path(tadka_worker.__file__).parents[1] / "pyproject.toml").read_text())["project"]
    assert {f"{name}=={version}" for name, version in libraries.PINNED.items()} <= set(project["dependencies"])


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(libraries.PINNED, "not-installed", "1.0")
    with pytest.raises(CannotContinue, match="on node 1 lacks not-installed"):
        libraries.require(1, install=False)
