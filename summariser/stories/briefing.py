"""From a raw feed to its stories, each with its incidents and summary."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, cast

from extraction import Article
from extraction.fusion import Report, changes, coverage, voices
from extraction.parallel import each, ordered_map
from extraction.stories import Feed, Grouping, Mapper
from summariser.stories.options import BriefingOptions
from summariser.stories.records import Story
from summariser.stories.selection import check_types, merit

if TYPE_CHECKING:
    from summariser.pipeline import Summariser

# A summary is drawn from so many of a story's oldest and newest voices. Fusion reads them all.
OLDEST, NEWEST = 10, 20


class Item(NamedTuple):
    story: Story
    sources: list[Article]  # that its summary was drawn from


def brief(
    articles: Iterable[Article],
    summariser: "Summariser",
    options: BriefingOptions | None = None,
    after: Iterable[Article] = (),
    mapper: Mapper = ordered_map,
) -> Iterator[Story]:
    """The stories in order of rank. For a reader who has seen `after`: only those with something new."""
    return (item.story for item in brief_with_sources(articles, summariser, options, after, mapper))


def brief_with_sources(
    articles: Iterable[Article],
    summariser: "Summariser",
    options: BriefingOptions | None = None,
    after: Iterable[Article] = (),
    mapper: Mapper = ordered_map,
) -> Iterator[Item]:
    summariser = summariser.with_options(guided=True)
    options, extractor = options or BriefingOptions(), summariser.extractor
    with Feed(extractor, mapper) as feed:
        feed.add(after, earlier=True)
        feed.add(articles)
        check_types(options.types, extractor, feed.langs)
        groups = feed.group(options.window)
        merits = mapper(each(partial(merit, extractor, options)), map(feed.load, groups), _size)
        wanted = [(its, group) for its, group in zip(merits, groups, strict=True) if its]
        wanted.sort(key=lambda pair: pair[0], reverse=True)
        items = mapper(each(partial(_item, summariser)), (feed.load(group) for _, group in wanted), _size)
        for rank, item in enumerate(islice(filter(_is_news, items), options.top), 1):
            item.story["rank"] = rank
            yield item


def _is_news(item: Item) -> bool:
    return item.story["status"] == "new" or bool(item.story["changes"] or item.story["text"])


def _size(story: Grouping) -> int:
    return story.size


def _item(summariser: "Summariser", story: Grouping) -> Item:
    old, new = ([m.unpack() for m in story.members if m.earlier is earlier] for earlier in (True, False))
    old_reports, new_reports = ([report for _, report in some] for some in (old, new))
    sources = _sample(new)
    record = {
        **summariser.summarise(sources, after=_sample(old), id=story.id),
        **coverage([*old_reports, *new_reports]),
        "articles": [report.id for report in new_reports],
        "voices": len(set(voices(report.fingerprint for report in new_reports))),
        "rank": 0,
        "status": "updated" if old else "new",
        "earlier": [report.id for report in old_reports],
        "changes": changes(old_reports, new_reports) if old else [],
    }
    return Item(cast(Story, record), sources)


def _sample(members: Sequence[tuple[Article, Report]]) -> list[Article]:
    """The newest version of each voice's text."""
    spoken_by = voices(report.fingerprint for _, report in members)
    newest = sorted({voice: position for position, voice in enumerate(spoken_by)}.values())
    return [members[position][0] for position in newest[:OLDEST] + newest[OLDEST:][-NEWEST:]]
