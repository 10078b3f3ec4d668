"""`extract` with one result an article: a stream from the reader, through the workers, to the output."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from extraction.articles import Article
from extraction.command.checkpoints import resumable
from extraction.command.destination import checked_target, is_replaceable
from extraction.command.exits import warn
from extraction.command.options import installed_version
from extraction.command.run import Run
from extraction.errors import NewsloomError
from extraction.output import Format, article_format, wording
from extraction.pipeline import Analysis, Extractor


class _Rendered(NamedTuple):
    text: str
    lang: str
    signature: str
    has_rules: bool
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
    without_rules: set[str] = set()
    for result in run.map(partial(_render, extractor, format.render), articles, article_size):
        if result.fault:
            run.skip(result.fault)
        if not result.has_rules and result.lang not in without_rules and run.args.layers != ("sentences",):
            without_rules.add(result.lang)
            warn(f"{wording.no_rules(result.lang)} If it was detected wrongly, give --lang.")
        yield result


def article_size(article: Article) -> int:
    return len(article.text) + len(article.title)


def _render(extractor: Extractor, render: Callable[[Analysis], str], article: Article) -> _Rendered:
    lang = article.lang or ""
    rules = extractor.rules_for(lang)
    try:
        return _Rendered(render(extractor.analyse(article)), lang, rules.signature, rules.has_language)
    except NewsloomError:
        raise
    except Exception as error:  # a fault that one article meets must not cost the others
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno}"
        fault = f"{article.id}: skipped, after a fault in Newsloom: {error!r} at {place}. Please report it."
        return _Rendered("", lang, rules.signature, rules.has_language, fault)
