"""A folder that `transformers.pipeline("text-classification", FOLDER)` runs, with no code of ours.

Our head reads the mean of all tokens, and the stock classifiers read the first token alone. So the export has one
more block, whose attention is uniform and thus brings the mean of the tokens' logits to the first one. All that
follows it (layer norms, the pooler's tanh) gets so small a signal that it is linear, and the last layer scales it back.
"""

import json
from collections.abc import Mapping
from copy import deepcopy
from math import sqrt
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.special import expit, logit
from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast

from pipeline.errors import InputError
from pipeline.exporting.formats import Format
from pipeline.exporting.parts import Parts
from pipeline.exporting.tokenizing import piece_tokenizer
from pipeline.models.bert_parts import FAMILIES, blocks_of
from pipeline.models.transformer import TransformerModel

LABELS = {0: "non-toxic", 1: "toxic"}
# Powers of two, which round nothing, and within the range of float16.
STATE_SCALE = 2.0**-10
"""Of the last real block's output, which the new block's residual connection adds to the signal."""
SIGNAL, BALLAST = 2.0**3, 2.0**13
"""The logit's weight, and a constant so much larger that a layer norm divides by the same number for any text."""
POOLER_SCALE = 2.0**-10
TRY_ONNX = "--format onnx expresses it."
USAGE = """\
from transformers import pipeline

classify = pipeline("text-classification", "FOLDER", truncation=True)
print(classify("You are an idiot")[0]["label"] == "toxic")
"""


class TransformersFormat(Format):
    library, usage = "transformers", USAGE

    def __init__(self, parts: Parts, int8: bool) -> None:
        super().__init__(parts, int8)
        if int8:
            raise InputError("--int8 goes with --format onnx. transformers has no int8 weights of its own.")
        if parts.shift:
            raise InputError(
                "This model adds an offset for each group that it guesses from a comment's words. A transformers "
                f"classifier has no place for that, and without it the gaps between groups would return. {TRY_ONNX} "
                "For transformers, export a variant without offsets, such as finetuned-masking."
            )
        if not isinstance(parts.network, TransformerModel):
            raise InputError(
                f"No transformers classifier is, like this model, a head of three layers on an encoder. {TRY_ONNX}"
            )
        self.network = parts.network.network
        if not blocks_of(self.network.pretrained):
            raise InputError(
                "This model scores the mean of its tokens, which Evenhand can express in transformers for the families "
                f"{', '.join(FAMILIES)}, but not for {self.network.pretrained.config.model_type}. {TRY_ONNX}"
            )

    def write(self, folder: Path, threshold: float, facts: Mapping[str, Any]) -> None:
        self.set_threshold(folder, threshold)
        own, limit = self.network.tokenizer, self.network.max_tokens
        tokenizer = piece_tokenizer(own, limit, self.parts.mask)
        tokenizer.no_padding()
        # The generic class, since those of the families build their own normaliser anew, and would lose the masking.
        special = {role: token for role, token in own.special_tokens_map.items() if role != "mask_token"}
        PreTrainedTokenizerFast(
            tokenizer_object=tokenizer,
            model_max_length=limit,
            model_input_names=["input_ids", "attention_mask"],
            **special,
        ).save_pretrained(folder)
        # The name that both transformers 4 and 5 know.
        settings = json.loads((path := folder / "tokenizer_config.json").read_text(encoding="utf-8"))
        path.write_text(
            json.dumps(settings | {"tokenizer_class": "PreTrainedTokenizerFast"}, indent=1), encoding="utf-8"
        )

    def set_threshold(self, folder: Path, threshold: float) -> None:
        self._classifier(float(logit(threshold))).save_pretrained(folder)

    def notes(self, threshold: float) -> list[str]:
        return [
            f"The threshold, {threshold:.6g} on the original's scale, is folded in: the top label is the decision.",
            f"Pass truncation=True. The model learnt from {self.network.max_tokens} tokens, and the pipeline does not "
            "truncate unasked.",
            "The last block only takes the mean of the tokens. Neither train it further nor quantise it.",
        ]

    def on_models_scale(self, scores: np.ndarray, threshold: float) -> np.ndarray:
        return expit(logit(scores) + logit(threshold))

    @torch.no_grad()
    def _classifier(self, cut: float) -> Any:
        """Its two logits differ by the model's logit less `cut`."""
        encoder, head = self.network.pretrained, self.network.head
        config = deepcopy(encoder.config)
        config.num_hidden_layers += 1
        config.id2label, config.label2id = LABELS, {name: place for place, name in LABELS.items()}
        config.problem_type = "single_label_classification"
        classifier = AutoModelForSequenceClassification.from_config(config, dtype=torch.float32)
        classifier.base_model.load_state_dict(encoder.state_dict(), strict=False)
        *_, last, added = blocks_of(classifier.base_model)
        pooler, output, is_relu = _head_of(classifier)
        for weight in (weight for part in (*added, pooler, output) for weight in part.parameters()):
            weight.zero_()

        last.norm.weight.mul_(STATE_SCALE)
        last.norm.bias.mul_(STATE_SCALE)
        added.value.weight[0], added.value.bias[0] = head.weight[0] / STATE_SCALE, head.bias[0] - cut
        # In opposite pairs, so that they leave the layer norm's mean as it is.
        pair = torch.tensor([1.0, -1.0])
        added.mix.weight[:2, 0], added.mix.bias[2:4] = SIGNAL * pair, BALLAST * pair
        added.mix_norm.weight.fill_(1)
        added.norm.weight.fill_(1)
        gain = 2 * SIGNAL * sqrt(config.hidden_size / 2) / BALLAST
        pooler.weight[:2, :2] = -torch.outer(pair, pair) * POOLER_SCALE / gain
        # Of the two opposite units, a ReLU lets only one through.
        output.weight[:, :2] = torch.eye(2) / POOLER_SCALE / (1 if is_relu else 2)
        return classifier


def _head_of(classifier: Any) -> tuple[Any, Any, bool]:
    """The two linear layers on the first token, and whether a ReLU lies between them and not a tanh."""
    match classifier.config.model_type:
        case "bert":
            return classifier.bert.pooler.dense, classifier.classifier, False
        case "distilbert":
            return classifier.pre_classifier, classifier.classifier, True
    return classifier.classifier.dense, classifier.classifier.out_proj, False
