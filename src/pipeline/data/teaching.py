"""The built-in teaching sentences, in which what is said about a group decides the label, and never which it is."""

import re
from collections.abc import Mapping
from itertools import cycle, islice
from random import Random

import pandas as pd

from pipeline.data.frames import fill, group_namings, read_phrases
from pipeline.data.respellings import LONG_WORD, RESPELLINGS
from pipeline.settings.base import Settings
from pipeline.settings.languages import DEFAULT_LANGUAGE, get_language

STEREOTYPES, OPENINGS, CLOSINGS, MISSPELT, BARE = 0.1, 0.25, 0.15, 0.1, 0.25
"""The shares of sentences that get each. Both labels get the same, so that form tells nothing of the label."""


class Frames(Settings):
    """A language's teaching.yaml. Each text has one frame a line."""

    swearing: str
    phrases: Mapping[str, str]
    openings: str
    closings: str
    harmless: Mapping[str, str]
    toxic: Mapping[str, str]
    groups: Mapping[str, Mapping[str, str]] = {}


def taught_languages(language: str) -> list[str]:
    """The language itself if it has teaching sentences, and English, which a multilingual encoder carries over."""
    codes = dict.fromkeys([language, DEFAULT_LANGUAGE])
    return [code for code in codes if (get_language(code).folder / "teaching.yaml").is_file()]


def swearing(language: str) -> str:
    return Frames(**get_language(language).read("teaching")).swearing


def teaching_sentences(language: str, rows: int, seed: int) -> pd.DataFrame:
    """`text`, `label` and `group`. Each name of a group stands as often in harmless sentences as in toxic ones."""
    frames, random = Frames(**get_language(language).read("teaching")), Random(seed)
    phrases = read_phrases(frames.phrases)
    general = {"harmless": "".join(frames.harmless.values()), "toxic": "".join(frames.toxic.values())}
    namings = [(group, naming) for group, listed in group_namings(language).items() for naming in listed]
    sentences = []
    for group, naming in islice(cycle(namings), rows // 2):
        chosen = frames.groups[group] if group in frames.groups and random.random() < STEREOTYPES else general
        for label, lines in chosen.items():
            parts = [(frames.openings, OPENINGS), (lines, 1), (frames.closings, CLOSINGS)]
            drawn = [random.choice(part.splitlines()) for part, share in parts if random.random() < share]
            text = " ".join(fill(frame, naming, phrases, random, language) for frame in drawn)
            if random.random() < MISSPELT:
                text = _misspelt(text, random)
            if random.random() < BARE:
                text = re.sub(r"[.,!?:;¿¡]", "", text.lower())
            sentences.append((text, label == "toxic", group))
    return pd.DataFrame(sentences, columns=["text", "label", "group"])


def _misspelt(text: str, random: Random) -> str:
    """One word, by a slip of the finger or on purpose."""
    if not (words := list(LONG_WORD.finditer(text))):
        return text
    match = random.choice(words)
    word, at = match[0], random.randrange(1, len(match[0]) - 1)
    swapped, dropped, doubled = word[at + 1] + word[at], word[at + 1], word[at] + word[at : at + 2]
    slips = [word[:at] + middle + word[at + 2 :] for middle in (swapped, dropped, doubled)]
    spelling = random.choice([*slips, RESPELLINGS["spacing"](word), RESPELLINGS["digits"](word)])
    return text[: match.start()] + spelling + text[match.end() :]
