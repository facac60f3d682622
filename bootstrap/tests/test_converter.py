import io
import tarfile
from pathlib import Path

import pytest

from tadka_bootstrap import converter, llama_sources, main, pypi_tools
from tadka_bootstrap.steps import SetupFailed

WANTED = {converter.SCRIPT, "conversion/llama.py", "gguf-py/gguf/quants.py"}


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """The hash that each download was to have."""
    monkeypatch.setenv("TADKA_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("TADKA_CONVERTER", raising=False)
    asked = []

    def download(_name, _version, sha256, folder, _uv):
        asked.append(sha256)
        with tarfile.open(folder / "sources.tar.gz", "w:gz") as archive:
            for name in ["LICENSE.md", *(f"vendor/llama.cpp/{path}" for path in [*WANTED, "src/llama.cpp"])]:
                archive.addfile(tarfile.TarInfo(f"package/{name}"), io.BytesIO())
        return folder / "sources.tar.gz"

    monkeypatch.setattr(pypi_tools, "source_archive", download)
    return asked


def test_only_the_converter_is_kept_of_the_archive_and_it_is_fetched_once(downloads):
    folder = Path(converter.prepare()["TADKA_CONVERTER"])

    assert converter.prepare() == {"TADKA_CONVERTER": str(folder)}
    assert downloads == [llama_sources.SHA256]
    assert {str(file.relative_to(folder)) for file in folder.parent.rglob("*") if file.is_file()} == WANTED


def test_a_folder_of_the_users_that_holds_no_converter_is_named(downloads, tmp_path, monkeypatch):
    monkeypatch.setenv("TADKA_CONVERTER", str(tmp_path))

    with pytest.raises(SetupFailed, match="TADKA_CONVERTER names a folder without"):
        converter.prepare()


def test_an_install_starts_without_the_converter_and_says_what_it_lacks(downloads, monkeypatch, capsys):
    def refuse(*_):
        raise SetupFailed("No network.")

    monkeypatch.setattr(pypi_tools, "source_archive", refuse)

    assert main._converter_if_possible() == {}
    assert "no new model or adapter" in capsys.readouterr().err
