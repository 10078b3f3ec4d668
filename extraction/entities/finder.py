"""From the NAME matches of an article to its entities."""

from typing import cast

from extraction.engine import Document, Match, RuleSet
from extraction.entities.classification import classify
from extraction.entities.forms import Form
from extraction.entities.gazetteer import built_in_gazetteer
from extraction.entities.names import Name
from extraction.entities.places import Location, Resolver
from extraction.entities.records import Entity
from extraction.entities.spelling import Spelling, name_settings

MOST_FORMS = 200_000

Mention = tuple[int, int, Form, Name, bool]  # start, end, ..., whether it is in the title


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
        mentions, names = self._mentions(document)
        classify(names)
        located = [name for name in names if name.type in ("place", "nationality")]
        for name, location in zip(located, self._resolver.locate(located), strict=True):
            if not name.tentative or (location and location.exact):
                name.fields = _place_fields(name, location)
            elif name.form.entity:
                name.decide(name.form.entity, "shape")
        for name in names:
            if name.type in ("person", "organisation"):
                name.fields = _fields(name)
        entities = []
        for start, end, form, name, in_title in mentions:
            if name.fields:
                entity = {"start": start, "end": end, "text": form.text, **name.fields, "rule": form.rule}
                if in_title:
                    entity["in"] = "title"
                entities.append(entity)
        return cast("list[Entity]", entities)

    def _mentions(self, document: Document) -> tuple[list[Mention], list[Name]]:
        mentions: list[Mention] = []
        names: dict[str, Name] = {}
        forms = self._forms
        for sentence in document.sentences:
            source = document.title if sentence.in_title else document.text
            for match in sentence.matches("NAME"):
                start, end = match.start, match.end
                form = forms.get((source[start:end], match.item)) or self._new_form(match)
                name = names.get(form.key)
                if name is None or name.form is not form:
                    name = _name_for(form, names)
                name.matches.append(match)
                mentions.append((start, end, form, name, sentence.in_title))
        return mentions, list(names.values())

    def _new_form(self, match: Match) -> Form:
        form = self._forms[match.text, match.item] = Form(match, self._spelling, self._gazetteer)
        return form


def _name_for(form: Form, names: dict[str, Name]) -> Name:
    """Forms with one key are one name, unless the rules give them different types."""
    key = form.key
    if (name := names.get(key)) and form.certain and name.form.certain and form.entity != name.form.entity:
        name = names.get(key := f"{key}/{form.entity}")
    if name is None:
        name = names[key] = Name(form)
    elif form.weight > name.form.weight:
        name.form = form
    return name


def _fields(name: Name) -> dict[str, object]:
    form = (name.original or name).form
    return {"type": name.type, "name": form.name, "identity": f"{name.type}/{form.key}", "basis": name.basis}


def _place_fields(name: Name, location: Location | None) -> dict[str, object]:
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
