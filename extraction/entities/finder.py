"""From the NAME matches of an article to its entities."""

from typing import Any, cast

from extraction.engine import Document, RuleSet
from extraction.entities.areas import Location
from extraction.entities.classification import classify
from extraction.entities.forms import Form
from extraction.entities.gazetteer import built_in_gazetteer
from extraction.entities.names import Name
from extraction.entities.places import Resolver
from extraction.entities.records import Entity
from extraction.entities.spelling import Spelling, name_settings
from extraction.entities.surnames import lone_surnames

MOST_FORMS = 200_000

Mention = tuple[int, int, Form, Name]  # start, end, ...
Fields = dict[str, Any]


class EntityFinder:
    def __init__(self, rules: RuleSet) -> None:
        settings = name_settings(rules)
        self._spelling = Spelling(settings)
        self._gazetteer = built_in_gazetteer()
        self._resolver = Resolver(self._gazetteer, settings["home"])
        self._forms: dict[tuple[str, object], Form] = {}

    def find(self, document: Document) -> list[Entity]:
        """The entities in order, the title's first."""
        if len(self._forms) > MOST_FORMS:
            self._forms.clear()
        in_title, in_text, names = self._mentions(document)
        classify(names)
        located = [name for name in names if name.type in ("place", "nationality")]
        for name, location in zip(located, self._resolver.locate(located), strict=True):
            if not name.tentative or (location and location.exact):
                name.fields = _place_fields(name, location)
            elif name.form.entity and name.form.entity != "place":
                name.decide(name.form.entity, "shape")
        for name in names:
            if name.type in ("person", "organisation"):
                name.fields = _fields(name)
        entities = _entities(in_title)
        for entity in entities:
            entity["in"] = "title"
        entities += _entities(in_text)
        if surnames := _surname_entities(document, names):
            entities = sorted(entities + surnames, key=lambda entity: ("in" not in entity, entity["start"]))
        return cast("list[Entity]", entities)

    def _mentions(self, document: Document) -> tuple[list[Mention], list[Mention], list[Name]]:
        in_title: list[Mention] = []
        in_text: list[Mention] = []
        names: dict[str, Name] = {}
        forms = self._forms
        for match in document.matches("NAME"):
            start, end, sentence = match.start, match.end, match.sentence
            written = sentence.source[start:end], match.item
            if (form := forms.get(written)) is None:
                form = forms[written] = Form(match, written[0], self._spelling, self._gazetteer)
            if (name := names.get(form.key)) is None:
                name = names[form.key] = Name(form)
            elif name.form is not form:
                name = _joined(name, form, names)
            name.matches.append(match)
            (in_title if sentence.in_title else in_text).append((start, end, form, name))
        return in_title, in_text, list(names.values())


def _joined(name: Name, form: Form, names: dict[str, Name]) -> Name:
    """Forms with one key are one name, unless the rules give them different types."""
    if form.certain and name.form.certain and form.entity != name.form.entity:
        name = names.setdefault(f"{form.key}/{form.entity}", Name(form))
    if form.weight > name.form.weight:
        name.form = form
    return name


def _entities(mentions: list[Mention]) -> list[Fields]:
    entities = []
    for start, end, form, name in mentions:
        if name.fields:
            entity = name.fields.copy()  # much quicker than building each anew
            entity["start"], entity["end"], entity["text"], entity["rule"] = start, end, form.text, form.rule
            entities.append(entity)
    return entities


def _surname_entities(document: Document, names: list[Name]) -> list[Fields]:
    bearers: dict[str, list[Name]] = {}
    for name in names:
        if name.form.hidden_surname and name.type == "person" and name.original is None:
            bearers.setdefault(name.form.hidden_surname, []).append(name)
    entities = []
    for person, *others in bearers.values():
        for sentence, start, end in lone_surnames(document, person):
            text = sentence.source[start:end]
            entity = _fields(person) | {"start": start, "end": end, "text": text, "basis": "variant"}
            if others:
                entity |= {"name": text, "identity": "person/" + person.form.key.split()[-1]}
            entities.append(entity | {"in": "title"} if sentence.in_title else entity)
    return entities


def _fields(name: Name) -> Fields:
    """In the order of the record. Each mention puts in its own span, text and rule."""
    form = (name.original or name).form
    return {
        "start": 0,
        "end": 0,
        "text": form.text,
        "type": name.type,
        "name": form.name,
        "identity": f"{name.type}/{form.key}",
        "basis": name.basis,
        "rule": form.rule,
    }


def _place_fields(name: Name, location: Location | None) -> Fields:
    fields = _fields(name)
    if location:
        place = location.place
        if location.exact:
            fields["identity"], fields["geonameid"] = f"{name.type}/{place.geonameid}", place.geonameid
            if name.type == "place":
                fields["name"] = place.name
        else:
            fields["identity"], fields["within"] = f"{fields['identity']}/{place.country}", place.geonameid
        if place.country:
            fields["country"] = place.country
        fields["lat"], fields["lon"], fields["precision"] = place.lat, place.lon, place.level
    return fields
