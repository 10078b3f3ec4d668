"""What kind of summary is wanted."""

from dataclasses import dataclass
from pathlib import Path

from extraction import NewsloomError, suggest

# Name -> module:function. They are imported when used, so that `summarise --help` needs no numpy.
METHODS = {
    "default": "summariser.methods.coverage:choose",
    "paper": "summariser.methods.paper:choose",
    **dict.fromkeys(
        ("lead", "random", "first-sentences", "centroid-article", "mead"),
        "summariser.methods.baseline:choose",
    ),
}
MOST_WORDS = 5_000


@dataclass(frozen=True, kw_only=True)
class Options:
    words: int = 100
    guided: bool = False  # a `category` implies it
    category: str | None = None  # None: detect it
    compress: bool = False
    method: str = "default"
    explain: bool = False
    weights: str | Path | None = None  # a file from `summarise train`
    seed: int = 0  # of the method `random`

    def __post_init__(self) -> None:
        if not 1 <= self.words <= MOST_WORDS:
            raise NewsloomError(f"a summary may have 1 to {MOST_WORDS:,} words, not {self.words:,}.")
        if self.method not in METHODS:
            remedy = suggest(self.method, METHODS, f"Use {', '.join(METHODS)}.")
            raise NewsloomError(f"unknown method {self.method!r}. {remedy}")
        if self.compress and self.is_baseline:
            raise NewsloomError(
                f"the baseline {self.method!r} does not compress. Use the method default or paper."
            )

    @property
    def is_baseline(self) -> bool:
        return self.method not in ("default", "paper")
