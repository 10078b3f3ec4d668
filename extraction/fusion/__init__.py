"""One frame for each distinct incident in a cluster of articles."""

from extraction.fusion.records import Coverage, Figure, FusedCluster, Incident, Toll

__all__ = ["Coverage", "Figure", "FusedCluster", "Incident", "Toll"]
