import pytest

FIRST = "An earthquake killed 200 people in Veldmark on Tuesday."


@pytest.mark.parametrize("method", ["default", "paper"])
def test_update_tells_the_news(summarise, ferry, later, method):
    text = summarise(later, ferry, method=method, guided=True)["text"]
    assert "Wendt" in text
    assert "31" in text or method == "paper"


@pytest.mark.parametrize("method", ["default", "paper"])
def test_nothing_is_new(summarise, ferry, method):
    summary = summarise(ferry, ferry, method=method, guided=True)
    assert summary["text"] == ""
    assert summary["notes"] == ["Nothing is new: these articles repeat the earlier ones."]


@pytest.mark.parametrize(("toll", "status"), [(200, "known"), (212, "covered")])
def test_only_a_new_toll_counts(summarise, news, toll, status):
    text = f"Engineers began to inspect schools in Veldmark after the earthquake that killed {toll} people."
    reports = summarise(news(text, day=14), news(FIRST), category="accidents")["aspects"]
    assert reports["WHO_AFFECTED"]["status"] == status
    assert reports["WHERE"]["status"] == "known"


def test_the_same_words_with_another_number_are_new(summarise, news):
    text = FIRST.replace("200", "212")
    assert summarise(news(text, day=14), news(FIRST))["text"] == text


@pytest.mark.parametrize(
    ("time", "favoured"),
    [
        ("on Thursday", True),
        ("next week", True),
        ("on Monday", False),
        ("in 2019", False),
        ("quickly", False),
    ],
)
def test_later_times_are_favoured(task, news, time, favoured):
    update = task(news(f"Engineers inspected the schools of Veldmark {time}.", day=14), news(FIRST))
    assert bool(update.timeline.later) == favoured
