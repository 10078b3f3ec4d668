"""`extract` with one result an article: a stream from the reader, through the workers, to the output."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from extraction.articles import Article, article_size
from extraction.command.run import NO_DATE, Run
from extraction.command.streaming import Piece, stream
from extraction.errors import NewsloomError, RuleError
from extraction.output import article_format
from extraction.pipeline import Analysis, Extractor


def extract_each(run: Run, extractor: Extractor) -> None:
    layers = run.args.layers
    format = article_format(run.format, layers, run.terminal)
    render = partial(_render_all, extractor, partial(_render, format.render, layers))
    stream(
        run,
        format,
        lambda articles: run.map(render, articles, article_size),
        run.articles(),
        unit="article",
        extractor=extractor,
        settings=(layers, extractor.narrative),
    )


def _render(render: Callable[[Analysis], str], layers: Sequence[str], analysis: Analysis) -> Piece:
    article, advice = analysis.article, []
    if set(layers) != {"sentences"}:
        advice += [f"{note} If it was detected wrongly, give --lang." for note in analysis.notes]
    has_times = "timexes" in layers or "events" in layers
    if has_times and not article.date and any("needs_date" in timex for timex in analysis.timexes):
        advice.append(NO_DATE)
    return Piece(render(analysis), article.lang or "", analysis.rules.signature, advice)


def _render_all(
    extractor: Extractor, render: Callable[[Analysis], Piece], articles: list[Article]
) -> Iterator[Piece]:
    done = 0
    try:
        for analysis in extractor.analyse_all(articles):
            yield render(analysis)
            done += 1
    except Exception:  # a fault that one article meets must not cost the others of its batch
        yield from (_render_alone(extractor, render, article) for article in articles[done:])


def _render_alone(extractor: Extractor, render: Callable[[Analysis], Piece], article: Article) -> Piece:
    lang = article.lang or ""
    signature = extractor.rules_for(lang).signature
    try:
        return render(extractor.analyse(article))
    except RuleError:
        raise
    except NewsloomError as error:
        cause = str(error)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno}"
        cause = f"a fault in Newsloom, {error!r} at {place}. Please report it."
    return Piece("", lang, signature, fault=f"{article.id}: skipped: {cause}")
