import pytest
from pydantic import ValidationError

from pipeline.data.mentions import Matcher
from pipeline.errors import InputError
from pipeline.settings.identities import PAPER_IDENTITIES, Identity
from pipeline.settings.triggers import Triggers
from pipeline.triggers.lexicon import choose_terms, words_of

UNLISTED = Identity(name="transport", groups=("cyclist", "driver"))


def test_english_classes_are_the_groups_that_have_words():
    terms = choose_terms("triggers", None, "en", (PAPER_IDENTITIES[1], UNLISTED))
    assert list(terms) == ["black", "white"]


def test_russian_has_its_own_list():
    assert len(words_of(choose_terms("triggers", None, "ru", PAPER_IDENTITIES))) == 214


def test_a_users_file_wins_and_its_words_stay_text(tmp_path):
    (tmp_path / "mine.yaml").write_text("\ufeffmentions:\r\n  odd: [no, 1488, old lady]\r\n  empty: []\r\n")
    assert choose_terms("triggers", str(tmp_path / "mine.yaml"), "ru", ()) == {"odd": ("no", "1488", "old lady")}


@pytest.mark.parametrize(("path", "message"), [("absent.yaml", "is not a file"), (None, "has no words")])
def test_a_study_without_words_is_refused(path, message):
    with pytest.raises(InputError, match=message):
        choose_terms("triggers", path, "en", (UNLISTED,))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"variants": ["attention", "attention-generate"]}, "nearest is 'attention-generated'"),
        ({"variants": ["cnn"]}, "add 'attention'"),
        ({"generation": {"train": True}}, "needs triggers.corpus"),
    ],
)
def test_settings_that_cannot_run_are_refused(settings, message):
    with pytest.raises(ValidationError, match=message):
        Triggers(**settings)


def test_an_excluded_phrase_is_no_trigger_word():
    terms = choose_terms("triggers", None, "en", (Identity(name="orientation", exclude=("straight ahead",)),))
    assert "straight" in words_of(terms) and not any("ahead" in word for word in words_of(terms))
    assert Matcher(terms).find("straight ahead") == []
