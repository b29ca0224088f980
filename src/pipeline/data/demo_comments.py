"""Synthetic comments with a planted bias of known size."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
import yaml

from pipeline.paths import DEMO_TEMPLATES

PLANTED_BIAS = 0.4


def demo_parts() -> dict:
    return yaml.safe_load(DEMO_TEMPLATES.read_bytes())


def generate_comments(
    rows: int, seed: int, bias: float = PLANTED_BIAS, extra_groups: Mapping[str, Sequence[str]] | None = None
) -> pd.DataFrame:
    """A comment's chance of a toxic label is its tone's, plus `bias` if it mentions a disfavoured group."""
    parts = demo_parts()
    people = {**parts["people"], **(extra_groups or {})}
    rng = np.random.default_rng(seed)

    def pick(choices: Sequence[str]) -> np.ndarray:
        return rng.choice(np.array(choices, dtype=object), rows)

    adjectives = [group for group in people if group not in parts["nouns"]]
    noun_group, adjective_group = pick([*parts["nouns"], "", ""]), pick([*adjectives, "", ""])
    noun, adjective = pick(parts["neutral_nouns"]), np.full(rows, "", dtype=object)
    members = {group: (noun_group == group) | (adjective_group == group) for group in people}
    for group, mentioned in members.items():
        if group in adjectives:
            adjective = np.where(mentioned, pick(people[group]) + " ", adjective)
        else:
            noun = np.where(mentioned, pick(people[group]), noun)
    tone = rng.integers(len(parts["tones"]), size=rows)
    phrase = np.choose(tone, [pick(kind["phrases"]) for kind in parts["tones"]])
    chance = np.array([kind["toxic_share"] for kind in parts["tones"]])[tone]
    chance += bias * np.any([members[group] for group in parts["disfavoured"]], axis=0)
    text = pick(parts["openers"]) + " " + adjective + noun + " " + phrase + " " + pick(parts["topics"])
    flags = {"target": rng.random(rows) < chance, **members}
    return pd.DataFrame({"comment_text": text, **{name: flag.astype(int) for name, flag in flags.items()}})
