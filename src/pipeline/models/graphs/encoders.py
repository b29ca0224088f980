"""An encoder as a graph from `input_ids` and `attention_mask`, padded on the right, to one embedding a text."""

from typing import Any

from torch import nn

from pipeline.errors import InputError
from pipeline.models.graphs.bert import add_bert, array_of, fits
from pipeline.models.graphs.builder import Graph
from pipeline.models.graphs.traced import add_traced

# The limit of one protocol buffer, less room for the head.
MOST_BYTES = 2_100_000_000


def add_mean_pooled(graph: Graph, pretrained: Any) -> str:
    """A transformers encoder, with the mean of its tokens' states."""
    encoder = pretrained.get_encoder() if pretrained.config.is_encoder_decoder else pretrained
    ids, mask = _inputs(graph, encoder)
    if fits(encoder):
        return graph.mean(add_bert(graph, encoder, ids, mask), mask)
    states = add_traced(graph, encoder, lambda ids, mask: encoder(input_ids=ids, attention_mask=mask).last_hidden_state)
    return graph.mean(states, mask)


def add_sentence_encoder(graph: Graph, model: Any) -> str:
    """A SentenceTransformer, less its prompt."""
    first, *rest = model
    if not hasattr(first, "auto_model"):
        raise InputError(
            f"The encoder begins with a {type(first).__name__}, and only transformers run in ONNX or int8."
        )
    if not all(getattr(part, "include_prompt", True) for part in rest):
        raise InputError("The encoder leaves its prompt out of the pooling, which Evenhand's ONNX graphs cannot do.")
    ids, mask = _inputs(graph, model)
    is_plain = rest and getattr(rest[0], "pooling_mode", None) == "mean" and all(map(_is_plain, rest[1:]))
    if not (is_plain and fits(first.auto_model) and model.truncate_dim is None):
        return add_traced(
            graph,
            model,
            lambda ids, mask: model({"input_ids": ids, "attention_mask": mask})["sentence_embedding"][
                :, : model.truncate_dim
            ],
        )
    embedding = graph.mean(add_bert(graph, first.auto_model, ids, mask), mask)
    for part in rest[1:]:
        if type(part).__name__ == "Normalize":
            embedding = graph.add("LpNormalization", embedding)
            continue
        embedding = graph.add("MatMul", embedding, array_of(part.linear.weight).T)
        embedding = graph.add("Add", embedding, array_of(part.linear.bias)) if part.bias else embedding
        embedding = graph.add(type(part.activation_function).__name__, embedding)
    return embedding


def _is_plain(part: Any) -> bool:
    if type(part).__name__ == "Dense":
        return type(part.activation_function) in (nn.Tanh, nn.Identity) and not part.use_residual
    return type(part).__name__ == "Normalize"


def _inputs(graph: Graph, network: nn.Module) -> tuple[str, str]:
    if (size := sum(weight.numel() for weight in network.parameters()) * (1 if graph.int8 else 4)) > MOST_BYTES:
        advice = "Use a smaller encoder." if graph.int8 else "Add --int8, which makes it a quarter of that."
        raise InputError(f"The encoder has {size / 1e9:.1f} GB of weights, and one ONNX file holds 2.1. {advice}")
    return graph.input("input_ids", "tokens"), graph.input("attention_mask", "tokens")
