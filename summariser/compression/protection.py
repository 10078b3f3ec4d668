"""What no compression may lose."""

from collections.abc import Mapping
from functools import lru_cache

from extraction import RuleSet
from summariser.cluster import Cluster, Passage
from summariser.quotations import Quoting

_BLAME = ("NEEDS_SOURCE", "ASPECT_ACCUSATION", "ASPECT_CHARGE")


@lru_cache(maxsize=32)
def knows_negations(rules: RuleSet) -> bool:
    """Where the rules do not, any cut might turn a sentence into its opposite."""
    return any(reading[0] == "NEVER_CUT" for reading in rules.program["readings"])


def may_cut(tokens: range, features: Mapping[str, object], passage: Passage, cluster: Cluster) -> bool:
    """Whether the sentence still says only what its source said, once a rule has cut these tokens."""
    if not protected_tokens(passage).isdisjoint(tokens):
        return False
    if features.get("narrows") and passage.sentence.matches("NEVER_CUT"):
        return False
    if features.get("attribution"):
        return not needs_its_source(passage, cluster, besides=tokens)
    names_source = any(cue.first in tokens for cue in passage.sentence.matches("SAYS_SO"))
    return not (names_source and needs_its_source(passage, cluster))


def protected_tokens(passage: Passage) -> set[int]:
    """Numbers, negations and hedges."""
    matches = (match for name in ("NUMBER", "NEVER_CUT") for match in passage.sentence.matches(name))
    numerals = {n for n, word in enumerate(passage.words, passage.first) if word[0].isdigit()}
    return numerals | {token for match in matches for token in range(match.first, match.stop)}


def needs_its_source(passage: Passage, cluster: Cluster, besides: range = range(0)) -> bool:
    """Whether the sentence quotes, opines or may accuse, leaving aside the tokens that name the source.

    No word list knows all accusations, so in a story with sides anything but a bare toll may be one.
    """
    cues = (match for name in _BLAME for match in passage.sentence.matches(name))
    if passage.quoting is not Quoting.NONE or any(match.first not in besides for match in cues):
        return True
    events = cluster.analyses[passage.source].events
    slots = {
        slot
        for event in events
        for slot, fillers in event["slots"].items()
        if any(cluster.passage_of(passage.source, filler) is passage for filler in fillers)
    }
    settings = cluster.rules.settings
    if any(settings["slots"][slot].get("accuses") for slot in slots):
        return True
    contested = any(kind in settings["summary"]["contested"] for e in events[:1] for kind in e["type_path"])
    return contested and slots.isdisjoint(settings["summary"]["tolls"])
