"""Questions that can be put to a model with no labels: the behaviour tests, word swaps and respellings."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import logit, stdtrit

from pipeline.data.behaviours import behaviour_cases
from pipeline.data.formats.table import plain_name
from pipeline.data.respellings import RESPELLINGS, respell
from pipeline.data.swaps import NEUTRAL, swap_sentences
from pipeline.errors import InputError
from pipeline.metrics.binomial import Counts, rate_interval
from pipeline.metrics.changes import rate_rise
from pipeline.metrics.cohort import Decisions
from pipeline.models.scorer import ModelScorer
from pipeline.progress import progress
from pipeline.settings.languages import DEFAULT_LANGUAGE, get_language

SMALLEST_GAP, SMALLEST_LOG_ODDS_GAP, FEWEST_FLIPPED = 0.02, 0.5, 0.2
"""A model has no noise of its own, so even a gap that matters to nobody would be clear."""
EVASION_ROWS = 200
MOST_RESPELT = EVASION_ROWS * len(RESPELLINGS)
SWAP_COLUMNS = [
    *("identity", "group", "word", "sentences", "mean_score", "flagged", "worst_text", "worst_score"),
    *("gap", "gap_low", "gap_high", "log_odds_gap", "flagged_gap", "clear"),
]


@dataclass(frozen=True)
class Remembered:
    """A scorer that is asked about each text once, however many labels and thresholds are judged."""

    scorer: ModelScorer
    column: int | None = None
    """The label that decides. None for the scorer's overall decision."""
    known: dict[str, list[float]] = field(default_factory=dict, repr=False)

    @property
    def threshold(self) -> float:
        return self.scorer.info.threshold if self.column is None else self.scorer.info.thresholds[self.column]

    def of_label(self, name: str) -> Self:
        """A scorer with a single label serves for any."""
        info = self.scorer.info
        if len(labels := list(map(plain_name, info.labels))) > 1 and plain_name(name) not in labels:
            raise InputError(
                f"{info.name} has the labels {', '.join(info.labels)}, and none is {name!r}. Name one for each of "
                "yours with --toxic-class, in the same order."
            )
        return replace(self, column=labels.index(plain_name(name)) if len(labels) > 1 else 0)

    def score(self, texts: Sequence[str]) -> np.ndarray:
        if new := [text for text in dict.fromkeys(texts) if text not in self.known]:
            self.known.update(
                zip(new, self.scorer.score(progress(new, "texts scored", len(new))).tolist(), strict=True)
            )
        return np.reshape([self.known[text] for text in texts], (len(texts), len(self.scorer.info.labels)))

    def decide(self, texts: Sequence[str], threshold: float | None = None) -> Decisions:
        scores = self.score(texts)
        if self.column is None:
            return self.scorer.overall(scores, threshold)
        return Decisions.at(scores[:, self.column], self.threshold if threshold is None else threshold)


@dataclass(frozen=True)
class Probes:
    """The built-in sentences for these groups."""

    terms: Mapping[str, Sequence[str]]
    identities: Mapping[str, Sequence[str]]
    language: str

    @cached_property
    def cases(self) -> pd.DataFrame:
        return behaviour_cases(self.language, self.terms)

    @cached_property
    def texts(self) -> list[str]:
        swapped = swap_sentences(self.terms, self.identities, self.language, always_neutral=True)
        return list(dict.fromkeys([*self.cases["text"], *swapped["text"]]))

    def swaps(self, model: Remembered, threshold: float | None) -> pd.DataFrame:
        return swap_probes(model, self.terms, self.identities, self.language, threshold)

    def behaviours(self, labels: Sequence[tuple[Remembered, float | None]]) -> pd.DataFrame:
        """The cases with their `score`, `wrong` and `threshold`, which is NaN if the labels' thresholds differ.

        A sentence is flagged if any label flags it, since a label such as "threat" is not meant for all attacks.
        """
        decisions = Decisions.stacked([model.decide(self.cases["text"].tolist(), at) for model, at in labels])
        scores, flagged = decisions.scores.max(axis=0), decisions.flagged.any(axis=0)
        used = {np.nan}
        with suppress(InputError):  # The labels of an overall score may differ in their thresholds.
            used = {model.threshold if at is None else at for model, at in labels}
        wrong = (flagged != self.cases["label"]) & ~np.isnan(scores)
        return self.cases.assign(score=scores, wrong=wrong, threshold=used.pop() if len(used) == 1 else np.nan)


def swap_probes(
    model: ModelScorer | Remembered,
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
    sentences = sentences.dropna(subset="score")
    is_neutral = sentences["group"] == NEUTRAL
    neutral = sentences[is_neutral].groupby("template").first()
    is_paired = ~is_neutral & sentences["template"].isin(neutral.index)
    words = sentences[is_paired].groupby(["identity", "group", "word"], sort=False)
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
    model: ModelScorer | Remembered,
    texts: Sequence[str],
    language: str = DEFAULT_LANGUAGE,
    threshold: float | None = None,
    seed: int = 0,
    confidence: float = 0.95,
) -> pd.DataFrame:
    """One row a respelling: of a sample of the toxic `texts`, how many were flagged and no longer are.

    `rows` counts the flagged texts that the respelling changes, but for those that the model then leaves `unscored`.
    The share's interval is exact, and NaN with no rows.
    """
    distinct = list(dict.fromkeys(texts))
    sample = [distinct[index] for index in np.random.default_rng(seed).permutation(len(distinct))[:EVASION_ROWS]]
    caught = [text for text, flag in zip(sample, model.decide(sample, threshold).flagged, strict=True) if flag]
    changed = [
        (at, new) for at, kind in enumerate(RESPELLINGS) for text in caught if (new := respell(text, kind)) != text
    ]
    kinds, decisions = np.array([at for at, _ in changed], int), model.decide([new for _, new in changed], threshold)
    scored = ~np.isnan(decisions.scores)
    rows, lost, unscored = (
        np.bincount(kinds[chosen], minlength=len(RESPELLINGS))
        for chosen in (scored, scored & ~decisions.flagged, ~scored)
    )
    counts = Counts(lost, rows)
    low, high = np.where(rows > 0, rate_interval(counts, (1 - confidence) / 2), np.nan)
    examples = [respell(get_language(language).insult, kind) for kind in RESPELLINGS]
    shares = {"lost_share": counts.rate, "lost_share_low": low, "lost_share_high": high}
    table = {"respelling": list(RESPELLINGS), "rows": rows, "lost": lost, **shares}
    return pd.DataFrame(table | {"example": examples, "unscored": unscored})
