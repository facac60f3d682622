"""The alerts, and the configurations that load them, in Prometheus's own checker."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif("TADKA_PROMTOOL" not in os.environ, reason="needs promtool, or Debian's packages"),
]


def promtool(*arguments):
    result = subprocess.run([os.environ["TADKA_PROMTOOL"], *arguments], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_a_dead_service_and_a_failed_run_raise_their_alerts():
    promtool("test", "rules", Path(__file__).with_name("alerts.test.yaml"))


def test_composes_configuration_is_valid():
    promtool("check", "config", "--syntax-only", ROOT / "deploy/monitoring/prometheus.yaml")


def test_the_configuration_for_an_install_is_valid_and_finds_its_key_and_rules(tmp_path):
    settings = {"TADKA_HOME": str(tmp_path / "a home"), "TADKA_TOKEN": "the-token-of-this-test", "TADKA_AGENTS": "node"}
    printed = subprocess.check_output([ROOT / "tadka", "prometheus"], env=os.environ | settings)
    (tmp_path / "prometheus.yml").write_bytes(printed)

    assert "rules found" in promtool("check", "config", tmp_path / "prometheus.yml")
