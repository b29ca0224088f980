"""The graph of any other encoder, as torch traces it. This takes longer to make, and runs more slowly."""

import logging
import warnings
from collections.abc import Callable

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from pipeline.errors import InputError
from pipeline.models.graphs.builder import OPSET, Graph

Embed = Callable[[Tensor, Tensor], Tensor]


class _Traced(nn.Module):
    def __init__(self, network: nn.Module, embed: Embed) -> None:
        super().__init__()
        self.network, self.embed = network, embed

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        return self.embed(input_ids, attention_mask)


def add_traced(graph: Graph, network: nn.Module, embed: Embed) -> str:
    """`embed` takes ids and a mask to one row a text, with the weights of `network`."""
    # With padding in the example, so that no shortcut for batches without it is traced.
    mask = (torch.arange(7) < torch.tensor([[7], [4], [2]])).long()
    free = {0: torch.export.Dim.DYNAMIC, 1: torch.export.Dim.DYNAMIC}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            program = torch.onnx.export(
                _Traced(network, embed).eval(),
                (2 * mask, mask),
                output_names=["traced"],
                dynamic_shapes=(free, free),
                opset_version=OPSET,
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise InputError(f"torch cannot express this encoder in ONNX: {cause}") from error
    assert program
    _include(graph, program.model_proto.graph)
    return "traced"


def _include(graph: Graph, traced: onnx.GraphProto) -> None:
    """Each product with a weight is made anew, so that it is in int8 if the graph is."""
    weights = {one.name: numpy_helper.to_array(one) for one in traced.initializer if len(one.dims) == 2}
    kept = []
    for node in traced.node:
        if node.op_type == "Transpose" and node.input[0] in weights:
            weights[node.output[0]] = weights[node.input[0]].T
        if node.op_type == "MatMul" and node.input[1] in weights:
            node = onnx.helper.make_node(
                "Identity", [graph.product(node.input[0], weights[node.input[1]])], node.output
            )
        graph.nodes.append(node)
        kept.append(node)
    needed = {name for node in kept for name in node.input}
    graph.nodes[:] = [node for node in graph.nodes if node.output[0] in needed or node.output[0] not in weights]
    needed = {name for node in graph.nodes for name in node.input}
    graph.constants += [one for one in traced.initializer if one.name in needed]
