from textwrap import dedent

import pytest

from extraction import load_rules

STAGES = "cascade: {FOUND: {}}\n"


@pytest.fixture
def folder(tmp_path):
    """Writes an overlay for the made-up language `zz`."""

    def write(grammar="", lexicon="", settings=STAGES, layer="zz", name="overlay"):
        for path, content in {
            f"grammars/{layer}/rules.lark": grammar,
            f"grammars/{layer}/settings.yaml": settings,
            f"lexicons/{layer}/words.yaml": lexicon,
        }.items():
            file = tmp_path / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return tmp_path / name

    return write


@pytest.fixture
def rules(folder, tmp_path, monkeypatch):
    """Loads such an overlay on the smallest built-in folder, so that shipped rules do not interfere."""
    from extraction.engine import folders

    base = tmp_path / "base"
    for name in ("text.yaml", "templates.lark"):
        target = base / "grammars" / "common" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes((folders.BUILT_IN / "grammars" / "common" / name).read_bytes())
    (base / "grammars/common/cascade.yaml").write_text(
        "cascade: {BOUNDARY: {}}\nfeatures: {letters: number, digits: number}\n"
    )
    (base / "grammars/common/sentences.lark").write_text('stop: "!" -> boundary\n')
    monkeypatch.setattr(folders, "BUILT_IN", base)
    return lambda *parts, **named: load_rules("zz", [folder(*parts, **named)])
