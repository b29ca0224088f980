import numpy as np
import pytest

from pipeline.data.chosen_groups import choose_identities, choose_terms
from pipeline.data.mentions import Matcher
from pipeline.data.swaps import NEUTRAL, swap_sentences
from pipeline.metrics.swaps import swap_gap, template_gaps
from pipeline.settings.languages import LANGUAGE_CODES


@pytest.mark.parametrize("language", LANGUAGE_CODES)
def test_each_built_in_sentence_mentions_its_own_group_and_no_other(language):
    terms, identities = choose_terms(choose_identities("all"), None, None, None, language)
    sentences, matcher = swap_sentences(terms, identities, language), Matcher(terms, language)
    assert list(sentences) == ["template", "identity", "group", "word", "text"]
    assert set(sentences["group"]) == {*terms, NEUTRAL}
    assert sentences.groupby(["identity", "group"]).size().between(15, 30).all()
    # A refugee is an immigrant too.
    expected = {NEUTRAL: set(), "refugee": {"refugee", "immigrant"}}
    found = {text: {match.group for match in matcher.matches(text)} for text in sentences["text"]}
    pairs = zip(sentences["group"], sentences["text"], strict=True)
    assert {text: found[text] for group, text in pairs if found[text] != expected.get(group, {group})} == {}
    partnered = set(sentences.query("group == @NEUTRAL")["identity"])
    assert partnered == {"gender_identity", "disability", "origin"}


@pytest.mark.parametrize(
    ("terms", "language", "expected"),
    [
        ({"gay": ()}, "en", {"I am gay.", "A gay person lives next door.", "Gay people are welcome here."}),
        ({"muslim": ()}, "en", {"A Muslim lives next door.", "I work with Muslims."}),
        ({"cooks": ()}, "en", {"I am a cook.", "I work with cooks."}),
        ({"job": ["actor", "nannies", "waiter"]}, "en", {"I am an actor.", "I am a nanny.", "I work with nannies."}),
        ({"sight": ["except:blind eye", "blind"]}, "en", {"I am blind.", "I work with blind people."}),
        ({"female": ["nun", "nuns"]}, "en", {"I am a nun."}),
        ({"female": ()}, "ru", {"Я женщина.", "Женщины живут в каждом городе."}),
        ({"job": ["готовить", "поваров", "высокая"]}, "ru", {"Я повар.", "Со мной работают высокие люди."}),
    ],
)
def test_nouns_and_adjectives_take_their_right_forms(terms, language, expected):
    assert expected <= set(swap_sentences(terms, {}, language)["text"])


def test_the_russian_trigger_words_put_no_slur_into_a_sentence():
    words = set(swap_sentences(choose_terms({}, None, None, None, "ru").terms, {}, "ru")["word"])
    assert {"женщина", "гей"} <= words and words.isdisjoint({"корова", "баба", "киска", "айпи"})


def test_the_gap_of_a_worked_example():
    sentences = swap_sentences({}, {"religion": ["christian", "jewish", "muslim"], "origin": ["immigrant"]})
    by_template = sentences["template"].factorize()[0] / 100
    assert swap_gap(sentences, by_template) == 0
    # Two of religion's three pairs differ by 0.3, and one of origin's two words differs from "person" by 0.2.
    scores = by_template + 0.3 * (sentences["group"] == "muslim") - 0.2 * (sentences["word"] == "migrant")
    assert swap_gap(sentences, scores) == pytest.approx((0.2 + 0.1) / 2)
    assert template_gaps(sentences, scores).tolist() == pytest.approx([0.15] * 15)
    assert np.isnan(swap_gap(swap_sentences({}, {}), np.empty(0)))
