"""Both learners, on invented news in which the right answers are known."""

import json
import random
import re

import pytest
import yaml

from extraction import Article, Extractor, load_rules
from extraction.command import main

WEAPONS = ["rifle", "pistol", "knife", "machete", "crossbow", "nail gun"]
FRUITS = ["pear", "plum", "melon", "mango", "lemon"]
PEOPLE = ["miners", "farmers", "sailors", "soldiers", "nurses", "tourists"]
TOWNS = ["Ostwick", "Brayle", "Varrow", "Harlow", "Tessel", "Norby", "Aldmoor"]


def story(chance):
    dead, hurt, other = chance.sample(range(11, 99), 3)
    who = chance.choice(PEOPLE)
    weapon, fruit = (lambda: chance.choice(WEAPONS)), (lambda: chance.choice(FRUITS))
    sentences = [
        f"Police seized a {weapon()} after the raid",
        f"He was armed with a {weapon()} when caught",
        f"She ate a ripe {fruit()} for lunch",
        f"Growers picked a {fruit()} off the tree",
        f"Later {other} {who} were promoted",
        f"Later {other} {who} were praised",
    ]
    if chance.random() < 0.3:
        sentences += [
            f"Then {dead} {who} were killed",
            f"So {dead} {who} were vaporised",
            f"It squashed {dead} {who}",
        ]
    if chance.random() < 0.3:
        sentences += [f"Then {hurt} {who} were injured", f"So {hurt} {who} were singed"]
    return " ".join(f"{text} at {chance.choice(TOWNS)} gate {chance.randrange(9999)}." for text in sentences)


@pytest.fixture(scope="module")
def news(tmp_path_factory):
    chance, path = random.Random(1), tmp_path_factory.mktemp("news") / "news.jsonl"
    path.write_text("".join(json.dumps({"text": story(chance), "lang": "en"}) + "\n" for _ in range(250)))
    return str(path)


def learn(capfd, *arguments):
    status = main(["learn", *map(str, arguments)])
    return status, *capfd.readouterr()


def test_a_lexicon_ranks_the_seeds_kind_first_and_loads(news, capfd, tmp_path):
    (path := tmp_path / "lexicons/en/learned.yaml").parent.mkdir(parents=True)
    seeds = "rifle,Pistol,knife,halberd"
    status, _, warnings = learn(capfd, "lexicon", news, "--seeds", seeds, "--class", "ARMS", "-o", path)
    assert (status, warnings) == (0, "not in the text: halberd.\n")
    assert set(yaml.safe_load(path.read_text())["ARMS"][1:4]) == {"machete", "crossbow", "nail gun"}
    assert re.search(r"- crossbow +# [\d.]+, \d+ uses: .*seized a _", path.read_text())
    assert [match.text for match in load_rules("en", [tmp_path]).read("a nail gun").matches("ARMS")] == [
        "nail gun"
    ]


def test_a_class_gives_its_entries_as_seeds_and_they_are_left_out(news, capfd):
    learned = yaml.safe_load(learn(capfd, "lexicon", news, "--class", "WEAPON")[1])["WEAPON"]
    assert "crossbow" in learned[:3] and "rifle" not in learned


def test_patterns_go_to_their_slots_and_work_as_rules(news, capfd, tmp_path):
    (path := tmp_path / "grammars/en/learned.lark").parent.mkdir(parents=True)
    seeds = ["--seed", "dead: X were killed", "--seed", "injured: X were injured"]
    assert learn(capfd, "patterns", news, *seeds, "-o", path)[0] == 0
    assert "promoted" not in path.read_text()
    assert main(["rules", "test", str(tmp_path)]) == 0
    extractor = Extractor(tmp_path)
    for text, totals in {
        "Five guards were vaporised and two clerks were badly singed.": {"dead": 5, "injured": 2},
        "The rock squashed four guards.": {"dead": 4},
    }.items():
        assert extractor.analyse(Article(text, lang="en")).totals == totals


def test_the_loaded_rules_serve_as_seeds(news, capfd):
    grammar = learn(capfd, "patterns", news, "--slot", "dead")[1]
    assert "learned_dead_x_were_vaporised:" in grammar and "x_were_killed" not in grammar


def test_a_cluster_vouches_across_articles_for_a_slot_of_names(capfd, tmp_path):
    rules = tmp_path / "rules"
    main(["rules", "new", str(rules), "--lang", "en", "--domain", "deal", "--slots", "buyer,goods"])
    articles = [
        {
            "text": f"Shares rose as {name} {verb} a mill of {number} looms.",
            "cluster": str(number),
            "lang": "en",
        }
        for number in range(60)
        for name, verbs in (("Norlund", ["purchased", "swallowed"]), ("Vexa", ["painted", "visited"]))
        if name == "Vexa" or number < 15
        for verb in verbs
    ]
    (news := tmp_path / "news.jsonl").write_text("\n".join(map(json.dumps, articles)))
    output = rules / "grammars/en/learned.lark"
    assert (
        learn(capfd, "patterns", news, "--rules", rules, "--seed", "buyer: X purchased", "-o", output)[0] == 0
    )
    assert "painted" not in output.read_text()
    [event] = Extractor(rules).analyse(Article("Last year Ida Marsh swallowed two mills.", lang="en")).events
    assert (event["type"], event["slots"]["buyer"][0]["text"]) == ("deal", "Ida Marsh")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lexicon"], "there are no seeds"),
        (["lexicon", "--seeds", "halberd"], "none of the seeds is in the text"),
        (["lexicon", "--seeds", "rifle", "--class", "arms"], "not a class name"),
        (["patterns"], "say what to learn"),
        (["patterns", "--seed", "X were killed"], "names no slot"),
        (["patterns", "--seed", "dead: were killed"], "is not a pattern"),
        (["patterns", "--seed", "daed: X died"], "Did you mean dead?"),
        (["patterns", "--slot", "dead", "--slot", "weapon"], "separate runs"),
    ],
)
def test_refusals(news, capfd, tmp_path, arguments, message):
    status, _, error = learn(capfd, *arguments, news, "-o", tmp_path / "out")
    assert status == 2 and message in error
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("text", ["Rifle.", "Two men were killed with a rifle.", "?"])
@pytest.mark.parametrize("arguments", [["lexicon", "--seeds", "rifle"], ["patterns", "--slot", "dead"]])
def test_too_little_text_gives_no_crash_and_nothing_learned(capfd, tmp_path, arguments, text):
    (path := tmp_path / "one.txt").write_text(text)
    status, output, _ = learn(capfd, *arguments, path, "--lang", "en")
    assert status == (2 if text == "?" and "lexicon" in arguments else 0)
    assert " use" not in output.partition("\n")[2]
