from textwrap import dedent

import pytest

from extraction.command import main


@pytest.fixture
def extract(capfd, tmp_path, monkeypatch):
    """Runs the command in an empty folder, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(list(map(str, arguments)))
        out, err = capfd.readouterr()
        return status, out + err

    return run


@pytest.fixture
def overlay(tmp_path):
    """Writes the folder `own`, for the made-up language zz, which loads quickly."""

    def write(grammar, lexicon="BUY: [bought]", settings="cascade: {DEAL: {}}\nfeatures: {firm: flag}"):
        files = {"grammars/zz/a.lark": grammar, "lexicons/zz/a.yaml": lexicon, "grammars/zz/a.yaml": settings}
        for name, text in files.items():
            (path := tmp_path / "own" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(dedent(text), encoding="utf-8")

    return write
