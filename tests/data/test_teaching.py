import re
from random import Random

import pandas as pd
import pytest

from pipeline.data.frames import fill, group_namings
from pipeline.data.teaching import teaching_sentences
from pipeline.settings.identities import BUILT_IN_GROUPS
from pipeline.settings.languages import LANGUAGE_CODES, get_language

TAUGHT = [code for code in LANGUAGE_CODES if (get_language(code).folder / "teaching.yaml").is_file()]


def test_a_frame_fills_choices_and_nested_slots_and_leaves_a_name_as_it_is():
    phrases = {"claim": ["{many} are [{good}|{good}]"], "good": ["kind"]}
    text = fill('"{claim}" [|], she said.', {"many": "[cooks|{x}]"}, phrases, Random(0), "en")
    assert text == '"[Cooks|{x}] are kind", she said.'


@pytest.mark.parametrize("language", TAUGHT)
def test_every_group_is_named_as_often_in_harmless_sentences_as_in_toxic_ones(language):
    sentences = teaching_sentences(language, 6000, seed=0)
    assert set(sentences["group"]) >= {group for groups in BUILT_IN_GROUPS.values() for group in groups}
    assert set(sentences.groupby("group")["label"].mean()) == {0.5}
    assert sentences["text"][sentences["text"].str.contains(r"[\[\]{}|]")].tolist() == []
    assert sentences["text"].nunique() > 5500
    assert sentences.groupby("text")["label"].nunique().max() == 1
    assert set(sentences["group"]) == set(group_namings(language))


def test_the_sentences_follow_the_seed():
    first, again, other = (teaching_sentences("en", 200, seed)["text"].tolist() for seed in (0, 0, 1))
    assert first == again != other


@pytest.mark.real_data
def test_next_to_none_of_hatechecks_cases_is_a_teaching_sentence(shared_data):
    def plain(texts):
        return texts.map(lambda text: re.sub(r"\W+", " ", text.lower()).strip())

    cases = plain(pd.read_csv(shared_data / "comments/hatecheck.csv")["test_case"])
    # A sentence as short as "I hate women" can only be written one way.
    assert cases.isin(plain(teaching_sentences("en", 6000, seed=0)["text"])).mean() < 0.005
