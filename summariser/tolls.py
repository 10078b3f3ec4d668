"""Which sentences give a count of victims that stands, and which one that does not."""

from collections import defaultdict
from typing import NamedTuple

from extraction.fusion import toll_standings
from summariser.cluster import Cluster, Passage

_LEAST_TELLING = 3  # a smaller number may well count something else


class Tolls(NamedTuple):
    current: set[Passage]  # with the main event's gravest toll, which several articles have been compared for
    barred: dict[Passage, str]  # "superseded toll" or "disputed toll"


def judge_tolls(cluster: Cluster) -> Tolls:
    """A superseded figure is also barred where its article repeats it in words that the rules do not know."""
    earlier = cluster.earlier.analyses if cluster.earlier else []
    analyses, tolls = [*earlier, *cluster.analyses], Tolls(set(), {})
    if sum(bool(analysis.totals) for analysis in analyses) < 2:
        return tolls
    gravest = cluster.rules.settings["summary"]["tolls"][0]
    main = {
        (source, one["start"]) for source, event in cluster.events for one in event["slots"].get(gravest, ())
    }
    outdated: dict[int, set[object]] = defaultdict(set)
    for (position, start, end), standing in toll_standings(analyses).items():
        source = position - len(earlier)
        if source < 0 or not (passage := cluster.passage_of(source, {"start": start})):
            continue
        if standing == "current" and (source, start) in main:
            tolls.current.add(passage)
        elif standing == "disputed":
            tolls.barred[passage] = "disputed toll"
        elif standing == "superseded":
            tolls.barred[passage] = "superseded toll"
            outdated[source] |= _counts(passage, start, end)
    for source, old in outdated.items():
        repeating = (one for one in cluster.bodies[source] if old & _counts(one, one.start, one.end))
        tolls.barred.update(dict.fromkeys(repeating, "superseded toll"))
    return tolls


def background_tolls(cluster: Cluster) -> set[Passage]:
    """The sentences, leads aside, whose only counts are those of incidents recalled as context."""
    counting: dict[bool, set[Passage]] = {True: set(), False: set()}
    for source, analysis in enumerate(cluster.analyses):
        for event in analysis.events:
            counts = (one for slot in event["slots"].values() for one in slot if one.get("count"))
            counting[event["background"]].update(
                filter(None, (cluster.passage_of(source, one) for one in counts))
            )
    return {passage for passage in counting[True] - counting[False] if passage.position}


def _counts(passage: Passage, start: int, end: int) -> set[object]:
    return {
        match.features["value"]
        for match in passage.sentence.matches("NUMBER")
        if start <= match.start < end and not match.features.get("ordinal")
        if match.features.get("value", 0) >= _LEAST_TELLING
    }
