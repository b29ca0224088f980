"""Give generated texts the form of real comments, so that a model cannot learn that a form is harmless."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score

from pipeline.data.arrays import write_arrays
from pipeline.data.mentions import WORD, Matcher
from pipeline.data.splits import split_table
from pipeline.data.store import read_frame, write_frame
from pipeline.errors import InputError
from pipeline.files import write_json
from pipeline.methods.generated import shortcut_warning
from pipeline.toxicity.variants import Fold
from pipeline.triggers.lexicon import read_matcher
from pipeline.triggers.texts import unseen

FOLDS = 5
LEAST_TEXTS, MOST_TEXTS = 25, 2000
# Addresses, handles, tags and placeholders such as <user> belong to a text's form, as numbers do.
WORD_OR_MARKUP = re.compile(rf"https?://\S+|[@#]\w+|<\w+>|(?P<word>{WORD.pattern})")
CASES = {"lower": str.lower, "capital": str.capitalize, "upper": str.upper}


class Slot(NamedTuple):
    """A word's form: all that stands between it and the word before, and its case."""

    gap: str
    case: str


class Word(NamedTuple):
    text: str
    slot: Slot


PLAIN, OPENING = Slot(" ", "lower"), Slot(". ", "capital")


def write_generated_rows(
    comments: Path, generated: Path, lexicon: Path, fold: Fold, enabled: bool, seed: int, out: Path
) -> None:
    """Write one split's generated rows; and beside them their groups, and whether their form gives them away."""
    rows, matcher = read_frame(comments), read_matcher(lexicon)
    split, harmless = split_table(rows, *fold), ~rows["label"].to_numpy(bool)
    random, held_out = np.random.default_rng([seed, fold.number]), rows["text"][~split.train].tolist()
    texts = list(unseen(read_frame(generated)["text"], held_out))
    if enabled:
        # Harmless rows lend the form, so that a form is as much evidence of toxicity as it was before.
        texts = list(unseen(restyle(texts, rows["text"][split.train & harmless].tolist(), matcher, random), held_out))
    # Validation rows, since a training row has the very form of each row that was modelled on it.
    auc = form_auc(texts, rows["text"][split.validation & harmless].tolist(), random)
    if warning := shortcut_warning(auc):
        logging.getLogger(__name__).warning(warning)
    write_frame(out, pd.DataFrame({"text": texts}, dtype=str))
    write_arrays(out.with_suffix(".safetensors"), matcher.membership(texts))
    write_json(out.with_suffix(".json"), {"form_auc": None if np.isnan(auc) else auc})


def restyle(texts: Sequence[str], comments: Sequence[str], matcher: Matcher, random: np.random.Generator) -> list[str]:
    """Each text in the length, signs and case of a random one of `comments`, and with none of its words.

    The term that opens a text moves to a random place. Words of other texts fill the room before and after it.
    """
    templates = [comment for comment in comments if any(map(_is_word, WORD_OR_MARKUP.finditer(comment)))]
    if not templates:
        raise InputError("No harmless training comment holds a word. Set triggers.restyle to false.")
    written = list(filter(None, (_opened_by_term(texts[index], matcher) for index in random.permutation(len(texts)))))
    # All texts run on as one, less their terms, so that a row of any length can be cut from it around its own text.
    stream = [word for words in written for word in words[1:]] or [words[0] for words in written]
    starts = accumulate((len(words) - 1 for words in written), initial=0)
    rows = []
    for words, start in zip(written, starts, strict=False):
        template, ending = _split(templates[random.integers(len(templates))])
        before = int(random.integers(len(template)))
        chosen = [stream[(start - before + step) % len(stream)] for step in range(len(template) - 1)]
        chosen.insert(before, words[0])
        slots = [template[0].slot, *_arranged([word.slot for word in template[1:]], chosen[1:])]
        spelt = (slot.gap + CASES[slot.case](word.text) for slot, word in zip(slots, chosen, strict=True))
        rows.append("".join(spelt) + ending)
    return rows


def _is_word(match: re.Match[str]) -> bool:
    return bool(match["word"]) and not match["word"].isdigit()


def _split(text: str) -> tuple[list[Word], str]:
    """The words, and what follows the last."""
    words, end = [], 0
    for match in filter(_is_word, WORD_OR_MARKUP.finditer(text)):
        word = match[0]
        case = "upper" if len(word) > 1 and word.isupper() else "capital" if word[0].isupper() else "lower"
        words.append(Word(word, Slot(text[end : match.start()], case)))
        end = match.end()
    return words, text[end:]


def _opened_by_term(text: str, matcher: Matcher) -> list[Word]:
    """The opening term counts as one word, so that it stays whole."""
    end = next((end for start, end in matcher.spans(text) if start == 0), 0)
    rest, _ = _split(text[end:])
    return [Word(text[:end], OPENING), *rest] if end else rest


def _arranged(slots: list[Slot], words: list[Word]) -> list[Slot]:
    """`slots` in a new order: a comma or a capital goes where the generator put one, while there is one left."""
    spare, placed = Counter(slots), {}
    for place, word in enumerate(words):
        if word.slot != PLAIN and spare[word.slot]:
            spare[word.slot] -= 1
            placed[place] = word.slot
    others = []
    for slot in reversed(slots):
        if spare[slot]:
            spare[slot] -= 1
            others.append(slot)
    return [placed.get(place) or others.pop() for place in range(len(slots))]


def form_auc(generated: Sequence[str], real: Sequence[str], random: np.random.Generator) -> float:
    """The AUC of a probe that reads no word: 0.5 for texts of one form. NaN if either side has too few."""
    if min(len(generated), len(real)) < LEAST_TEXTS:
        return np.nan
    sides = [[side[index] for index in random.permutation(len(side))[:MOST_TEXTS]] for side in (generated, real)]
    features = CountVectorizer(analyzer=_features, binary=True).fit_transform([*sides[0], *sides[1]])
    is_generated = np.repeat([True, False], list(map(len, sides)))
    probe = LogisticRegression(solver="liblinear", class_weight="balanced", random_state=0)
    return float(cross_val_score(probe, features, is_generated, cv=StratifiedKFold(FOLDS), scoring="roc_auc").mean())


def _features(text: str) -> list[str]:
    """Runs of up to three kinds of character, and the powers of 1.5 that the count of words passes."""
    kinds = ["start", *(kind for kind, _ in groupby(map(_kind, text))), "end"]
    runs = ["|".join(kinds[at : at + size]) for size in (1, 2, 3) for at in range(len(kinds) - size + 1)]
    return [*runs, *(f"length {power}" for power in range(int(np.log1p(len(text.split())) / np.log(1.5))))]


@cache
def _kind(character: str) -> str:
    """A letter shows only its script and case, and a digit only that it is one."""
    if character.isalpha():
        return f"{unicodedata.name(character, 'letter').split()[0]} {unicodedata.category(character)}"
    return "digit" if character.isdigit() else character
