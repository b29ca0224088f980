"""Take a model apart into what a format has to express."""

from dataclasses import dataclass
from typing import Self

from pipeline.data.masks import Mask
from pipeline.errors import InputError
from pipeline.models.base import Model
from pipeline.models.frozen import FrozenModel
from pipeline.models.masked import MaskedModel
from pipeline.models.shifted import ShiftedModel
from pipeline.models.transformer import TransformerModel

WHY_NOT = {
    "onnx": "It is an export already. Export the model that it came from.",
    "repair": "It corrects another model's scores. Export that model, and apply repair.sql to its scores.",
}


@dataclass(frozen=True)
class Parts:
    """In the order in which a text meets them."""

    mask: Mask | None
    network: TransformerModel | FrozenModel
    shift: ShiftedModel | None

    @classmethod
    def of(cls, model: Model) -> Self:
        mask, shift = None, None
        if isinstance(model, MaskedModel):
            mask, model = model.mask, model.inner
        if isinstance(model, ShiftedModel):
            shift, model = model, model.inner
        # A subclass may score in a way of its own, which an export would lose.
        if type(model) not in (TransformerModel, FrozenModel):
            reason = WHY_NOT.get(
                model.kind, "Only models on a frozen or a fine-tuned encoder can be. Serve it with `evenhand.load`."
            )
            raise InputError(f"A model of the kind {model.kind or type(model).__name__!r} cannot be exported. {reason}")
        assert isinstance(model, TransformerModel | FrozenModel)
        return cls(mask, model, shift)
