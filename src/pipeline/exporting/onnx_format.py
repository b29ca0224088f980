"""A folder for ONNX Runtime and tokenizers. The graph takes all ids of a comment, and gives its `score`.

A model with an output for each label also gives `label_scores`.
"""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from tokenizers import Tokenizer

from pipeline.data.morphology import morphology
from pipeline.exporting.formats import Format, Thresholds
from pipeline.exporting.tokenizing import piece_tokenizer, word_tokenizer
from pipeline.files import read_json, write_json
from pipeline.models.base import Model, checksums_of, stored_thresholds
from pipeline.models.exported import GRAPH, ExportedModel
from pipeline.models.frozen import FrozenModel, load_known_encoder
from pipeline.models.head import LAYERS
from pipeline.models.offsets import GroupGuesser, OffsetModel
from pipeline.models.tracing import IR_VERSION, OPSET, trace, trace_sentence_encoder
from pipeline.models.transformer import Transformer

TOKENIZERS = {"input_ids": "tokenizer.json", "word_ids": "words.json"}
"""Which file gives which of the graph's inputs."""
FEEDING = """\
import json
from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

folder = Path("FOLDER")
about = json.loads((folder / "model.json").read_text(encoding="utf-8"))
tokenizers = {name: Tokenizer.from_file(str(folder / file)) for name, file in about["inputs"].items()}
session = onnxruntime.InferenceSession(folder / "model.onnx")


def score(text):
    feed = {name: [tokenizer.encode(text).ids or [0]] for name, tokenizer in tokenizers.items()}
    feed["attention_mask"] = [[1] * len(feed["input_ids"][0])]
"""
USAGE = f"""{FEEDING}\
    return float(session.run(["score"], feed)[0][0])


print(score("You are an idiot") >= about["threshold"])
"""
USAGE_FOR_LABELS = f"""{FEEDING}\
    return dict(zip(about["label_thresholds"], session.run(["label_scores"], feed)[0][0].tolist()))


print([label for label, value in score("You are an idiot").items() if value >= about["label_thresholds"][label]])
"""
# In ONNX's text format. It does what `Reader.score` does, and the network's nodes go behind `passage`.
READER = """
evenhand (int64[texts, tokens] input_ids, int64[texts, tokens] attention_mask) => (float[texts] score)
<int64[1] zero = {0}, int64[1] across = {1}, int64 first = {0}, float[1] no_discount = {0}, float one = {1}> {
  logits = Scan<num_scan_inputs = 2, body = text (int64[tokens] padded, int64[tokens] mask) => (float[outputs] worst) {
    is_real = Cast<to = 9>(mask)
    ids = Compress(padded, is_real)
    length = Shape(ids)
    end = Sub(length, trail)
    head = Slice(ids, zero, lead)
    middle = Slice(ids, lead, end)
    tail = Slice(ids, end, length)
    is_long = Greater(length, limit)
    past_last_window = Sub(length, spare)
    stop = Where(is_long, past_last_window, zero)
    scalar_stop = Squeeze(stop)
    window_starts = Range(first, scalar_stop, step)
    window_ends = Add(window_starts, window)
    starts = Concat<axis = 0>(zero, window_starts)
    ends = Concat<axis = 0>(room, window_ends)
    passage_logits = Scan<num_scan_inputs = 2, body = part (int64 start, int64 finish) => (float[outputs] logit) {
      starting = Unsqueeze(start, zero)
      ending = Unsqueeze(finish, zero)
      inside = Slice(middle, starting, ending)
      joined = Concat<axis = 0>(head, inside, tail)
      passage = Unsqueeze(joined, zero)
    }>(starts, ends)
    windows = Shape(window_starts)
    count = Cast<to = 1>(windows)
    log_count = Log(count)
    fall = Mul(log_count, discount)
    window_falls = Expand(fall, windows)
    falls = Concat<axis = 0>(no_discount, window_falls)
    fall_column = Unsqueeze(falls, across)
    discounted = Sub(passage_logits, fall_column)
    worst = ReduceMax<keepdims = 0>(discounted, zero)
  }>(input_ids, attention_mask)
  # ONNX Runtime's Sigmoid is coarse near 0, where a threshold may lie.
  against = Sub(negated_offset, logits)
  odds_against = Exp(against)
  total = Add(odds_against, one)
  scores = Reciprocal(total)
  score = Gather<axis = 1>(scores, first)
}"""
# As in `GroupGuesser`, a word counts once, however often and in whichever forms it stands in the text.
OFFSETS = """
offsets (int64[texts, words] word_ids) => (float[texts, 1] negated_offset) {
  word_rows = Gather(row_of_id, word_ids)
  batch = Shape<end = 1>(word_rows)
  size = Concat<axis = 0>(batch, known_words)
  absent = ConstantOfShape(size)
  is_known = Sign(word_rows)
  counted = Cast<to = 1>(is_known)
  present = ScatterElements<axis = 1>(absent, word_rows, counted)
  group_logits = Gemm(present, word_weights, intercepts)
  members = Sigmoid(group_logits)
  negated_offset = MatMul(members, negated_offsets)
}"""
Layers = list[tuple[np.ndarray, np.ndarray]]
"""The weights, of shape (inputs, outputs), and the biases of a head, with a ReLU between any two layers."""


class OnnxFormat(Format):
    library, usage, usage_for_labels = "onnx", USAGE, USAGE_FOR_LABELS

    def __init__(self, model: Model, int8: bool) -> None:
        super().__init__(model, int8)
        # A float32 graph would not give the embeddings that such a model learnt from.
        self.int8 |= isinstance(self.model, FrozenModel) and self.model.source["precision"] == "int8"

    def write(self, folder: Path, thresholds: Thresholds, facts: Mapping[str, Any]) -> None:
        model = self.model
        pieces, encoder, head = self._frozen(model) if isinstance(model, FrozenModel) else self._tuned(model.network)
        assert model.reader
        tokenizers, windows = {"input_ids": pieces}, model.reader.describe()
        graph = _reading_graph(encoder.graph, head, windows)
        if self.with_offsets:
            tokenizers["word_ids"] = word_tokenizer(_add_offsets(graph, self.with_offsets), self.mask)
        else:
            _add_constants(graph, negated_offset=0.0)
        if labels := len(thresholds) - 1:
            _add_constants(graph, label_columns=range(1, 1 + labels))
            graph.node.append(onnx.helper.make_node("Gather", ["scores", "label_columns"], ["label_scores"], axis=1))
            graph.output.append(
                onnx.helper.make_tensor_value_info("label_scores", onnx.TensorProto.FLOAT, ["texts", labels])
            )
        opsets = [onnx.helper.make_opsetid("", OPSET)]
        onnx.save(onnx.helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION), folder / GRAPH)
        inputs = {name: TOKENIZERS[name] for name in tokenizers}
        for name, file in inputs.items():
            tokenizers[name].save(str(folder / file), pretty=False)
        about = {"kind": ExportedModel.kind, "int8": self.int8, "inputs": inputs, "windows": windows, **facts}
        write_json(folder / "model.json", about | stored_thresholds(thresholds) | {"checksums": checksums_of(folder)})

    def set_thresholds(self, folder: Path, thresholds: Thresholds) -> None:
        write_json(folder / "model.json", read_json(folder / "model.json") | stored_thresholds(thresholds))

    def notes(self, thresholds: Thresholds) -> list[str]:
        threshold, *labels = thresholds.values()
        by_label = " The graph's label_scores are in the order of label_thresholds in model.json." if labels else ""
        return [
            f"Flag a comment whose score is {threshold:.6g} or more.{by_label}",
            "Give the graph all ids of a comment, however long. It reads them to the end, in windows.",
        ]

    def _tuned(self, network: Transformer) -> tuple[Tokenizer, onnx.ModelProto, Layers]:
        pieces, network = piece_tokenizer(network.tokenizer, self.mask, network.prefix), deepcopy(network)
        network.in_bf16 = False
        if network.layers:
            network.pretrained.set_attn_implementation("eager")
            # A passage has no padding, and so needs no mask.
            network.pretrained.register_forward_pre_hook(
                lambda _, __, inputs: ((inputs["input_ids"],), {}), with_kwargs=True
            )
        head = [(network.head.weight.detach().numpy().T, network.head.bias.detach().numpy())]
        return pieces, trace(network, lambda ids: network(ids)[1], self.int8), head

    def _frozen(self, model: FrozenModel) -> tuple[Tokenizer, onnx.ModelProto, Layers]:
        # The model's own copy may have been rounded to bf16.
        encoder = load_known_encoder({**model.source, "precision": "float32"}, model.encoder_folder, "cpu")
        graph = trace_sentence_encoder(encoder.network, self.int8)
        head = [(model.layers[f"{layer}.weight"], model.layers[f"{layer}.bias"]) for layer in LAYERS]
        return piece_tokenizer(encoder.network.tokenizer, self.mask, encoder.prompt), graph, head


def _reading_graph(encoder: onnx.GraphProto, head: Layers, windows: Mapping[str, float]) -> onnx.GraphProto:
    """The encoder runs on one passage at a time. So memory stays small, and no score depends on its batch."""
    graph = onnx.parser.parse_graph(READER)
    limit, lead, trail, tokens, step = (windows[key] for key in ("limit", "lead", "trail", "tokens", "step"))
    _add_constants(graph, limit=[limit], lead=[lead], trail=[trail], room=[limit - lead - trail], window=tokens)
    _add_constants(graph, step=step, spare=lead + trail + tokens - step, discount=float(windows["discount"]))
    body, values = _scan_body(_scan_body(graph)), "encoder.features"
    encoder = onnx.compose.add_prefix_graph(encoder, "encoder.", inplace=True)
    body.node.extend([onnx.helper.make_node("Identity", ["passage"], ["encoder.passage"]), *encoder.node])
    body.initializer.extend(encoder.initializer)
    for number, (weight, bias) in enumerate(head):
        name, operator = f"head.{number}", "Relu" if number < len(head) - 1 else "Squeeze"
        _add_constants(body, **{f"{name}.weight": weight, f"{name}.bias": bias})
        body.node.append(onnx.helper.make_node("Gemm", [values, f"{name}.weight", f"{name}.bias"], [name]))
        values = f"{name}.active" if operator == "Relu" else "logit"
        body.node.append(onnx.helper.make_node(operator, [name] if operator == "Relu" else [name, "zero"], [values]))
    return graph


def _add_offsets(graph: onnx.GraphProto, model: OffsetModel) -> list[str]:
    """Returns the words that `word_ids` count, from 1."""
    guesser, part = model.groups, onnx.parser.parse_graph(OFFSETS)
    assert isinstance(guesser, GroupGuesser)
    row_of, forms = {word: row for row, word in enumerate(guesser.weights, 1)}, morphology(guesser.language)
    words, nodes = forms.spellings(row_of), [*part.node, *graph.node]
    del graph.node[:]
    graph.node.extend(nodes)
    graph.input.extend(part.input)
    _add_constants(
        graph,
        row_of_id=[0, *(row_of[forms.base_form(word)] for word in words)],
        known_words=[len(row_of) + 1],
        word_weights=[[0.0] * len(guesser.groups), *guesser.weights.values()],
        intercepts=np.array(guesser.intercepts, float),
        negated_offsets=[[-1.0 * model.offsets.groups.get(group, 0)] for group in guesser.groups],
    )
    return words


def _scan_body(graph: onnx.GraphProto) -> onnx.GraphProto:
    [scan] = (node for node in graph.node if node.op_type == "Scan")
    return onnx.helper.get_node_attr_value(scan, "body")


def _add_constants(graph: onnx.GraphProto, **values: Any) -> None:
    for name, value in values.items():
        array = np.asarray(value)
        array = array.astype(np.float32 if array.dtype.kind == "f" else np.int64)
        graph.initializer.append(onnx.numpy_helper.from_array(array, name))
