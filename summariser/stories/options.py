"""Which stories a briefing has, and in what order."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, fields

from extraction import NewsloomError
from extraction.command import positive
from extraction.stories import WINDOW

RANKS = ("coverage", "severity")


@dataclass(frozen=True, kw_only=True)
class BriefingOptions:
    window: int = WINDOW  # the longest silence within a story, in days
    rank: str = "coverage"
    types: Sequence[str] = ()  # of the taxonomy, at any level; a story needs one of them
    countries: Sequence[str] = ()  # ISO 3166-1; likewise
    top: int | None = None

    def __post_init__(self) -> None:
        if self.rank not in RANKS:
            raise NewsloomError(f"unknown ranking {self.rank!r}. Use {' or '.join(RANKS)}.")
        for country in self.countries:
            if not _is_country(country.upper()):
                raise NewsloomError(
                    f"{country!r} is not an ISO country code. Give two letters, as in MX or GB."
                )


def _is_country(code: str) -> bool:
    from extraction.entities import built_in_gazetteer  # late, so that the command starts without it

    return built_in_gazetteer().country(code) is not None


def add_briefing_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("briefings")
    group.add_argument("--cluster", action="store_true", help="group a raw feed into stories")
    group.add_argument(
        "--window", metavar="DAYS", type=positive, help=f"the longest silence in a story (default: {WINDOW})"
    )
    group.add_argument("--rank", choices=RANKS, help=f"the order of the stories (default: {RANKS[0]})")
    for flag, name, metavar, meaning in (
        ("--type", "types", "TYPE", "only stories of these event types, such as flood,violence"),
        ("--country", "countries", "CODE", "only stories in these countries, such as MX,CO"),
    ):
        group.add_argument(flag, dest=name, metavar=metavar, action="extend", type=_words, help=meaning)
    group.add_argument("--top", metavar="N", type=positive, help="only the first N stories")


def briefing_options(args: argparse.Namespace) -> BriefingOptions | None:
    """None without `--cluster`."""
    given = {f.name: value for f in fields(BriefingOptions) if (value := getattr(args, f.name))}
    if given and not args.cluster:
        raise NewsloomError("--window, --rank, --type, --country and --top are for briefings. Add --cluster.")
    return BriefingOptions(**given) if args.cluster else None


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]
