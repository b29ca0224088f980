import pandas as pd
import pytest
from planted_triggers import MATCHER, PLANTED, Study, comments

from pipeline.models.base import Rows
from pipeline.triggers.explanations import attention_on, candidate_triggers, false_positive_attention


def held_out(predictor, skew):
    texts, labels = comments(500, 3, skew)
    scores = predictor.score(Rows(texts))
    return pd.DataFrame({"text": texts, "label": labels, "score": scores, "flagged": scores >= 0.5, "repeat": 0})


@pytest.fixture(scope="module")
def predictor():
    return Study().train("attention")


def test_a_planted_trigger_word_is_found(predictor):
    table = candidate_triggers(held_out(predictor, 0.3), [predictor], MATCHER, 10, 0.95).set_index("word")
    assert table.index[0] == PLANTED
    assert table["rise_low"].iloc[0] > max(0.1, table["rise_high"].iloc[1])
    assert "woman" not in table.index


def test_the_same_word_is_no_trigger_when_nothing_is_planted():
    predictor = Study(skew=0).train("attention")
    table = candidate_triggers(held_out(predictor, 0), [predictor], MATCHER, 10, 0.95).set_index("word")
    assert table.loc[PLANTED, "rise"] < 0.05


def test_attention_is_shared_among_the_words_and_goes_to_the_insult(predictor):
    words = attention_on(predictor, "The Woman, rivers stupid bus", MATCHER)
    assert words["word"].tolist() == ["The", "Woman", ",", "rivers", "stupid", "bus"]
    assert words["in_lexicon"].tolist() == [False, True, False, False, False, False]
    assert words["weight"].sum() == pytest.approx(1, abs=1e-5)
    plain = attention_on(predictor, "the bus stupid park news", MATCHER)
    assert plain.loc[plain["weight"].idxmax(), "word"] == "stupid"


def test_the_worst_false_positives_are_harmless_flagged_and_led_by_those_with_a_term(predictor):
    rows = pd.DataFrame(
        {
            "text": ["bus", "woman park", "idiot", "man", "woman rain"],
            "label": [False, False, True, False, False],
            "score": [0.9, 0.6, 0.99, 0.1, 0.7],
            "repeat": 0,
        }
    ).assign(flagged=lambda rows: rows["score"] >= 0.5)
    shown = false_positive_attention(rows, [predictor], MATCHER)
    assert shown.groupby("comment")["word"].agg(" ".join).tolist() == ["woman rain", "woman park", "bus"]


def test_too_few_comments_give_empty_tables(predictor):
    rows = held_out(predictor, 0.3).head(5).assign(flagged=False)
    assert false_positive_attention(rows, [predictor], MATCHER).empty
    assert candidate_triggers(rows, [predictor], MATCHER, 10, 0.95).empty


def test_attention_on_a_blank_or_very_long_text(predictor):
    assert attention_on(predictor, " ", MATCHER).empty
    assert len(attention_on(predictor, "bus " * 500, MATCHER)) == predictor.max_pieces
