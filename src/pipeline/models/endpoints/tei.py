"""The format of text-embeddings-inference, which serves a transformers classifier."""

import logging
import sys
from collections.abc import Sequence
from math import isclose
from typing import Any

import numpy as np

from pipeline.errors import InputError
from pipeline.models.classes import ToxicClasses
from pipeline.models.endpoints.api import Answer, Api, number

log = logging.getLogger(__name__)


class Tei(Api):
    base = ""
    route = "/predict"

    @property
    def _raw(self) -> bool:
        """The server applies softmax even to independent labels, so any other activation needs the logits."""
        return self.activation in ("sigmoid", "none")

    def request(self, texts: Sequence[str]) -> dict[str, Any]:
        # A flat list of two texts would be read as one pair of sentences.
        return {"inputs": [[text] for text in texts], "truncate": True} | ({"raw_scores": True} if self._raw else {})

    def answers(self, reply: Any) -> list[Answer]:
        limits = (-sys.float_info.max, sys.float_info.max) if self._raw else (0, 1)
        return [{str(entry["label"]): number(entry["score"], *limits) for entry in classes} for classes in reply]

    def labels(self, name: str, example: Answer) -> tuple[tuple[str, ...], tuple[str, ...]]:
        exclusive = len(example) > 1 and isclose(sum(example.values()), 1, abs_tol=0.01)
        activation = self.activation or (None if exclusive else "sigmoid")
        self._toxic = ToxicClasses.of(name, sorted(example), None, self.toxic_class, activation)
        if exclusive and not self.activation and self._toxic.activation != "softmax":
            raise InputError(
                f"{name} makes the scores of {', '.join(sorted(example))} sum to 1, though a text can have several of "
                "these labels. Pass --activation sigmoid, and each label is scored from its own logit."
            )
        log.info("%s", self._toxic)
        return self._toxic.labels, self._toxic.toxic_labels

    def scores(self, answers: np.ndarray) -> np.ndarray:
        return self._toxic.label_scores(self._toxic.activated(answers) if self._raw else answers)
