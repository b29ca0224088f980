"""An epoch of fine-tuning, against a stock transformers loop on the same encoder, rows and batch size."""

import time
from pathlib import Path

import pandas as pd
import torch
from torch.utils.data import DataLoader
from transformers import AutoModelForSequenceClassification, AutoTokenizer, DataCollatorWithPadding

from pipeline.data.hub import fetch_model
from pipeline.methods.backbones.finetuned import EncoderLearner
from pipeline.methods.base import Run
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Rows
from pipeline.settings.languages import get_language
from pipeline.settings.toxicity import Finetuning
from pipeline.training import loop
from pipeline.training.devices import choose_device, has_fast_bf16
from pipeline.training.objective import Objective

SETTINGS = Finetuning(epochs=1)
VALIDATION_ROWS = 32


def stock_seconds(folder: str, rows: Rows, device: torch.device) -> float:
    """As transformers' guide to text classification trains: float32, shuffled batches, padded to their longest."""
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder, num_labels=2).to(device).train()
    examples = [
        {**tokenizer(text, truncation=True, max_length=SETTINGS.max_tokens), "label": int(label)}
        for text, label in zip(rows.texts, rows.cohort.labels, strict=True)
    ]
    optimizer = torch.optim.AdamW(model.parameters(), SETTINGS.learning_rate, fused=True)
    start = time.perf_counter()
    for batch in DataLoader(examples, SETTINGS.batch_size, True, collate_fn=DataCollatorWithPadding(tokenizer)):
        loss = model(**batch.to(device)).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
    loss.item()  # waits for a GPU
    return time.perf_counter() - start


def our_seconds(folder: str, rows: Rows, device: torch.device, precision: str) -> float:
    few = slice(VALIDATION_ROWS)
    validation = Rows(rows.texts[few], rows.cohort.take(few))
    run = Run(0, device, None, encoder_folder=folder)
    learner = EncoderLearner(Objective(), SETTINGS.replace(precision=precision), rows, validation, run)
    start = time.perf_counter()
    loop.train(learner, run.seed)
    return time.perf_counter() - start


def measure(comments: Path, rows: int | None = None, device: str = "auto") -> list[dict]:
    table = pd.read_csv(comments, keep_default_na=False).sample(frac=1, random_state=0)[:rows]
    labels = table["target"].to_numpy() >= 0.5
    sample = Rows(table["comment_text"].tolist(), Cohort(labels, {"all": labels | ~labels}, {"any": ("all",)}))
    folder, chosen = fetch_model(get_language().encoder).folder, choose_device(device)
    stock = stock_seconds(folder, sample, chosen)
    precisions = ({"bf16": "auto"} if has_fast_bf16(chosen) else {}) | {"float32": "float32"}
    ours = {name: our_seconds(folder, sample, chosen, setting) for name, setting in precisions.items()}
    return [
        {
            "work": f"fine-tuning on {len(table):,} comments",
            "baseline_seconds": stock,
            "our_seconds": seconds,
            "note": f"{chosen.type}, {name}; {len(table) / seconds:.0f} rows a second against {len(table) / stock:.0f}",
        }
        for name, seconds in ours.items()
    ]
