"""Persons, organisations, places and nationalities: their types, identities and coordinates."""

from extraction.entities.finder import EntityFinder
from extraction.entities.keys import name_key
from extraction.entities.linking import link_entities
from extraction.entities.records import Entity

__all__ = ["Entity", "EntityFinder", "link_entities", "name_key"]
