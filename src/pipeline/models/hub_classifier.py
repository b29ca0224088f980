"""Someone else's transformers classifier."""

import logging
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification

from pipeline.models.base import Rows
from pipeline.models.classes import ToxicClasses, class_names
from pipeline.models.pretrained import Batcher, can_be_padded, load_tokenizer, load_weights, reader_of, token_limit
from pipeline.models.scorer import LabelledModel
from pipeline.models.windows import Reader, Windows
from pipeline.progress import progress
from pipeline.training.devices import choose_device

log = logging.getLogger(__name__)


class HubClassifier(LabelledModel):
    def __init__(
        self, folder: Path, name: str, device: str, toxic_class: str | None, activation: str | None = None
    ) -> None:
        role = "a text classifier with safetensors weights (no pickle is read)"
        network = load_weights(AutoModelForSequenceClassification, folder, role, use_safetensors=True)
        self._tokenizer, config = load_tokenizer(folder), network.config
        self._toxic = ToxicClasses.of(name, class_names(config), config.problem_type, toxic_class, activation)
        log.info("%s", self._toxic)
        self.labels, self.toxic_labels = self._toxic.labels, self._toxic.toxic_labels
        self._network = network.to(choose_device(device)).eval()
        padding = self._tokenizer.pad_token_id if can_be_padded(config, self._tokenizer) else None
        self._batches = Batcher(
            network.device,
            config.get_text_config().hidden_size,
            padding,
            self._tokenizer("a b c").get("token_type_ids"),
        )
        self._is_our_export = (folder / "export.json").is_file()

    @cached_property
    def reader(self) -> Reader:
        reader = reader_of(self._tokenizer, token_limit(self._tokenizer, self._network))
        if self._is_our_export:
            return reader
        return replace(reader, windows=None, keeps_end=self._tokenizer.truncation_side == "left")

    def notes(self) -> list[str]:
        return [str(self._toxic)]

    def score_outputs(self, rows: Rows) -> np.ndarray:
        windows: Windows | None = rows.windows
        if windows and self._toxic.activation == "none":
            windows = replace(windows, discount=0)  # It applies to probabilities.
        return self.reader.score(rows.texts, self._scores, windows).reshape(-1, len(self.labels))

    @torch.inference_mode()
    def _scores(self, passages: list[list[int]]) -> np.ndarray:
        scores = np.empty((len(passages), len(self.labels)))
        for rows, inputs in progress(self._batches(passages), "batches scored"):
            logits = self._network(**inputs).logits.cpu().double().numpy()
            scores[rows] = self._toxic.label_scores(self._toxic.activated(logits))
        return scores
