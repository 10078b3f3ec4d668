"""Giving a file's articles their dates. `01/02/2024` is settled by the file's other dates, or by the user."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from extraction.articles.article import Article
from extraction.articles.dates import NO_DAY, Readings, readings
from extraction.articles.options import DateOrder, ReadOptions
from extraction.articles.rows import InputError

_LOOKAHEAD = 50_000_000  # characters of articles that may wait for a date that shows the order
_UNDATED = "The article was read without a date."


class Undated(NamedTuple):
    where: str
    article: Article
    written: object  # its date in the file, or None


def with_dates(items: Iterable[Undated | InputError], options: ReadOptions) -> Iterator[Article | InputError]:
    orders: set[DateOrder] = {options.date_order} if options.date_order else {"dmy", "mdy", "ymd"}
    waiting: deque[tuple[Undated, Readings]] = deque()
    size = 0
    for item in items:
        if isinstance(item, InputError):
            yield item
            continue
        try:
            read = readings(item.written or options.date, item.article.lang)
        except InputError as error:
            yield InputError(f"{item.where}: {error}")
            read = Readings({})
        if read.mark and read.days and not options.date_order:
            orders.intersection_update(read.days)  # none is left in a file that mixes them
        waiting.append((item, read))
        size += _size(item)
        while waiting and (size > _LOOKAHEAD or len(waiting[0][1].under(orders).meanings()) < 2):
            size -= _size(waiting[0][0])
            yield from _dated(*waiting.popleft(), orders)
    for item, read in waiting:
        yield from _dated(item, read, orders)


def _size(item: Undated) -> int:
    return len(item.article.text) + 1000


def _dated(item: Undated, read: Readings, orders: set[DateOrder]) -> Iterator[Article | InputError]:
    meanings = (read.under(orders) if orders else read).by_custom().meanings()
    if len(meanings) == 1:
        yield replace(item.article, date=meanings[0])
        return
    if item.written:
        if meanings:
            cause = f"could be day-first or month-first ({' or '.join(map(str, meanings))}). "
            cause += "Say which with --date-order dmy, mdy or ymd."
        elif read.days:
            cause = "does not fit the --date-order."
        else:
            cause = f"{NO_DAY}. Write it like 2024-03-19."
        yield InputError(f"{item.where}: the date {str(item.written)[:60]!r} {cause} {_UNDATED}")
    yield item.article
