"""Scoring results against a user's labels."""

from extraction.workbench.evaluation.gold import read_gold
from extraction.workbench.evaluation.judging import judge
from extraction.workbench.evaluation.scores import Scores

__all__ = ["Scores", "judge", "read_gold"]
