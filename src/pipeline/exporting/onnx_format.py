"""A folder for ONNX Runtime and tokenizers. The graph holds the head and the offsets, and gives `score`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto
from tokenizers import Tokenizer

from pipeline.data.mentions import base_form
from pipeline.errors import InputError
from pipeline.exporting.formats import Format
from pipeline.exporting.parts import Parts
from pipeline.exporting.spellings import spellings
from pipeline.exporting.tokenizing import piece_tokenizer, word_tokenizer
from pipeline.files import read_json, write_json
from pipeline.models.checksums import checksums_of
from pipeline.models.encoder import Encoder
from pipeline.models.exported import GRAPH, TOKENIZERS, ExportedModel
from pipeline.models.frozen import FrozenModel
from pipeline.models.graphs.bert import array_of
from pipeline.models.graphs.builder import Graph
from pipeline.models.graphs.encoders import add_mean_pooled, add_sentence_encoder
from pipeline.models.head import LAYERS
from pipeline.models.known_encoder import load_known_encoder
from pipeline.models.transformer import TransformerModel

USAGE = """\
import json
from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

folder = Path("FOLDER")
about = json.loads((folder / "model.json").read_text(encoding="utf-8"))
tokenizers = {name: Tokenizer.from_file(str(folder / file)) for name, file in about["inputs"].items()}
options = onnxruntime.SessionOptions()
options.add_session_config_entry("session.x64quantprecision", "1")  # for int8 on a CPU without VNNI
session = onnxruntime.InferenceSession(folder / "model.onnx", options)


def score(text):
    feed = {name: [tokenizer.encode(text).ids or [0]] for name, tokenizer in tokenizers.items()}
    feed["attention_mask"] = [[1] * len(feed["input_ids"][0])]
    return float(session.run(["score"], feed)[0][0])


print(score("You are an idiot") >= about["threshold"])
"""


class OnnxFormat(Format):
    library, usage = "onnx", USAGE

    def __init__(self, parts: Parts, int8: bool) -> None:
        super().__init__(parts, int8)
        if isinstance(parts.network, FrozenModel) and parts.network.source["precision"] == "int8" and not int8:
            raise InputError(
                "This model learnt from int8 embeddings, which a float32 graph would not give. Add --int8."
            )

    def write(self, folder: Path, threshold: float, facts: Mapping[str, Any]) -> None:
        graph, network = Graph(self.int8), self.parts.network
        logits, pieces = (
            self._frozen(graph, network) if isinstance(network, FrozenModel) else self._tuned(graph, network)
        )
        tokenizers = {"input_ids": pieces}
        if self.parts.shift:
            shift, tokenizers["word_ids"] = self._offsets(graph)
            logits = graph.add("Add", logits, shift)
        # As 1 / (1 + exp(-x)), since ONNX Runtime's Sigmoid is coarse near 0, where a threshold may lie.
        odds_against = graph.add("Exp", graph.add("Neg", graph.add("Squeeze", logits, np.array([1]))))
        score = graph.add("Reciprocal", graph.add("Add", odds_against, np.array(1.0)))
        (folder / GRAPH).write_bytes(graph.model("score", score, ["texts"]))
        for name, tokenizer in tokenizers.items():
            tokenizer.save(str(folder / TOKENIZERS[name]), pretty=False)
        own = {"kind": ExportedModel.kind, "int8": self.int8, "inputs": {name: TOKENIZERS[name] for name in tokenizers}}
        write_json(folder / "model.json", {**own, **facts, "threshold": threshold, "checksums": checksums_of(folder)})

    def set_threshold(self, folder: Path, threshold: float) -> None:
        write_json(folder / "model.json", read_json(folder / "model.json") | {"threshold": threshold})

    def notes(self, threshold: float) -> list[str]:
        in_batches = (
            "In int8 a score varies a little with the other texts of its batch, so it was checked one at a time."
        )
        return [f"Flag a comment whose score is {threshold:.6g} or more.", *[in_batches] * self.int8]

    def _tuned(self, graph: Graph, model: TransformerModel) -> tuple[str, Tokenizer]:
        network = model.network
        pieces = piece_tokenizer(network.tokenizer, network.max_tokens, self.parts.mask)
        pooled = add_mean_pooled(graph, network.pretrained)
        return graph.linear(pooled, array_of(network.head.weight).T, array_of(network.head.bias)), pieces

    def _frozen(self, graph: Graph, model: FrozenModel) -> tuple[str, Tokenizer]:
        # The model's own copy may have been rounded to bf16.
        encoder: Encoder = load_known_encoder({**model.source, "precision": "float32"}, model.encoder_folder, "cpu")
        values = add_sentence_encoder(graph, encoder.network)
        for layer in LAYERS:
            values = graph.linear(values, model.layers[f"{layer}.weight"], model.layers[f"{layer}.bias"])
            values = values if layer == LAYERS[-1] else graph.add("Relu", values)
        return values, piece_tokenizer(encoder.network.tokenizer, encoder.token_limit, self.parts.mask, encoder.prompt)

    def _offsets(self, graph: Graph) -> tuple[str, Tokenizer]:
        """The group guesser: a word counts once, however often and in whichever forms it stands in the text."""
        assert self.parts.shift
        guesser = self.parts.shift.guesser
        row_of = {word: row for row, word in enumerate(guesser.weights, 1)}
        words = spellings(row_of, guesser.language)
        rows = np.array([0, *(row_of[base_form(guesser.language)(word)] for word in words)])
        found = graph.add("Gather", rows, graph.input("word_ids", "words"))
        size = graph.add("Concat", graph.add("Shape", found, end=1), np.array([len(row_of) + 1]), axis=0)
        counted = graph.add("Cast", graph.add("Sign", found), to=TensorProto.FLOAT)
        present = graph.add("ScatterElements", graph.add("ConstantOfShape", size), found, counted, axis=1)
        weights = np.array([[0.0] * len(guesser.groups), *guesser.weights.values()])
        chances = graph.add("Sigmoid", graph.linear(present, weights, np.array(guesser.intercepts, float)))
        shift = graph.add("MatMul", chances, np.array(self.parts.shift.offsets, float)[:, None])
        return shift, word_tokenizer(words, self.parts.mask)
