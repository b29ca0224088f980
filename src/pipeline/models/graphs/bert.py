"""The graph of an encoder that is built like BERT, in ONNX Runtime's fused operators."""

from typing import Any

import numpy as np
from onnx import TensorProto
from torch import Tensor, nn

from pipeline.models.bert_parts import Block, blocks_of
from pipeline.models.graphs.builder import FUSED, Graph


def array_of(weight: Tensor) -> np.ndarray:
    return weight.detach().float().cpu().numpy()


def fits(encoder: Any) -> bool:
    config = encoder.config
    activation = getattr(config, "hidden_act", None) or getattr(config, "activation", None)
    has_plain_positions = getattr(config, "position_embedding_type", "absolute") == "absolute"
    return bool(blocks_of(encoder)) and activation == "gelu" and has_plain_positions


def add_bert(graph: Graph, encoder: Any, ids: str, mask: str) -> str:
    """The states of the last block."""
    states, real = _embedded(graph, encoder.embeddings, ids), graph.add("Cast", mask, to=TensorProto.INT32)
    for block in blocks_of(encoder):
        states = _block(graph, block, encoder.config.num_attention_heads, states, real)
    return states


def _embedded(graph: Graph, embeddings: Any, ids: str) -> str:
    positions = array_of(embeddings.position_embeddings.weight)
    # RoBERTa counts positions from just past its padding index.
    if (padding := embeddings.position_embeddings.padding_idx) is not None:
        positions = positions[padding + 1 :]
    if hasattr(embeddings, "token_type_embeddings"):
        positions = positions + array_of(embeddings.token_type_embeddings.weight)[0]
    used = graph.add("Slice", positions, np.array([0]), graph.add("Shape", ids, start=1))
    summed = graph.add("Add", graph.look_up(ids, array_of(embeddings.word_embeddings.weight)), used)
    return _normalized(graph, summed, embeddings.LayerNorm)


def _block(graph: Graph, block: Block, heads: int, states: str, real: str) -> str:
    joined = _linear(graph, states, block.query, block.key, block.value)
    width = block.query.out_features
    parts = (graph.add("Slice", joined, *np.array([[at * width], [(at + 1) * width], [2]])) for at in range(3))
    attended = graph.add("MultiHeadAttention", *parts, "", real, num_heads=heads, domain=FUSED)
    states = _normalized(graph, graph.add("Add", _linear(graph, attended, block.mix), states), block.mix_norm)
    expanded = graph.add("Gelu", _linear(graph, states, block.expand), domain=FUSED)
    return _normalized(graph, graph.add("Add", _linear(graph, expanded, block.contract), states), block.norm)


def _linear(graph: Graph, values: str, *layers: nn.Linear) -> str:
    """Several layers on the same values are one product."""
    weight, bias = (np.concatenate([array_of(getattr(one, part)) for one in layers]) for part in ("weight", "bias"))
    return graph.product(values, weight.T, bias)


def _normalized(graph: Graph, values: str, norm: nn.LayerNorm) -> str:
    return graph.add("LayerNormalization", values, array_of(norm.weight), array_of(norm.bias), epsilon=norm.eps)
