"""Exports against transformers' pipeline and ONNX Runtime's own optimiser and quantiser, on the same model."""

import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
import pandas as pd
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from transformers import AutoModelForSequenceClassification, AutoTokenizer, pipeline

import evenhand
from pipeline.models.exported import usable_cores

ROWS, ROWS_PER_TURN, SINGLES, STOCK_BATCH = 1000, 250, 150, 16
Score = Callable[[list[str]], object]


def in_turns(sides: Mapping[str, Score], parts: list[list[str]]) -> pd.DataFrame:
    """Seconds for each part and side. They take turns, so that a busy spell of the machine hits all."""
    seconds = np.empty((len(parts), len(sides)))
    for turn, side in np.ndindex(seconds.shape):
        start = time.perf_counter()
        list(sides.values())[side](parts[turn])
        seconds[turn, side] = time.perf_counter() - start
    return pd.DataFrame(seconds, columns=list(sides))


def stock_int8(classifier: Path, folder: Path) -> tuple[Callable[..., object], int]:
    """A scoring function, and in how many layers the optimiser fused the attention."""
    tokenizer = AutoTokenizer.from_pretrained(classifier, model_max_length=128)
    network = AutoModelForSequenceClassification.from_pretrained(classifier, attn_implementation="eager").eval()
    encode = partial(tokenizer, padding=True, truncation=True, return_token_type_ids=False)
    example = dict(encode(["one", "two words", "and three more"], return_tensors="pt"))
    # The optimiser's patterns are those of torch's older exporter.
    shapes = {"input_names": list(example), "dynamic_axes": {name: {0: "texts", 1: "tokens"} for name in example}}
    torch.onnx.export(network, tuple(example.values()), folder / "stock.onnx", dynamo=False, opset_version=17, **shapes)
    sizes = network.config.num_attention_heads, network.config.hidden_size
    optimized = optimize_model(str(folder / "stock.onnx"), "bert", *sizes)
    quantize_dynamic(optimized.model, folder / "int8.onnx", reduce_range=True, extra_options={"DefaultTensorType": 1})
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = usable_cores()
    settings.add_session_config_entry("session.force_spinning_stop", "1")
    session = onnxruntime.InferenceSession(folder / "int8.onnx", settings)

    def score(texts: list[str], size: int) -> object:
        texts = sorted(texts, key=len)
        batches = (texts[start : start + size] for start in range(0, len(texts), size))
        return [session.run(None, dict(encode(batch, return_tensors="np"))) for batch in batches]

    return score, optimized.get_fused_operator_statistics()["Attention"]


def measure(comments: Path, model: Path, exports: list[Path], rows: int | None = None) -> list[dict]:
    """`model` is a fine-tuned one, and `exports` were made from it."""
    texts = pd.read_csv(comments, keep_default_na=False)["comment_text"].sample(rows or ROWS, random_state=0).tolist()
    [classifier] = (path.parent for path in model.rglob("config.json"))
    classify = pipeline("text-classification", str(classifier), device="cpu", truncation=True, max_length=128)
    with tempfile.TemporaryDirectory() as folder:
        in_int8, fused = stock_int8(classifier, Path(folder))
    stock = {
        "transformers' pipeline": classify,
        "the pipeline, in sorted batches": lambda part: classify(sorted(part, key=len), batch_size=STOCK_BATCH),
        f"ONNX Runtime's int8, {fused} attentions fused, one by one": partial(in_int8, size=1),
        "ONNX Runtime's int8, in sorted batches": partial(in_int8, size=STOCK_BATCH),
    }
    ours = {export.name: evenhand.load(export).predict for export in exports}
    in_turns(stock | ours, [texts[:4]])
    parts = [texts[start : start + ROWS_PER_TURN] for start in range(0, len(texts), ROWS_PER_TURN)]
    batch = in_turns(stock | ours, parts).sum()
    # A side scores many in a row, since its weights would otherwise leave the cache after each.
    single = {
        name: in_turns({name: score}, [[text] for text in texts[:SINGLES]])[name].median()
        for name, score in ({"transformers' pipeline": classify} | ours).items()
    }
    return [
        {"work": f"{work}, {own}", "baseline_seconds": seconds[other], "our_seconds": seconds[own], "note": other}
        for own in ours
        for work, seconds in ((f"scoring {len(texts):,} comments", batch), ("one comment, median", single))
        for other in stock
        if other in seconds
    ]
