"""What a model reacts to: its attention on false positives, and words that behave like triggers."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch

from pipeline.data.arrays import read_arrays
from pipeline.data.mentions import WORD, Matcher
from pipeline.data.store import read_frame, write_frame
from pipeline.metrics.changes import paired_change
from pipeline.metrics.cohort import Decisions
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.models.pieces.model import PieceModel
from pipeline.models.pieces.networks import SelfAttention
from pipeline.progress import progress
from pipeline.triggers.lexicon import read_matcher

WORST_SHOWN = 10
MAX_COMMENTS_A_WORD = 40
ATTENTION_COLUMNS = ["word", "weight", "in_lexicon", "comment", "score"]
CANDIDATE_COLUMNS = ["word", "rise", "rise_low", "rise_high", "harmless", "fpr", "toxic_share"]


def explain(
    comments: Path,
    lexicon: Path,
    models: list[Path],
    scores: list[Path],
    min_comments: int,
    confidence: float,
    attention: Path,
    candidates: Path,
) -> None:
    """`models` and `scores` have one file a repeat."""
    rows, matcher = read_frame(comments, ["text", "label"]), read_matcher(lexicon)
    loaded: list[Any] = [load_model(model.parent, "cpu") for model in models]
    stored = list(map(read_arrays, scores))
    # Each text once, with a model that never trained on it. Validation rows double what a holdout offers.
    held_out = pd.concat(
        rows.iloc[arrays[f"{part}_rows"]].assign(
            repeat=repeat, score=arrays[part], flagged=Decisions.at(arrays[part], model.threshold).flagged
        )
        for part in ("test", "validation")
        for repeat, (arrays, model) in enumerate(zip(stored, loaded, strict=True))
    ).drop_duplicates("text")
    write_frame(attention, false_positive_attention(held_out, loaded, matcher))
    write_frame(candidates, candidate_triggers(held_out, loaded, matcher, min_comments, confidence))


@torch.no_grad()
def attention_on(model: PieceModel, text: str, matcher: Matcher) -> pd.DataFrame:
    """One row a word or sign: its text, its share of the attention (mean of the hops), and `in_lexicon`."""
    network, encoding = model.network, model.tokenizer.encode(text)
    encoding.truncate(model.max_pieces)
    if not isinstance(network.encoder, SelfAttention):
        raise TypeError("Only the self-attentive encoder has attention weights.")
    ids = torch.tensor([encoding.ids], dtype=torch.long, device=network.vectors.device)
    weights = network.encoder.weights(*network.embed(ids))[0].mean(dim=0).cpu().numpy()
    by_word = np.bincount(np.array(encoding.word_ids, dtype=int), weights)
    spans, mentions = filter(None, map(encoding.word_to_chars, range(len(by_word)))), matcher.find(text)
    words = [
        (text[start:end], weight, any(start < match.end and end > match.start for match in mentions))
        for (start, end), weight in zip(spans, by_word, strict=True)
    ]
    return pd.DataFrame(words, columns=["word", "weight", "in_lexicon"])


def false_positive_attention(held_out: pd.DataFrame, models: Sequence[PieceModel], matcher: Matcher) -> pd.DataFrame:
    """`attention_on` the flagged harmless comments of the highest scores, first those with a lexicon word.

    `held_out` has text, label, score, flagged and repeat, the index of the model that scored the row.
    """
    wrong = held_out[held_out["flagged"] & ~held_out["label"]]
    wrong = wrong.assign(has_term=[bool(matcher.find(text)) for text in wrong["text"]])
    worst = wrong.sort_values(["has_term", "score"], ascending=False, kind="stable").head(WORST_SHOWN)
    frames = [
        attention_on(models[comment.repeat], comment.text, matcher).assign(comment=rank, score=comment.score)
        for rank, comment in enumerate(worst.itertuples(), 1)
    ]
    return pd.concat(frames) if frames else pd.DataFrame(columns=ATTENTION_COLUMNS)


def candidate_triggers(
    held_out: pd.DataFrame, models: Sequence[PieceModel], matcher: Matcher, min_comments: int, confidence: float
) -> pd.DataFrame:
    """Words outside the lexicon, ranked by how much they raise the score of harmless comments.

    A word's `rise` is the mean fall in score when it is deleted. The rank goes by the low end of its
    interval, so that a word is not first by the luck of a few comments.
    """
    texts, labels = held_out["text"].tolist(), held_out["label"].to_numpy(bool)
    mentioning: dict[str, list[int]] = defaultdict(list)
    for row, text in enumerate(progress(texts, "comments read", len(texts))):
        for word in _words_outside_terms(text, matcher):
            mentioning[word].append(row)
    harmless = {word: [row for row in rows if not labels[row]] for word, rows in sorted(mentioning.items())}
    random = np.random.default_rng(0)
    trials = pd.DataFrame(
        [
            (word, row)
            for word, rows in harmless.items()
            if len(rows) >= min_comments
            for row in random.permutation(rows)[:MAX_COMMENTS_A_WORD]
        ],
        columns=["word", "at"],
    )
    if trials.empty:
        return pd.DataFrame(columns=CANDIDATE_COLUMNS)
    trials = trials.assign(**{name: held_out[name].to_numpy()[trials["at"]] for name in ("repeat", "score")})
    for repeat, tried in trials.groupby("repeat"):
        without = [_deleted(word, texts[row], matcher) for word, row in zip(tried["word"], tried["at"], strict=True)]
        trials.loc[tried.index, "rise"] = tried["score"] - models[repeat].score(Rows(without))
    flagged, records = held_out["flagged"].to_numpy(), []
    for word, rises in trials.groupby("word")["rise"]:
        rise, low, high, _ = paired_change(rises, confidence)
        rows = harmless[word]
        records.append((word, rise, low, high, len(rows), flagged[rows].mean(), labels[mentioning[word]].mean()))
    table = pd.DataFrame(records, columns=CANDIDATE_COLUMNS)
    return table.sort_values("rise_low", ascending=False, kind="stable", ignore_index=True)


def _words_outside_terms(text: str, matcher: Matcher) -> set[str]:
    mentions = matcher.find(text)
    return {
        matcher.base_form(word[0])
        for word in WORD.finditer(text)
        if not any(match.start <= word.start() < match.end for match in mentions)
    }


def _deleted(word: str, text: str, matcher: Matcher) -> str:
    return WORD.sub(lambda match: "" if matcher.base_form(match[0]) == word else match[0], text)
