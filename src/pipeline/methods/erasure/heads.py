"""Take the features from either backbone, and give it a linear head."""

from copy import deepcopy

import numpy as np
import torch

from pipeline.methods.recipe import Run
from pipeline.models.base import Model, Rows
from pipeline.models.frozen import FrozenModel
from pipeline.models.head import BOTTLENECK, HIDDEN
from pipeline.models.transformer import TransformerModel


def features_of(rows: Rows, run: Run) -> np.ndarray:
    """The frozen encoder's embeddings, or the pooled states of the fine-tuned model that the method builds on."""
    if not isinstance(run.base, TransformerModel):
        assert rows.features is not None
        return rows.features
    return run.base.network.features(rows.texts)


def with_linear_head(weight: np.ndarray, bias: np.ndarray, run: Run) -> Model:
    if isinstance(run.base, TransformerModel):
        # A search builds several models on the same base.
        model = deepcopy(run.base)
        model.network.head.load_state_dict({"weight": torch.tensor(weight)[None], "bias": torch.tensor(bias)[None]})
        return model
    # The stored head has two layers of ReLUs. Two units of each carry any logit z, as relu(z) − relu(−z).
    signs = np.r_[1, -1, np.zeros(HIDDEN - 2)]
    layers = {
        "first.weight": np.outer(weight, signs),
        "first.bias": bias * signs,
        "second.weight": np.eye(HIDDEN, BOTTLENECK),
        "second.bias": np.zeros(BOTTLENECK),
        "output.weight": signs[:BOTTLENECK, None],
        "output.bias": np.zeros(1),
    }
    return FrozenModel({name: layer.astype(np.float32) for name, layer in layers.items()}, run.encoder)
