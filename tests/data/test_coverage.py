import re

import numpy as np
import pytest

from pipeline.data.coverage import cover, match_lexicon, warn_of_gaps
from pipeline.data.lexicons import Lexicon, built_in_lexicon, read_lexicon
from pipeline.data.vectors import WordVectors, read_vectors
from pipeline.errors import InputError
from pipeline.settings.identities import BUILT_IN_GROUPS

RELIGION = built_in_lexicon("religion")


def test_missing_words_and_other_cases_are_listed(caplog):
    vocabulary = {*read_lexicon(RELIGION).measured_words, "Islam", "JEW"} - {"islam", "jew", "torah", "cheap"}
    coverages = cover({"religion": RELIGION}, vocabulary)
    found = coverages["religion"]
    assert (found.missing, found.other_case) == (("torah", "cheap"), {"islam": "Islam", "jew": "JEW"})
    assert found.lexicon.defining_sets[0] == ("judaism", "christianity", "Islam")
    assert "bible" not in found.lexicon.defining_words
    assert found.lexicon.attributes["JEW"] == ("greedy", "hairy", "liberal")
    warn_of_gaps(coverages)
    assert "torah, cheap" in caplog.text and "Islam, JEW" in caplog.text


def test_english_lists_on_german_vectors_are_an_error():
    german = {"der", "die", "Islam", "Imam", "Christian", "Muslim", "Rabbi", "liberal", "Terrorist", "Kirche"}
    with pytest.raises(InputError, match=r"too little of the religion lexicon.*0 of 5 defining.*another language"):
        cover({"religion": RELIGION}, german)


def test_a_phrase_is_found_with_an_underscore():
    lexicon = Lexicon(defining_sets=(("young man", "old man"),), attributes={"old": ("slow",)})
    found = match_lexicon(lexicon, {"young_man", "old_man", "slow"})
    assert found.usable and found.lexicon.targets == (("young_man", "old_man"),) and not found.other_case


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("mentions: {a: [b]}", "needs `defining_sets` and `attributes`"),
        ("defining_sets: [[a, b], [c, d, e]]", "does not fit"),
        ("defining_sets: [[a, a]]", "does not fit"),
        ("defining_set: [[a, b]]", "nearest valid one is 'defining_sets'"),
    ],
)
def test_a_lexicon_that_cannot_define_a_subspace_is_refused(tmp_path, content, message):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(InputError, match=r"mine\.yaml.*" + message):
        cover({"mine": tmp_path / "mine.yaml"}, set("abcde"))


@pytest.mark.parametrize("form", ["/c/en/{}", "{}_NOUN", "{}|PROPN", "▁{}"])
def test_marked_words_are_shown_and_the_language_is_not_blamed(form):
    vectors = WordVectors.of(map(form.format, words := read_lexicon(RELIGION).measured_words), np.ones((len(words), 2)))
    with pytest.raises(InputError, match=re.escape(form.format("judaism"))) as error:
        cover({"religion": RELIGION}, vectors)
    assert "another language" not in str(error.value)


@pytest.mark.real_data
def test_glove_covers_every_built_in_lexicon(shared_data):
    vectors = read_vectors(shared_data / "vectors" / "glove50k.bin")
    assert len(cover({name: built_in_lexicon(name) for name in BUILT_IN_GROUPS}, vectors)) == 8
