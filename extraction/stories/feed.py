"""A raw feed, grouped into stories. Texts and events wait on disk, so that a day's news fits in memory."""

import datetime
import pickle
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from types import TracebackType
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self, TypeVar

from extraction.articles import Article, article_size
from extraction.events.frames import Frame
from extraction.fusion import FusedCluster, Report, fuse, report_of
from extraction.fusion.reports import digest
from extraction.parallel import each, ordered_map
from extraction.pipeline import Extractor

if TYPE_CHECKING:  # numpy and scipy are imported late, so that a command starts without them
    from extraction.stories.profiles import Profile

WINDOW = 7  # days

Item = TypeVar("Item")
Result = TypeVar("Result")
Order = tuple[datetime.date, str, str]


class Mapper(Protocol):
    """`extraction.parallel.ordered_map`, with its settings made."""

    def __call__(
        self,
        function: Callable[[list[Item]], Iterable[Result]],
        items: Iterable[Item],
        size: Callable[[Item], int],
    ) -> Iterator[Result]: ...


class Member(NamedTuple):
    """An article of a story, packed for the way to disk and to workers."""

    packed: bytes
    earlier: bool

    def unpack(self) -> tuple[Article, Report]:
        # Only ever bytes that this run made.
        contents: tuple[Article, Report] = pickle.loads(zlib.decompress(self.packed))
        return contents


class Grouping(NamedTuple):
    """The articles of one story, oldest first."""

    id: str
    members: list[Member]

    @property
    def size(self) -> int:
        return sum(len(member.packed) for member in self.members)


class _Entry(NamedTuple):
    lang: str
    order: Order
    earlier: bool
    offset: int
    length: int


class Feed:
    """Use it in a `with` block: `add` the articles, then `group` them, and `load` each group."""

    def __init__(self, extractor: Extractor, mapper: Mapper = ordered_map) -> None:
        self._extractor, self._mapper = extractor, mapper
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._entries: list[_Entry] = []
        self._profiles: list[Profile] = []
        self._frames: dict[tuple[str, str], Frame] = {}
        self._earlier: set[tuple[datetime.date, str]] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self._file.close()

    def add(self, articles: Iterable[Article], earlier: bool = False) -> None:
        """Add the earlier feed first: an article that it has, with the same day and words, is not new."""
        named = (a if a.id else replace(a, id=str(n)) for n, a in enumerate(articles, len(self._entries) + 1))
        read = self._mapper(partial(_read, self._extractor), named, article_size)
        for lang, order, its, packed in read:
            if earlier:
                self._earlier.add(order[:2])
            elif order[:2] in self._earlier:
                continue
            if its.incident:
                frame = self._frames.setdefault((lang, its.incident.frame.name), its.incident.frame)
                its = its._replace(incident=its.incident._replace(frame=frame))
            self._entries.append(_Entry(lang, order, earlier, self._file.tell(), len(packed)))
            self._profiles.append(its)
            self._file.write(packed)

    @property
    def langs(self) -> list[str]:
        return sorted({entry.lang for entry in self._entries})

    def group(self, window: int = WINDOW) -> list[list[int]]:
        """The stories that have a new article. `window` is the longest silence within one, in days."""
        from extraction.stories.linking import link

        entries, profiles, self._profiles = self._entries, self._profiles, []
        languages: dict[str, list[int]] = {}
        for position in sorted(range(len(entries)), key=lambda n: entries[n].order):
            languages.setdefault(entries[position].lang.partition("-")[0], []).append(position)
        groups = [
            [positions[n] for n in members]
            for _, positions in sorted(languages.items())
            for members in link([profiles[n] for n in positions], window)
        ]
        return [group for group in groups if not all(entries[n].earlier for n in group)]

    def load(self, group: list[int]) -> Grouping:
        """The story is named after its oldest article, so that it keeps its id as it grows."""
        entries = [self._entries[position] for position in group]
        members = []
        for entry in entries:
            self._file.seek(entry.offset)
            members.append(Member(self._file.read(entry.length), entry.earlier))
        founder = max(entries, key=lambda entry: entry.earlier)
        return Grouping(digest(founder.lang, *map(str, founder.order[:2])), members)


def _read(extractor: Extractor, articles: list[Article]) -> Iterator[tuple[str, Order, "Profile", bytes]]:
    from extraction.stories.profiles import profile

    for article, analysis in zip(articles, extractor.analyse_all(articles), strict=True):
        report = report_of(analysis)
        packed = zlib.compress(pickle.dumps((article, report)), 1)
        yield report.lang, report.order, profile(analysis, report), packed


def fuse_stories(
    articles: Iterable[Article], extractor: Extractor, window: int = WINDOW, mapper: Mapper = ordered_map
) -> Iterator[FusedCluster]:
    """A fused record for each story of a feed, those with most articles first."""
    with Feed(extractor, mapper) as feed:
        feed.add(articles)
        groups = sorted(feed.group(window), key=len, reverse=True)
        yield from mapper(each(_fuse), map(feed.load, groups), lambda grouping: grouping.size)


def _fuse(grouping: Grouping) -> FusedCluster:
    return fuse((member.unpack()[1] for member in grouping.members), grouping.id)
