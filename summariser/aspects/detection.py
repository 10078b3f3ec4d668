"""Which category a cluster belongs to."""

from statistics import fmean

from summariser.aspects.schema import Category, categories
from summariser.cluster import Cluster, Passage

_LEAST_FIT = 0.3
_OPENING = 8  # sentences of an article that are searched for cues
_SURE_CUES = 0.5  # the share of them with a cue that makes an article a sure case
_RECALLED = 0.4  # evidence of another event in those sentences: reports of an aftermath recall their incident
_MOST_ARTICLES = 50


def detect_category(cluster: Cluster) -> Category | None:
    fits = category_fits(cluster)
    best = max(fits, key=fits.__getitem__, default=None)
    return categories(cluster.rules)[best] if best and fits[best] >= _LEAST_FIT else None


def category_fits(cluster: Cluster) -> dict[str, float]:
    """From 0 to 1, the mean over articles of the evidence of the main event and of cue words."""
    sources = [source for source, body in enumerate(cluster.bodies) if body]
    sample = sources[:: len(sources) // _MOST_ARTICLES + 1]
    return {
        name: fmean(_fit(cluster, source, category) for source in sample) if sample else 0
        for name, category in categories(cluster.rules).items()
    }


def _fit(cluster: Cluster, source: int, category: Category) -> float:
    body, events = cluster.bodies[source], cluster.analyses[source].events
    by_event = 0.0
    for number, event in enumerate(events):
        if not set(category.events).isdisjoint(event["type_path"]):
            passage = cluster.passage_of(source, {"start": event["end"] - 1})
            position = 0 if "in" in event or passage is None else passage.position
            if not number and not event["background"]:
                # An event that the article reaches late is seldom its subject.
                by_event = 0.7 if position < 2 else 0.3
            elif position < _OPENING:
                by_event = max(by_event, _RECALLED)
    by_cues = min(1, fmean(_has_cue(passage, category) for passage in body[:_OPENING]) / _SURE_CUES)
    return 1 - (1 - by_event) * (1 - by_cues)


def _has_cue(passage: Passage, category: Category) -> bool:
    return any(passage.sentence.matches(name) for name in category.cues)
