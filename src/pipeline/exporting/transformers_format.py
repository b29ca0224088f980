"""A stock transformers classifier, with the threshold folded into its last layer and masking in its tokenizer."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.special import expit, logit
from transformers import PreTrainedTokenizerFast

from pipeline.errors import InputError
from pipeline.exporting.formats import Format, Thresholds
from pipeline.exporting.tokenizing import piece_tokenizer
from pipeline.models.base import Model
from pipeline.models.transformer import TransformerModel

LABELS = {0: "non-toxic", 1: "toxic"}
TRY_ONNX = "--format onnx expresses it."
WINDOWS = """\
import math

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

tokenizer = AutoTokenizer.from_pretrained("FOLDER")
model = AutoModelForSequenceClassification.from_pretrained("FOLDER")
limit, lead, trail, size, step = (model.config.windows[key] for key in ("limit", "lead", "trail", "tokens", "step"))


@torch.no_grad()
def score(text):
    ids = tokenizer(text, verbose=False).input_ids
    head, body, tail = ids[:lead], ids[lead : len(ids) - trail], ids[len(ids) - trail :]
    starts = range(0, len(body) - size + step, step) if len(ids) > limit else []
    parts = [body[: limit - lead - trail], *(body[start : start + size] for start in starts)]
    logits = torch.cat([model(torch.tensor([head + part + tail])).logits for part in parts])
    logits[1:] -= model.config.windows["discount"] * math.log(len(starts) or 1)
"""
USAGE = f"""{WINDOWS}\
    return float(logits[:, 1].max().sigmoid())


print(score("You are an idiot") >= 0.5)
"""
USAGE_FOR_LABELS = f"""{WINDOWS}\
    return {{label: float(logits[:, place].max().sigmoid()) for label, place in model.config.label2id.items()}}


print([label for label, value in score("You are an idiot").items() if value >= 0.5])
"""


class TransformersFormat(Format):
    library, usage, usage_for_labels = "transformers", USAGE, USAGE_FOR_LABELS

    def __init__(self, model: Model, int8: bool) -> None:
        super().__init__(model, int8)
        if int8:
            raise InputError("--int8 goes with --format onnx. transformers has no int8 weights of its own.")
        if self.with_offsets:
            raise InputError(
                "This model adds an offset for each group that it guesses from a comment's words. A transformers "
                f"classifier has no place for that, and without it the gaps between groups would return. {TRY_ONNX} "
                "For transformers, export a variant without offsets, such as finetuned-masking."
            )
        if not isinstance(self.model, TransformerModel):
            raise InputError(
                f"No transformers classifier is, like this model, a head of three layers on an encoder. {TRY_ONNX}"
            )
        self.network = self.model.network
        if not self.network.head_name:
            raise InputError(
                f"This model scores the mean of its tokens, which no transformers classifier does. {TRY_ONNX} "
                "For transformers, train it again with this release, on an encoder such as BERT or RoBERTa."
            )

    def write(self, folder: Path, thresholds: Thresholds, facts: Mapping[str, Any]) -> None:
        self.set_thresholds(folder, thresholds)
        network = self.network
        tokenizer = piece_tokenizer(network.tokenizer, self.mask, network.prefix)
        tokenizer.no_padding()
        # The generic class, since those of the families build their own normaliser anew, and would lose the masking.
        special = {role: token for role, token in network.tokenizer.special_tokens_map.items() if role != "mask_token"}
        PreTrainedTokenizerFast(
            tokenizer_object=tokenizer,
            model_max_length=network.max_tokens,
            model_input_names=["input_ids", "attention_mask"],
            **special,
        ).save_pretrained(folder)
        # The name that both transformers 4 and 5 know.
        settings = json.loads((path := folder / "tokenizer_config.json").read_text(encoding="utf-8"))
        path.write_text(
            json.dumps(settings | {"tokenizer_class": "PreTrainedTokenizerFast"}, indent=1), encoding="utf-8"
        )

    @torch.no_grad()
    def set_thresholds(self, folder: Path, thresholds: Thresholds) -> None:
        """Each logit is the model's less that of its threshold. A lone one gets a 0 before it, for a softmax."""
        classifier = self.network.as_classifier()
        last = classifier.get_submodule(self.network.head_name)
        last.bias -= torch.tensor(logit(list(thresholds.values())), dtype=last.bias.dtype)
        if len(thresholds) == 1:
            for part in (last.weight, last.bias):
                part.data = torch.cat([torch.zeros_like(part), part])
            labels = {"id2label": LABELS, "label2id": {name: place for place, name in LABELS.items()}}
            classifier.config.update(labels | {"problem_type": "single_label_classification"})
        classifier.config.windows = self.network.reader.describe()
        classifier.save_pretrained(folder)

    def notes(self, thresholds: Thresholds) -> list[str]:
        threshold, *labels = thresholds.values()
        folded = f"The threshold, {threshold:.6g} on the original's scale, is folded in: the top label is the decision."
        return [
            "Each threshold is folded in: a label applies from a score of 0.5." if labels else folded,
            f"transformers' pipeline, with truncation=True, reads only the first {self.network.max_tokens} tokens. The "
            "example on the card and `evenhand predict` read a comment to its end, as the model does.",
        ]

    def on_models_scale(self, scores: np.ndarray, thresholds: Thresholds) -> np.ndarray:
        return expit(logit(scores) + logit(list(thresholds.values())))
