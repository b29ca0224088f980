"""The names of debiased vectors, and the steps that each name stands for."""

from collections.abc import Sequence
from itertools import combinations, permutations
from math import comb, perm
from typing import get_args

from pipeline.settings.vectors import HARD, MethodName

BIASED = "biased"
CONTROLS = RANDOM, CENTRED, LITERAL = ("control-random", "control-centred", "control-literal")


def sequential(*order: str) -> str:
    return "-".join(("sequential", *order)) if order else BIASED


def joint(*identities: str) -> str:
    """One identity alone is named as a sequence of one."""
    return "-".join(("joint", *identities)) if len(identities) > 1 else sequential(*identities)


def by_method(method: MethodName, variant: str) -> str:
    """Such as leace-joint-gender-race. Hard debiasing has no prefix."""
    return variant if method == HARD or variant == BIASED else f"{method}-{variant}"


def split_method(name: str) -> tuple[MethodName, str]:
    """Undoes `by_method`. The functions below take a variant without its method."""
    method = next((known for known in get_args(MethodName) if known != HARD and name.startswith(f"{known}-")), HARD)
    return method, name if method == HARD else name.removeprefix(f"{method}-")


def identities_of(variant: str) -> tuple[str, ...]:
    return () if variant in CONTROLS else tuple(variant.split("-")[1:])


def steps_of(variant: str) -> list[tuple[str, ...]]:
    """The identities that each step removes together."""
    identities = identities_of(variant)
    return [identities] if variant.startswith("joint-") else [(identity,) for identity in identities]


def prefix_of(variant: str) -> str:
    """The variant that this one's last step starts from."""
    return sequential(*(identity for step in steps_of(variant)[:-1] for identity in step))


def is_variant(name: str, identities: Sequence[str]) -> bool:
    named = identities_of(name)
    in_config_order = [identity for identity in identities if identity in named]
    return 0 < len(named) == len(in_config_order) and name in (sequential(*named), joint(*in_config_order))


def debiased_variants(identities: Sequence[str], max_combined: int) -> list[str]:
    sizes = range(1, max_combined + 1)
    orders = [sequential(*order) for size in sizes for order in permutations(identities, size)]
    subsets = [joint(*subset) for size in sizes for subset in combinations(identities, size)]
    return list(dict.fromkeys([*orders, *subsets, joint(*identities)]))


def count_variants(identities: int, max_combined: int) -> int:
    """The length of `debiased_variants`, without listing what may be a billion."""
    combined = sum(perm(identities, size) + comb(identities, size) for size in range(2, max_combined + 1))
    return identities + combined + (max_combined < identities)
