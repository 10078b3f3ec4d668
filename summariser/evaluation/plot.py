"""A scatter plot of a measure against human grades."""

from collections.abc import Mapping
from pathlib import Path
from statistics import linear_regression
from typing import BinaryIO

from extraction import NewsloomError
from extraction.output import printable
from summariser.evaluation.comparison import correlate

# The formats, each with what keeps the time of day out of its files.
_METADATA: dict[str, dict[str, None]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}


def plot_format(path: str | Path) -> str:
    ending = Path(path).suffix[1:].lower()
    if ending not in _METADATA:
        raise NewsloomError(f"{path}: a plot's name must end in one of .{', .'.join(_METADATA)}.")
    return ending


def plot_correlation(
    points: Mapping[str, tuple[float, float]], measure: str, grade: str, out: BinaryIO, format: str = "svg"
) -> None:
    """One labelled point a system, with the least-squares line."""
    try:
        from matplotlib import rc_context
        from matplotlib.figure import Figure
    except ImportError as error:
        raise NewsloomError("plots need matplotlib: pip install 'newsloom[plot]'") from error

    correlations = correlate(list(points.values()))
    xs, ys = zip(*points.values(), strict=True)
    slope, intercept = linear_regression(xs, ys)
    with rc_context({"svg.hashsalt": "newsloom", "text.parse_math": False}):
        figure = Figure(figsize=(7, 5), layout="constrained")
        axes = figure.add_subplot(xlabel=measure, ylabel=printable(grade))
        ends = min(xs), max(xs)
        axes.plot(ends, [slope * x + intercept for x in ends], color="0.7", zorder=1)
        axes.scatter(xs, ys, s=18)
        for system, point in points.items():
            axes.annotate(printable(system), point, xytext=(3, 3), textcoords="offset points", fontsize=7)
        parts = (
            f"{one['method'].title()} {one['coefficient']:.2f} (p = {one['p']:.2g})" for one in correlations
        )
        axes.set_title(",  ".join(parts), fontsize=10)
        figure.savefig(out, format=format, dpi=150, metadata=_METADATA[format])
