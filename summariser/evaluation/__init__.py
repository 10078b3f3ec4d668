"""Evaluating summaries in any language."""

from summariser.evaluation.alignment import Link, align
from summariser.evaluation.baselines import BASELINES, topline
from summariser.evaluation.comparison import correlate, graded_points, paired_p, rank_systems
from summariser.evaluation.corpus import Prediction, Topic
from summariser.evaluation.graphs import NGramGraphs
from summariser.evaluation.rouge import Rouge
from summariser.evaluation.scoring import Settings, SystemScores, evaluate
from summariser.evaluation.translation import Translation, TranslationError, Translator

__all__ = [
    "BASELINES",
    "Link",
    "NGramGraphs",
    "Prediction",
    "Rouge",
    "Settings",
    "SystemScores",
    "Topic",
    "Translation",
    "TranslationError",
    "Translator",
    "align",
    "correlate",
    "evaluate",
    "graded_points",
    "paired_p",
    "rank_systems",
    "topline",
]
