"""Writing words into rule files, so that they are read back as those words and nothing else."""

import json
import re
from collections.abc import Iterable, Mapping

_PLAIN = re.compile(r"\w[\w '.|-]*")


def entry(words: Iterable[str], features: Mapping[str, object] | None = None) -> str:
    """A lexicon's line for alternative words."""
    text = " | ".join(map(_escaped, words))
    text = text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)
    pairs = (f"{name}: {'true' if value is True else value}" for name, value in (features or {}).items())
    return f"  - {text}" + (f": {{{', '.join(pairs)}}}" if features else "")


def literal(words: str) -> str:
    return '"' + _escaped(words).replace('"', '\\"') + '"'


def _escaped(word: str) -> str:
    word = " ".join(word.split())
    return re.sub(r"[\\()|*<]", r"\\\g<0>", word) if len(word) > 1 or word == "\\" else word
