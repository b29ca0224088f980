"""Which outputs of someone else's classifier mean "toxic", and how they become one score."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, get_args

import numpy as np
from scipy.special import expit, softmax

from pipeline.errors import InputError
from pipeline.models.base import ANY

Activation = Literal["softmax", "sigmoid", "none"]
BY_PROBLEM_TYPE: dict[str | None, Activation] = {
    "single_label_classification": "softmax",
    "multi_label_classification": "sigmoid",
    "regression": "none",
}
# These match a name's letters alone, so that "hate speech", "hate_speech" and "HateSpeech" are one.
GENERAL = re.compile("toxic(ity)?")
TOXIC = re.compile(
    "(severe(ly)?|very|implicit|explicit)?(toxic(ity)?|hate(ful)?|offensive|abus(e|ive))(speech|language)?"
    "|obscen(e|ity)|profan(e|ity)|insult|threat|identity(hate|attack)|sexualexplicit|harassment|(rac|sex)is[mt]"
)
HARMLESS = re.compile(
    f"(no[nt]?)({TOXIC.pattern})|normal|neutral|neither|none|clean|ok|safe|acceptable|benign|harmless"
)


@dataclass(frozen=True)
class ToxicClasses:
    names: dict[int, str]
    """The toxic classes, by their place among the logits."""
    activation: Activation
    inverted: bool = False
    """Whether the only class means harmless."""
    offered: dict[int, str] | None = None
    """Of independent classes, those that each get a score of their own. None where there is one score."""

    @classmethod
    def of(
        cls,
        model: str,
        classes: Sequence[str],
        problem_type: str | None,
        wanted: str | None = None,
        activation: str | None = None,
    ) -> Self:
        if activation not in (None, *get_args(Activation)):
            raise InputError(f"The activation must be softmax, sigmoid or none, not {activation!r}.")
        has = f"{model} has the classes {', '.join(classes)}"
        used: Activation = activation or _activation(has, classes, problem_type)  # type: ignore[assignment]
        if len(classes) == 1 and _matching(HARMLESS, classes):
            if used != "sigmoid":
                raise InputError(f"{has}, which means harmless. If its output is a logit, pass --activation sigmoid.")
            return cls({0: classes[0]}, used, inverted=True)
        places = [0] if len(classes) == 1 else _named(classes, wanted) if wanted else _recognised(classes, used)
        if not places:
            raise InputError(f"{has}. Name the toxic one with --toxic-class, or several with commas.")
        if used == "softmax" and len(places) == len(classes):
            raise InputError(
                f"{has}, and under softmax all together always score 1. Name fewer with --toxic-class or, if the "
                "labels are independent, pass --activation sigmoid."
            )
        names = {place: classes[place] for place in places}
        # A harmless class is left out, since a higher score must mean more toxic.
        others = {place: name for place, name in enumerate(classes) if place not in _matching(HARMLESS, classes)}
        offered = names if wanted else others | names
        return cls(names, used, offered=offered if used != "softmax" and len(offered) > 1 else None)

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.offered.values()) if self.offered else ("toxic",)

    @property
    def toxic_labels(self) -> tuple[str, ...]:
        return tuple(self.names.values()) if self.offered else ()

    def logit_weights(self, classes: int) -> np.ndarray:
        """The sum of logits that stands for the score's logit. It is exact for one toxic class among one or two."""
        toxic = np.isin(np.arange(classes), list(self.names))
        weights = toxic / toxic.sum() - (~toxic / (~toxic).sum() if self.activation == "softmax" else 0)
        return -weights if self.inverted else weights

    def scores(self, logits: np.ndarray) -> np.ndarray:
        return self._overall(self.activated(logits))

    def activated(self, logits: np.ndarray) -> np.ndarray:
        if self.activation == "softmax":
            return softmax(logits, axis=1)
        return expit(logits) if self.activation == "sigmoid" else logits

    def label_scores(self, activated: np.ndarray) -> np.ndarray:
        """A column for each of `labels`."""
        return activated[:, list(self.offered)] if self.offered else self._overall(activated)[:, None]

    def _overall(self, activated: np.ndarray) -> np.ndarray:
        toxic = activated[:, list(self.names)]
        combined = toxic.sum(1).clip(max=1) if self.activation == "softmax" else toxic.max(1)
        return 1 - combined if self.inverted else combined

    def __str__(self) -> str:
        names = ", ".join(map(repr, self.names.values()))
        if len(self.names) > 1:
            names = f"the sum of {names}" if self.activation == "softmax" else f"the highest of {names}"
        return f"The score is {'one minus ' if self.inverted else ''}{names} (activation: {self.activation})."


def _matching(pattern: re.Pattern[str], classes: Sequence[str]) -> list[int]:
    return [place for place, name in enumerate(classes) if pattern.fullmatch(re.sub(r"[\W_]", "", name.casefold()))]


def _activation(has: str, classes: Sequence[str], problem_type: str | None) -> Activation:
    if len(classes) == 1:
        return "none" if problem_type == "regression" else "sigmoid"
    if problem_type in BY_PROBLEM_TYPE:
        return BY_PROBLEM_TYPE[problem_type]
    toxic, harmless = _matching(TOXIC, classes), _matching(HARMLESS, classes)
    # "toxic" beside its own kinds, as in Jigsaw's data, cannot exclude them.
    has_kinds = _matching(GENERAL, classes) and len(toxic) > 2
    if has_kinds and not harmless:
        return "sigmoid"
    if has_kinds or len(toxic) == len(classes):
        raise InputError(
            f"{has}, and its config does not say whether they exclude each other. Pass --activation softmax if "
            "they do, and --activation sigmoid if a text can have several."
        )
    return "softmax"


def _named(classes: Sequence[str], wanted: str) -> list[int]:
    """Empty, if a name is unknown."""
    places = {name.casefold(): place for place, name in enumerate(classes)}
    given = wanted.casefold()
    names = [given] if given in places else [name.strip() for name in given.split(",")]
    return sorted({places[name] for name in names}) if set(names) <= set(places) else []


def _recognised(classes: Sequence[str], activation: Activation) -> list[int]:
    """Empty, if a class that would change the score may or may not be toxic."""
    toxic = _matching(TOXIC, classes)
    if len(classes) == 2 and not toxic:
        return _matching(re.compile("(label)?1"), classes)
    if activation != "softmax":
        return _matching(re.compile(ANY), classes) or _matching(GENERAL, classes) or toxic
    all_known = len(toxic) + len(_matching(HARMLESS, classes)) == len(classes)
    return toxic if all_known or len(classes) == 2 else []


def class_names(config: Any) -> list[str]:
    return [config.id2label[place] for place in range(config.num_labels)]
