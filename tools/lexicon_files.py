"""Writing generated word lists as lexicon files."""

import json
import textwrap
from collections.abc import Iterable

from extraction.resources import BUILT_IN

WORDS_PER_ENTRY = 2000


def word_entries(words: Iterable[str], indent: int = 2) -> str:
    """List items that hold the words as alternatives, in lines of readable length."""
    ordered = [word.replace(" ", "\0") for word in sorted(set(words))]
    margin = " " * indent
    entries = []
    for start in range(0, len(ordered), WORDS_PER_ENTRY):
        lines = textwrap.wrap(
            "|".join(ordered[start : start + WORDS_PER_ENTRY]).replace("|", " | "),
            112,
            break_on_hyphens=False,
        )
        entries.append(f"{margin}- >-\n" + "".join(f"{margin}  {line}\n" for line in lines))
    return "".join(entries).replace("\0", " ")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def write_lexicon(language: str, name: str, origin: str, body: str) -> None:
    path = BUILT_IN / "lexicons" / language / "names" / "generated" / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    header = "".join(f"# {line}\n" for line in textwrap.wrap(f"{origin} Make changes in another file.", 110))
    path.write_text(header + body, encoding="utf-8")


def read_words(language: str, name: str) -> set[str]:
    """The words of a file that holds only `word_entries`."""
    path = BUILT_IN / "lexicons" / language / "names" / "generated" / f"{name}.yaml"
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word.strip() for line in lines if line.startswith("    ") for word in line.split("|")}
