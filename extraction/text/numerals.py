"""Numbers written in digits."""

import re

MOST_DIGITS = 15  # longer runs are codes, and no float holds them exactly


class Numerals:
    def __init__(self, thousands: str, decimal: str) -> None:
        # Pairs before the last group of three are the South Asian way (1,20,000).
        grouped = rf"(?!0)\d{{1,3}}(?=(?P<mark>{_any_of(thousands)}))(?:,\d\d)*(?:(?P=mark)\d{{3}})+"
        self._pattern = re.compile(
            rf"(?P<whole>{grouped}|\d+)(?:(?!(?P=mark)){_any_of(decimal)}(?P<fraction>\d{{1,{MOST_DIGITS}}}))?"
        )

    def read(self, word: str) -> dict[str, float] | None:
        """The features of a folded numeral, or None if it is not one in this language."""
        if not (found := self._pattern.fullmatch(word)):
            return None
        whole, fraction = "".join(filter(str.isdecimal, found["whole"])), found["fraction"]
        if len(whole) > MOST_DIGITS:
            return None
        features: dict[str, float] = {"value": int(whole), "digits": len(whole)}
        if found["mark"]:
            features["grouped"] = True
        if fraction:
            features["value"] = float(f"{whole}.{fraction}")
            features |= {"whole": int(whole), "fraction": int(fraction), "decimals": len(fraction)}
        return features


def _any_of(marks: str) -> str:
    return f"[{re.escape(marks)}]" if marks else "(?!)"
