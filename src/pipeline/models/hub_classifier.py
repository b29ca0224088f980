"""Someone else's transformers classifier."""

import logging
from functools import cached_property

import numpy as np
from safetensors import SafetensorError

from pipeline.data.hub import fetch_model
from pipeline.errors import InputError
from pipeline.models.base import Model, Rows
from pipeline.models.classes import ToxicClasses
from pipeline.models.pretrained import LOADING, reach_of, require_vocabulary, token_limit
from pipeline.models.reach import Reach

TEXTS_PER_BATCH = 16
log = logging.getLogger(__name__)


class HubClassifier(Model):
    def __init__(self, name: str, device: str, toxic_class: str | None, activation: str | None = None) -> None:
        folder = fetch_model(name, pickles=False).folder
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        from pipeline.training.devices import choose_device

        try:
            model, loading = AutoModelForSequenceClassification.from_pretrained(
                folder, use_safetensors=True, output_loading_info=True, **LOADING
            )
        except (OSError, ValueError, SafetensorError) as error:
            raise InputError(
                f"{name} did not load as a text classifier with safetensors weights (no pickle is read): {error}"
            ) from error
        if loading["missing_keys"]:
            raise InputError(f"{name} has no trained classification head, so its scores would be random.")
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        except Exception as error:  # Each tokenizer fails in its own way where a file is missing.
            raise InputError(f"{name} lacks its tokenizer's files, or they did not load: {error}") from error
        require_vocabulary(self._tokenizer, name)
        config = model.config
        classes = [config.id2label[place] for place in range(config.num_labels)]
        self._toxic = ToxicClasses.of(name, classes, config.problem_type, toxic_class, activation)
        log.info("%s", self._toxic)
        self._model = model.to(choose_device(device)).eval()
        self._max_length = token_limit(self._tokenizer, config.get_text_config())
        # GPT-2 and its kin find a text's end by the config's pad token, and count positions from the left edge.
        pad = getattr(config.get_text_config(), "pad_token_id", None)
        self._pads = pad is not None and pad == self._tokenizer.pad_token_id and self._tokenizer.padding_side == "right"

    @cached_property
    def reach(self) -> Reach | None:
        return reach_of(self._tokenizer, self._max_length)

    def notes(self) -> list[str]:
        return [str(self._toxic)]

    def score(self, rows: Rows) -> np.ndarray:
        import torch

        texts = rows.texts
        order, size = np.argsort([len(text) for text in texts], kind="stable"), TEXTS_PER_BATCH if self._pads else 1
        scores = np.empty(len(texts))
        for batch in np.split(order, range(size, len(order), size)):
            tokens = self._tokenizer(
                [texts[row] for row in batch],
                padding=self._pads,
                truncation=True,
                max_length=self._max_length,
                return_tensors="pt",
            )
            with torch.inference_mode():
                logits = self._model(**tokens.to(self._model.device)).logits
            scores[batch] = self._toxic.scores(logits.cpu().double().numpy())
        return scores
