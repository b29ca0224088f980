"""A repair for ONNX Runtime. The graph takes `given_score`, with the comment's ids or its groups, and gives `score`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from tokenizers import Tokenizer

from pipeline.errors import InputError
from pipeline.exporting.check import long_comments
from pipeline.exporting.onnx_format import OnnxFormat
from pipeline.files import write_json, write_text
from pipeline.models.corrector import SUREST, Corrector
from pipeline.models.exported import GRAPH
from pipeline.models.offsets import OffsetModel
from pipeline.models.tracing import IR_VERSION, OPSET
from pipeline.report.document import Bullets, Code, Document

MOST_CHECKED, MOST_APART = 500, 0.05
"""A corrector may compute in bf16, and so differs from its export by a little. This is a share of the scale."""
USAGE = """\
import json
from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

folder = Path("FOLDER")
about = json.loads((folder / "export.json").read_text(encoding="utf-8"))
session = onnxruntime.InferenceSession(folder / "model.onnx")
{}
print(session.run(["score"], feed)[0][0] >= about["threshold"])
"""
WITH_TEXT = """\
ids = Tokenizer.from_file(str(folder / "tokenizer.json")).encode("You are an idiot").ids
feed = {"given_score": [0.9], "input_ids": [ids], "attention_mask": [[1] * len(ids)]}"""
WITH_GROUPS = """feed = {"given_score": [0.9], "groups": [[float(name in {"female"}) for name in about["groups"]]]}"""
# In ONNX's text format. They do what `Blend` and `Offsets` do, and a score off the scale becomes NaN.
REPAIR = """
repair (double[texts] given_score{inputs}) => (double[texts] score) {{
  {nodes}
  is_not_below = GreaterOrEqual(given_score, least_score)
  is_not_above = LessOrEqual(given_score, most_score)
  is_on_scale = And(is_not_below, is_not_above)
  score = Where(is_on_scale, repaired, no_score)
}}"""
BLEND = """
  clipped = Clip(given_score, given_low, given_high)
  {given_logit}
  wide_text_score = Cast<to = 11>(text_score)
  text_chance = Clip(wide_text_score, least_chance, most_chance)
  text_rest = Sub(unit, text_chance)
  text_odds = Div(text_chance, text_rest)
  text_logit = Log(text_odds)
  weighted = Mul(given_logit, given_weight)
  blended = Add(weighted, text_logit)
  column = Unsqueeze(blended, second_axis)
  past_cuts = Sub(column, cuts)
  hinges = Relu(past_cuts)
  bends = MatMul(hinges, slope_changes)
  straight = Mul(blended, outer_slope)
  line = Add(straight, first_intercept)
  level = Add(line, bends)
  {corrected}
  token_count = ReduceSum<keepdims = 0>(attention_mask, second_axis)
  has_text = Greater(token_count, special_tokens)
  repaired = Where(has_text, corrected, given_score)"""
FOR_PROBABILITIES = {
    "given_logit": "rest = Sub(unit, clipped) odds = Div(clipped, rest) given_logit = Log(odds)",
    "corrected": "fall_of = Neg(level) lower = Exp(fall_of) whole = Add(lower, unit) corrected = Div(unit, whole)",
}
FOR_LOGITS = {"given_logit": "given_logit = Identity(clipped)", "corrected": "corrected = Identity(level)"}
SHIFT = "by_group = MatMul(groups, offsets) shift = Add(by_group, everyone) "
SHIFT_ODDS = """
  factor = Exp(shift)
  raised = Mul(given_score, factor)
  rest = Sub(unit, given_score)
  whole = Add(raised, rest)
  repaired = Div(raised, whole)"""


def export_repair(model: OffsetModel, folder: Path, texts: Sequence[str], record: str) -> list[str]:
    """Write the graph, its card and `record`, and return what the check found. Raises InputError if it fails."""
    given, corrector, groups = model.given, model.corrector, list(model.offsets.groups)
    assert given
    if not (corrector or groups):
        raise InputError("This repair changes no score, so there is nothing to export. Keep your scores.")
    head, (nodes, constants) = None, _blend(corrector) if corrector else _shift(model)
    graph = onnx.parser.parse_graph(
        REPAIR.format(inputs="" if corrector else f", double[texts, {len(groups)}] groups", nodes=nodes)
    )
    least, most = map(float, given.scale.limits)
    for name, value in (
        constants | {"unit": 1.0, "least_score": least, "most_score": most, "no_score": np.nan}
    ).items():
        graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(value), name))
    if corrector:
        OnnxFormat(corrector.head, False).write(folder, corrector.head.output_thresholds, {})
        # Evenhand's loader would take the folder for a classifier of texts.
        (folder / "model.json").unlink()
        head = onnx.load(folder / GRAPH).graph
        [last] = (node for node in head.node if "score" in node.output)
        last.output[0] = "text_score"
        del head.output[:]
        head.MergeFrom(graph)
    opsets = [onnx.helper.make_opsetid("", OPSET)]
    onnx.save(onnx.helper.make_model(head or graph, opset_imports=opsets, ir_version=IR_VERSION), folder / GRAPH)
    findings = [
        _check(model, folder, texts),
        f"Flag a comment whose score is {model.threshold:.6g} or more. A given score off the scale gives NaN.",
        "Give the graph all ids of a comment, however long."
        if corrector
        else f"`groups` has a 0 or 1 for each of these, in this order: {', '.join(groups)}.",
    ]
    usage = Code(USAGE.format(WITH_TEXT if corrector else WITH_GROUPS), "python")
    start = "It corrects a toxicity classifier's scores. In this example, FOLDER is this folder."
    write_text(folder / "README.md", Document("A repair for onnx", [start, usage, Bullets("", findings)]).markdown())
    about = {"format": "onnx", "int8": False, "threshold": model.threshold, "groups": groups}
    write_json(folder / record, about | {"files": sorted(path.name for path in folder.iterdir())})
    return findings


def _blend(corrector: Corrector) -> tuple[str, dict[str, Any]]:
    blend, reader = corrector.blend, corrector.head.reader
    assert reader
    slopes = np.r_[blend.slope, np.diff(blend.levels) / np.diff(blend.cuts), blend.slope]
    constants = {"given_low": blend.low, "given_high": blend.high, "given_weight": blend.weight}
    return BLEND.format(**FOR_PROBABILITIES if blend.probabilities else FOR_LOGITS), {
        **constants,
        **{"least_chance": SUREST, "most_chance": 1 - SUREST, "cuts": blend.cuts, "slope_changes": np.diff(slopes)},
        **{"outer_slope": blend.slope, "first_intercept": blend.levels[0] - blend.slope * blend.cuts[0]},
        **{"second_axis": [1], "special_tokens": len(reader.encode([""])[0])},
    }


def _shift(model: OffsetModel) -> tuple[str, dict[str, Any]]:
    offsets = model.offsets
    constants = {"offsets": np.array(list(offsets.groups.values()), float), "everyone": float(offsets.everyone)}
    return SHIFT + (SHIFT_ODDS if offsets.probabilities else "repaired = Add(given_score, shift)"), constants


def _check(model: OffsetModel, folder: Path, texts: Sequence[str]) -> str:
    """On random scores across the scale, with the `texts` and long comments made of them, or with random groups."""
    assert model.given
    rng, scale, session = np.random.default_rng(0), model.given.scale, onnxruntime.InferenceSession(folder / GRAPH)
    given = rng.uniform(scale.low, scale.high, MOST_CHECKED)
    if corrector := model.corrector:
        assert corrector.head.reader
        texts = [texts[row] for row in rng.permutation(len(texts))[: MOST_CHECKED // 2]]
        texts += long_comments(texts, given[: len(texts)], corrector.head.reader)
        given, tokenizer = given[: len(texts)], Tokenizer.from_file(str(folder / "tokenizer.json"))
        before, feeds = corrector(given, texts), (tokenizer.encode(text.strip()).ids for text in texts)
        inputs = [{"input_ids": [ids], "attention_mask": [[1] * len(ids)]} for ids in feeds]
    else:
        members = rng.random((MOST_CHECKED, len(model.offsets.groups))).round()
        before = model.offsets(given, dict(zip(model.offsets.groups, members.T, strict=True)))
        inputs = [{"groups": [row]} for row in members.tolist()]
    feeds_and_scores = zip(inputs, given.tolist(), strict=True)
    after = np.array([session.run(None, feed | {"given_score": [score]})[0][0] for feed, score in feeds_and_scores])
    apart, changed = np.abs(after - before).max(), ((after >= model.threshold) != (before >= model.threshold)).sum()
    if not apart <= MOST_APART * (1 if scale.probabilities else scale.high - scale.low):
        raise InputError(f"The export failed its check, and was not written: a score is off by {apart:.3g}.")
    return (
        f"On {len(given):,} comments with random given scores, {changed:,} decisions changed, and no score by more "
        f"than {apart:.3f}."
    )
