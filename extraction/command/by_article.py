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
    notes: Sequence[str] = ()
    fault: str = ""
    needs_date: bool = False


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
    asks_for_date = not {"timexes", "events"}.isdisjoint(run.args.layers)
    for result in run.map(partial(_render, extractor, format.render, asks_for_date), articles, article_size):
        if result.fault:
            run.skip(result.fault)
        for note in result.notes:
            if note not in said and run.args.layers != ("sentences",):
                said.add(note)
                warn(f"{note} If it was detected wrongly, give --lang.")
        if result.needs_date and asks_for_date:
            asks_for_date = False
            warn(_NO_DATE)
        yield result


def _render(
    extractor: Extractor, render: Callable[[Analysis], str], has_times: bool, article: Article
) -> _Rendered:
    lang = article.lang or ""
    signature = extractor.rules_for(lang).signature
    try:
        analysis = extractor.analyse(article)
        needs_date = has_times and not article.date and any("needs_date" in t for t in analysis.timexes)
        return _Rendered(render(analysis), lang, signature, analysis.notes, needs_date=needs_date)
    except RuleError:
        raise
    except NewsloomError as error:
        cause = str(error)
    except Exception as error:  # a fault that one article meets must not cost the others
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno}"
        cause = f"a fault in Newsloom, {error!r} at {place}. Please report it."
    return _Rendered("", lang, signature, fault=f"{article.id}: skipped: {cause}")
