"""Why a rule did not fire: how far it got, what it expected there, and what it found."""

from collections.abc import Iterator
from typing import NamedTuple

from extraction.engine import Match, RuleSet, Sentence
from extraction.engine.edge_bits import Edge
from extraction.engine.positions import Position, Positions
from extraction.engine.program import EDGE_CLASSES, LONGEST_MATCH, Rule
from extraction.workbench.internals import offers, readings, symbols
from extraction.workbench.notation import feature_text, listed, rule_text, terminal_text

_FREE = ("ANY", *EDGE_CLASSES)  # matching one of these is no sign that the rule was meant


class Attempt(NamedTuple):
    """A rule's best try. Places count START as 0, so the first token is 1."""

    is_complete: bool
    progress: int  # the items that it matched
    start: int
    stop: int
    positions: list[Position]


class RuleProbe:
    """Runs one rule alone."""

    def __init__(self, rules: RuleSet, stage: str, rule: Rule) -> None:
        self.stage, self.rule = stage, rule
        self._program = program = rules.program
        self._positions = Positions(program["nodes"], program["stages"][stage], [rule["node"]])

    def attempt(self, sentence: Sentence) -> Attempt:
        seen = symbols(sentence, self.stage)
        # At equal progress, the first token is a more telling place to fail than START.
        starts = [*range(1, len(seen) - 2), 0]
        return max((self._walk(seen, start) for start in starts), key=lambda attempt: attempt[:2])

    def verdict(self, sentence: Sentence, attempt: Attempt) -> list[tuple[str, str]]:
        """Labelled lines."""
        read = _text(sentence, attempt.start, attempt.stop)
        if attempt.is_complete:
            return [("matches", read), self._outcome(sentence, attempt)]
        symbol = symbols(sentence, self.stage)[attempt.stop]
        expected: list[int] = []
        refusals: list[int] = []
        for position in attempt.positions:
            for terminal, is_wanted in self._next(position, symbol, set()):
                (expected if is_wanted else refusals).append(terminal)
        terminals = self._program["terminals"]
        lines = [("got as far as", read)] if attempt.progress else [("cannot start", "at any token")]
        if expected:
            lines.append(("expected", listed((terminal_text(terminals[t]) for t in expected), " | ")))
        if refusals:
            lines.append(("must not meet", listed((terminal_text(terminals[t]) for t in refusals), " | ")))
        if attempt.progress:
            lines.append(("found", self._found(sentence, attempt.stop - 1)))
        return lines + list(self._hints(sentence, attempt, expected))

    def _walk(self, seen: list[list[Edge]], start: int) -> Attempt:
        reached: dict[int, dict[Position, int]] = {start: {self._positions.starts[0]: 0}}
        best = Attempt(False, 0, start, start, self._positions.starts)
        for at in range(start, min(len(seen), start + LONGEST_MATCH + 1)):
            for position, progress in reached.get(at, {}).items():
                is_complete = False
                for option in self._positions.options(position, self._positions.bits.of(seen[at])):
                    if option.target:
                        counts = option.terminal >= 0 and self._name(option.terminal) not in _FREE
                        ahead = reached.setdefault(at + option.length, {})
                        ahead[option.target] = max(ahead.get(option.target, 0), progress + counts)
                    else:
                        is_complete = at > start
                if (is_complete, progress, at) == (*best[:2], best.stop):
                    best = best._replace(positions=[*best.positions, position])
                elif (is_complete, progress) >= best[:2] and (progress or is_complete):
                    best = Attempt(is_complete, progress, start, at, [position])
        return best

    def _next(
        self, position: Position, symbol: list[Edge], passed: set[Position]
    ) -> Iterator[tuple[int, bool]]:
        """The terminals that would let the rule go on (true), and those whose presence stops it."""
        expected = self._positions.expected(position)
        by_terminal = expected if position.by_terminal is None else position.by_terminal
        yield from ((terminal, True) for terminal in by_terminal)
        present = {terminal for terminal, _ in symbol}
        for _, _, following, guard in position.others:
            if guard and following not in passed:
                met = present.intersection(guard[2:])
                if guard[1] == bool(met):
                    passed.add(following)
                    yield from self._next(following, symbol, passed)
                else:
                    yield from ((terminal, guard[1]) for terminal in met or guard[2:])

    def _name(self, terminal: int) -> str:
        return self._program["terminals"][terminal][0]

    def _outcome(self, sentence: Sentence, attempt: Attempt) -> tuple[str, str]:
        inside = [
            offer
            for offer in offers(sentence, self.stage)
            if offer.match.first < attempt.stop - 1 and offer.match.stop >= attempt.start
        ]
        if any(offer.won and offer.rule is self.rule for offer in inside):
            return "and", "wins"
        rivals = [offer for offer in inside if offer.won] or [o for o in inside if o.rule is not self.rule]
        if not rivals:
            return "but", "all of that is context"
        return "but loses to", listed(f'{rule_text(o.rule)} on "{o.match.text}"' for o in rivals)

    def _found(self, sentence: Sentence, first: int) -> str:
        if first >= len(sentence.words):
            return "the end of the sentence"
        classes = [m for m in readings(sentence) if m.first == first and m.name not in ("ANY", "WORD")]
        names = listed(match.name for match in classes if match.name[0].isalpha())
        return f'"{sentence.tokens[first].text}"' + (f", which is {names}" if names else "")

    def _hints(self, sentence: Sentence, attempt: Attempt, expected: list[int]) -> Iterator[tuple[str, str]]:
        """Items of a class that the rule expected, and why it could not take them."""
        wanted = {self._name(terminal) for terminal in expected}.difference(_FREE)
        seen = symbols(sentence, self.stage)
        for match in readings(sentence):
            if match.name in wanted and (match.first == attempt.stop - 1 or not attempt.progress):
                visible = {terminal for terminal, _ in seen[match.first + 1]}
                if not visible.isdisjoint(expected):
                    continue
                if whole := self._hiding(sentence, match):
                    yield "hidden", f'{match.name} "{match.text}", inside {whole.name} "{whole.text}"'
                else:
                    has = feature_text(match.features) or "no features"
                    yield "fails the test", f'{match.name} "{match.text}" has {has}'

    def _hiding(self, sentence: Sentence, match: Match) -> Match | None:
        names = self._program["stages"][self.stage]["whole"]
        wholes = (whole for name in names if name != match.name for whole in sentence.matches(name))
        return next((whole for whole in wholes if whole.first <= match.first < whole.stop), None)


def _text(sentence: Sentence, start: int, stop: int) -> str:
    tokens = sentence.tokens[max(start - 1, 0) : stop - 1]
    if not tokens:
        return "the edge of the sentence"
    return f'"{sentence.text[tokens[0].start - sentence.start : tokens[-1].end - sentence.start]}"'
