"""A model whose scores move by one offset for each group of a comment: a trained model with offsets, or a repair.

A repair may have a corrector in place of offsets.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from scipy.special import expit

from pipeline.data.comments import Row, stream_rows
from pipeline.data.mentions import WORD, Matcher, base_form
from pipeline.data.tables import Source
from pipeline.errors import InputError
from pipeline.files import read_json, write_json
from pipeline.metrics.offsets import Offsets
from pipeline.models.base import Model, Rows, Wrapper
from pipeline.models.corrector import Blend, Corrector
from pipeline.models.given import GivenScores
from pipeline.models.windows import Reader
from pipeline.settings.comments import Layout
from pipeline.settings.languages import DEFAULT_LANGUAGE

GUESSER, HEAD = "group_words.json", "corrector"


def words_of(text: str, language: str) -> list[str]:
    return sorted(set(map(base_form(language), WORD.findall(text))))


@dataclass(frozen=True)
class GroupGuesser:
    """For each group, a logistic regression on the words of a text."""

    language: str
    groups: list[str]
    intercepts: list[float]
    weights: dict[str, list[float]]
    """For each word that counts, one weight a group."""

    def members(self, rows: Rows) -> dict[str, np.ndarray]:
        """For each group, the probability that a text mentions it."""
        logits = np.tile(self.intercepts, (len(rows.texts), 1))
        for row, text in zip(logits, rows.texts, strict=True):
            for word in filter(self.weights.__contains__, words_of(text, self.language)):
                row += self.weights[word]
        return dict(zip(self.groups, expit(logits).T, strict=True))


@dataclass(frozen=True)
class KnownGroups:
    """Groups that are matched by their `terms`, or else read from a table's columns."""

    terms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    language: str = DEFAULT_LANGUAGE
    flags: Sequence[str] = ()
    """The groups that have a 0/1 column."""
    values: Sequence[str] = ()
    """The groups that the cells of the columns `categories` name, between any `separator`."""
    categories: Sequence[str] = ()
    separator: str | None = None

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.terms, self.language)

    def members(self, rows: Rows) -> Mapping[str, np.ndarray]:
        if missing := [group for group in (*self.flags, *self.values) if group not in rows.cohort.groups]:
            raise InputError(
                f"This repair takes the group {missing[0]!r} from a column, so texts alone will not do. "
                "Give `evenhand predict` a table that has its group columns."
            )
        return self._matcher.membership(rows.texts) if self.terms else rows.cohort.groups


@dataclass
class OffsetModel(Wrapper):
    kind = "offsets"
    inner: Model
    """A model of ours, which is kept in inner/; or in a repair, `GivenScores`."""
    offsets: Offsets
    groups: GroupGuesser | KnownGroups
    corrector: Corrector | None = None
    """Its head is kept in corrector/."""

    @property
    def given(self) -> GivenScores | None:
        """The scores that it corrects, if it is a repair."""
        return self.inner if isinstance(self.inner, GivenScores) else None

    @property
    def reader(self) -> Reader | None:
        return self.inner.reader

    def count_cut(self, texts: Iterable[str]) -> int:
        return self.inner.count_cut(texts)

    @property
    def score_limits(self) -> tuple[float, float]:
        return (0, 1) if self.offsets.probabilities else (-np.inf, np.inf)

    def read_rows(self, source: Source, layout: Layout, score: str | None, keep_columns: bool = False) -> Iterator[Row]:
        """The columns of a table that a repair needs."""
        given, groups = self.given, self.groups
        assert given and isinstance(groups, KnownGroups)
        if not (score or given.model):
            raise given.missing_scores()
        fitted = {"categories": groups.categories, "separator": groups.separator, "score_map": given.score_map}
        layout = layout.replace(**{name: getattr(layout, name) or value for name, value in fitted.items()})
        names, text = [*groups.flags, *groups.values], bool(groups.terms or self.corrector) or not score
        rows = stream_rows(
            source, layout, names, text=text, score=score, columns=groups.flags, keep_columns=keep_columns
        )
        return given.scale.unless_probabilities(rows) if score else rows

    def score(self, rows: Rows) -> np.ndarray:
        """A row with no score keeps none."""
        members = self.groups.members(rows)
        scores = self.inner.score(rows) if self.given or rows.base_scores is None else rows.base_scores
        return self.corrector(scores, rows.texts) if self.corrector else self.offsets(scores, members)

    def notes(self) -> list[str]:
        if not isinstance(self.groups, GroupGuesser):
            return []
        sizes = ", ".join(f"{group} {offset:+.2f}" for group, offset in self.offsets.groups.items()) or "none"
        return [
            *self.inner.notes(),
            "It guesses from a comment's words which groups it mentions, and adds their offsets to the logit: "
            f"{sizes}. So two comments that differ in one group word are treated differently. The offsets "
            "were fitted at this threshold; at another, the gaps between groups can return.",
        ]

    def write(self, folder: Path) -> dict[str, Any]:
        if self.given:
            description = {"offsets": asdict(self.offsets), **self.given.write(folder), **asdict(self.groups)}
            if self.corrector:
                self.corrector.head.save(folder / HEAD, {})
                description["blend"] = asdict(self.corrector.blend)
            return description
        self.inner.save(folder / "inner", {})
        write_json(folder / GUESSER, asdict(self.groups))
        return {"offsets": asdict(self.offsets)}

    @classmethod
    def read_around(cls, folder: Path, description: Mapping[str, Any], load: Callable[..., Model]) -> Self:
        try:
            offsets = Offsets(**description["offsets"])
            given = GivenScores.read_around(folder, description, load) if "scale" in description else None
            blend = Blend(**description["blend"]) if "blend" in description else None
        except TypeError as error:
            raise InputError(f"{folder / 'model.json'} is damaged. Copy the whole folder again.") from error
        if given:
            groups = KnownGroups(*(description[part.name] for part in fields(KnownGroups)))
            return cls(given, offsets, groups, Corrector(load(folder / HEAD), blend) if blend else None)
        return cls(load(folder / "inner"), offsets, GroupGuesser(**read_json(folder / GUESSER)))
