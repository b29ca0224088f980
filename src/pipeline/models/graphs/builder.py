"""Put an ONNX graph together, with float32 or int8 weights."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

OPSET, IR_VERSION = 18, 9
FUSED = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""
LARGEST_INT8 = 127


class Graph:
    """Values go by name. An array among a node's inputs becomes a constant."""

    def __init__(self, int8: bool) -> None:
        self.int8 = int8
        self.inputs: list[onnx.ValueInfoProto] = []
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def input(self, name: str, width: str) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, onnx.TensorProto.INT64, ["texts", width]))
        return name

    def add(self, operator: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"{operator}.{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], output, **attributes))
        return output

    def linear(self, values: str, weight: np.ndarray, bias: np.ndarray) -> str:
        """`weight` has shape (inputs, outputs). Never rounded, so it is for the small layers after pooling."""
        return self.add("Add", self.add("MatMul", values, weight), bias)

    def product(self, values: str, weight: np.ndarray, bias: np.ndarray | None = None) -> str:
        """In int8, with one scale for each output, if the graph is."""
        if not self.int8:
            return self.add("MatMul", values, weight) if bias is None else self.linear(values, weight, bias)
        no_zero_point_and_bias = () if bias is None else ("", bias)
        return self.add("DynamicQuantizeMatMul", values, *quantized(weight, 0), *no_zero_point_and_bias, domain=FUSED)

    def look_up(self, ids: str, table: np.ndarray) -> str:
        if not self.int8:
            return self.add("Gather", table, ids)
        rounded, scales = quantized(table, 1)
        rows = self.add("Cast", self.add("Gather", rounded, ids), to=onnx.TensorProto.FLOAT)
        return self.add("Mul", rows, self.add("Gather", scales[:, None], ids))

    def mean(self, states: str, mask: str) -> str:
        """Over each text's real tokens."""
        real = self.add("Unsqueeze", self.add("Cast", mask, to=onnx.TensorProto.FLOAT), np.array([1]))
        shares = self.add("Div", real, self.add("ReduceSum", real, np.array([2])))
        return self.add("Squeeze", self.add("MatMul", shares, states), np.array([1]))

    def include(self, other: onnx.GraphProto) -> str:
        """`other` takes this graph's inputs by their names, and has one output."""
        self.nodes += other.node
        self.constants += other.initializer
        return other.output[0].name

    def model(self, name: str, value: str, shape: Sequence[str], facts: Mapping[str, str] | None = None) -> bytes:
        """The graph that gives `value` under `name`."""
        nodes = [*self.nodes, helper.make_node("Identity", [value], [name])]
        output = helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(FUSED, 1)]
        graph = helper.make_graph(nodes, "evenhand", self.inputs, [output], self.constants)
        return helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION).SerializeToString()

    def _constant(self, array: np.ndarray) -> str:
        array = array.astype(np.float32, copy=False) if array.dtype.kind == "f" else array
        self.constants.append(numpy_helper.from_array(array, f"constant.{len(self.constants)}"))
        return self.constants[-1].name


def quantized(weight: np.ndarray, axis: int) -> tuple[np.ndarray, np.ndarray]:
    """The weights as int8, and the scales that bring them back. Those along `axis` share a scale."""
    scales = np.maximum(np.abs(weight).max(axis, keepdims=True), np.float32(1e-12)) / LARGEST_INT8
    return np.rint(weight / scales).astype(np.int8), scales.squeeze(axis)
