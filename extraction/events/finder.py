"""From the matches in an article to its events."""

from collections.abc import Sequence
from datetime import date

from extraction.engine import Document, Match, RuleSet
from extraction.events.context import Context, Item
from extraction.events.doubts import without_doubtful
from extraction.events.frames import Taxonomy
from extraction.events.mentions import read_mentions
from extraction.events.ranking import links, rank
from extraction.events.records import Event
from extraction.events.story import Story
from extraction.events.subject import covered, is_subject, is_vouched_for
from extraction.events.totals import totals
from extraction.events.writing import write

READ_CLOSELY = 20  # sentences


class EventFinder:
    """Finds events with one rule set."""

    def __init__(self, rules: RuleSet) -> None:
        self._taxonomy = Taxonomy(rules)
        self._facts: list[str] = list(dict.fromkeys(rules.settings["events"]["stages"]))
        self._details: list[str] = list(dict.fromkeys(rules.settings["events"]["details"]))

    def find(
        self, document: Document, day: date | None, timexes: Sequence[Item], entities: Sequence[Item]
    ) -> tuple[list[Event], dict[str, int]]:
        """The events, the main one first, and the totals of that one with those linked to it."""
        context = Context(document, day, timexes, entities)
        story = Story(self._taxonomy, context)
        self._read(document, context, story)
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
        phrases = covered(main, related[main], context)
        if not is_vouched_for(phrases, [i for i in incidents[1:] if i not in related[main]], context):
            return events, {}
        found = totals(phrases, self._taxonomy, main.frame.roams)
        return events, without_doubtful(found, phrases, main, self._taxonomy, context)

    def _read(self, document: Document, context: Context, story: Story) -> None:
        """Past its opening, an article is read closely only where a slot is filled."""
        for stage in (*self._details, "CUE"):
            document.run_ahead(stage, beside=self._facts)
        found: dict[int, list[Match]] = {}
        for match in document.matches("TRIGGER"):
            found.setdefault(match.sentence.index, []).append(match)
        filled = set()
        for stage in self._facts:
            for match in document.matches(stage):
                found.setdefault(match.sentence.index, []).append(match)
                filled.add(match.sentence.index)
        opening = context.first_sentence + READ_CLOSELY
        beside = {index + 1 for index in filled if index < opening}
        if context.is_short:
            beside.add(context.first_sentence)
        for index in sorted(found.keys() | beside):
            if index >= len(document.sentences):
                break
            sentence, matches = document.sentences[index], found.get(index, [])
            if (
                index in filled
                or index in beside
                or (index < opening and self._invite_details(matches, story))
            ):
                for stage in self._details:
                    matches += sentence.matches(stage)
            elif index >= opening and index + 1 not in filled and story.skims(sentence, matches):
                continue
            if story.may_use(matches):
                story.read(sentence, read_mentions(sentence, matches, self._taxonomy, context))

    def _invite_details(self, triggers: list[Match], story: Story) -> bool:
        """No one is the perpetrator of a trial, or of "mass shootings" in general."""
        for trigger in triggers:
            frame = self._taxonomy.frames.get(trigger.features.get("event", ""))
            if "generic" not in trigger.features and not (frame and frame.aftermath and not frame.grievance):
                return story.may_use(triggers)
        return False
