import os
from pathlib import Path

import pytest

from tadka_worker.failures import CannotContinue
from tadka_worker.training import lustre

FOLDER = Path("/mnt/my lustre/checkpoints")


def client(root, server, imports):
    mounts = f"/dev/sda1 / ext4 rw 0 0\n{server}:/kitchen /mnt/my\\040lustre lustre rw,flock 0 0\n"
    files = {"proc/self/mounts": mounts} | {f"proc/fs/lustre/osc/{name}/import": text for name, text in imports.items()}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def connected_to(nid):
    return f"import:\n    connection:\n       failover_nids: [ 192.0.2.9@tcp ]\n       current_connection: {nid}\n"


def test_the_targets_of_this_file_system_decide_and_not_its_management_server(tmp_path):
    imports = {
        "kitchen-OST0000-osc-ffff1": connected_to("0@lo"),
        "kitchen-OST0001-osc-ffff1": connected_to('"192.0.2.2@o2ib1"'),
        "kitchen-OST0001-osc-MDT0000": connected_to("192.0.2.2@tcp"),
        "other-OST0000-osc-ffff2": connected_to("192.0.2.3@tcp"),
    }
    root = client(tmp_path, "192.0.2.1@tcp", imports)

    assert lustre.networks(FOLDER, root) == {"lo", "o2ib"}
    assert lustre.networks(Path("/mnt/elsewhere"), root) == set()
    lustre.require_rdma({"lo", "o2ib"}, FOLDER, 0)


def test_where_no_target_can_be_read_the_mount_tells_and_tcp_is_not_rdma(tmp_path):
    found = lustre.networks(FOLDER, client(tmp_path, "192.0.2.1@tcp1:192.0.2.2@tcp1", {}))

    with pytest.raises(CannotContinue, match=r"rank 1 reaches the Lustre at .* over LNet's tcp\. Add an o2ib"):
        lustre.require_rdma(found, FOLDER, 1)


@pytest.mark.skipif("TADKA_REFERENCE_DATA" not in os.environ, reason="needs captured output")
def test_reads_a_real_clients_import(tmp_path):
    capture = Path(os.environ["TADKA_REFERENCE_DATA"], "telemetry/lustre/v2.10-osc-busy-import.txt").read_text()

    assert lustre.networks(FOLDER, client(tmp_path, "0@tcp", {"kitchen-OST0000-osc-ffff1": capture})) == {"o2ib"}
