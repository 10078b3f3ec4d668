"""Walking an automaton from each token. No walk is longer than `LONGEST_MATCH`, so time is linear."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, compress, count
from operator import itemgetter

import numpy as np

from extraction.engine.automaton import STRIDE, Automaton
from extraction.engine.memo import ArrayMemo, Memo, Numbers, view
from extraction.engine.program import LONGEST_MATCH

# The best match from a token: where it starts and ends, with its context, and its ending.
Offer = tuple[int, int, int]


class Scanner:
    """A row of cells must end with the empty cell, which stops every walk."""

    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton
        self._first_states = [Memo(partial(self._first_state, start)) for start in automaton.starts]

    def one_by_one(self, cells: "array[int]", first: int, stop: int) -> Iterable[Offer]:
        """The offers in order, for a few tokens."""
        symbols = itemgetter(*cells[first:stop])(self._automaton.symbol_of())
        return _merged([self._walk(states, symbols, first) for states in self._first_states])

    def all_at_once(self, cells: "array[int]", wanted: Numbers | None = None) -> Iterable[Offer]:
        """The same for many tokens, with all walks in step. `wanted` flags where they may start."""
        symbols = view(self._automaton.symbol_of()).take(view(cells))
        return _merged([self._walk_in_step(start, symbols, wanted) for start in self._automaton.starts])

    def _first_state(self, start: int, symbol: int) -> int:
        return self._automaton.steps[start + symbol] // STRIDE * STRIDE

    def _walk(self, first_states: Memo[int, int], symbols: Sequence[int], first: int) -> Iterator[Offer]:
        steps, strengths = self._automaton.steps, self._automaton.strengths
        for start in compress(count(), map(first_states.__getitem__, symbols)):
            state, at, best, end = first_states[symbols[start]], start, 0, 0
            while state and at - start < LONGEST_MATCH:
                at += 1
                state = steps[state + symbols[at]]
                if ending := state % STRIDE:
                    state -= ending
                    if strengths[ending] >= strengths[best]:
                        best, end = ending, at
            if best:
                yield first + start, first + end, best

    def _walk_in_step(self, start: int, symbols: Numbers, wanted: Numbers | None) -> Iterator[Offer]:
        automaton, steps = self._automaton, self._steps
        first_states = steps[start + np.arange(automaton.symbol_count)] // STRIDE * STRIDE
        opening = (first_states != 0).take(symbols)
        starts = (opening if wanted is None else opening & wanted).nonzero()[0]
        states, walks = first_states.take(symbols.take(starts)), np.arange(len(starts))
        best, lengths = np.zeros_like(starts), np.zeros_like(starts)
        for length in range(1, LONGEST_MATCH + 1):
            if not len(walks):
                break
            taken = steps[states + symbols.take(starts.take(walks) + length)]
            states = taken // STRIDE * STRIDE
            ending = (taken != states).nonzero()[0]
            if len(ending):
                ended, endings = walks.take(ending), taken.take(ending) % STRIDE
                strengths = np.array(automaton.strengths)
                better = strengths.take(endings) >= strengths.take(best.take(ended))
                ended = ended[better]
                best[ended], lengths[ended] = endings[better], length
            alive = (states != 0).nonzero()[0]
            states, walks = states.take(alive), walks.take(alive)
        found = best.nonzero()[0]
        starts = starts.take(found)
        return zip(starts.tolist(), (starts + lengths[found]).tolist(), best[found].tolist(), strict=True)

    @cached_property
    def _steps(self) -> ArrayMemo:
        return ArrayMemo(self._automaton.steps)


def _merged(lanes: list[Iterator[Offer]]) -> Iterable[Offer]:
    return lanes[0] if len(lanes) == 1 else sorted(chain(*lanes))
