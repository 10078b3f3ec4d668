"""One identity for each person and organisation across the articles of a cluster."""

from collections.abc import Iterable

from extraction.entities.keys import name_key, sound
from extraction.entities.records import Entity, EntityType
from extraction.entities.variants import Variants

Identity = tuple[str, str]  # `identity` and `name`


def link_entities(articles: Iterable[list[Entity]]) -> list[list[Entity]]:
    """Copies of each article's entities, in which variants of a name share `identity` and `name`.

    A short name that fits several fuller ones keeps its own. The order of the articles makes no difference.
    """
    lists = list(articles)
    names: dict[str, tuple[str, EntityType]] = {}
    for identity, name, entity_type in sorted(
        {(e["identity"], e["name"], e["type"]) for es in lists for e in es}
    ):
        names.setdefault(identity, (name, entity_type))
    variants: Variants[Identity] = Variants()
    linked: dict[str, Identity] = {}
    for identity in sorted(names, key=lambda identity: (-identity.count(" "), -len(identity))):
        name, entity_type = names[identity]
        sounds = tuple(map(sound, identity.partition("/")[2].split()))
        originals = []
        if entity_type == "person":
            if not (originals := variants.persons(sounds)):
                variants.add_person(sounds, (identity, name))
        elif entity_type == "organisation":
            if len(sounds) == 1:
                originals = variants.spelled_out(name_key(name)) or variants.bodies(sounds[0])
            variants.add_body(sounds, name, (identity, name))
        linked[identity] = originals[0] if len(originals) == 1 else (identity, name)
    return [[_renamed(entity, *linked[entity["identity"]]) for entity in entities] for entities in lists]


def _renamed(entity: Entity, identity: str, name: str) -> Entity:
    copy = entity.copy()
    copy["identity"], copy["name"] = identity, name
    return copy
