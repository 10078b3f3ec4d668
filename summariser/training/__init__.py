"""Fitting the weights to clusters with reference summaries. See docs/summary-training.md."""

from summariser.training.fitting import cross_validate, train
from summariser.training.lessons import Lesson, read_lessons
from summariser.training.studies import Study

__all__ = ["Lesson", "Study", "cross_validate", "read_lessons", "train"]
