"""Write the table of relative words ("yesterday", "next week") that `extract rules new` starts from.

    python -m tools.build_relative_words /usr/share/unicode/cldr/common

Babel has the rest of the CLDR's date data, but leaves these out. Debian's unicode-cldr-core has the folder.
"""

import json
import sys
from pathlib import Path

from defusedxml import ElementTree

from extraction.workbench.scaffold.cldr import RELATIVE_WORDS, UNITS, WEEKDAYS

CREDIT = (
    "From the Unicode CLDR, (c) Unicode, Inc., under the Unicode licence. See tools/build_relative_words.py."
)
INHERITED = "↑↑↑"


def relative_words(locale: Path) -> dict[str, dict[str, str]]:
    fields = {
        field.get("type", ""): {
            relative.get("type", ""): relative.text
            for relative in field.findall("relative")
            if relative.text and relative.text != INHERITED and not relative.get("alt")
        }
        for field in ElementTree.parse(locale).findall("dates/fields/field")
    }
    return {name: words for name, words in fields.items() if words and name in (*UNITS, *WEEKDAYS)}


def main(common: Path) -> None:
    locales = sorted(path for path in (common / "main").glob("*.xml") if len(path.stem) in (2, 3))
    table = {"credit": CREDIT} | {path.stem: words for path in locales if (words := relative_words(path))}
    lines = (json.dumps({key: value}, ensure_ascii=False)[1:-1] for key, value in table.items())
    RELATIVE_WORDS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
