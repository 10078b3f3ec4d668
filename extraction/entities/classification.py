"""The type of each name in an article, from the best evidence that there is for it."""

from collections.abc import Iterable
from operator import attrgetter

from extraction.entities.names import MENTIONS_ASKED, Name
from extraction.entities.variants import Variants


def classify(names: Iterable[Name]) -> None:
    """Sets `type` where there is evidence, and `original` on variants. Long names explain short ones."""
    variants: Variants[Name] = Variants()
    for name in sorted(names, key=attrgetter("form.size"), reverse=True):
        form = name.form
        if form.certain:
            name.type = form.entity
            if form.entity == "person":
                _follow(name, variants.persons(form.sounds))
        elif not _is_variant(name, variants):
            if form.verdict:
                name.type, name.basis = form.verdict
                # The lone name of a small town may be an everyday word that no list has.
                name.tentative = name.type == "place" and form.size == 1 and not form.renowned
            else:
                _weigh(name)
        if name.original is None:
            if name.type == "person":
                variants.add_person(form.sounds, name)
            elif form.size > 1 and name.type in ("organisation", "other"):
                variants.add_body(form.sounds, form.name, name)


def _follow(name: Name, originals: list[Name]) -> None:
    """A surname that two people share stays an identity of its own."""
    if len(originals) == 1:
        name.original = originals[0]


def _is_variant(name: Name, variants: Variants[Name]) -> bool:
    form = name.form
    originals = (form.acronym and variants.spelled_out(form.acronym)) or variants.persons(form.sounds)
    if not originals:
        if form.size > 1 or form.namesakes or not (originals := variants.bodies(form.sounds[0])):
            return False
        if _suggestion(name) in ("place", "person"):  # "Brayle" beside "Brayle Police"
            return False
    elif form.renowned and not (originals := [other for other in originals if _is_surname(name, other)]):
        return False
    if originals[0].type is None:
        return False
    name.decide(originals[0].type, "variant")
    _follow(name, originals)
    return True


def _is_surname(place: Name, other: Name) -> bool:
    """`Jackson` after `Tom Jackson` is the man; `Victoria` after `Victoria Reyes` is the place."""
    if other.type != "person" or other.form.sounds[-1] != place.form.sounds[-1]:
        return False
    return other.basis != "shape" or _suggestion(place) == "person"


def _weigh(name: Name) -> None:
    """For a name that its own words do not settle: the words around it, the gazetteer, and its shape."""
    form = name.form
    suggestion = _suggestion(name)
    may_be_place = form.entity != "person" or form.size > 1
    if form.renowned and suggestion != "person" and (suggestion or may_be_place):
        name.decide("place", "gazetteer")
    elif suggestion and not (suggestion == "other" and (form.listed or form.namesakes)):
        name.decide(suggestion, "context")
    elif form.namesakes and not form.listed and may_be_place:
        name.decide("place", "gazetteer")
        name.tentative = True
    elif form.entity:
        name.decide(form.entity, "shape")


def _suggestion(name: Name) -> str | None:
    """The first telling cue. An article ("other") gives way to one, and a faint cue to anything."""
    form, found, faint = name.form, None, None
    for match in name.matches[:MENTIONS_ASKED]:
        for cue in match.sentence.matches("NAME_CUE"):
            if cue.first == match.first:
                suggested: str | None = cue.features.get("suggests")
                if cue.features.get("faint"):
                    faint = faint or suggested
                elif suggested == "other":
                    found = suggested
                else:
                    return suggested
    return found or (faint if (faint == "place" if form.namesakes else not form.entity) else None)
