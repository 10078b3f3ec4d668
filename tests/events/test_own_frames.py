"""Frame types that an overlay declares."""

from datetime import date

import pytest

from extraction import Article, Extractor, NewsloomError

FRAMES = """
event_types:
  business: [acquisition]
slots:
  buyer: {}
  price: {}
frames:
  acquisition: {slots: [buyer, target, price]}
"""
RULE = r"""
purchase: as{buyer, NAME} mark{trigger, "bought | acquired"} as{target, NAME} \
    ("for" as{price, money_amount})? set{"event=acquisition"} -> fact
"""


def events(folder, frames, text):
    rules = folder / "grammars" / "en"
    rules.mkdir(parents=True)
    (rules / "deals.yaml").write_text(frames, encoding="utf-8")
    (rules / "deals.lark").write_text(RULE, encoding="utf-8")
    return Extractor(folder).analyse(Article(text=text, lang="en", date=date(2010, 3, 19))).events


def test_own_frames_are_dated_merged_and_kept_apart(tmp_path):
    first, second = events(
        tmp_path,
        FRAMES,
        "On Monday Norlund bought Vexa Mills. Kelmar acquired Brayle Foods. Analysts denied that Orvan bought"
        " Tunmere. Norlund acquired Vexa for $3 million.",
    )
    assert (first["type_path"], first["date"]) == (["business", "acquisition"], "2010-03-15")
    assert [filler["text"] for filler in first["slots"]["target"]] == ["Vexa Mills", "Vexa"]
    assert first["slots"]["price"][0]["value"] == 3_000_000
    assert [filler["text"] for filler in second["slots"]["buyer"]] == ["Kelmar"]


def test_a_misspelt_slot_is_a_located_error(tmp_path):
    with pytest.raises(NewsloomError, match=r"deals\.yaml:8.*Unknown slot prise.*price"):
        events(tmp_path, FRAMES.replace("target, price", "target, prise"), "Norlund bought Vexa.")
