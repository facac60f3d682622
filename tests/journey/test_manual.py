import re
import shlex
import subprocess
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page.name, path, anchor)


def test_the_launcher_still_takes_its_released_commands():
    """The command line and the benchmarks parse the others in tests of their own."""
    lines = [
        shlex.split(line, comments=True) for line in (ROOT / "tests/released/commands.txt").read_text().split("\n")
    ]
    for command in ("test", "package", "engine"):
        usage = subprocess.check_output([ROOT / "tadka", command, "--help"], text=True)
        flags = {word for line in lines if line[:1] == [command] for word in line if word.startswith("--")}

        assert usage.startswith(f"usage: ./tadka {command}")
        assert flags <= set(re.findall(r"--[\w-]+", usage))


def test_every_alert_has_its_entry_in_the_runbook():
    rules = yaml.safe_load((ROOT / "deploy/monitoring/alerts.yaml").read_text())["groups"][0]["rules"]

    assert {rule["annotations"]["runbook"] for rule in rules} == {
        f"docs/runbook.md#{anchor}" for anchor in anchors(ROOT / "docs/runbook.md") - {"runbook"}
    }
