import os
import subprocess

import pytest

from tadka_bootstrap.places import ROOT
from tadka_bootstrap.selection import NoSuchTest, Selection

SOURCES = {
    "libs/pan/src/test/java/dev/pan/FryTest.java": """
        class FryTest extends HeatContract {
            @ParameterizedTest @ValueSource(ints = {1, 2}) void browns(int minutes) { Stove.light(); }
            void wipe() {}
        }""",
    "libs/pan/src/test/java/dev/pan/HeatContract.java": "abstract class HeatContract { @Test void warms() {} }",
    "pot/src/test/java/dev/pot/BoilTest.java": "class BoilTest { @Test void bubbles() {} }",
    "tests/kit/src/main/java/dev/kit/Stove.java": 'class Stove { String gas = System.getenv("GAS"); }',
    "tests/meal/test_dal.py": "def soak():\n    pass\ndef test_soaks():\n    pass\ndef test_simmers():\n    pass\n",
}


@pytest.fixture
def checkout(tmp_path):
    for name, text in SOURCES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("FryTest", ["browns", "warms"]),
        ("FryTest#warms", ["warms"]),
        ("B*Test", ["bubbles"]),
        ("bubbles", ["bubbles"]),
        ("libs/pan/", ["browns", "warms"]),
        ("test_dal", ["test_soaks", "test_simmers"]),
        ("test_dal.py", ["test_soaks", "test_simmers"]),
        ("./tests/meal/test_dal.py::test_soaks", ["test_soaks"]),
        ("*simmer*", ["test_simmers"]),
    ],
)
def test_a_name_chooses_its_tests_and_no_others(checkout, pattern, names):
    assert [test.name for test in Selection(checkout, [pattern]).tests] == names


@pytest.mark.parametrize("pattern", ["", "Fry", "FryTest#wipe", "FryTest#bubbles", "HeatContract", "soak"])
def test_a_name_that_would_run_nothing_is_refused_even_beside_a_good_one(checkout, pattern):
    with pytest.raises(NoSuchTest, match=f"no test matches '{pattern}'"):
        Selection(checkout, ["BoilTest", pattern])


def test_each_runner_is_given_only_its_own_tests(checkout):
    java, python = Selection(checkout, ["warms", "BoilTest"]), Selection(checkout, ["test_soaks"])

    assert java.maven_arguments()[:4] == ["-pl", "libs/pan,pot", "-am", "-Dtest=dev/pot/BoilTest,dev/pan/FryTest#warms"]
    assert python.pytest_arguments() == ["tests/meal/test_dal.py::test_soaks"]
    assert java.pytest_arguments() == python.maven_arguments() == []


def test_a_test_needs_what_its_helper_classes_read(checkout):
    assert Selection(checkout, ["FryTest"]).reads("GAS")
    assert not Selection(checkout, ["BoilTest"]).reads("GAS")


def test_the_command_names_the_nearest_test_before_it_sets_anything_up(tmp_path):
    refusal = subprocess.run(
        [ROOT / "tadka", "test", "--only", "test_selecton"],
        env={**os.environ, "TADKA_CACHE": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
    )

    assert refusal.returncode == 2
    assert "no test matches 'test_selecton'. Did you mean test_selection?" in refusal.stderr
    assert not list(tmp_path.glob("cache/*"))
