import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.data.splits import positions, require_both_labels, split_rows, split_table
from pipeline.errors import InputError

LABELS = np.arange(2000) % 10 == 0
POSITIONS = positions([f"text {row}" for row in range(2000)], LABELS, seed=0)


def test_a_holdout_split_is_70_15_15_within_each_label():
    split = split_rows(POSITIONS, 0.15)
    assert [(part[LABELS].sum(), part[~LABELS].sum()) for part in vars(split).values()] == [
        (140, 1260),
        (30, 270),
        (30, 270),
    ]


@pytest.mark.parametrize("folds", [2, 3, 5, 10])
def test_crossfit_tests_every_row_once(folds):
    splits = [split_rows(POSITIONS, 0.15, repeat, folds) for repeat in range(folds)]
    assert (sum(split.test for split in splits) == 1).all()
    for split in splits:
        assert (sum(vars(split).values()) == 1).all()
        assert split.validation.sum() == 300


@given(
    st.lists(st.tuples(st.integers(0, 30), st.booleans(), st.booleans()), min_size=1, max_size=80), st.integers(0, 99)
)
def test_repeated_texts_stay_together_whatever_their_case_spacing_or_label(rows, seed):
    texts = [f"TEXT  {number} " if shouted else f"text {number}" for number, shouted, _ in rows]
    position = positions(texts, np.array([label for *_, label in rows]), seed)
    assert len(set(zip([row[0] for row in rows], position, strict=True))) == len({row[0] for row in rows})
    assert ((position >= 0) & (position < 1)).all()


def test_too_few_toxic_rows_are_an_error():
    with pytest.raises(InputError, match="do not hold both"):
        require_both_labels(split_rows(POSITIONS, 0.15), np.arange(2000) == 0)


@pytest.mark.parametrize("parts", [("train", "validation", "test"), ("train", "test"), ("train", "validation")])
def test_the_users_split_is_kept_and_what_it_lacks_comes_from_its_training_rows(parts):
    given_split = np.random.default_rng(0).choice(parts, 2000)
    split = vars(split_table(pd.DataFrame({"position": POSITIONS, "label": LABELS, "split": given_split}), 0.15))
    assert (sum(rows.astype(int) for rows in split.values()) == 1).all()
    for name, rows in split.items():
        if name != "train" and name in parts:
            assert np.array_equal(rows, given_split == name)
        else:
            assert set(given_split[rows]) == {"train"}
