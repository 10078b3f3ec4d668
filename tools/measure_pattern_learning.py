"""How much of the shipped casualty rules' count F1 learned patterns win back.

    python -m tools.measure_pattern_learning --news NEWS... --gold GOLD...

Every rule of the stage FACT is switched off, and two seed patterns for each of four slots take their
place. What `extract learn patterns` finds from those in the raw news is then added, uncleaned.
"""

import argparse
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from extraction import load_rules
from extraction.command import main as extract

VERBS = {"dead": "killed", "injured": "injured", "kidnapped": "kidnapped", "arrested": "arrested"}
SEEDS = [f"--seed={slot}: {seed}" for slot, verb in VERBS.items() for seed in (f"X were {verb}", f"{verb} X")]


def overlay(folder: Path, grammar: str) -> str:
    (folder / "grammars" / "en").mkdir(parents=True)
    (folder / "grammars" / "en" / "rules.lark").write_text(grammar, encoding="utf-8")
    return f"--rules={folder}"


def count_f1(gold: str, scratch: Path, *overlays: str) -> float:
    extract(["evaluate", gold, "--quiet", "--jobs=1", f"--output={scratch / 'scores.jsonl'}", *overlays])
    return float(json.loads((scratch / "scores.jsonl").read_bytes())["scores"]["totals"]["f1"])


def measure(news: list[str], golds: list[str], scratch: Path) -> None:
    names = dict.fromkeys(rule["name"] for rule in load_rules("en").program["stages"]["FACT"]["rules"])
    without = overlay(scratch / "off", "".join(f"%override {name}: NOTHING -> fact\n" for name in names))
    extract(
        ["learn", "patterns", *news, "--lang=en", without, *SEEDS, f"--output={scratch / 'learned.lark'}"]
    )
    grammar = (scratch / "learned.lark").read_text(encoding="utf-8")
    seeds = overlay(scratch / "seeds", "".join(re.findall(r"// Seed: .*\n(.*\n)", grammar)))
    learned = overlay(scratch / "learned", grammar)
    for gold in golds:
        full, low, won = (
            count_f1(gold, scratch, *rules) for rules in ((), (without, seeds), (without, learned))
        )
        print(
            f"{gold}: shipped {full}, seeds {low}, learned {won}: {(won - low) / (full - low):.0%} won back"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--news", nargs="+", required=True)
    parser.add_argument("--gold", nargs="+", required=True)
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        measure(args.news, args.gold, Path(scratch))


if __name__ == "__main__":
    main()
