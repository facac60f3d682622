import re
from pathlib import Path

import pytest


def caches_in_use(install):
    found = [re.search(r"-XX:AOTCache=(.*?\.aot) ", line) for line in install.processes()]
    return {Path(each[1]) for each in found if each}


@pytest.mark.long
def test_a_second_start_uses_caches_that_hold_no_secret_and_a_damaged_one_does_no_harm(new_install):
    install = new_install()
    install.json("up")
    install.json("down")
    assert not install.processes()

    install.json("up")
    caches = caches_in_use(install)
    assert len(caches) == 7  # the six services and the supervisor
    for secret in ("token", "database-password"):
        assert not any((install.home / secret).read_bytes().strip() in cache.read_bytes() for cache in caches)
    install.json("down")

    damaged = next(cache for cache in caches if cache.name.startswith("gen-service"))
    whole = damaged.rename(damaged.with_suffix(".whole"))
    try:
        damaged.write_bytes(whole.read_bytes()[:1_000_000])
        assert install.json("up")["ready"]
    finally:
        whole.replace(damaged)
