import pytest

from extraction import NewsloomError, RuleError
from summariser import Options, Summariser


def answers(summary):
    return {
        name: report["answer"] and report["answer"]["text"] for name, report in summary["aspects"].items()
    }


def test_every_aspect_of_the_example_is_answered_by_its_sentence(summarise, ferry):
    summary = summarise(ferry, guided=True)
    reports = summary["aspects"]
    assert list(reports) == ["WHAT", "WHEN", "WHERE", "WHY", "WHO_AFFECTED", "DAMAGES", "COUNTERMEASURES"]
    values = [reports[name]["answer"]["value"] for name in ("WHAT", "WHEN", "WHO_AFFECTED")]
    assert values == ["shipwreck", "2024-03-12", "dead: 23"]
    assert answers(summary)["WHERE"] == "Ostwick"
    assert "bow door" in answers(summary)["WHY"]
    for name, report in reports.items():
        assert report["status"] == "covered"
        sentence = summary["sentences"][report["sentence"]]
        assert name in sentence["aspects"]
        assert report["answer"]["text"] in sentence["text"]


def test_missed_and_absent_aspects_differ(summarise, news):
    text = (
        "Gunmen killed nine people at a market in Ostwick on Tuesday. "
        "Soldiers sealed off the old town and imposed a curfew."
    )
    reports = summarise(news(text), guided=True, words=12)["aspects"]
    statuses = [reports[name]["status"] for name in ("PERPETRATORS", "COUNTERMEASURES", "DAMAGES")]
    assert statuses == ["covered", "missed", "absent"]


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("An earthquake killed 40 people in Veldmark on Monday.", "accidents"),
        ("A car bomb killed 12 people in Ostwick on Monday.", "attacks"),
        ("Doctors warn that the pill raises the risk of cancer in patients.", "health"),
        ("Poaching and logging threaten the endangered species of the wetlands.", "resources"),
        ("A jury convicted Casper Wendt of fraud on Monday after a long trial.", "trials"),
        ("Ostwick beat Brayle in the final of the rowing cup.", None),
    ],
)
def test_category_is_detected(summarise, news, text, category):
    summary = summarise(news(text), guided=True)
    assert summary["category"] == category
    assert summary["notes"] == ([] if category else ["No category fits, so the summary is unguided."])


def test_who_is_on_trial_is_not_the_victim(summarise, news):
    text = (
        "Casper Wendt was charged with murder on Monday. Edda Rusk was shot dead in Ostwick. "
        "Friends of Rusk said that Rusk loved the sea. Wendt pleaded not guilty before a judge."
    )
    found = answers(summarise(news(text), category="trials"))
    assert "Wendt" in found["WHO"]
    assert "murder" in found["CHARGES"]
    assert "pleaded not guilty" in found["PLEAD"]


def test_a_cause_of_something_else_is_not_the_cause(summarise, news):
    text = "A storm wrecked the harbour of Ostwick on Tuesday. Bakers were busy because flour was cheap."
    assert answers(summarise(news(text), category="accidents"))["WHY"] is None


def test_use_of_an_aspect_chooses_its_mentions(task, ferry):
    matrix = task(ferry, category="accidents").aspects
    row = [row.aspect.name for row in matrix.rows].index("WHO_AFFECTED")
    every, frequent, off = (
        matrix.boolean({"WHO_AFFECTED": use})[row].sum() for use in ("all", "frequent", "off")
    )
    assert every > frequent > off == 0


def overlay(folder, settings):
    for path, text in {
        "grammars/en/own.yaml": settings,
        "lexicons/en/own.yaml": "PRIZE: [cup | medal]",
    }.items():
        (folder / path).parent.mkdir(parents=True)
        (folder / path).write_text(text)
    return Summariser([folder], Options(guided=True))


def test_users_add_a_category(tmp_path, news):
    own = overlay(
        tmp_path, "categories: {sport: {cues: [PRIZE], aspects: {WHEN: {}, WON: {matches: [PRIZE]}}}}"
    )
    summary = own.summarise(news("Ostwick won the rowing cup on Monday."))
    assert (summary["category"], answers(summary)) == ("sport", {"WHEN": "Monday", "WON": "cup"})


def test_a_faulty_category_is_located(tmp_path, news):
    own = overlay(tmp_path, "categories:\n  sport:\n    aspects:\n      WON: {matches: [PRIZES]}")
    with pytest.raises(RuleError, match=r"own\.yaml:4.*PRIZE"):
        own.summarise(news("Ostwick won the rowing cup on Monday."))


def test_unknown_category_gets_a_suggestion(summarise, ferry):
    with pytest.raises(NewsloomError, match="accidents"):
        summarise(ferry, category="accident")


def test_an_aftermath_has_the_category_of_its_incident(summarise, news):
    text = (
        "Pupils returned to their school in Ostwick on Monday. "
        "Last year two gunmen shot dead 13 people there in a massacre."
    )
    assert summarise(news(text), guided=True)["category"] == "attacks"


def test_an_answer_runs_to_the_end_of_its_clause(summarise, news):
    cause = "caused by a door " + "that a sailor on a night watch had left open " * 3 + "at sea"
    text = f"A ferry capsized off Ostwick on Tuesday in an accident {cause}."
    assert answers(summarise(news(text), category="accidents"))["WHY"] == cause
