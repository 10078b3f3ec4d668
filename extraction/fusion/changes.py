"""What new articles add to the incidents of earlier ones."""

from collections.abc import Iterator, Sequence

from extraction.fusion.cluster import Cluster, tolls
from extraction.fusion.records import Change
from extraction.fusion.reports import Report
from extraction.fusion.threads import Thread


def changes(earlier: Sequence[Report], new: Sequence[Report]) -> list[Change]:
    """The incidents that are new and the tolls that moved. Ids are those that `fuse` gives for both."""
    old = set(map(id, earlier))
    return [change for thread in Cluster([*earlier, *new]).notable for change in _changes(thread, old)]


def _changes(thread: Thread, old: set[int]) -> Iterator[Change]:
    known = [sighting for sighting in thread.sightings if id(sighting.report) in old]
    news: Change = {"kind": "incident", "incident": thread.id, "type": thread.frame.name}
    if not known:
        yield news
        return
    before = {slot: settled.toll["count"] for slot, settled in tolls(known).items()}
    for slot, (toll, _) in tolls(thread.sightings).items():
        if toll["count"] != before.get(slot):
            yield {**news, "kind": "toll", "slot": slot, "before": before.get(slot), "after": toll["count"]}
