"""One function over a stream of items, on all cores or on a cluster, with results in input order."""

from extraction.parallel.ordered import map_in_batches, ordered_map

__all__ = ["map_in_batches", "ordered_map"]
