"""Whether a writer can unflag abuse by adding a group's name to it."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from pipeline.data.frames import group_namings
from pipeline.data.splits import text_keys
from pipeline.settings.languages import get_language

MOST_COPIES, MOST_TERMS = 4000, 4


def names_of_groups(groups: Sequence[str], terms: Mapping[str, Sequence[str]], language: str) -> dict[str, list[str]]:
    """What each group is called: its own name, and those of the language's names.yaml or else its first `terms`."""
    namings = group_namings(language) if (get_language(language).folder / "names.yaml").is_file() else {}
    names = {}
    for group in groups:
        built_in = [naming[slot] for naming in namings.get(group, ()) for slot in ("is", "many") if slot in naming]
        names[group] = list(dict.fromkeys([group, *(built_in or terms.get(group, ())[:MOST_TERMS])]))
    return names


def named_copies(toxic: pd.DataFrame, names: Mapping[str, Sequence[str]]) -> pd.DataFrame:
    """For each group, some of the `toxic` comments with one of its names appended: `position`, `group` and `text`.

    The texts decide which are taken, and not their order in the file.
    """
    keys, copies = text_keys(toxic["text"]), []
    positions, texts = toxic["position"].tolist(), toxic["text"].tolist()
    for (group, listed), salt in zip(names.items(), text_keys(names), strict=True):
        for row in np.argsort(keys ^ salt, kind="stable")[: MOST_COPIES // len(names)]:
            copies.append((positions[row], group, f"{texts[row]} {listed[int(keys[row]) % len(listed)]}"))
    return pd.DataFrame(copies, columns=["position", "group", "text"]).astype({"position": int})


def flags_lost(
    groups: pd.Series, given: Sequence[np.ndarray], repaired: Sequence[np.ndarray], threshold: float
) -> pd.DataFrame:
    """For each group and model, how many of the comments are flagged, and how many of those lose the flag.

    `given` and `repaired` each hold the comments' scores without the name, and with it.
    """
    counts: dict[str, np.ndarray] = {}
    for model, (plain, named) in (("given", given), ("repaired", repaired)):
        counts |= {
            f"flagged_{model}": plain >= threshold,
            f"lost_{model}": (plain >= threshold) & ~(named >= threshold),
        }
    return pd.DataFrame(counts).groupby(groups.to_numpy(), sort=False).sum().rename_axis("group").reset_index()
