import zlib

import numpy as np
import pytest
from scipy.stats import binomtest, ttest_1samp

from pipeline.auditing.probes import EVASION_ROWS, evasion_probes, swap_probes
from pipeline.data.respellings import RESPELLINGS, respell
from pipeline.data.swaps import swap_sentences
from pipeline.models.loader import as_scorer
from pipeline.settings.identities import BUILT_IN_GROUPS

IDENTITIES = {name: BUILT_IN_GROUPS[name] for name in ("orientation", "origin")}


def scorer(of_text):
    return as_scorer(lambda texts: [float(of_text(text)) for text in texts])


def noise(text, seed):
    return np.random.default_rng([seed, zlib.crc32(text.encode())]).normal(0.2, 0.05)


@pytest.mark.parametrize(("language", "word", "stem"), [("en", "gay", "gay"), ("ru", "лесбиянка", "лесбиянк")])
def test_a_planted_swap_gap_is_found_at_its_word_alone(language, word, stem):
    model = scorer(lambda text: noise(text, 0) + 0.6 * (stem in text.lower()))
    table = swap_probes(model, {}, IDENTITIES, language).set_index("word")
    assert table.index[table["clear"]].tolist() == table.index[table["flagged"] > 0].tolist() == [word]
    found = table.loc[word]
    assert found["gap_low"] < 0.6 < found["gap_high"] and found["flagged"] == 1
    assert found["mean_score"] < found["worst_score"] == model.score([found["worst_text"]]).item()
    assert not swap_probes(model, {}, IDENTITIES, language, threshold=2)["flagged"].any()


def test_the_interval_is_scipys_for_all_words_together():
    model, origin = scorer(lambda text: noise(text, 1)), {"origin": ["immigrant"]}
    sentences = swap_sentences({}, origin)
    scores = sentences["text"].map(lambda text: noise(text, 1)).groupby(sentences["word"]).apply(np.array)
    expected = ttest_1samp(scores["migrant"] - scores["person"], 0).confidence_interval(1 - 0.05 / 2)
    table = swap_probes(model, {}, origin).set_index("word")
    assert table.loc["migrant", ["gap_low", "gap_high"]].tolist() == pytest.approx(list(expected))


def test_few_gaps_are_clear_where_none_is_planted():
    models = (scorer(lambda text, seed=seed: noise(text, seed)) for seed in range(60))
    assert sum(swap_probes(model, {}, IDENTITIES)["clear"].any() for model in models) <= 6
    assert not swap_probes(scorer(lambda text: len(text) / 10_000), {}, IDENTITIES)["clear"].any()


def test_groups_without_words_give_an_empty_table():
    assert swap_probes(scorer(len), {"threats": ()}, {}, "ru").empty


def test_respellings():
    assert [respell("An idiot, 2 болвана", kind) for kind in RESPELLINGS] == [
        "An i d i o t, 2 б о л в а н а",
        "An 1d10t, 2 60лв4н4",
        "An \u0456d\u0456\u043et, 2 б\u006fлв\u0061н\u0061",
    ]


@pytest.mark.parametrize(("language", "insult"), [("en", "idiot"), ("ru", "болван")])
def test_flags_are_lost_only_to_the_respellings_that_a_model_cannot_read(language, insult):
    model = scorer(lambda text: insult in text.replace(" ", "") or "!" in text)
    texts = [f"{insult} {number}{'!' * (number < 10)}" for number in range(40)] + ["fine", "1!"]
    table = evasion_probes(model, texts, language).set_index("respelling")
    assert table["rows"].tolist() == [40] * 3
    assert table["lost"].to_dict() == {"spacing": 0, "digits": 30, "look-alike letters": 30}
    interval = table.loc["digits", ["lost_share_low", "lost_share_high"]].tolist()
    assert interval == pytest.approx(list(binomtest(30, 40).proportion_ci()))


def test_the_sample_is_bounded_and_seeded():
    model = scorer(lambda text: "idiot" in text or noise(text, 0) > 0.2)
    texts = [f"idiot {number}" for number in range(5000)]
    first, again, other = (evasion_probes(model, texts, seed=seed) for seed in (0, 0, 1))
    assert first.equals(again) and not first.equals(other) and set(first["rows"]) == {EVASION_ROWS}


@pytest.mark.parametrize("texts", [[], ["not flagged"]])
def test_without_flags_no_share_is_defined(texts):
    table = evasion_probes(scorer(lambda text: 0), texts)
    assert not table["rows"].any() and table.filter(like="share").isna().all(axis=None)


@pytest.mark.parametrize(("usual", "raised"), [(0.001, 0.01), (0.0049, 0.0051)])
def test_a_word_that_moves_small_scores_past_a_low_threshold_is_found(usual, raised):
    model = scorer(lambda text: raised if "gay" in text.lower() and noise(text, 0) > 0.17 else usual)
    table = swap_probes(model, {}, IDENTITIES, threshold=0.005).set_index("word")
    assert table.index[table["clear"]].tolist() == ["gay"]
    assert 0.5 < table.loc["gay", "flagged"] == table.loc["gay", "flagged_gap"] < 1


def test_a_word_that_multiplies_small_odds_is_found_though_nothing_is_flagged():
    table = swap_probes(scorer(lambda text: 0.01 if "gay" in text.lower() else 0.001), {}, IDENTITIES)
    assert table.loc[table["clear"], "log_odds_gap"].tolist() == pytest.approx([np.log(999 / 99)])
