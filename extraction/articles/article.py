"""The unit of input."""

import datetime
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Article:
    text: str
    id: str = ""
    title: str = ""
    date: datetime.date | None = None
    lang: str | None = None
    cluster: str | None = None
