"""The home knows where its data lies, through real starts, stops and a restore."""

import shutil

import pytest

GATEWAY, INGEST = 0, 1
DAL = "# Plain dal\n\n## Ingredients\n\n- 1 cup toor dal\n- 1 tsp salt\n\n## Steps\n\n1. Boil the dal.\n2. Salt it.\n"


def allergens(install, line):
    results = install.call(INGEST, "/api/v1/diet/classify", {"recipes": [{"ingredients": [line]}]})["results"]
    return results[0]["allergens"]


@pytest.mark.long
def test_settings_that_are_given_once_hold_through_down_backup_and_restore(new_install, tmp_path):
    install, disk, words = new_install(), tmp_path / "big disk", tmp_path / "words"
    words.mkdir()
    (words / "family.txt").write_text("bluejar relish = bluejar | is fish\n")
    (tmp_path / "dal.md").write_text(DAL)
    token = "a token of the operator's own"
    once = {"TADKA_ARTIFACTS": str(disk), "TADKA_LEXICON": str(words), "TADKA_TOKEN": token}

    together = [install.start("up", **once), install.start("up", **once)]
    said = [each.communicate()[1] for each in together]
    assert [each.returncode for each in together] == [0, 0], said
    del install.environment["TADKA_PORT"]
    install.json("ingest", tmp_path / "dal.md")
    corpora = install.get(INGEST, "/artifacts/corpus")["items"]

    gateway = install.pid("serve-gateway")
    stranding = install.start("up", TADKA_ARTIFACTS=str(tmp_path / "empty disk"))
    assert "would be left behind" in stranding.communicate()[1]
    assert (stranding.returncode, install.pid("serve-gateway")) == (1, gateway)

    install.json("down")
    assert install.json("backup", tmp_path / "backup")["artifacts"] == 2
    assert install.json("verify", tmp_path / "backup")["faults"] == []
    shutil.rmtree(disk / "corpus")
    assert corpora[0]["id"] in install.attempt("verify").stdout
    assert install.attempt("backup", tmp_path / "lacking").returncode == 1
    shutil.rmtree(words)
    assert "lexicon is not in" in install.attempt("up").stderr

    restored = new_install()
    restored.json("restore", tmp_path / "backup")
    del restored.environment["TADKA_PORT"]
    restored.json("up")
    assert restored.get(INGEST, "/artifacts/corpus")["items"] == corpora
    assert allergens(restored, "1 tbsp bluejar") == ["fish"]
    assert (restored.home / "token").read_text().strip() == token
