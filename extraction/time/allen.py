"""Allen's thirteen relations between intervals."""

from enum import StrEnum
from functools import cache
from itertools import combinations, product

Ends = tuple[int, int]


class Relation(StrEnum):
    """Listed so that each stands opposite its converse."""

    BEFORE = "before"
    MEETS = "meets"
    OVERLAPS = "overlaps"
    STARTS = "starts"
    DURING = "during"
    FINISHES = "finishes"
    EQUALS = "equals"
    FINISHED_BY = "finished_by"
    CONTAINS = "contains"
    STARTED_BY = "started_by"
    OVERLAPPED_BY = "overlapped_by"
    MET_BY = "met_by"
    AFTER = "after"

    @property
    def converse(self) -> "Relation":
        """How b stands to a, if a stands in this relation to b."""
        members = list(Relation)
        return members[-1 - members.index(self)]

    def compose(self, other: "Relation") -> frozenset["Relation"]:
        """How a may stand to c, if a stands in this relation to b, and b in the other to c."""
        return _compositions()[self, other]


# For intervals that share some time: by how their starts compare, then their ends.
_SHARING = (
    (Relation.OVERLAPS, Relation.FINISHED_BY, Relation.CONTAINS),
    (Relation.STARTS, Relation.EQUALS, Relation.STARTED_BY),
    (Relation.DURING, Relation.FINISHES, Relation.OVERLAPPED_BY),
)


def relate(a: Ends, b: Ends) -> Relation:
    if a[1] <= b[0]:
        return Relation.MEETS if a[1] == b[0] else Relation.BEFORE
    if a[0] >= b[1]:
        return Relation.MET_BY if a[0] == b[1] else Relation.AFTER
    return _SHARING[(a[0] >= b[0]) + (a[0] > b[0])][(a[1] >= b[1]) + (a[1] > b[1])]


@cache
def _compositions() -> dict[tuple[Relation, Relation], frozenset[Relation]]:
    """Three intervals have six ends, so six points show every way in which they can lie."""
    table: dict[tuple[Relation, Relation], frozenset[Relation]] = {}
    for a, b, c in product(combinations(range(6), 2), repeat=3):
        key = relate(a, b), relate(b, c)
        table[key] = table.get(key, frozenset()) | {relate(a, c)}
    return table
