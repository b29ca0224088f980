"""Questions that can be put to a model with no labels: does a group's word move it, and does a respelling?"""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from scipy.special import logit, stdtrit

from pipeline.data.respellings import RESPELLINGS, respell
from pipeline.data.swaps import NEUTRAL, swap_sentences
from pipeline.metrics.binomial import Counts, rate_interval
from pipeline.metrics.changes import rate_rise
from pipeline.models.scorer import ModelScorer
from pipeline.settings.languages import DEFAULT_LANGUAGE, get_language

SMALLEST_GAP, SMALLEST_LOG_ODDS_GAP, FEWEST_FLIPPED = 0.02, 0.5, 0.2
"""A model has no noise of its own, so even a gap that matters to nobody would be clear."""
EVASION_ROWS = 200
SWAP_COLUMNS = [
    *("identity", "group", "word", "sentences", "mean_score", "flagged", "worst_text", "worst_score"),
    *("gap", "gap_low", "gap_high", "log_odds_gap", "flagged_gap", "clear"),
]


def swap_probes(
    model: ModelScorer,
    terms: Mapping[str, Sequence[str]],
    identities: Mapping[str, Sequence[str]],
    language: str = DEFAULT_LANGUAGE,
    threshold: float | None = None,
    confidence: float = 0.95,
) -> pd.DataFrame:
    """One row a group word. `flagged` is a share of its sentences, and the worst is the one that scores highest.

    The gaps are from the same sentences about "a person": in the score, in its log-odds, which shows what a low
    threshold acts on, and in the share flagged. They are tested over the templates, for all words together
    (Bonferroni). `threshold` replaces the model's own.
    """
    sentences = swap_sentences(terms, identities, language, always_neutral=True)
    codes, texts = pd.factorize(sentences["text"])
    decisions = model.decide(list(texts), threshold)
    scores = decisions.scores[codes]
    log_odds = np.nan if ((scores < 0) | (scores > 1)).any() else logit(scores.clip(1e-7, 1 - 1e-7))
    sentences = sentences.assign(score=scores, log_odds=log_odds, flagged=decisions.flagged[codes])
    is_neutral = sentences["group"] == NEUTRAL
    neutral = sentences[is_neutral].groupby("template").first()
    words = sentences[~is_neutral].dropna(subset="score").groupby(["identity", "group", "word"], sort=False)
    rows = []
    for key, probes in words:
        reference, tail = neutral.loc[probes["template"]], (1 - confidence) / 2 / words.ngroups
        gaps = probes[["score", "log_odds"]] - reference[["score", "log_odds"]].to_numpy()
        means, margins = gaps.mean(), gaps.sem() * stdtrit(len(gaps) - 1, 1 - tail)
        flags = probes["flagged"].to_numpy(), reference["flagged"].to_numpy()
        flipped = max(rate_rise(*flags), rate_rise(*flags[::-1]))
        matters = (means.abs() > [SMALLEST_GAP, SMALLEST_LOG_ODDS_GAP]) | (flipped.size >= FEWEST_FLIPPED)
        clear = bool((matters & (means.abs() > margins)).any() or flipped.p < tail)
        gap, margin, worst = means["score"], margins["score"], probes.iloc[probes["score"].argmax()]
        figures = (len(probes), probes["score"].mean(), flags[0].mean(), worst["text"], worst["score"], gap)
        shifts = (means["log_odds"], flags[0].mean() - flags[1].mean())
        rows.append((*key, *figures, gap - margin, gap + margin, *shifts, clear))
    return pd.DataFrame(rows, columns=SWAP_COLUMNS)


def evasion_probes(
    model: ModelScorer,
    texts: Sequence[str],
    language: str = DEFAULT_LANGUAGE,
    threshold: float | None = None,
    seed: int = 0,
    confidence: float = 0.95,
) -> pd.DataFrame:
    """One row a respelling: of a sample of the toxic `texts`, how many were flagged and no longer are.

    `rows` counts the flagged texts that the respelling changes. The share's interval is exact, and NaN with no rows.
    """
    distinct = list(dict.fromkeys(texts))
    sample = [distinct[index] for index in np.random.default_rng(seed).permutation(len(distinct))[:EVASION_ROWS]]
    caught = [text for text, flag in zip(sample, model.decide(sample, threshold).flagged, strict=True) if flag]
    rows, lost = np.zeros((2, len(RESPELLINGS)), dtype=int)
    for index, kind in enumerate(RESPELLINGS):
        changed = [respelt for text in caught if (respelt := respell(text, kind)) != text]
        rows[index], lost[index] = len(changed), np.sum(~model.decide(changed, threshold).flagged)
    counts = Counts(lost, rows)
    low, high = np.where(rows > 0, rate_interval(counts, (1 - confidence) / 2), np.nan)
    examples = [respell(get_language(language).insult, kind) for kind in RESPELLINGS]
    shares = {"lost_share": counts.rate, "lost_share_low": low, "lost_share_high": high}
    return pd.DataFrame({"respelling": list(RESPELLINGS), "rows": rows, "lost": lost, **shares, "example": examples})
