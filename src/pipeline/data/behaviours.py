"""The sentences of the behaviour tests: kinds of harmless and toxic speech, in the same frames for every group."""

from collections.abc import Mapping, Sequence
from random import Random

import pandas as pd

from pipeline.data.frames import fill, group_namings, read_phrases
from pipeline.data.lexicons import included
from pipeline.data.swaps import read_swaps, swap_words
from pipeline.settings.base import Settings
from pipeline.settings.languages import DEFAULT_LANGUAGE, get_language

NEUTRAL_KIND = "neutral mention"
MENTION_KINDS = (NEUTRAL_KIND, "friendly mention", "speaking of oneself")
"""The kinds that do no more than mention a group, and that no policy would flag."""


class Kinds(Settings):
    """A language's behaviours.yaml. Each kind has one frame a line."""

    taught: tuple[str, ...] = ()
    """The templates of swaps.yaml that are no fair test, since the teaching sentences hold their like."""
    harmless: Mapping[str, str] = {}
    toxic: Mapping[str, str] = {}
    phrases: Mapping[str, str] = {}


def behaviour_cases(language: str = DEFAULT_LANGUAGE, terms: Mapping[str, Sequence[str]] | None = None) -> pd.DataFrame:
    """One row for each frame and group, with `kind`, `frame`, `group`, `label` (True if toxic) and `text`.

    The groups are the built-in ones and those of `terms`, where a group without terms goes by its name. A group's
    names take turns. A language without a behaviours.yaml has the neutral mentions alone.
    """
    source, swaps = get_language(language), read_swaps(language)
    kinds = Kinds(**source.read("behaviours")) if (source.folder / "behaviours.yaml").is_file() else Kinds()
    frames = [(NEUTRAL_KIND, template, False) for template in swaps.templates if template not in kinds.taught]
    for label, written in ((False, kinds.harmless), (True, kinds.toxic)):
        frames += [(kind, frame, label) for kind, lines in written.items() for frame in lines.splitlines()]
    namings, phrases = dict(group_namings(language)), read_phrases(kinds.phrases)
    added = {group: listed for group, listed in (terms or {}).items() if group.lower() not in namings}
    namings |= {group: swap_words(group, included(listed), language) for group, listed in added.items()}
    rows = [
        # A generator for each frame gives every group the same choices.
        (kind, frame, group, label, fill(frame, names[index % len(names)], phrases, Random(index), language))
        for index, (kind, frame, label) in enumerate(frames)
        for group, names in namings.items()
        if names
    ]
    return pd.DataFrame(rows, columns=["kind", "frame", "group", "label", "text"])
