"""The wordings of a sentence that the rules allow."""

from collections.abc import Iterator
from itertools import product

from extraction import Match
from summariser.cluster import Cluster, Passage
from summariser.compression.dates import absolute_date
from summariser.compression.protection import may_cut
from summariser.drafts import Change, Draft, edited
from summariser.quotations import Quoting, in_quotation

_MOST_CHOICES = 4  # in one sentence, which gives 16 variants; smaller cuts are always made


def variants(passage: Passage, cluster: Cluster) -> list[Draft]:
    """Each cut may be made or not. A relative date is made absolute or, if it can be, left out."""
    cuts = list(_cuts(passage, cluster))
    choices: list[list[Change | None]] = [[cut, None] for cut in cuts]
    choices.sort(key=lambda ways: ways[0].first - ways[0].stop if ways[0] else 0)
    choices = [*_date_choices(passage, cluster), *choices]
    choices[_MOST_CHOICES:] = [ways[:1] for ways in choices[_MOST_CHOICES:]]
    combinations = dict.fromkeys(_outermost(changes) for changes in product(*choices))
    return [edited(passage, changes, cluster.rules) for changes in combinations]


def shortest(passage: Passage, cluster: Cluster) -> Draft:
    return min(variants(passage, cluster), key=lambda draft: draft.length)


def _cuts(passage: Passage, cluster: Cluster) -> Iterator[Change]:
    for match in passage.sentence.matches("OMISSION"):
        if _is_free(passage, match) and may_cut(match, passage, cluster):
            yield _change(match, "")


def _date_choices(passage: Passage, cluster: Cluster) -> Iterator[list[Change | None]]:
    for match in passage.sentence.matches("RELATIVE_DATE"):
        if _is_free(passage, match) and (wording := absolute_date(match, passage, cluster)):
            ways: list[Change | None] = [_change(match, wording)]
            if match.features.get("droppable"):
                comma = (
                    passage.words[match.stop - passage.first :][:1] == [","] and match.first == passage.first
                )
                cut = _change(match, "")
                ways.append(cut._replace(end=cut.end + 1, stop=cut.stop + 1) if comma else cut)
            yield ways


def _is_free(passage: Passage, match: Match) -> bool:
    """Quoted words are never changed."""
    if match.first < passage.first:
        return False
    return passage.quoting is Quoting.NONE or not any(
        in_quotation(passage.text, offset - passage.start) for offset in (match.start, match.end)
    )


def _change(match: Match, replacement: str) -> Change:
    return Change(match.start, match.end, match.first, match.stop, replacement, match.rule or match.name)


def _outermost(changes: tuple[Change | None, ...]) -> tuple[Change, ...]:
    """Without those that overlap a longer one."""
    kept: list[Change] = []
    for change in sorted(filter(None, changes), key=lambda change: change.first - change.stop):
        if all(change.stop <= other.first or other.stop <= change.first for other in kept):
            kept.append(change)
    return tuple(sorted(kept))
