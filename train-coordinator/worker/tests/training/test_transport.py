import os
from pathlib import Path

import pytest

from tadka_worker.failures import CannotContinue
from tadka_worker.training.transport import Transport, of_every_rank, require_rdma

INFO = "spark-1:71:90 [0] NCCL INFO "
ROCE = f"{INFO}NET/IB : Using [0]rocep1s0f0:1/RoCE [RO]; OOB enp1s0f0np0:192.0.2.1<0>\n{INFO}Using network IB\n"
FALLBACK = (
    f"{INFO}NET/IB : No device found.\n{INFO}NET/Socket : Using [0]eth0:192.0.2.2<0>\n{INFO}Using network Socket\n"
)


@pytest.mark.parametrize(
    ("log", "name"),
    [
        (f"{INFO}NET/Plugin: Could not find: libnccl-net.so\n{ROCE}", "rdma"),
        (f"{INFO}Using network IBext_v8\n", "rdma"),
        (f"{ROCE}{INFO}Channel 01/0 : 0[0] -> 1[0] [send] via NET/Socket/0\n", "sockets"),
        (f"{INFO}Channel 00/0 : 1[0] -> 0[0] [receive] via NET/NCCL RDMA Plugin v10/0\n", "rdma"),
        (f"{INFO}Using network SPCX\n", "rdma"),
        (f"{INFO}Using network AWS Libfabric\n", "unknown"),
        (FALLBACK, "sockets"),
        (f"{INFO}NET/IB : Using [0]rocep1s0f0:1/RoCE\n", "unknown"),
        ("", "unknown"),
    ],
)
def test_only_a_chosen_network_counts(log, name):
    assert Transport.of(log).name == name


@pytest.mark.skipif("TADKA_REFERENCE_DATA" not in os.environ, reason="needs captured output")
@pytest.mark.parametrize(("capture", "name"), [("init-ib.log", "rdma"), ("channels-socket.log", "sockets")])
def test_reads_the_logs_in_nccls_own_guide(capture, name):
    assert Transport.of(Path(os.environ["TADKA_REFERENCE_DATA"], "telemetry/nccl", capture).read_text()).name == name


def test_one_rank_on_sockets_fails_a_job_that_requires_rdma():
    require_rdma([Transport.of(ROCE), Transport.of(ROCE)])
    with pytest.raises(CannotContinue, match=r"rank 1 fell back to TCP sockets: .* a container needs /dev/infiniband"):
        require_rdma([Transport.of(ROCE), Transport.of(FALLBACK)])
    with pytest.raises(CannotContinue, match="rank 0 does not show that it uses RDMA"):
        require_rdma([Transport.of(""), Transport.of(ROCE)])


def test_a_cpu_cannot_meet_the_requirement(group, tmp_path):
    with pytest.raises(CannotContinue, match="trains on a CPU"):
        require_rdma(of_every_rank(group, tmp_path))


def test_a_failure_to_register_memory_names_the_limit():
    log = "misc/ibvwrap.cc:213 NCCL WARN Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory"
    assert "ulimit -l" in Transport.of(log).cause
