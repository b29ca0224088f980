import pandas as pd
import pytest

from pipeline.commands.grouping import read_with_groups
from pipeline.data.chosen_groups import choose_terms
from pipeline.data.demo_comments import generate_comments
from pipeline.data.languages import language_mismatch, warn_of_language
from pipeline.settings.comments import Layout

ENGLISH, RUSSIAN = (choose_terms({}, None, None, None, language).terms for language in ("en", "ru"))
GERMAN_TEXTS = ["Das kann man gut essen", "So kocht man keine Suppe", "Die Frauen trinken Tee", "Frauen kochen"]
RUSSIAN_TEXTS = ["Суп сегодня тёплый", "Женщины пьют чай", "ok"]


def test_german_text_gets_a_warning_and_a_fact(caplog):
    comments = read_with_groups(pd.DataFrame({"text": GERMAN_TEXTS, "label": 0}), Layout())
    assert "seems to be in German" in comments.other_language
    assert comments.other_language == comments.facts["other_language"] and comments.other_language in caplog.text


def test_short_french_comments_in_which_son_is_no_man_get_a_warning_that_names_french(caplog):
    texts = ["Le voisin boit son thé", "Elle aime son chat", "Il lit son livre", "Bonne nuit"]
    read_with_groups(pd.DataFrame({"text": texts, "label": 0}), Layout())
    assert "seems to be in French" in caplog.text


@pytest.mark.parametrize(
    ("terms", "texts", "named"),
    [
        (ENGLISH, ["Je ne suis pas content", "Les femmes sont dans le jardin"], "French"),
        (ENGLISH, ["Le voisin boit son thé"], "French"),
        (ENGLISH, ["Elle aime son chat", "Il lit son livre", "merci https://example.org/thanks-for-it"], "French"),
        (ENGLISH, ["IL VICINO BEVE UN TÈ", "Sono molto felice"], "Italian"),
        (RUSSIAN, ["Днес времето е хубаво", "Тя обича да готви"], "Bulgarian"),
        (ENGLISH, ["El hombre tiene un perro", "Los vecinos son muy amables"], "Spanish"),
        (ENGLISH, ["Dat is niet waar, man", "Ik heb een hond"], "Dutch"),
        (ENGLISH, ["Hôm nay trời đẹp", "Tôi thích nấu ăn"], "Vietnamese"),
        (ENGLISH, ["今天天气很好", "我喜欢做饭", "これは本です"], "Chinese"),
        (ENGLISH, RUSSIAN_TEXTS, "--language ru"),
        (RUSSIAN, ["the soup is warm", "a man drinks tea"], "--language en"),
        (RUSSIAN, ["Жінки п'ють чай", "Він любить їсти", "Це моє місто"], "Ukrainian"),
        ({"cooks": ["cook"]}, RUSSIAN_TEXTS, "Russian"),
    ],
)
def test_other_languages_are_noticed(terms, texts, named):
    assert named in language_mismatch(terms, texts).partition("seems to be")[2]


@pytest.mark.parametrize(
    ("terms", "texts"),
    [
        (ENGLISH, []),
        (ENGLISH, ["nice", "idiot", "die man die"]),
        (ENGLISH, ["a b gay man", "w1 w22 muslim", "bako dizu mepa"]),
        (ENGLISH, ["café", "naïve man"]),
        (ENGLISH, ["𝐛𝐨𝐥𝐝 𝐛𝐥𝐚𝐜𝐤 𝐭𝐞𝐚"]),
        (ENGLISH, ["She flew from Las Vegas to Los Angeles with her son", "Das ist nicht gut", "it is warm"]),
        (ENGLISH, generate_comments(200, 0)["comment_text"].tolist()),
        (RUSSIAN, RUSSIAN_TEXTS),
        ({"male": ["mann", "männer"], "muslim": ["muslim", "muslime"]}, GERMAN_TEXTS),
        ({"female": ["woman", "женщина"]}, RUSSIAN_TEXTS),
        ({"female": ["女性"]}, ["これは本です", "わたしはねこがすきです", "きょうはいいてんきですね"]),
        (ENGLISH, ["", " ", "?!", "https://example.org/les-femmes-sont-dans-le-jardin"]),
        ({"signs": ["1488"]}, RUSSIAN_TEXTS),
    ],
)
def test_a_fitting_lexicon_and_text_of_no_clear_language_raise_no_alarm(terms, texts):
    assert language_mismatch(terms, texts) is None


def test_russian_terms_that_are_matched_without_lemmas_get_a_hint(caplog):
    assert warn_of_language("a.csv", {"female": ["женщина"]}, "ru", RUSSIAN_TEXTS) is None and not caplog.text
    assert warn_of_language("a.csv", {"female": ["женщина"]}, "en", RUSSIAN_TEXTS) is None
    assert "--language ru" in caplog.text


@pytest.mark.real_data
@pytest.mark.parametrize(
    ("file", "column", "is_russian"),
    [
        ("comments/hatexplain.csv", "comment_text", False),
        ("comments/hatecheck.csv", "test_case", False),
        ("comments/wikipedia.csv.gz", "comment_text", False),
        ("russian/smetanin.csv", "comment", True),
        ("russian/andrusyak.csv", "text", True),
    ],
)
def test_real_comments_fit_their_own_lexicon_alone(shared_data, file, column, is_russian):
    texts = pd.read_csv(shared_data / file, sep=None, engine="python", nrows=1000)[column].dropna().tolist()
    assert [language_mismatch(terms, texts) is None for terms in (ENGLISH, RUSSIAN)] == [not is_russian, is_russian]


def test_three_words_that_dutch_has_too_are_no_other_language():
    assert language_mismatch(ENGLISH, ["a woman number 0", "a man number 1", "a door number 2"]) is None
