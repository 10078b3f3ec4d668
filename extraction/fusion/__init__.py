"""One frame for each distinct incident in a cluster of articles."""

from extraction.fusion.cluster import toll_standings
from extraction.fusion.records import Coverage, Figure, FusedCluster, Incident, Standing, Toll
from extraction.fusion.reports import Report, read_report, report_of
from extraction.fusion.writing import fuse, fuse_clusters

__all__ = [
    "Coverage",
    "Figure",
    "FusedCluster",
    "Incident",
    "Report",
    "Standing",
    "Toll",
    "fuse",
    "fuse_clusters",
    "read_report",
    "report_of",
    "toll_standings",
]
