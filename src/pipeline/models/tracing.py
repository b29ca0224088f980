"""An encoder as an ONNX graph, made by torch's exporter and ONNX Runtime's quantiser.

The graph takes `passage`, the ids of one text with no padding, and gives its `features`. Both have one row.
"""

import logging
import tempfile
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from pipeline.errors import InputError

OPSET, IR_VERSION = 20, 9
# The limit of one protocol buffer, less room for the head.
MOST_BYTES = 2_100_000_000
Embed = Callable[[Tensor], Tensor]


class _Traced(nn.Module):
    def __init__(self, network: nn.Module, embed: Embed) -> None:
        super().__init__()
        self.network, self.embed = network, embed

    def forward(self, passage: Tensor) -> Tensor:
        return self.embed(passage)


def trace(network: nn.Module, embed: Embed, int8: bool) -> onnx.ModelProto:
    """`embed` takes ids to features, with the weights of `network`."""
    if (size := sum(weight.numel() for weight in network.parameters()) * (1 if int8 else 4)) > MOST_BYTES:
        advice = "Use a smaller encoder." if int8 else "Add --int8, which makes it a quarter of that."
        raise InputError(f"The encoder has {size / 1e9:.1f} GB of weights, and one ONNX file holds 2.1. {advice}")
    model = _int8_graph(network, embed) if int8 else float_graph(network, embed)
    # ONNX Runtime would fuse an Add with the normalisation behind it, into a kernel that takes longer than both.
    normalized = {node.input[0] for node in model.graph.node if node.op_type == "LayerNormalization"}
    for node in model.graph.node:
        if node.op_type == "Add" and node.output[0] in normalized:
            node.op_type = "Sum"
    return model


def float_graph(network: nn.Module, embed: Embed) -> onnx.ModelProto:
    try:
        with _quiet(), torch.no_grad():
            program = torch.onnx.export(
                _Traced(network, embed).eval(),
                (torch.full((1, 7), 2),),
                output_names=["features"],
                dynamic_shapes=({1: torch.export.Dim.DYNAMIC},),
                opset_version=OPSET,
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise InputError(f"torch cannot express this encoder in ONNX: {cause}") from error
    assert program
    model = program.model_proto
    # The nodes' notes hold paths of this machine, and the recorded shapes mislead the quantiser.
    del model.graph.value_info[:]
    for node in model.graph.node:
        del node.metadata_props[:]
    return model


def trace_sentence_encoder(model: Any, int8: bool) -> onnx.ModelProto:
    """A SentenceTransformer, less its prompt."""
    if not hasattr(model[0], "auto_model"):
        raise InputError(
            f"The encoder begins with a {type(model[0]).__name__}, and only transformers run in ONNX or int8."
        )
    if not all(getattr(part, "include_prompt", True) for part in model):
        raise InputError("The encoder leaves its prompt out of the pooling, which Evenhand's ONNX graphs cannot do.")

    def embed(ids: Tensor) -> Tensor:
        output = model({"input_ids": ids, "attention_mask": torch.ones_like(ids)})
        return output["sentence_embedding"][:, : model.truncate_dim]

    # Its graph has half as many nodes as that of torch's fused attention.
    model.transformers_model.set_attn_implementation("eager")
    return trace(model, embed, int8)


def _int8_graph(network: nn.Module, embed: Embed) -> onnx.ModelProto:
    with tempfile.TemporaryDirectory() as folder, _quiet():
        # By way of a file, since the quantiser would make several more copies of a graph that is in memory.
        whole, small = Path(folder) / "float.onnx", Path(folder) / "int8.onnx"
        onnx.save(float_graph(network, embed), whole, save_as_external_data=True)
        # With weights of 7 bits, sums of products cannot overflow on a CPU without VNNI, whatever a server's options.
        quantize_dynamic(whole, small, per_channel=True, reduce_range=True)
        return onnx.load(small)


@contextmanager
def _quiet() -> Iterator[None]:
    """Both tools log advice that a user cannot follow. The quantiser would also give the root logger a handler."""
    root, handler = logging.getLogger(), logging.NullHandler()
    disabled = root.manager.disable
    root.addHandler(handler)
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(disabled)
        root.removeHandler(handler)
