"""The wordings of a sentence that the rules allow."""

from collections.abc import Iterator
from itertools import product

from extraction import Match
from summariser.cluster import Cluster, Passage
from summariser.compression.dates import absolute_date
from summariser.compression.protection import may_cut
from summariser.drafts import Change, Draft, edited
from summariser.quotations import Quoting, in_quotation

_MOST_CHOICES = 4  # in one sentence, besides where it ends; further and smaller cuts are always made


def variants(passage: Passage, cluster: Cluster) -> list[Draft]:
    """Each cut may be made or not. A relative date is made absolute or, if it can be, left out."""
    cuts: list[Change] = []
    endings: list[Change] = []
    for match in passage.sentence.matches("OMISSION"):
        trailing = match.features.get("trailing")
        cut = _to_end(match) if trailing else _change(match, "")
        if _is_free(passage, cut) and may_cut(range(cut.first, cut.stop), match.features, passage, cluster):
            (endings if trailing else cuts).append(cut)
    cuts.sort(key=lambda cut: cut.first - cut.stop)
    choices = [*_date_choices(passage, cluster), *([cut, None] for cut in cuts)]
    choices[_MOST_CHOICES:] = [ways[:1] for ways in choices[_MOST_CHOICES:]]
    combinations = dict.fromkeys(map(_outermost, product([None, *endings[:_MOST_CHOICES]], *choices)))
    return [edited(passage, changes, cluster.rules) for changes in combinations]


def _to_end(match: Match) -> Change:
    """Up to the sentence's last mark."""
    tokens = match.sentence.tokens
    stop = len(tokens) - (not tokens[-1].text.isalnum())
    return _change(match, "")._replace(end=tokens[stop - 1].end, stop=stop)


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


def _is_free(passage: Passage, match: Match | Change) -> bool:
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
