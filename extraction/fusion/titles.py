"""The headline that stands for a cluster."""

import math
from collections import Counter

from extraction.fusion.cluster import Cluster

SHORT = 3  # letters: such words are mostly grammar
BRIEF = 6  # words: a headline gains nothing by having fewer


def title(cluster: Cluster) -> str:
    """The one most like the other voices' headlines, but none with a figure that no longer stands."""
    leading = {s.article for thread in cluster.main for s in thread.sightings if s.main}
    outdated = {
        estimate.sighting.article
        for settled in cluster.tolls.values()
        for estimate in settled.estimates
        if estimate.standing in ("superseded", "disputed")
    }
    words = [{w for w in report.title.casefold().split() if len(w) > SHORT} for report in cluster.reports]
    uses = {(word, voice) for its, voice in zip(words, cluster.voices, strict=True) for word in its}
    users = Counter(word for word, _ in uses)

    def merit(n: int) -> tuple[bool, bool, float, int]:
        shared = sum(users[word] - 1 for word in words[n])
        return n not in outdated, n in leading, shared / math.sqrt(max(BRIEF, len(words[n]))), n

    best = max(range(len(words)), key=merit, default=None)
    return "" if best is None else cluster.reports[best].title
