"""Model-written leads of all types. Each line of leads.txt is a text, `=>`, and all its totals."""

from pathlib import Path

import pytest

LINES = Path(__file__).with_name("leads.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", LINES)
def test_totals(read, line):
    text, _, totals = line.partition(" =>")
    expected = {slot: int(count) for slot, count in (total.split("=") for total in totals.split())}
    assert read(text).totals == expected
