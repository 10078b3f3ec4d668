"""Writes a cluster as its fused record."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import cast

from extraction.entities import Entity, link_entities
from extraction.entities.keys import name_key
from extraction.events import Filler
from extraction.fusion.cluster import Cluster, Settled, tolls
from extraction.fusion.records import Coverage, FusedCluster, FusedEntity, FusedFiller, Incident, Quote
from extraction.fusion.reports import Report
from extraction.fusion.threads import Sighting, Thread
from extraction.fusion.titles import title

_ENTITY_KEYS = ("identity", "type", "name", "geonameid", "within", "country", "lat", "lon", "precision")

Identities = dict[tuple[int, str], str]  # by the article's position and the words of a name


def fuse(reports: Iterable[Report], id: str = "") -> FusedCluster:
    """One frame for each distinct incident. The order of the reports makes no difference."""
    cluster = Cluster(reports)
    entities = link_entities(report.entities for report in cluster.reports)
    return {
        "id": id,
        "langs": sorted({report.lang for report in cluster.reports}),
        "articles": [report.id for report in cluster.reports],
        **_coverage(cluster, cluster.threads, entities),
        "entities": _entities(cluster.reports, entities),
    }


def coverage(reports: Iterable[Report]) -> Coverage:
    """What a briefing tells of a story: only the incidents that matter to it."""
    cluster = Cluster(reports)
    return _coverage(cluster, cluster.notable, link_entities(report.entities for report in cluster.reports))


def fuse_clusters(reports: Iterable[Report]) -> Iterator[FusedCluster]:
    """A record for each `cluster` that the articles name, in order of first appearance."""
    clusters: dict[str, list[Report]] = {}
    for report in reports:
        clusters.setdefault(report.cluster or "", []).append(report)
    return (fuse(members, name) for name, members in clusters.items())


def _coverage(cluster: Cluster, threads: list[Thread], entities: list[list[Entity]]) -> Coverage:
    identities = {(n, e["text"]): e["identity"] for n, its in enumerate(entities) for e in its}
    positions = {thread: position for position, thread in enumerate(threads)}
    incidents = [_incident(thread, identities) for thread in threads]
    for thread, incident in zip(threads, incidents, strict=True):
        links = sorted((positions[to], kind) for to, kind in cluster.links(thread).items() if to in positions)
        incident["links"] = [{"event": position, "relation": relation} for position, relation in links]
    main = [incidents[positions[thread]] for thread in cluster.main if thread in positions]
    overall = {slot: settled.toll for slot, settled in cluster.tolls.items()}
    days = [report.date.isoformat() for report in cluster.reports if report.date]
    return {
        "title": title(cluster),
        "first": min(days, default=None),
        "last": max(days, default=None),
        "voices": len(set(cluster.voices)),
        "countries": _countries(cluster.reports, main),
        "events": incidents,
        "totals": {slot: toll["count"] for slot, toll in overall.items()},
        "tolls": overall,
    }


def _countries(reports: list[Report], incidents: list[Incident]) -> list[str]:
    places = [incident["slots"]["place"][0] for incident in incidents if "place" in incident["slots"]]
    if located := list(dict.fromkeys(place["country"] for place in places if "country" in place)):
        return located
    named = Counter(e["country"] for report in reports for e in report.entities if "country" in e)
    return [country for country, _ in named.most_common(1)]


def _incident(thread: Thread, identities: Identities) -> Incident:
    frame, days = thread.frame, thread.days
    sightings = sorted(thread.sightings, key=lambda sighting: (sighting.article, sighting.position))
    settled = tolls(thread.sightings)
    figures = [estimate for its in list(settled.values())[:1] for estimate in its.estimates]
    outdated = {estimate.sighting for estimate in figures if estimate.standing != "current"}
    standing = [estimate.sighting for estimate in figures if estimate.sighting not in outdated]
    return {
        "id": thread.id,
        "type": frame.name,
        "type_path": list(frame.path),
        "date": days.val if days else None,
        "background": thread.background,
        "sentence": _sentence(max(standing or thread.sightings, key=lambda sighting: sighting.weight)),
        "articles": list(dict.fromkeys(sighting.report.id for sighting in sightings)),
        "voices": thread.voices,
        "slots": _slots(sightings, settled, identities),
        "totals": {slot: its.toll["count"] for slot, its in settled.items()},
        "tolls": {slot: its.toll for slot, its in settled.items()},
        "excluded": [{**x, "article": s.report.id} for s in sightings for x in s.event["excluded"]],
        "links": [],
    }


def _sentence(sighting: Sighting) -> Quote:
    where = {key: value for key, value in sighting.event.items() if key in ("start", "end", "in")}
    text = sighting.report.sentences[sighting.position]
    return cast(Quote, {"article": sighting.report.id, "text": text, **where})


def _slots(
    sightings: list[Sighting], settled: dict[str, Settled], identities: Identities
) -> dict[str, list[FusedFiller]]:
    found: dict[str, list[tuple[Sighting, Filler]]] = {
        slot: [(e.sighting, f) for e in its.estimates if e.standing == "current" for f in e.fillers]
        for slot, its in settled.items()
    }
    for sighting in sightings:
        for slot, fillers in sighting.event["slots"].items():
            if slot not in settled:
                found.setdefault(slot, []).extend((sighting, filler) for filler in fillers)
    return {slot: _distinct(fillers, identities) for slot, fillers in found.items()}


def _distinct(fillers: list[tuple[Sighting, Filler]], identities: Identities) -> list[FusedFiller]:
    """Each filler once, the best attested first. A suspect and a culprit of one name stay two fillers."""
    alike: dict[tuple[object, str], list[tuple[Sighting, Filler]]] = {}
    keys: dict[str, object] = {}
    for sighting, filler in fillers:
        meaning = filler.get("geonameid") or filler.get("val") or filler.get("value")
        words = name_key(filler["text"])
        key = keys.setdefault(words, meaning or identities.get((sighting.article, filler["text"])) or words)
        alike.setdefault((key, filler["status"]), []).append((sighting, filler))
    return [
        {
            **its[0][1],
            "article": its[0][0].report.id,
            "articles": list(dict.fromkeys(sighting.report.id for sighting, _ in its)),
        }
        for its in sorted(alike.values(), key=lambda its: -len({sighting.voice for sighting, _ in its}))
    ]


def _entities(reports: list[Report], entities: list[list[Entity]]) -> list[FusedEntity]:
    mentions: dict[tuple[str, str], list[tuple[str, Entity]]] = {}
    for report, its in zip(reports, entities, strict=True):
        for entity in its:
            mentions.setdefault((entity["identity"], entity["type"]), []).append((report.id, entity))
    fused = [
        cast(
            FusedEntity,
            {key: value for key, value in its[0][1].items() if key in _ENTITY_KEYS}
            | {
                "variants": list(dict.fromkeys(entity["text"] for _, entity in its)),
                "articles": list(dict.fromkeys(article for article, _ in its)),
            },
        )
        for its in mentions.values()
    ]
    return sorted(fused, key=lambda entity: -len(entity["articles"]))
