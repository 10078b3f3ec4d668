"""The examples beside the shipped rules. Pick some with `-k "en/time"`."""

from functools import cache

import pytest

from extraction import Extractor
from extraction.resources import BUILT_IN
from extraction.workbench.examples import check_example
from extraction.workbench.scope import EXAMPLE_LANGUAGES

FILES = sorted(
    path.relative_to(BUILT_IN / "grammars").as_posix()
    for path in (BUILT_IN / "grammars").rglob("*.lark")
    if any(mark in path.read_text(encoding="utf-8") for mark in ("//:", "//!"))
)
extractor = cache(Extractor)


@pytest.mark.parametrize("file", FILES)
def test_examples(file):
    folder = file.partition("/")[0]
    lang = EXAMPLE_LANGUAGES.get(folder, folder)
    examples = extractor().rules_for(lang).program["examples"]
    wrong = [
        f"{example['origin']}: {example['line']}\n    {problem}"
        for example in examples
        if example["origin"].startswith(f"grammars/{file}:")
        if (problem := check_example(extractor(), lang, example))
    ]
    assert not wrong, "\n".join(["", *wrong])
