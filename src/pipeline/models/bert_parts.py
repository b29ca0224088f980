"""The parts of an encoder that is built like BERT, under one set of names."""

from typing import Any, NamedTuple

from torch import nn


class Block(NamedTuple):
    query: nn.Linear
    key: nn.Linear
    value: nn.Linear
    mix: nn.Linear
    mix_norm: nn.LayerNorm
    expand: nn.Linear
    contract: nn.Linear
    norm: nn.LayerNorm


_BERT = (
    "encoder.layer",
    "attention.self.query attention.self.key attention.self.value attention.output.dense attention.output.LayerNorm "
    "intermediate.dense output.dense output.LayerNorm",
)
_DISTILBERT = (
    "transformer.layer",
    "attention.q_lin attention.k_lin attention.v_lin attention.out_lin sa_layer_norm ffn.lin1 ffn.lin2 "
    "output_layer_norm",
)
FAMILIES = {"bert": _BERT, "roberta": _BERT, "xlm-roberta": _BERT, "distilbert": _DISTILBERT}


def blocks_of(encoder: Any) -> list[Block]:
    """Empty for an encoder of another family."""
    if encoder.config.model_type not in FAMILIES or getattr(encoder.config, "is_decoder", False):
        return []
    stack, parts = FAMILIES[encoder.config.model_type]
    return [Block(*map(layer.get_submodule, parts.split())) for layer in encoder.get_submodule(stack)]
