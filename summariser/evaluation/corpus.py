"""What is evaluated, and against what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from extraction import NewsloomError


@dataclass(frozen=True, slots=True)
class Topic:
    """A cluster of articles, as far as scoring needs it: its reference summaries and their limits."""

    id: str
    references: Sequence[str]
    lang: str
    words: int | None = None
    characters: int | None = None


@dataclass(frozen=True, slots=True)
class Prediction:
    """One system's summary of one topic."""

    id: str
    text: str
    system: str = ""
    lang: str | None = None  # None: the topic's
    grades: Mapping[str, float] = field(default_factory=dict)
    origin: str = ""  # file and line, for messages


def checked_references(references: Sequence[str]) -> Sequence[str]:
    if isinstance(references, str) or not references:
        raise NewsloomError("the references must be a list of one text or more.")
    return references
