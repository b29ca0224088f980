"""The int8 export against transformers' pipeline and a stock ONNX export, on the same weights and comments."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
import pandas as pd
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer, pipeline

import evenhand
from pipeline.models.exported import usable_cores

ROWS, SINGLES, STOCK_BATCH, ROUNDS = 1000, 300, 32, 3


def best_seconds(*works: Callable[[], object]) -> list[float]:
    """In turns, so that a busy spell of the machine hits all sides."""
    return np.min([[seconds(work) for work in works] for _ in range(ROUNDS)], axis=0).tolist()


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def stock_classifier(model: Path, folder: Path) -> None:
    """The model's network as a stock classifier, without its masking or offsets."""
    [encoder] = (path.parent for path in model.rglob("config.json"))
    AutoModelForSequenceClassification.from_pretrained(encoder).save_pretrained(folder)
    AutoTokenizer.from_pretrained(encoder, model_max_length=128).save_pretrained(folder)


def stock_onnx(folder: Path) -> Callable[[list[str]], object]:
    tokenizer, network = (
        AutoTokenizer.from_pretrained(folder),
        AutoModelForSequenceClassification.from_pretrained(folder),
    )
    options = {"padding": True, "truncation": True, "return_token_type_ids": False}
    example = dict(tokenizer(["one", "two words", "and three more"], return_tensors="pt", **options))
    free = {name: {0: torch.export.Dim.DYNAMIC, 1: torch.export.Dim.DYNAMIC} for name in example}
    torch.onnx.export(network.eval(), (), folder / "stock.onnx", kwargs=example, dynamic_shapes=free, verbose=False)
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = usable_cores()
    session = onnxruntime.InferenceSession(folder / "stock.onnx", settings)

    def score(texts: list[str]) -> object:
        batches = (texts[start : start + STOCK_BATCH] for start in range(0, len(texts), STOCK_BATCH))
        return [session.run(None, dict(tokenizer(batch, return_tensors="np", **options))) for batch in batches]

    return score


def one_line(model: Path) -> None:
    command = [Path(sys.executable).with_name("evenhand"), "predict", model, "--lines"]
    subprocess.run(command, input=b"You are an idiot\n", capture_output=True, check=True)


def measure(comments: Path, model: Path) -> list[dict]:
    """`model` is a fine-tuned one, where `evenhand train` left it."""
    texts = pd.read_csv(comments, keep_default_na=False)["comment_text"].sample(ROWS, random_state=0).tolist()
    with tempfile.TemporaryDirectory() as name:
        stock, exported = Path(name) / "stock", evenhand.export(model, Path(name) / "int8", int8=True).folder
        stock_classifier(model, stock)
        classify = pipeline("text-classification", str(stock), device="cpu", truncation=True)
        in_onnx, ours = stock_onnx(stock), evenhand.load(exported)
        same = (ours.predict(texts)["flagged"] == evenhand.predict(model, texts)["flagged"]).mean()
        piped, traced, own = best_seconds(lambda: classify(texts), lambda: in_onnx(texts), lambda: ours.predict(texts))
        singles = [
            np.min([[seconds(score, [text]) for text in texts[:SINGLES]] for _ in range(ROUNDS)], axis=0)
            for score in (classify, ours.predict)
        ]
        starts = best_seconds(lambda: one_line(model), lambda: one_line(exported))
    rows = [
        (f"scoring {ROWS:,} comments", piped, own, f"transformers' pipeline; {same:.1%} of decisions unchanged"),
        (f"scoring {ROWS:,} comments", traced, own, f"a stock float32 ONNX export, batches of {STOCK_BATCH}"),
        *(
            (f"one comment, percentile {share}", *np.percentile(singles, share, axis=1), "transformers' pipeline")
            for share in (50, 99)
        ),
        ("`evenhand predict` on one line", *starts, "the same command on the model in torch"),
    ]
    return [dict(zip(("work", "baseline_seconds", "our_seconds", "note"), row, strict=True)) for row in rows]
