"""Evaluating summaries in any language."""

from summariser.evaluation.alignment import Link, align
from summariser.evaluation.baselines import BASELINES, topline
from summariser.evaluation.comparison import correlate, graded_points, paired_p, rank_systems
from summariser.evaluation.corpus import Prediction, Topic
from summariser.evaluation.files import read_predictions, read_topics
from summariser.evaluation.graphs import NGramGraphs
from summariser.evaluation.parallel import ParallelCorpus, Position
from summariser.evaluation.plot import plot_correlation
from summariser.evaluation.projection import Selection, agreement, project, read_selections, score_selections
from summariser.evaluation.rouge import Rouge
from summariser.evaluation.scoring import Settings, SystemScores, evaluate
from summariser.evaluation.translation import Translation, TranslationError, Translator

__all__ = [
    "BASELINES",
    "Link",
    "NGramGraphs",
    "ParallelCorpus",
    "Position",
    "Prediction",
    "Rouge",
    "Selection",
    "Settings",
    "SystemScores",
    "Topic",
    "Translation",
    "TranslationError",
    "Translator",
    "agreement",
    "align",
    "correlate",
    "evaluate",
    "graded_points",
    "paired_p",
    "plot_correlation",
    "project",
    "rank_systems",
    "read_predictions",
    "read_selections",
    "read_topics",
    "score_selections",
    "topline",
]
