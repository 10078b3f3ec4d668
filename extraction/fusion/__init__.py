"""One frame for each distinct incident in a cluster of articles."""

from extraction.fusion.changes import changes
from extraction.fusion.cluster import toll_standings
from extraction.fusion.records import Change, Coverage, Figure, FusedCluster, Incident, Standing, Toll
from extraction.fusion.reports import Report, read_reports, report_of, taxonomy
from extraction.fusion.reprints import voices
from extraction.fusion.writing import coverage, fuse, fuse_clusters

__all__ = [
    "Change",
    "Coverage",
    "Figure",
    "FusedCluster",
    "Incident",
    "Report",
    "Standing",
    "Toll",
    "changes",
    "coverage",
    "fuse",
    "fuse_clusters",
    "read_reports",
    "report_of",
    "taxonomy",
    "toll_standings",
    "voices",
]
