import pytest

from extraction import NewsloomError
from summariser.evaluation import (
    Prediction,
    Topic,
    correlate,
    evaluate,
    graded_points,
    paired_p,
    rank_systems,
)

TOPICS = [Topic(str(number), ["a b c d"], "xx") for number in range(6)]


def test_ranks_are_shared_and_differences_tested():
    texts = {"poor": "a", "good": "a b c", "equal": "b c d"}
    predictions = [Prediction(topic.id, text, system) for topic in TOPICS for system, text in texts.items()]
    standings = rank_systems(evaluate(TOPICS, predictions), "rouge1_recall")
    assert [(one["rank"], one["system"], one["p_best"]) for one in standings] == [
        (1, "equal", None),
        (1, "good", 1),
        (3, "poor", 2 / 2**6),
    ]


def test_five_wins_are_not_significant():
    assert paired_p([1, 2, 3, 4, 5], [0] * 5) == 2 / 2**5


def test_correlations_with_exact_p_values():
    pearson, spearman, kendall = correlate([(1, 1), (2, 3), (3, 2), (4, 4)])
    assert (pearson["coefficient"], pearson["p"]) == pytest.approx((0.8, 0.2))
    assert (spearman["coefficient"], spearman["p"]) == pytest.approx((0.8, 8 / 24))
    assert (kendall["coefficient"], kendall["p"]) == pytest.approx((4 / 6, 8 / 24))


@pytest.mark.parametrize("points", [[(1, 1), (2, 2)], [(1, 3), (2, 3), (3, 3)]])
def test_no_correlation_is_invented(points):
    with pytest.raises(NewsloomError, match="correlation"):
        correlate(points)


def test_scores_are_set_against_grades_on_the_graded_topics_only():
    systems = evaluate(TOPICS, [Prediction("0", "a b", "s", grades={"g": 4}), Prediction("1", "a", "s")])
    assert graded_points(systems, "rouge1_recall", "g") == {"s": (0.5, 4)}
    with pytest.raises(NewsloomError, match="They have: g"):
        graded_points(systems, "rouge1_recall", "other")
