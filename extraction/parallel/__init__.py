"""One function over a stream of items, on all cores or on a cluster, with results in input order."""

from extraction.parallel.ordered import each, ordered_map

__all__ = ["each", "ordered_map"]
