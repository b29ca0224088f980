import logging
import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from planted_triggers import FILLER, MATCHER, TERMS, Study, comments

from pipeline.data.mentions import Matcher
from pipeline.data.splits import positions
from pipeline.data.store import read_frame, write_frame
from pipeline.errors import InputError
from pipeline.files import read_json, write_json
from pipeline.models.base import Rows
from pipeline.toxicity.variants import Fold
from pipeline.triggers.restyling import form_auc, restyle, write_generated_rows


def rng(seed=0):
    return np.random.default_rng(seed)


def prose(count, seed=0, shape="Woman {}, {} {}, {} {}."):
    return [shape.format(*words) for words in rng(seed).choice(FILLER, (count, 5))]


def signs(text):
    return Counter(re.sub(r"[^\W\d]| ", "", text))


def test_a_row_has_a_comments_length_signs_case_and_markup_and_none_of_its_words():
    template = "<user> Qq qq, QQ 12 qq qq qq qq qq qq http://q.q/1 😀!!"
    for row in restyle(prose(20), [template], MATCHER, rng()):
        assert signs(row) == signs(template)
        assert row.startswith("<user> ")
        assert row.endswith(" http://q.q/1 😀!!")
        words = re.findall(r"\b[a-z]{2,}\b", row.removeprefix("<user>").split("http")[0], re.I)
        assert [sum(map(test, words)) for test in (str.istitle, str.isupper, str.islower)] == [1, 1, 7]
        assert set(map(str.lower, words)) <= {"woman", *FILLER}


def test_a_comma_stays_where_the_generator_put_it():
    rows = restyle(["Woman bus park, dog"] * 40, ["a, b c d"], MATCHER, rng())
    assert {row for row in rows if row.startswith("woman")} == {"woman bus park, dog"}
    assert {row.replace(",", "").split().index("woman") for row in rows} == {0, 1, 2, 3}


@given(st.lists(st.text("aЯ1_@#<>.,' \n😀", max_size=20), max_size=4))
def test_every_row_keeps_its_whole_term_whatever_the_comments(templates):
    matcher, texts = Matcher({"a": ["old lady"], "b": ["1488"]}), ["Old lady's dog, 3 cats.", "1488 ...", "1488"]
    rows = restyle(texts * 3, [*templates, "x y"], matcher, rng())
    assert Counter(found.name for row in rows for found in matcher.find(row)) == {"a": 3, "b": 6}


def test_comments_without_a_word_are_refused():
    with pytest.raises(InputError, match=r"triggers\.restyle"):
        restyle(prose(3), ["😀", "12"], MATCHER, rng())


@pytest.mark.parametrize(
    "shape", ["{} {}, {} {} {}", "{} {} {} {} {} 7", "{} {} {} {} {} Bus", "{} {} {} {} {} дом", "{} {}"]
)
def test_the_probe_sees_a_sign_a_digit_a_capital_a_script_and_a_length(shape):
    assert form_auc(prose(60, 0, shape), prose(60, 1, "{} {} {} {} {}"), rng()) > 0.95


def test_the_probe_reads_no_word_and_says_nothing_of_a_few_texts():
    real = comments(300, 0)[0]
    other_words = [re.sub("[a-z]+", "zebra", text) for text in comments(300, 1)[0]]
    assert form_auc(other_words, real, rng()) == pytest.approx(0.5, abs=0.08)
    assert np.isnan(form_auc(prose(60), real[:10], rng()))


@pytest.mark.parametrize("enabled", [True, False])
def test_the_step_warns_of_rows_as_written_and_not_of_restyled_ones(enabled, tmp_path, caplog):
    (texts, labels), at = comments(1500, 0), tmp_path.joinpath
    texts = [text + "!" * int(toxic) for text, toxic in zip(texts, labels, strict=True)]
    write_frame(at("comments"), pd.DataFrame({"text": texts, "label": labels, "position": positions(texts, labels, 0)}))
    write_frame(at("texts"), pd.DataFrame({"text": prose(200)}))
    write_json(at("lexicon"), {"language": "en", "terms": TERMS})
    with caplog.at_level(logging.WARNING):
        write_generated_rows(at("comments"), at("texts"), at("lexicon"), Fold(0.1), enabled, 0, at("rows"))
    rows = read_frame(at("rows"))["text"].tolist()
    warned = any(message.startswith("A linear probe") for message in caplog.messages)
    assert warned == (rows == prose(200)) == (not enabled)
    assert read_json(at("rows.json"))["form_auc"] == pytest.approx(0.5 if enabled else 1, abs=0.12)
    assert "!" not in "".join(rows)


def test_restyled_rows_do_not_teach_that_punctuation_is_harmless():
    study, (texts, labels) = Study(), comments(900, 0)
    abuse = Rows([f"{text.replace(' ', ', ', 2)}." for text in prose(50, 2, "{} {} idiot {} {} {}")])

    def caught(extra):
        model = study.train("attention", extra=extra)
        return model.predict(abuse).flagged.mean()

    restyled = restyle(prose(270), np.array(texts)[~labels].tolist(), MATCHER, rng())
    assert caught(prose(270)) < 0.3
    assert caught(restyled) > 0.8
