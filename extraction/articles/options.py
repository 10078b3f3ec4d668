"""What a user can say about their files."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

DateOrder = Literal["dmy", "mdy", "ymd"]


@dataclass(frozen=True, slots=True)
class ReadOptions:
    lang: str | None = None  # for articles that have none; otherwise it is detected
    date: datetime.date | None = None  # for articles that have none
    format: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # an article's field, and its name in the file
    date_order: DateOrder | None = None
