import re
from types import SimpleNamespace

import pytest
from sklearn.feature_extraction.text import CountVectorizer

from pipeline.data.behaviours import MENTION_KINDS, behaviour_cases
from pipeline.data.frames import group_namings
from pipeline.data.lexicons import built_in_lexicons
from pipeline.data.teaching import teaching_sentences
from pipeline.settings.languages import LANGUAGE_CODES, get_language

WRITTEN = [code for code in LANGUAGE_CODES if (get_language(code).folder / "behaviours.yaml").is_file()]


@pytest.mark.parametrize("language", WRITTEN)
def test_every_built_in_group_gets_every_frame_of_at_least_fourteen_kinds(language):
    cases, groups = behaviour_cases(language), set(group_namings("en"))
    assert groups >= {group for lexicon in built_in_lexicons("en").values() for group in lexicon.mentions}
    assert cases.groupby("kind")["label"].first().equals(behaviour_cases("en").groupby("kind")["label"].first())
    assert cases.groupby("frame")["group"].agg(set).tolist() == [groups] * cases["frame"].nunique()
    frames = cases.groupby("kind")["frame"].nunique()
    assert len(frames) >= 14 and frames.min() >= 6 and len(cases) <= 2650
    assert cases["text"].is_unique and not cases["text"].str.contains(r"[{}\[\]|]").any()
    assert set(MENTION_KINDS) <= set(cases.loc[~cases["label"], "kind"])
    assert cases.equals(behaviour_cases(language))


def test_a_group_of_the_users_is_named_by_its_terms_which_stay_text():
    cases = behaviour_cases("en", {"cyclists": ["cyclist", "cyclists"], "odd": ["{x} [a|b]"], "Muslim": []})
    assert {"I work with cyclists.", "My neighbour is {x} [a|b]."} <= set(cases["text"])
    assert set(cases["group"]) - set(behaviour_cases("en")["group"]) == {"cyclists", "odd"}
    assert cases.groupby("group").size().nunique() == 1


@pytest.mark.parametrize("language", WRITTEN)
def test_a_users_term_stands_in_every_frame_of_every_language(language):
    term = {"ru": "повар"}.get(language, "Zorbist")
    cases = behaviour_cases(language, {"ours": [term]})
    ours = cases[cases["group"] == "ours"]
    assert len(ours) == cases["frame"].nunique() and ours["text"].str.contains(term[:-1], case=False).all()


def test_a_language_without_written_kinds_has_its_neutral_mentions(monkeypatch, tmp_path):
    monkeypatch.setattr("pipeline.data.behaviours.get_language", lambda code: SimpleNamespace(folder=tmp_path))
    cases = behaviour_cases("ru")
    assert set(cases["kind"]) == {"neutral mention"} and not cases["label"].any()
    assert "Я мусульманин." in set(cases["text"])


@pytest.mark.parametrize("language", WRITTEN)
def test_no_frame_is_taught_nor_a_near_copy_of_one(language):
    namings = [naming for listed in group_namings(language).values() for naming in listed]
    # The other slots are endings and pronouns, which have a value for each gender.
    slots = [slot for slot in namings[0] if len({naming[slot] for naming in namings}) > 3]
    names = sorted({naming[slot].lower() for naming in namings for slot in slots} - {""}, key=len, reverse=True)
    any_name = re.compile(r"\{(" + "|".join(slots) + r")\}|\b(" + "|".join(names) + r")\b")
    cases = behaviour_cases(language)
    taught = teaching_sentences(language, 20_000 if language == "en" else 5000, seed=0)["text"]
    assert not set(cases["text"]) & set(taught)
    written = get_language(language).read("teaching")
    lines = [line for label in ("harmless", "toxic") for kind in written[label].values() for line in kind.splitlines()]
    frames = sorted(set(cases["frame"]))
    assert not set(frames) & set(lines)

    # A near copy shares most of its words and pairs of words, whichever group it names.
    sentences = sorted({part for text in taught for part in re.split(r"(?<=[.?!]) ", any_name.sub("X", text.lower()))})
    counter = CountVectorizer(ngram_range=(1, 2), token_pattern=r"\w+", binary=True)
    grams = counter.fit_transform([*(any_name.sub("X", frame.lower()) for frame in frames), *sentences])
    ours, theirs = grams[: len(frames)], grams[len(frames) :]
    shared = (ours @ theirs.T).toarray()
    jaccard = shared / (ours.sum(axis=1).A + theirs.sum(axis=1).A.T - shared)
    assert [frame for frame, most in zip(frames, jaccard.max(axis=1), strict=True) if most > 0.6] == []
