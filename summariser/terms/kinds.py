"""What kind each word and sentence is, mostly by what the rules found."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from summariser.aspects.matrix import AspectMatrix
from summariser.cluster import Cluster
from summariser.terms.index import Flags, Terms
from summariser.terms.occurrences import Features

_WORDS, _DIGIT = re.compile(r"\w+"), re.compile(r"\d")


def word_kinds(terms: Terms, aspects: AspectMatrix) -> Features:
    cluster = terms.cluster
    written = set(_WORDS.findall(" ".join(passage.text for passage in cluster.passages)))
    timexes = [timex for analysis in cluster.analyses for timex in analysis.timexes]

    def words_of(items: Iterable[Mapping[str, Any]]) -> Flags:
        words = set(_WORDS.findall(cluster.rules.fold(" ".join({item["text"] for item in items}))))
        flags = np.zeros(len(terms.stems), dtype=bool)
        flags[[number for number in map(terms.word_id, words) if number >= 0]] = True
        return flags & ~terms.is_stop

    return {
        "stop": terms.is_stop,
        "number": terms.is_number,
        "capital": np.array([w.isalpha() and w.islower() and w not in written for w in terms.spellings]),
        "short": np.array([len(word) < 3 for word in terms.spellings]),
        **{
            kind: words_of(entity for _, entity in cluster.entities if entity["type"] == kind)
            for kind in ("person", "organisation", "place")
        },
        "cue": words_of({"text": one.cue.text} for row in aspects.rows for one in row.mentions if one.cue),
        "time": words_of(timexes),
        # "Tuesday" and "last week", which people leave out or put in other words.
        "time_in_words": words_of(timex for timex in timexes if not _DIGIT.search(timex["text"])),
        "trigger": words_of(said for _, event in cluster.events for said in event["mentions"]),
        "filler": words_of(one for _, e in cluster.events for slot in e["slots"].values() for one in slot),
    }


def sentence_kinds(cluster: Cluster) -> Features:
    def having(items: Iterable[tuple[int, Mapping[str, Any]]]) -> Flags:
        flags = np.zeros(len(cluster.passages), dtype=bool)
        flags[[passage.index for item in items if (passage := cluster.passage_of(*item))]] = True
        return flags

    timexes = ((n, timex) for n, analysis in enumerate(cluster.analyses) for timex in analysis.timexes)
    fillers = ((n, one) for n, event in cluster.events for slot in event["slots"].values() for one in slot)
    return {
        "dated": having((source, timex) for source, timex in timexes if timex["type"] == "date"),
        "event": having((source, said) for source, event in cluster.events for said in event["mentions"]),
        "victims": having((source, filler) for source, filler in fillers if filler.get("count")),
    }
