"""The methods by name. settings/vectors.py lists the same names for the config and the command."""

from collections.abc import Callable
from typing import NamedTuple

from pipeline.embeddings.methods import double_hard, hard, inlp, leace, soft
from pipeline.embeddings.methods.base import Evidence, Remover
from pipeline.settings.vectors import Debiasing, MethodName


class VectorMethod(NamedTuple):
    fit: Callable[[Evidence, Debiasing], Remover]
    needs_sample: bool = True
    equalises: bool = False
    """Whether the words of each defining set are then made to differ only inside the subspaces."""


METHODS: dict[MethodName, VectorMethod] = {
    "hard": VectorMethod(hard.fit, needs_sample=False, equalises=True),
    "soft": VectorMethod(soft.fit),
    "double-hard": VectorMethod(double_hard.fit),
    "inlp": VectorMethod(inlp.fit),
    "leace": VectorMethod(leace.fit),
}
