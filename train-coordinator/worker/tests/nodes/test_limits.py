import resource

import pytest

from tadka_worker.failures import CannotContinue
from tadka_worker.nodes import libraries, limits


def test_a_pod_runs_as_many_threads_as_its_quota_allows(tmp_path, monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    for quota, cores in (("400000 100000", 4), ("50000 100000", 1), ("max 100000", 64)):
        (tmp_path / "cpu.max").write_text(f"{quota}\n")
        assert limits.usable_cores(tmp_path / "cpu.max") == cores


def test_rdma_needs_locked_memory_or_the_right_to_exceed_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (8 * 2**20, 8 * 2**20))
    monkeypatch.setattr(resource, "setrlimit", lambda *_: None)
    status = tmp_path / "status"

    status.write_text("CapEff:\t0000000000000000\nCapBnd:\t0000000000004000\n")
    assert limits.usable_rdma("auto", 1, status) == "off"
    with pytest.raises(CannotContinue, match=r"node 1 may lock only 8 MiB.*LimitMEMLOCK=infinity"):
        limits.usable_rdma("required", 1, status)
    status.write_text("CapEff:\t0000000000004000\n")
    assert limits.usable_rdma("required", 1, status) == "required"


def test_an_old_transformers_is_refused(monkeypatch):
    monkeypatch.setattr(libraries, "_version", lambda name: "4.57.1")

    with pytest.raises(CannotContinue, match="node 0 lacks Transformers 5"):
        libraries.require(0, install=False)
