"""From the matches in an article to its events."""

from collections.abc import Iterator, Sequence
from datetime import date

from extraction.engine import Document, Match, RuleSet, Sentence
from extraction.events.context import Context, Item
from extraction.events.frames import Taxonomy
from extraction.events.mentions import read_mentions
from extraction.events.ranking import covered, is_subject, links, rank
from extraction.events.records import Event
from extraction.events.story import Story
from extraction.events.totals import totals
from extraction.events.writing import write


class EventFinder:
    """Finds events with one rule set."""

    def __init__(self, rules: RuleSet) -> None:
        self._taxonomy = Taxonomy(rules)
        self._stages: list[str] = list(dict.fromkeys(rules.settings["events"]["stages"]))
        self._details: list[str] = list(dict.fromkeys(rules.settings["events"]["details"]))

    def find(
        self, document: Document, day: date | None, timexes: Sequence[Item], entities: Sequence[Item]
    ) -> tuple[list[Event], dict[str, int]]:
        """The events, the main one first, and the totals of that one with those linked to it."""
        context = Context(document, day, timexes, entities)
        story = Story(self._taxonomy, context)
        for sentence, matches in self._matches(document, context):
            if story.may_use(matches):
                story.read(sentence, read_mentions(sentence, matches, self._taxonomy, context))
        incidents = rank(story.incidents, context)
        related = links(incidents)
        events = [write(incident, self._taxonomy, context) for incident in incidents]
        for incident, event in zip(incidents, events, strict=True):
            event["links"] = [
                {"event": incidents.index(other), "relation": kind}
                for other, kind in related[incident].items()
            ]
            if not (incident.background or is_subject(incident, self._taxonomy, context)):
                event["passing"] = True
        if not events or events[0]["background"] or "passing" in events[0]:
            return events, {}
        main = incidents[0]
        return events, totals(covered(main, related[main], context), self._taxonomy, main.frame.roams)

    def _matches(self, document: Document, context: Context) -> Iterator[tuple[Sentence, list[Match]]]:
        for stage in self._details:
            document.run_ahead(stage, beside=self._stages)
        told = False  # whether the sentence before filled a slot
        for sentence in document.sentences:
            matches: list[Match] = []
            for stage in self._stages:
                matches += sentence.matches(stage)
            if matches or told or sentence.index <= context.first_sentence:
                told = any(match.captures() for match in matches)
                for stage in self._details:
                    matches += sentence.matches(stage)
                if matches:
                    yield sentence, matches
