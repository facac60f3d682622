from concurrent.futures import ThreadPoolExecutor, wait

from tadka_worker.nodes.meeting import meet


def test_the_first_node_starts_no_timeout_until_the_last_has_arrived(tmp_path):
    with ThreadPoolExecutor() as nodes:
        first = nodes.submit(meet, tmp_path, 0, 2, "192.0.2.1")
        went_ahead = wait([first], timeout=0.5).done
        place = meet(tmp_path, 1, 2, "192.0.2.2")

    assert not went_ahead
    assert place == first.result() and place[0] == "192.0.2.1"
