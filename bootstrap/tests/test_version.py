import json
import os
import subprocess
import tarfile

from tadka_bootstrap import package
from tadka_bootstrap.places import ROOT
from tadka_bootstrap.version import Version

POM = '<project xmlns="urn:pom"><parent><version>4.0</version></parent><version>1.2.3</version></project>'


def test_a_checkout_gives_its_own_version_and_commit_and_says_if_it_was_edited(tmp_path):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"]
        return subprocess.check_output(["git", *identity, *arguments], cwd=tmp_path, text=True).strip()

    (tmp_path / "pom.xml").write_text(POM)
    assert str(Version.of(tmp_path)) == "Tadka 1.2.3"

    git("init")
    git("add", ".")
    git("commit", "--message=First")
    assert Version.of(tmp_path) == Version("1.2.3", git("rev-parse", "HEAD"), False)

    (tmp_path / "pom.xml").write_text(POM + "\n")
    assert str(Version.of(tmp_path)) == f"Tadka 1.2.3 (commit {git('rev-parse', 'HEAD')[:12]}, modified)"


def test_a_packaged_copy_gives_the_version_that_it_was_made_from_and_sets_nothing_up(tmp_path):
    (tmp_path / "tadka-cli-1.jar").touch()
    with tarfile.open(package.write(tmp_path, tmp_path)) as archive:
        archive.extractall(tmp_path)
    places = {"TADKA_CACHE": str(tmp_path / "cache"), "TADKA_HOME": str(tmp_path / "home")}

    printed = subprocess.check_output([tmp_path / "tadka-1/tadka", "--version", "--json"], env=os.environ | places)

    assert Version(**json.loads(printed)) == Version.of(ROOT)
    assert not any(map(os.path.exists, places.values()))
