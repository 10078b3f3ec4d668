"""`extract` with one result an article: a stream from the reader, through the workers, to the output."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from extraction.articles import Article, article_size
from extraction.command.checkpoints import resumable
from extraction.command.destination import checked_target, is_replaceable
from extraction.command.exits import warn
from extraction.command.options import installed_version
from extraction.command.run import Run
from extraction.errors import NewsloomError, RuleError
from extraction.output import Format, article_format, wording
from extraction.pipeline import Analysis, Extractor

_NO_DATE = "Where an article has no date, times that depend on it stay open (XXXX-03-18). Give --date."


class _Rendered(NamedTuple):
    text: str
    lang: str
    signature: str
    advice: Sequence[str] = ()  # said once in a run
    fault: str = ""


def extract_each(run: Run, extractor: Extractor) -> None:
    format = article_format(run.format, run.args.layers, run.terminal)
    if is_replaceable(run.args.output):
        _write_resumably(run, extractor, format)
    elif run.args.resume:
        raise NewsloomError("--resume needs the file that the interrupted run was writing. Name it with -o.")
    else:
        with run.output() as output:
            for piece in format.join(
                result.text for result in _results(run, extractor, format, run.articles())
            ):
                output.write(piece.encode())


def _write_resumably(run: Run, extractor: Extractor, format: Format[Analysis]) -> None:
    target = checked_target(run.args.output, run.all_inputs)
    settings = repr((installed_version(), run.format, run.args.layers, run.args.narrative))
    with resumable(
        target, settings, run.args.resume, lambda lang: extractor.rules_for(lang).signature
    ) as draft:
        if draft.done.faults:
            run.skip(f"The interrupted run skipped {wording.counted(draft.done.faults, 'article')}.")
        for result in _results(run, extractor, format, draft.remaining(run.articles())):
            output = format.continued(result.text, draft.done.size > 0).encode()
            draft.add(output, {result.lang: result.signature}, bool(result.fault))
        draft.end(format.ending(draft.done.size > 0).encode())


def _results(
    run: Run, extractor: Extractor, format: Format[Analysis], articles: Iterable[Article]
) -> Iterator[_Rendered]:
    said: set[str] = set()
    render = partial(_render, format.render, run.args.layers)
    for result in run.map(partial(_render_all, extractor, render), articles, article_size):
        if result.fault:
            run.skip(result.fault)
        for advice in result.advice:
            if advice not in said:
                said.add(advice)
                warn(advice)
        yield result


def _render(render: Callable[[Analysis], str], layers: Sequence[str], analysis: Analysis) -> _Rendered:
    article, advice = analysis.article, []
    if set(layers) != {"sentences"}:
        advice += [f"{note} If it was detected wrongly, give --lang." for note in analysis.notes]
    has_times = "timexes" in layers or "events" in layers
    if has_times and not article.date and any("needs_date" in timex for timex in analysis.timexes):
        advice.append(_NO_DATE)
    return _Rendered(render(analysis), article.lang or "", analysis.rules.signature, advice)


def _render_all(
    extractor: Extractor, render: Callable[[Analysis], _Rendered], articles: list[Article]
) -> Iterator[_Rendered]:
    done = 0
    try:
        for analysis in extractor.analyse_all(articles):
            yield render(analysis)
            done += 1
    except Exception:  # a fault that one article meets must not cost the others of its batch
        yield from (_render_alone(extractor, render, article) for article in articles[done:])


def _render_alone(
    extractor: Extractor, render: Callable[[Analysis], _Rendered], article: Article
) -> _Rendered:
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
    return _Rendered("", lang, signature, fault=f"{article.id}: skipped: {cause}")
