"""What each sentence says that a slot holds. Groups that are different people add up."""

from dataclasses import dataclass
from itertools import groupby

from extraction.events.phrases import Phrase

NEXT = 2  # "five others" adds to a figure at most so many sentences back


@dataclass(slots=True)
class Estimate:
    count: int
    phrases: list[Phrase]

    @property
    def index(self) -> int:
        return self.phrases[-1].match.sentence.index

    @property
    def in_title(self) -> bool:
        return self.phrases[0].match.sentence.in_title

    @property
    def overall(self) -> bool:
        return any(phrase.has("overall") for phrase in self.phrases)

    @property
    def bound(self) -> str:
        return str(self.phrases[0].match.features.get("bound", "exact"))

    @property
    def is_general(self) -> bool:
        """Whether it is of anyone ("12 people"), and not only of one kind or place ("12 soldiers")."""
        return any(not (phrase.group() or phrase.match.capture("place")) for phrase in self.phrases)

    @property
    def is_of_attackers(self) -> bool:
        """Their deaths are told apart from the toll."""
        return all(phrase.is_attacker() for phrase in self.phrases)

    @property
    def replaced(self) -> list[object]:
        """The earlier figures that it says it takes the place of."""
        return [old.features.get("count") for old in self.phrases[0].clause.captures("superseded")]

    def plus(self, other: "Estimate") -> "Estimate":
        return Estimate(self.count + other.count, self.phrases + other.phrases)


def estimates(phrases: list[Phrase]) -> list[Estimate]:
    found: list[Estimate] = []
    for _, together in groupby(phrases, key=lambda phrase: phrase.match.sentence.index):
        if estimate := _of_sentence(list(together)):
            found.append(found[-1].plus(estimate) if found and _adds_to(estimate, found[-1]) else estimate)
    return found


def _adds_to(estimate: Estimate, before: Estimate) -> bool:
    phrase, said = estimate.phrases[0], before.phrases[-1]
    if not phrase.has("additional") or phrase.has("known") or estimate.index - before.index > NEXT:
        return False
    if any(fact.stop <= phrase.clause.first for fact in phrase.clause.sentence.matches("FACT")):
        return False  # in "two died and five others were hurt", they are others than the two
    if not phrase.match.features.get("additional") and before.is_general:
        return False  # one who "also died" may be among the "12 people"
    # A text repeats its headline, so "five others" after "five injured" are the same five.
    in_headline = said.match.sentence.index == 0 and said.count == estimate.count > 1
    repeated = said.has("additional") and said.count == estimate.count
    return not (before.in_title or before.overall or in_headline or repeated)


def _of_sentence(phrases: list[Phrase]) -> Estimate | None:
    """Groups that one clause lists add up, and so do clauses about different people."""
    whole = [phrase for phrase in phrases if not phrase.subset]
    whole = whole or [phrase for phrase in phrases if not phrase.is_mere_part()]
    best: Estimate | None = None
    for _, together in groupby(whole, key=lambda phrase: id(phrase.clause)):
        clause = list(together)
        if not (counts := [phrase.count for phrase in clause if phrase.count is not None]):
            continue
        if any(_is_vague(phrase) for phrase in clause):
            continue  # "a guard and dozens of shoppers" is not one
        # In "three people, two guards and a driver" the rest spell out the first.
        restated = not clause[0].group() or clause[-1].has("named")
        spelt_out = restated and len(counts) > 2 and counts[0] == sum(counts[1:])
        estimate = Estimate(counts[0], clause[:1]) if spelt_out else Estimate(sum(counts), clause)
        if best and not best.overall and not estimate.overall and _disjoint(clause[0], best.phrases):
            best = best.plus(estimate)
        elif not best or (estimate.count > best.count and clause[0].status != "claimed"):
            best = estimate
    return best


def _disjoint(phrase: Phrase, others: list[Phrase]) -> bool:
    if phrase.has("additional"):
        return True
    if all(other.is_attacker() != phrase.is_attacker() and other.group() for other in others):
        return bool(phrase.group())
    if phrase.refers_back() or any(other.has("named") != phrase.has("named") for other in others):
        return False
    if phrase.match.capture("place") and all(other.match.capture("place") for other in others):
        return True
    kind = phrase.group()
    return kind is not None and all(
        (theirs := other.group()) and set(kind.split()).isdisjoint(theirs.split()) for other in others
    )


def _is_vague(phrase: Phrase) -> bool:
    features = phrase.match.features
    return features.get("bound") == "vague" or (phrase.count is None and "additional" in features)
