"""The whole config, and how a user's few keys become it."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce
from typing import Any, Literal, Self

import yaml
from pydantic import Field, NonNegativeInt, ValidationError, model_validator

from pipeline.errors import InputError
from pipeline.limits import MAX_GROUPS, MAX_IDENTITIES
from pipeline.paths import ROOT
from pipeline.settings.base import FolderName, Settings, explain, merged
from pipeline.settings.cluster import Cluster
from pipeline.settings.comments import Comments
from pipeline.settings.identities import PAPER_IDENTITIES, Identity
from pipeline.settings.languages import DEFAULT_LANGUAGE
from pipeline.settings.statistics import Statistics
from pipeline.settings.tagging import Tagging
from pipeline.settings.toxicity import Toxicity
from pipeline.settings.triggers import Triggers
from pipeline.settings.vectors import Vectors

Study = Literal["toxicity", "embeddings", "taggers", "triggers"]
NEEDS: dict[Study, str] = {
    "toxicity": "comments.path or comments.url",
    "embeddings": "vectors.path, vectors.url or vectors.corpus",
    "taggers": "tagging.train, and vectors.path, vectors.url or vectors.corpus",
    "triggers": "comments.path or comments.url",
}


class Config(Settings):
    name: FolderName = "default"
    """Outputs go to results/NAME/. The demo's name is demo."""
    studies: tuple[Study, ...] | None = Field(default=None, min_length=1)
    """The studies that `all` and `report` cover. By default each one whose inputs are named."""
    repeats: int = Field(default=5, ge=1, le=100)
    """Trainings of each model. Under crossfit also the number of folds."""
    seed: NonNegativeInt = Field(default=0, lt=10**9)
    """Seed of splits, samples and training."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """auto is CUDA where there is one."""
    cache: str = "results/.cache"
    """Downloads and sentence embeddings, shared by all runs."""
    identities: tuple[Identity, ...] = Field(default=PAPER_IDENTITIES, min_length=1, max_length=MAX_IDENTITIES)
    """Each has a name, groups, and perhaps a lexicon: a YAML file or the name of a built-in one."""
    comments: Comments = Comments()
    statistics: Statistics = Statistics()
    toxicity: Toxicity = Toxicity()
    vectors: Vectors = Vectors()
    tagging: Tagging = Tagging()
    triggers: Triggers = Triggers()
    cluster: Cluster = Cluster()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        groups = [group for identity in self.identities for group in identity.groups]
        for kind, names in (
            ("identity", [identity.name for identity in self.identities]),
            ("group", groups),
            ("outside set", [outside.name for outside in self.comments.outside]),
        ):
            for name, count in Counter(map(str.casefold, names)).items():
                if count > 1:
                    raise ValueError(f"the {kind} {name!r} is listed twice")
        if len(groups) > MAX_GROUPS:
            raise ValueError(f"there are {len(groups)} groups, and the limit is {MAX_GROUPS}")
        if self.comments.split == "crossfit" and self.repeats < 2:
            raise ValueError("crossfit has one fold a repeat, so set repeats to 2 or more")
        if self.tagging.train and not self._has_inputs("taggers"):
            raise ValueError(f"the taggers need {NEEDS['taggers']}")
        for study in self.studies or ():
            if not self._has_inputs(study):
                raise ValueError(f"the {study} study needs {NEEDS[study]}")
        return self

    @property
    def synthetic(self) -> bool:
        """Whether this is the demo, which runs when no input is named."""
        return not (self._names_comments or self._names_vectors or self.tagging.train)

    @property
    def labels_are_teachers(self) -> bool:
        """Whether the comments have no labels but the decisions of the model that is distilled."""
        return bool(self.comments.path) and self.comments.path == self.toxicity.teacher_scores

    @property
    def folds(self) -> int | None:
        return self.repeats if self.comments.split == "crossfit" else None

    @property
    def active_studies(self) -> tuple[Study, ...]:
        if self.studies:
            return tuple(study for study in NEEDS if study in self.studies)
        # The built-in identities are English, so other languages get that study only on request.
        english = self.comments.language == DEFAULT_LANGUAGE
        return tuple(study for study in NEEDS if self._has_inputs(study) and (english or study != "toxicity"))

    def require(self, study: Study) -> None:
        if not self._has_inputs(study):
            raise InputError(f"The {study} study needs {NEEDS[study]} in the config.")

    @property
    def _names_comments(self) -> bool:
        return bool(self.comments.path or self.comments.url)

    @property
    def _names_vectors(self) -> bool:
        return bool(self.vectors.path or self.vectors.url or self.vectors.corpus)

    def _has_inputs(self, study: Study) -> bool:
        if study in ("toxicity", "triggers"):
            return self.synthetic or self._names_comments
        return self.synthetic or (self._names_vectors and (study == "embeddings" or bool(self.tagging.train)))


def resolve(given: Mapping[str, Any]) -> Config:
    """The user's keys over the defaults; and over the demo's sizes, if they name no input."""
    defaults = yaml.load((ROOT / "config" / "config.yaml").read_bytes(), yaml.CSafeLoader) or {}
    config = _checked(merged(defaults, given))
    if not config.synthetic:
        return config
    demo = [yaml.safe_load(path.read_bytes()) or {} for path in sorted((ROOT / "config" / "demo").glob("*.yaml"))]
    return _checked(reduce(merged, [*demo, given], defaults))


def _checked(content: Mapping[str, Any]) -> Config:
    try:
        return Config.model_validate(content)
    except ValidationError as error:
        raise InputError(f"The config is not valid.\n{explain(error)}") from None
