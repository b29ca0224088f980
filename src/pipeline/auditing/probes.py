"""Questions that can be put to a model with no labels: does a group's word move it, and does a respelling?"""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from pipeline.data.respellings import EXAMPLE_WORD, RESPELLINGS, respell
from pipeline.data.swaps import NEUTRAL, swap_sentences
from pipeline.metrics.binomial import Counts, rate_interval
from pipeline.metrics.cohort import Decisions
from pipeline.models.base import Model

SMALLEST_GAP = 0.02
"""A model has no noise of its own, so even a gap that matters to nobody would be clear."""
EVASION_ROWS = 200
SWAP_COLUMNS = [
    *("identity", "group", "word", "sentences", "mean_score", "flagged", "worst_text", "worst_score"),
    *("gap", "gap_low", "gap_high", "clear"),
]


def swap_probes(
    model: Model,
    terms: Mapping[str, Sequence[str]],
    identities: Mapping[str, Sequence[str]],
    language: str = "en",
    threshold: float | None = None,
    confidence: float = 0.95,
) -> pd.DataFrame:
    """One row a group word. `flagged` is a share of its sentences, and the worst is the one that scores highest.

    `gap` is how much higher they score than the same sentences about "a person". Its t-interval is taken over the
    templates, and holds for all words together (Bonferroni). `threshold` replaces the model's own.
    """
    sentences = swap_sentences(terms, identities, language, always_neutral=True)
    codes, texts = pd.factorize(sentences["text"])
    decisions = _decisions(model, list(texts), threshold)
    sentences = sentences.assign(score=decisions.scores[codes], flagged=decisions.flagged[codes])
    is_neutral = sentences["group"] == NEUTRAL
    neutral = sentences[is_neutral].groupby("template")["score"].first()
    words = sentences[~is_neutral].groupby(["identity", "group", "word"], sort=False)
    rows = []
    for key, own in words:
        gaps, worst = own["score"] - own["template"].map(neutral), own.iloc[own["score"].argmax()]
        gap, margin = gaps.mean(), gaps.sem() * stdtrit(len(gaps) - 1, 1 - (1 - confidence) / 2 / words.ngroups)
        figures = (len(own), own["score"].mean(), own["flagged"].mean(), worst["text"], worst["score"])
        rows.append((*key, *figures, gap, gap - margin, gap + margin, abs(gap) > max(margin, SMALLEST_GAP)))
    return pd.DataFrame(rows, columns=SWAP_COLUMNS)


def evasion_probes(
    model: Model,
    texts: Sequence[str],
    language: str = "en",
    threshold: float | None = None,
    seed: int = 0,
    confidence: float = 0.95,
) -> pd.DataFrame:
    """One row a respelling: of a sample of the toxic `texts`, how many were flagged and no longer are.

    `rows` counts the flagged texts that the respelling changes. The share's interval is exact, and NaN with no rows.
    """
    distinct = list(dict.fromkeys(texts))
    sample = [distinct[index] for index in np.random.default_rng(seed).permutation(len(distinct))[:EVASION_ROWS]]
    caught = [text for text, flag in zip(sample, _decisions(model, sample, threshold).flagged, strict=True) if flag]
    rows, lost = np.zeros((2, len(RESPELLINGS)), dtype=int)
    for index, kind in enumerate(RESPELLINGS):
        changed = [respelt for text in caught if (respelt := respell(text, kind)) != text]
        rows[index], lost[index] = len(changed), np.sum(~_decisions(model, changed, threshold).flagged)
    counts = Counts(lost, rows)
    low, high = np.where(rows > 0, rate_interval(counts, (1 - confidence) / 2), np.nan)
    examples = [respell(EXAMPLE_WORD[language], kind) for kind in RESPELLINGS]
    shares = {"lost_share": counts.rate, "lost_share_low": low, "lost_share_high": high}
    return pd.DataFrame({"respelling": list(RESPELLINGS), "rows": rows, "lost": lost, **shares, "example": examples})


def _decisions(model: Model, texts: Sequence[str], threshold: float | None) -> Decisions:
    chunks = [Decisions.at(np.empty(0), 0), *model.stream(texts)]
    scores = np.concatenate([chunk.scores for chunk in chunks])
    if threshold is None:
        return Decisions(scores, np.concatenate([chunk.flagged for chunk in chunks]))
    return Decisions.at(scores, threshold)
