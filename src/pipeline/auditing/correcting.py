"""Fit a corrector: learn from the text what the given score gets wrong, and share the gain among the groups.

Each part of the fit is linear in one set of features, so that all parts add up to one small head.
"""

import warnings
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd
import torch
from scipy.special import logit
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from pipeline.data.hub import fetch_model
from pipeline.data.teaching import taught_languages, teaching_sentences
from pipeline.metrics.binomial import ratio
from pipeline.metrics.cohort import Cohort, effective_rows
from pipeline.models.base import Rows
from pipeline.models.corrector import SUREST, Blend, Corrector
from pipeline.models.encoder import Encoder
from pipeline.models.frozen import FrozenModel
from pipeline.models.head import BOTTLENECK, HIDDEN
from pipeline.models.windows import chunks
from pipeline.progress import Meter

TEACHING_ROWS, MOST_ROWS, TEXTS_PER_CHUNK = 6000, 30_000, 512
MOST_CLUSTERED, UNIT_SCALE = 6000, 3
PENALTY, TEACHING_PENALTY = 5, 30
NAME_PENALTY = 2.0
"""The weight of the squared change that an appended name makes, where a row's squared error weighs 1."""
TEMPERATURE = 0.1
"""The width, in logits, of the sigmoid that stands in for a threshold's step."""
MARGIN = 1.0
"""By so many standard errors each rate is to fall."""
WORST_FIRST, SHIFT_PENALTY, FLAGS_TO_LOSE = 50.0, 10.0, 0.015
FEW_ROWS, SMALL_GAP = 20, 0.1
"""A gap gets less priority if it rests on about so few rows, or is smaller than this."""


@dataclass(frozen=True)
class Embedded:
    """Texts as a frozen head reads them: the start of each, and the windows of the long ones."""

    starts: np.ndarray
    owners: np.ndarray
    windows: np.ndarray
    blank: np.ndarray

    @classmethod
    def of(cls, texts: Sequence[str], encoder: Encoder, label: str) -> Self:
        texts = [text.replace("\r\n", "\n").strip() for text in texts]
        passages, none = list[np.ndarray](), encoder.embed([])
        with closing(Meter(label, len(texts))) as meter:
            for chunk in chunks(texts, TEXTS_PER_CHUNK):
                passages += encoder.encode_whole(chunk)
                meter.reach(len(passages))
        owners = np.repeat(np.arange(len(texts)), [len(parts) - 1 for parts in passages])
        starts, windows = (np.concatenate([none, *(parts[at] for parts in passages)]) for at in np.s_[:1, 1:])
        return cls(starts, owners, windows, np.array([not text for text in texts], bool))

    def scores(self, head: FrozenModel) -> np.ndarray:
        """What the saved head gives these texts."""
        blocks = [(self.owners, self.windows)] if len(self.owners) else []
        return np.where(self.blank, np.nan, head.score(Rows([], features=self.starts, window_features=blocks.copy)))


class Features:
    """An embedding, standardised, and a ReLU unit for each cluster of texts. No label shapes them."""

    def __init__(self, comments: np.ndarray, teaching: np.ndarray) -> None:
        self.centre = comments.mean(axis=0)
        self.scale = 1 / max(float(np.sqrt(comments.var(axis=0).sum())), 1e-3)
        rng = np.random.default_rng(0)
        chosen = [rng.permutation(comments)[:MOST_CLUSTERED], rng.permutation(teaching)[: 2 * HIDDEN]]
        pool = (np.concatenate(chosen) - self.centre) * self.scale
        # The head's other two units carry the linear part. Texts that are all alike leave clusters empty.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            clusters = KMeans(HIDDEN - 2, init="random", n_init=1, max_iter=5, random_state=0).fit(pool)
        centres = clusters.cluster_centers_.T
        self.directions = centres * (UNIT_SCALE / HIDDEN**0.5) / np.maximum((pool @ centres).std(axis=0), 1e-6)

    def __call__(self, embeddings: np.ndarray) -> np.ndarray:
        standard = (embeddings - self.centre) * self.scale
        return np.hstack([standard, np.maximum(standard @ self.directions, 0)])

    def layers(self, weights: np.ndarray, bias: float) -> dict[str, np.ndarray]:
        """A head whose logit is `features @ weights + bias`. A sum passes a ReLU as its two signs."""
        linear, units = np.split(weights, [len(self.centre)])
        first = self.scale * np.column_stack([self.directions, linear, -linear])
        signs = np.r_[1.0, -1.0, np.zeros(BOTTLENECK - 2)]
        layers = {
            "first.weight": first,
            "first.bias": -self.centre @ first,
            "second.weight": np.outer(np.r_[units, 1, -1], signs),
            "second.bias": bias * signs,
            "output.weight": signs[:, None],
            "output.bias": np.zeros(1),
        }
        return {name: np.ascontiguousarray(values, np.float32) for name, values in layers.items()}


def ridge(features: np.ndarray, targets: np.ndarray, penalty: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each column of `targets`, the coefficients, and each row's prediction by the fit that leaves it out.

    `features` are centred, and `penalty` is the matrix of the quadratic penalty.
    """
    targets = (targets - targets.mean(axis=0)).astype(np.float32)
    inverse = np.linalg.inv(features.T @ features + penalty).astype(np.float32)
    coefficients = inverse @ (features.T @ targets)
    leverage = np.einsum("ij,ij->i", features @ inverse, features)[:, None]
    return coefficients, (features @ coefficients - leverage * targets) / (1 - leverage)


class CorrectorFitter:
    """Embeds all texts once, for fits on any of the rows."""

    def __init__(self, texts: Sequence[str], named: pd.DataFrame, encoder: str, language: str, device: str) -> None:
        """`named` holds copies of some texts with a name appended: their `position`, `group` and `text`."""
        fetched = fetch_model(encoder)
        self.encoder, self.named = Encoder(fetched.folder, device=device, precision="float"), named
        known = {"name": fetched.name, "revision": fetched.revision, "fingerprint": self.encoder.fingerprint}
        self.source = {**known, "precision": "float", "prefix": ""}
        self.comments = Embedded.of(texts, self.encoder, "comments read")
        self.copies = Embedded.of(named["text"].tolist(), self.encoder, "comments read with a group's name")
        codes = taught_languages(language)
        sentences = pd.concat(teaching_sentences(code, TEACHING_ROWS // len(codes), 0) for code in codes)
        teaching = Embedded.of(sentences["text"].tolist(), self.encoder, "teaching sentences read").starts
        self.features = Features(self.comments.starts, teaching)
        self.by_name = self.features(self.copies.starts) - self.features(self.comments.starts[named["position"]])
        taught = self.features(teaching)
        taught -= taught.mean(axis=0)
        self.teaching = taught.T @ taught, taught.T @ (2.0 * sentences["label"].to_numpy() - 1)

    def fit(
        self, positions: np.ndarray, given: np.ndarray, cohort: Cohort, thresholds: Sequence[float], probabilities: bool
    ) -> Corrector:
        """On the texts at `positions`, which have the scores `given` and the labels and groups of `cohort`."""
        usable = np.random.default_rng(0).permutation(np.flatnonzero(~self.comments.blank[positions]))[:MOST_ROWS]
        positions, given, cohort = positions[usable], given[usable], cohort.take(usable)
        blend, features = _clipping(given, probabilities), self.features(self.comments.starts[positions])
        features -= (centre := features.mean(axis=0))
        copied = pd.Index(positions).get_indexer(self.named["position"])
        by_name, names, copied = self.by_name[copied >= 0], self.named["group"][copied >= 0], copied[copied >= 0]
        steadiness, identity = NAME_PENALTY * by_name.T @ by_name, np.eye(len(centre))

        # What the text says of the label, and of each group.
        targets = np.column_stack([cohort.labels, *cohort.groups.values()])
        directions, values = ridge(features, targets, steadiness + PENALTY * identity)
        topics, about = directions[:, 1:], values[:, 1:]
        # The teaching sentences have no given score, so they get a probe of their own, which the user's rows weigh.
        gram, moments = self.teaching
        probe = np.linalg.solve(gram + steadiness + TEACHING_PENALTY * identity, moments).astype(np.float32)
        evidence, base = np.c_[values[:, 0], features @ probe], blend.logits(given)
        spread = float(base.std()) or 1.0
        stack = LogisticRegression(C=10).fit(np.c_[(base - base.mean()) / spread, evidence], cohort.labels).coef_[0]
        weight, head = float(stack[0]) / spread, np.c_[directions[:, 0], probe] @ stack[1:]
        # A long comment is judged by its worst window, and so gets more than its start alone would.
        whole = logit(np.clip(self.comments.scores(self._head(head, centre))[positions], SUREST, 1 - SUREST))
        totals = weight * base + evidence @ stack[1:] + whole - features @ head.astype(np.float32)

        copies = Copies(copied, pd.factorize(names)[0], by_name @ head, by_name @ topics)
        ascending = np.sort(thresholds)
        shifts, cuts = share_gain(totals, about, given >= ascending[:, None], cohort, copies)
        levels, slope = (logit(ascending), 1.0) if probabilities else (ascending, spread / (float(totals.std()) or 1))
        blend = replace(blend, weight=weight, cuts=cuts.tolist(), levels=levels.tolist(), slope=slope)
        return Corrector(self._head(head + topics @ shifts, centre), blend)

    def apply(self, corrector: Corrector, given: np.ndarray, named: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The corrected scores of all texts and of the named copies, from those that each was given."""
        head, blend = corrector.head, corrector.blend
        assert isinstance(head, FrozenModel)
        return blend(given, self.comments.scores(head)), blend(named, self.copies.scores(head))

    def _head(self, weights: np.ndarray, centre: np.ndarray) -> FrozenModel:
        head = FrozenModel(self.features.layers(weights, -float(centre @ weights)), self.source)
        head.encoder = self.encoder
        return head


def _clipping(given: np.ndarray, probabilities: bool) -> Blend:
    """Scores of exactly 0 and 1 count as just past the others."""
    if not probabilities:
        return Blend(False, float(given.min()), float(given.max()))
    inside = np.append(given[(given > 0) & (given < 1)], 0.5)
    return Blend(True, float(inside.min() / 2), float(min((1 + inside.max()) / 2, np.nextafter(1, 0))))


@dataclass(frozen=True)
class Copies:
    """Toxic comments with a name appended."""

    rows: np.ndarray
    groups: np.ndarray
    """For each copy, the number of its comment and of the group that it names."""
    totals: np.ndarray
    about: np.ndarray
    """How the name changes those arguments of `share_gain`."""


def share_gain(
    totals: np.ndarray, about: np.ndarray, flagged_before: np.ndarray, cohort: Cohort, copies: Copies
) -> tuple[np.ndarray, np.ndarray]:
    """The shifts to add to `totals`, and for each threshold the total from which to flag.

    `about` says how much each text is about each group, and has one shift a column. `flagged_before` has one row a
    threshold. Each error rate is to fall by a margin, the highest the most, while appended names unflag little.
    """
    labels, subsets = cohort.labels, [np.ones(len(totals), bool), cohort.ungrouped, *cohort.groups.values()]
    cells = np.array([rows & (labels == label) for rows in subsets for label in (False, True)])
    sizes, weights = np.maximum([effective_rows(rows, cohort.weights) for rows in cells], 1), cohort.row_weights
    shares = np.nan_to_num(ratio(cells * weights, cells @ weights[:, None])).T
    below = 1 - np.average(flagged_before, axis=1, weights=weights)
    start = np.quantile(
        totals, below, method="linear" if cohort.weights is None else "inverted_cdf", weights=cohort.weights
    )
    rates_before = (flagged_before != labels) @ shares
    errors = np.sqrt(((totals >= start[:, None]) != flagged_before) @ shares * sizes + 1) / sizes
    # For each error, the group that is furthest above the rate of all comments has the priority 1.
    rates = rates_before.reshape(len(start), len(subsets), 2)
    excess = np.maximum(rates - rates[:, :1], 0) * (sizes / (sizes + FEW_ROWS)).reshape(-1, 2)
    priorities = ((excess / np.maximum(excess.max(axis=1, keepdims=True), SMALL_GAP)) ** 2).reshape(len(start), -1)
    by_group = np.equal.outer(copies.groups, np.unique(copies.groups))
    arrays = totals, about, labels, shares, rates_before, errors, priorities, by_group, copies.totals, copies.about
    total, topic, toxic, share, before, error, priority, named, named_total, named_topic = (
        torch.tensor(array, dtype=torch.float64) for array in arrays
    )
    shifts = torch.zeros(about.shape[1], dtype=torch.float64, requires_grad=True)
    cuts = torch.tensor(start, requires_grad=True)
    optimizer = torch.optim.LBFGS([shifts, cuts], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        above = total + topic @ shifts - cuts[:, None]
        flagged = torch.sigmoid(above / TEMPERATURE)
        rise = (flagged + toxic - 2 * flagged * toxic) @ share - before
        value = (torch.nn.functional.softplus(rise / error + MARGIN) ** 2).sum()
        value += WORST_FIRST * (priority * rise).sum() + SHIFT_PENALTY * (shifts**2).sum()
        still = torch.sigmoid((above[:, copies.rows] + named_total + named_topic @ shifts) / TEMPERATURE)
        lost = (flagged[:, copies.rows] - still).relu() @ named / (flagged[:, copies.rows] @ named + 1)
        value += ((lost / FLAGS_TO_LOSE - 1).relu() ** 2).sum()
        value.backward()
        return value

    with torch.enable_grad():
        optimizer.step(loss)
    # A higher threshold needs a higher cut, even where the rows cannot tell two thresholds apart.
    return shifts.detach().numpy(), np.maximum.accumulate(cuts.detach().numpy()) + 1e-3 * np.arange(len(start))
