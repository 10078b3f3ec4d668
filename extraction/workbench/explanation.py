"""What the rules make of a text, step by step."""

from collections.abc import Collection, Iterator, Sequence

from extraction.engine import Match, RuleSet, Sentence
from extraction.engine.program import BOUNDARY
from extraction.output import Terminal
from extraction.time import Timex
from extraction.workbench.internals import Offer, entry_origin, offers, readings
from extraction.workbench.near_miss import RuleProbe
from extraction.workbench.notation import feature_text, rule_text

_OBVIOUS = ("ANY", "WORD", "JOINED")


def token_rows(rules: RuleSet, sentence: Sentence) -> list[tuple[str, str]]:
    """Each token and each phrase of a lexicon, with its classes."""
    spans: dict[tuple[int, int], list[str]] = {(at, at + 1): [] for at in range(len(sentence.words))}
    for match in readings(sentence):
        if match.name[0].isalpha() and match.name not in (*_OBVIOUS, *rules.program["stages"]):
            features = f"[{feature_text(match.features)}]" if match.features else ""
            spans.setdefault((match.first, match.stop), []).append(match.name + features)
    tokens = [token.text for token in sentence.tokens]
    return [(" ".join(tokens[first:stop]), " ".join(spans[first, stop])) for first, stop in sorted(spans)]


def stage_lines(rules: RuleSet, sentence: Sentence, stages: Collection[str]) -> Iterator[str]:
    """Each winner as a tree, with the offers that lost to it."""
    for stage in rules.program["stages"]:
        if stage in stages and stage != BOUNDARY:
            found = offers(sentence, stage)
            for winner in (offer for offer in found if offer.won):
                if winner.rule["veto"]:
                    yield f'no {stage} "{winner.match.text}"  {rule_text(winner.rule)}'
                else:
                    yield from _tree(rules, winner.match, stages)
                for loser in found:
                    if (
                        not loser.won
                        and _overlap(loser.match, winner.match)
                        and loser.rule is not winner.rule
                    ):
                        yield f'  beats "{loser.match.text}"  {rule_text(loser.rule)}: {_why(winner, loser)}'


def miss_text(probe: RuleProbe, sentences: Sequence[Sentence], terminal: Terminal) -> str:
    """The rule's best attempt in any sentence."""
    attempts = ((probe.attempt(sentence), sentence) for sentence in sentences)
    attempt, sentence = max(attempts, key=lambda pair: pair[0][:2])
    heading = terminal.paragraph(rule_text(probe.rule), 2)
    return heading + terminal.table(probe.verdict(sentence, attempt), 4)


def anchoring(timex: Timex, timexes: Sequence[Timex]) -> str:
    """A time expression's value, and what it was counted from."""
    value = f"{timex['type']} {timex['val'] or '(no such date)'}"
    if anchor := timex.get("anchor"):
        source = f'"{timexes[anchor["timex"]]["text"]}"' if "timex" in anchor else "the article's date"
        return f"{value}, anchored to {source} ({anchor['val']})"
    return f"{value}, which needs the article's date: give --date" if timex.get("needs_date") else value


def _tree(rules: RuleSet, match: Match, shown: Collection[str], depth: int = 0) -> Iterator[str]:
    indent = "  " * depth
    source = f"{match.rule} ({match.origin})" if match.rule else entry_origin(rules, match)
    if match.name.startswith('"'):
        source = None  # a literal of the rule above
    yield "  ".join(filter(None, [indent + _labelled(match), source]))
    if depth and match.name in shown:  # has a tree of its own further up
        return
    gap: list[Match] = []
    for part in [*match.parts, None]:
        if part and part.name == "ANY":
            gap.append(part)
            continue
        if gap:
            yield f'{indent}  ANY "{" ".join(token.text for token in gap)}"'
            gap.clear()
        if part:
            yield from _tree(rules, part, shown, depth + 1)
    if not depth:
        yield from _captures(match, 1)


def _captures(match: Match, depth: int) -> Iterator[str]:
    for capture in match.captures():
        yield f"{'  ' * depth}as {_labelled(capture)}"
        yield from _captures(capture, depth + 1)


def _labelled(match: Match) -> str:
    name = "literal" if match.name.startswith('"') else match.name
    return f'{name} "{match.text}"' + (f" [{feature_text(match.features)}]" if match.features else "")


def _overlap(one: Match, other: Match) -> bool:
    return one.first < other.stop and other.first < one.stop


def _why(winner: Offer, loser: Offer) -> str:
    if winner.rule["priority"] != loser.rule["priority"]:
        return f"priority {winner.rule['priority']} against {loser.rule['priority']}"
    if winner.length != loser.length:
        return "longer"
    if winner.match.first != loser.match.first:
        return "earlier"
    return "a veto" if winner.rule["veto"] else "written later"
