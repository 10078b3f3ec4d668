"""Persons, organisations, places and nationalities: their types, identities and coordinates."""

from extraction.entities.finder import EntityFinder
from extraction.entities.gazetteer import built_in_gazetteer
from extraction.entities.keys import name_key
from extraction.entities.linking import link_entities
from extraction.entities.records import Entity

__all__ = ["Entity", "EntityFinder", "built_in_gazetteer", "link_entities", "name_key"]
