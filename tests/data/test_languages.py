import json
from functools import partial
from pathlib import Path

import pandas as pd
import pytest

from pipeline.commands.grouping import TextSearch, read_with_groups
from pipeline.data.chosen_groups import choose_terms
from pipeline.data.demo_comments import generate_comments
from pipeline.data.languages import file_languages, language_mismatch, warn_of_language
from pipeline.data.masks import Mask
from pipeline.data.mentions import Matcher
from pipeline.settings.comments import Layout
from pipeline.settings.config import resolve
from pipeline.settings.languages import MULTILINGUAL_ENCODER
from pipeline.workflow.comments import Dataset

ENGLISH, RUSSIAN = (choose_terms({}, None, None, None, language).terms for language in ("en", "ru"))
GERMAN_TEXTS = ["Das kann man gut essen", "So kocht man keine Suppe", "Die Frauen trinken Tee", "Frauen kochen"]
RUSSIAN_TEXTS = ["Суп сегодня тёплый", "Женщины пьют чай", "ok"]
MIXED = {
    "en": ["My son likes the new library", "We talked with the women about it", "She is a Muslim and a cook", "ok son"],
    "es": [
        "Ellos son muy amables y trabajan mucho",
        "Las mujeres trabajan en la ciudad",
        "Los judíos son mis vecinos y también mis amigos",
    ],
    "nl": ["Ik heb een hond en een kat", "Het weer is vandaag erg mooi", "Wij gaan morgen naar de markt"],
}
MIXED_TEXTS = [text for texts in MIXED.values() for text in texts]


def grouped(texts, **options):
    return read_with_groups(pd.DataFrame({"text": texts, "label": 0}), Layout(), **options)


def rows(masks):
    return {name: mask.nonzero()[0].tolist() for name, mask in masks.items() if mask.any()}


def test_german_text_is_matched_as_german_unless_the_user_says_otherwise(caplog):
    german = grouped(GERMAN_TEXTS)
    assert (german.language, rows(german.groups), german.other_language) == ("de", {"female": [2, 3]}, None)
    assert german.encoder == MULTILINGUAL_ENCODER != grouped(MIXED["en"]).encoder
    comments = grouped(GERMAN_TEXTS, language="en")
    assert "seems to be in German" in comments.other_language and rows(comments.groups) == {"male": [0, 1]}
    assert comments.other_language == comments.facts["other_language"] and comments.other_language in caplog.text


def test_in_short_french_comments_son_is_no_man():
    comments = grouped(["Le voisin boit son thé", "Elle aime son chat", "Il lit son livre", "Bonne nuit"])
    assert (comments.language, rows(comments.groups)) == ("fr", {})


def test_a_file_in_a_language_with_no_lexicon_is_named_and_not_trusted():
    comments = grouped(MIXED["nl"])
    assert "seems to be in Dutch" in comments.other_language and "3 in Dutch" in comments.notes[0]


def test_each_comment_of_a_mixed_file_has_its_own_lexicon_and_a_short_one_the_main_one():
    comments = grouped(MIXED_TEXTS + MIXED["en"][:1])
    assert rows(comments.languages) == {"en": [0, 1, 2, 3, 10], "es": [4, 5, 6], "nl": [7, 8, 9]}
    assert rows(comments.groups) == {"male": [0, 3, 10], "female": [1, 5], "jewish": [6], "muslim": [2]}
    assert "no built-in lexicon: 3 in Dutch." in comments.notes[1] and comments.encoder == MULTILINGUAL_ENCODER
    assert comments.with_languages().identities["language"] == ("language=en", "language=es", "language=nl")
    told = grouped(MIXED_TEXTS, language="en")
    assert rows(told.groups)["male"] == [0, 3, 4, 6] and told.with_languages() is told


def test_a_users_terms_and_excluded_phrases_count_in_every_language():
    terms = {"cooks": ["cook", "vecino"]}
    comments = grouped(MIXED_TEXTS, terms=terms, identities="gender", exclude="las mujeres")
    assert rows(comments.groups) == {"male": [0, 3], "female": [1], "cooks": [2, 6]}


def test_the_terms_of_an_english_model_are_translated_for_a_spanish_file():
    comments = grouped(MIXED["es"], terms={group: ENGLISH[group] for group in ("male", "female")}, model_language="en")
    assert (comments.language, rows(comments.groups)) == ("es", {"female": [1]})


def test_stored_terms_a_mask_and_a_config_match_a_mixed_file_as_the_command_does():
    comments = grouped(MIXED_TEXTS)
    stored = json.loads(json.dumps(comments.matcher.terms))
    config = resolve({"comments": {"path": "a.csv", "groups": "lexicon", "other_languages": ["es"]}})
    for terms in (stored, Dataset("a.csv", config.comments, config).groups):
        assert rows(Matcher(terms, "en").membership(MIXED_TEXTS)) == rows(comments.groups)
    masked = Mask(stored, "en").apply([MIXED["en"][0], MIXED["es"][2]])
    assert masked == ["My [MASK] likes the new library", "Los [MASK] son mis vecinos y también mis amigos"]


def test_a_language_that_only_a_later_batch_has_is_found():
    search = TextSearch(Path("a.csv"), partial(choose_terms, {}, None, None, None), None, "en", False, None)
    search.add(MIXED["en"])
    search.add(MIXED["es"])
    found = {name: search.members(name) for name in ("male", "female", "language=es")}
    assert rows(found) == {"male": [0, 3], "female": [1, 5], "language=es": [4, 5, 6]}


@pytest.mark.real_data
@pytest.mark.parametrize("file", ["dialect/davidson.csv.gz", "comments/hatexplain.csv"])
def test_english_tweets_are_english_whatever_their_dialect(shared_data, file):
    assert file_languages(pd.read_csv(shared_data / file).filter(like="text").iloc[:, 0].tolist()) == ["en"]


def mismatch(terms, texts):
    return language_mismatch(terms, texts, "ru" if terms is RUSSIAN else "en")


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
    assert named in mismatch(terms, texts).partition("seems to be")[2]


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
    assert mismatch(terms, texts) is None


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
    assert [mismatch(terms, texts) is None for terms in (ENGLISH, RUSSIAN)] == [not is_russian, is_russian]


def test_three_words_that_dutch_has_too_are_no_other_language():
    assert language_mismatch(ENGLISH, ["a woman number 0", "a man number 1", "a door number 2"]) is None
