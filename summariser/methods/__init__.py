"""Ways of choosing sentences. `summariser.options.METHODS` names them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from summariser.aspects.matrix import AspectMatrix
from summariser.aspects.schema import Use
from summariser.cluster import Cluster, Passage
from summariser.drafts import Draft
from summariser.options import Options
from summariser.readability import Readability
from summariser.records import Reason
from summariser.terms.index import Terms
from summariser.timeline import Timeline
from summariser.weights import Weights

if TYPE_CHECKING:
    from summariser.compression.ngrams import NGramModel


@dataclass(frozen=True)
class Task:
    """All that a method may go by. The cluster has at least one word."""

    cluster: Cluster
    terms: Terms
    aspects: AspectMatrix
    readability: Readability
    timeline: Timeline
    current_tolls: set[Passage]
    weights: Weights
    options: Options
    corpus: "NGramModel | None" = None

    @property
    def uses(self) -> dict[str, Use]:
        category = self.aspects.category
        return self.weights.aspects.get(category.name, {}) if category else {}


class Choice(NamedTuple):
    draft: Draft
    why: Reason


# The lengths of the choices add up to no more than `options.words`.
Method = Callable[[Task], list[Choice]]
