import pickle
import re
import unicodedata

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.commands.grouping import read_with_groups
from pipeline.data.lexicons import built_in_lexicon, excluding, read_lexicon
from pipeline.data.mentions import Matcher
from pipeline.errors import InputError
from pipeline.settings.comments import Layout


@pytest.fixture(scope="module")
def russian_terms():
    return read_lexicon(built_in_lexicon("triggers", "ru")).mentions


@pytest.fixture(scope="module")
def russian(russian_terms):
    return Matcher(russian_terms, "ru")


def found(matcher, text):
    return [(text[start:end], name) for start, end, name in matcher.find(text)]


def test_only_whole_words_match_in_any_case():
    matcher = Matcher({"male": ["man"]})
    assert found(matcher, "A woman, a MAN's manual, Manchester, man2, #man") == [("MAN", "male"), ("man", "male")]


def test_a_term_may_have_several_words_and_several_classes():
    matcher = Matcher({"race": ["African American"], "nation": ["american"]})
    assert found(matcher, "african-american, African\nAmerican, african") == [
        ("african-american", "race"),
        ("american", "nation"),
        ("African\nAmerican", "race"),
        ("American", "nation"),
    ]


@given(st.lists(st.sampled_from(["man", "Man", "wo", "men", " ", "-", ".", "'", "é", "7"])).map("".join))
def test_matches_agree_with_a_regular_expression(text):
    expected = [match.span() for match in re.finditer(r"(?i)\bm[ae]n\b", text)]
    assert [mention[:2] for mention in Matcher({"male": ["man", "men"]}).find(text)] == expected


def test_membership_has_a_mask_for_each_class():
    members = Matcher({"a": ["cat"], "b": ["dog"], "c": ["eel"]}).membership(["cat dog", "", "dog"])
    assert {name: mask.tolist() for name, mask in members.items()} == {
        "a": [True, False, False],
        "b": [True, False, True],
        "c": [False, False, False],
    }


def test_a_term_without_a_word_is_refused():
    with pytest.raises(InputError, match="no letter or digit"):
        Matcher({"signs": ["!!"]})


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("ЖЕНЩИНАМИ", "sexism"),
        ("евреев", "nationalism"),
        ("чёрного", "nationalism"),
        ("черного", "nationalism"),
        ("тещей", "sexism"),
        ("тёлки", "sexism"),
        ("хохлов", "nationalism"),
        ("же\u0301нщина", "sexism"),
        (unicodedata.normalize("NFD", "еврейкой"), "nationalism"),
        ("ЛГБТ", "homophobia"),
    ],
)
def test_russian_matches_by_lemma(russian, word, name):
    assert found(russian, f"Про {word}, да.") == [(word, name)]


def test_russian_respects_word_boundaries(russian):
    assert found(russian, "жидкость, гейзер, бабочка и администрация") == []


def test_russian_terms_of_several_words_inflect():
    assert found(Matcher({"x": ["пожилая женщина"]}, "ru"), "о пожилых женщинах") == [("пожилых женщинах", "x")]


def test_the_russian_list_has_the_papers_size_classes_and_printed_words(russian_terms, russian):
    words = [word for terms in russian_terms.values() for word in terms]
    assert len(words) == len(set(words)) == 214
    printed = "корова пышка женщина баба чех еврей выезжать айпи киска секси гей лгбт мамка админ"
    classes = ["lookism", "sexism", "nationalism", "threats", "harassment", "homophobia", "other"]
    assert [name for _, name in found(russian, printed)] == [name for name in classes for _ in range(2)]
    assert list(russian_terms) == classes


def test_a_match_names_its_place_group_and_term():
    matcher = Matcher({"female": ["женщина"], "old": ["пожилая женщина"]}, "ru")
    assert matcher.matches("О пожилых женщинах") == [(2, 18, "old", "пожилая женщина"), (10, 18, "female", "женщина")]


def test_overlapping_terms_are_replaced_as_one():
    matcher = Matcher({"race": ["african american", "black"], "nation": ["american citizen"], "male": ["man"]})
    text = "Black man, an African-American citizen, a manual"
    assert matcher.replace(text, r"\1") == r"\1 \1, an \1, a manual"
    assert (matcher.spans(text, "male"), matcher.replace("no one", "X")) == ([(6, 9)], "no one")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("straight ahead", 0),
        ("Straight-ahead", 0),
        ("straight. Ahead", 1),
        ("straight, straight ahead", 1),
        ("ahead", 0),
    ],
)
def test_a_term_does_not_count_inside_an_excluded_phrase(text, count):
    assert len(Matcher(excluding({"straight": ["straight"]}, ["straight ahead"])).find(text)) == count


def test_a_russian_excluded_phrase_inflects():
    matcher = Matcher(excluding({"physical": ["слепой"]}, ["слепая зона"]), "ru")
    assert found(matcher, "в слепой зоне стоял слепой") == [("слепой", "physical")]


@pytest.mark.parametrize(
    ("texts", "counts"),
    [
        (
            "#MuslimBan is in the news|#BlackLivesMatter march today|#WomenInTech meetup|#JewishHeritage month"
            "|#women and a woman's hat|#Blackpool beach",
            {"muslim": 1, "black": 1, "female": 2, "jewish": 1},
        ),
        (
            "my mus\u200blim neighbour|a mus\xadlim holiday|the ｍｕｓｌｉｍ choir|a 𝐦𝐮𝐬𝐥𝐢𝐦 baker|a wo\xadman spoke"
            "|Ger\xadman cars, hu\xadman rights",
            {"muslim": 4, "female": 1},
        ),
        (
            r"Good news.\nWomen won the match|Hello\n\nMuslims fast this month|Notice:\tJews are welcome|no group here",
            {"female": 1, "muslim": 1, "jewish": 1},
        ),
        (
            "see https://example.org/black-friday/deals|thanks @guy_example for the tip|a black neighbour"
            "|https://example.org/aB/Jew/9 has the slides|mail white.paper@example.org",
            {"black": 1},
        ),
    ],
    ids=["hashtags", "invisible letters", "written escapes", "links"],
)
def test_a_files_groups_are_those_that_a_reader_sees(texts, counts):
    groups = read_with_groups(pd.DataFrame({"text": texts.split("|"), "label": 0}), Layout()).groups
    assert {group: rows.sum() for group, rows in groups.items() if rows.any()} == counts


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("#BlackWomen2020 #stop_BLMWomenNow ＃WOMENRise", "#XX2020 #stop_BLMXNow ＃XRise"),
        ("#WoMen #Germany #HUMAN BlackBerry #𝐁𝐥𝐚𝐜𝐤𝐂𝐚𝐭", "#X #Germany #HUMAN BlackBerry #X𝐂𝐚𝐭"),
        ("#BlackCoffee #OldLadyDay", "#BlackCoffee #XDay"),
        ("ⓜⓔⓝ 🅼🅴🅽 🅜🅔🅝 ᴍᴇɴ ᵐᵉⁿ 𝖒𝖊𝖓 𝕄𝔼ℕ ⒨⒠⒩ m\u0336e\u0336n\u0336", "X X X X X X X X X"),
        ("m\u200de\u2060n wo\ufeffmen \u200fmen ❤\ufe0fmen men™ a\u200bmen", "X X \u200fX ❤\ufe0fX X™ a\u200bmen"),
        (r"a\r\nMen old\nlady \u201cmen\u201d black\ncoffee", r"a\r\nX X \u201cX\u201d X\ncoffee"),
        ("www.black.example example.com/men t.co/men black-men.org HTTP://A.B/men_(black)?men#BlackMen", None),
        ("@black_men @old.lady ＠men u/black_cat men+x@black-men.example @men@black.social", None),
        (
            "[men](https://a.b/men)men <https://a.b>men men,https://a.b",
            "[X](https://a.b/men)X <https://a.b>X X,https://a.b",
        ),
        (r"men.women men/women @a: men @ men https://a.b\nmen", r"X.X X/X @a: X @ X https://a.b\nX"),
        ("old https://a.b lady, black @a coffee", "old https://a.b lady, X @a coffee"),
    ],
)
def test_only_the_words_that_a_reader_sees_are_replaced(text, masked):
    matcher = Matcher(excluding({"all": ["men", "women", "man", "black", "old lady"]}, ["black coffee"]))
    assert matcher.replace(text, "X") == (masked or text)


def test_russian_is_found_in_hashtags_and_through_soft_hyphens(russian):
    text = "#ПраваЖенщин ев\xadреями @женщина"
    assert found(russian, text) == [("Женщин", "sexism"), ("ев\xadреями", "nationalism")]


def test_a_matcher_can_be_sent_to_another_process(russian):
    assert pickle.loads(pickle.dumps(russian)).find("о женщинах") == [(2, 10, "sexism")]
