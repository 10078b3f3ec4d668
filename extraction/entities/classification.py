"""The type of each name in an article, from the best evidence that there is for it."""

from collections import Counter
from collections.abc import Iterable

from extraction.entities.names import MENTIONS_ASKED, Name
from extraction.entities.variants import Variants

LONGEST_SURE_ACRONYM = 4  # a longer word in capitals may be the town of a dateline


def classify(names: Iterable[Name]) -> None:
    """Sets `type` where there is evidence, and `original` on variants. Long names explain short ones."""
    variants: Variants[Name] = Variants()
    for name in sorted(names, key=lambda name: -len(name.form.sounds)):
        form = name.form
        if form.certain:
            name.type = form.entity
            if form.entity == "person":
                _follow(name, variants.persons(form.sounds))
        elif not _is_variant(name, variants):
            _weigh(name)
        if name.original is None:
            if name.type == "person":
                variants.add_person(form.sounds, name)
            elif name.type in ("organisation", "other"):
                variants.add_body(form.sounds, form.name, name)


def _follow(name: Name, originals: list[Name]) -> None:
    """A surname that two people share stays an identity of its own."""
    if len(originals) == 1:
        name.original = originals[0]


def _is_variant(name: Name, variants: Variants[Name]) -> bool:
    form = name.form
    originals = variants.spelled_out(form.acronym) or variants.persons(form.sounds)
    if (
        form.renowned
    ):  # "Victoria" after "Victoria Reyes" is more likely the place; "Jackson" after "Tom Jackson" is not
        originals = [
            other
            for other in originals
            if other.type == "person" and other.form.sounds[-1] == form.sounds[-1]
        ]
    elif not originals and len(form.sounds) == 1 and not form.namesakes:
        originals = variants.bodies(form.sounds[0])
        if originals and _suggestion(name) in ("place", "person"):  # "Brayle" beside "Brayle Police"
            return False
    if not originals or originals[0].type is None:
        return False
    name.decide(originals[0].type, "variant")
    _follow(name, originals)
    return True


def _weigh(name: Name) -> None:
    """For a name that stands by itself: the lexicon, the gazetteer, the words around it, and last its shape."""
    form = name.form
    if form.listed and form.entity and not (form.entity == "person" and form.namesakes):
        name.decide(form.entity, "rule")
        return
    if form.acronym and len(form.acronym) <= LONGEST_SURE_ACRONYM and not (form.entity or form.renowned):
        name.decide("organisation", "shape")  # in text that is all capitals
        return
    if form.entity == "organisation" and (not form.namesakes or len(form.acronym) <= LONGEST_SURE_ACRONYM):
        name.decide("organisation", "shape")
        return
    suggestion = _suggestion(name)
    if form.renowned and suggestion != "person" and (suggestion or form.entity != "person" or len(form.sounds) > 1):
        name.decide("place", "gazetteer")
    elif suggestion and not (suggestion == "other" and (form.listed or form.namesakes)):
        name.decide(suggestion, "context")
    elif form.namesakes and not form.listed and (form.entity != "person" or len(form.sounds) > 1):
        name.decide("place", "gazetteer")
        name.tentative = True
    elif form.entity:
        name.decide(form.entity, "shape")


def _suggestion(name: Name) -> str | None:
    votes = [
        cue.features.get("suggests")
        for match in name.matches[:MENTIONS_ASKED]
        for cue in match.sentence.matches("NAME_CUE")
        if cue.first == match.first
    ]
    if len(votes) > 1:
        return Counter(votes).most_common(1)[0][0]
    return votes[0] if votes else None
