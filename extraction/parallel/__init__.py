"""One function over a stream of items, on all cores or on a cluster, with results in input order."""

from extraction.parallel.ordered import ordered_map

__all__ = ["ordered_map"]
