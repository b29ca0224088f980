import pytest

from pipeline.data.vector_variants import count_variants, debiased_variants, is_variant, prefix_of, steps_of


def test_three_identities_give_fifteen_orders_and_four_subsets():
    variants = debiased_variants(["x", "y", "z"], 3)
    assert sum(name.startswith("sequential") for name in variants) == 15
    assert variants[15:] == ["joint-x-y", "joint-x-z", "joint-y-z", "joint-x-y-z"]


@pytest.mark.parametrize(("count", "combined"), [(1, 1), (2, 1), (2, 2), (4, 2), (4, 4), (6, 3)])
def test_the_count_is_the_lists_length_and_every_prefix_is_listed(count, combined):
    identities = list("abcdef"[:count])
    variants = debiased_variants(identities, combined)
    assert len(variants) == count_variants(count, combined)
    assert all(is_variant(name, identities) and prefix_of(name) in ["biased", *variants] for name in variants)


def test_identities_may_be_named_like_the_kinds_of_variant():
    assert steps_of("sequential-joint-biased") == [("joint",), ("biased",)]
    assert prefix_of("sequential-joint-biased") == "sequential-joint"


@pytest.mark.parametrize("name", ["joint-a", "joint-b-a", "sequential-a-a", "sequential-c", "biased", "both-a-b"])
def test_other_names_are_no_variants(name):
    assert not is_variant(name, ["a", "b"])
