"""A transformer that was trained end to end. Its folder is that of a stock classifier with one logit, "toxic".

With an output for each label, the first logit is "any", and the labels' follow.
Where a family has no classifier that we can train, a linear head reads the mean of the tokens' states, as in all models
of format 1. The folder then holds encoder/ and head.safetensors.
"""

import logging
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.errors import InputError
from pipeline.models.base import ANY, Model, Rows
from pipeline.models.classes import ToxicClasses, class_names
from pipeline.models.pretrained import (
    Batcher,
    can_be_padded,
    load_config,
    load_tokenizer,
    load_weights,
    reader_of,
    token_limit,
)
from pipeline.models.windows import Reader, Windows, chunks
from pipeline.progress import progress
from pipeline.training.devices import choose_device, has_fast_bf16, prefers_plain_attention

BERT_LIKE = ("bert", "roberta", "xlm-roberta", "electra")
log = logging.getLogger(__name__)


class Tokens(NamedTuple):
    ids: Tensor
    """Shape (rows, the most tokens of any row), with -1 past each row's end."""
    lengths: np.ndarray


class Transformer(nn.Module):
    """`pretrained` gives a text's features, and `head` the main logit and one for each of `labels`.

    `prefix` goes before each text.
    """

    def __init__(
        self,
        folder: str | Path,
        max_tokens: int,
        precision: str,
        device: torch.device,
        prefix: str = "",
        mean_pooled: bool = False,
        labels: Sequence[str] = (),
    ) -> None:
        from transformers import AutoModel

        super().__init__()
        self.tokenizer, self.labels = load_tokenizer(folder), tuple(labels)
        self.head_name: str | None = None
        """Where `head` belongs in the stock classifier. None if it reads the mean of the tokens."""
        if not mean_pooled and (classifier := _split_classifier(folder, self.tokenizer, self.labels)):
            self.pretrained, self.head, self.head_name = classifier
        else:
            self.pretrained = load_weights(AutoModel, folder, "a transformers encoder", needs_head=False)
            self.head = nn.Linear(self.pretrained.config.hidden_size, 1 + len(labels))
        self.max_tokens = min(max_tokens, token_limit(self.tokenizer, self.pretrained, max_tokens))
        self.reader = reader_of(self.tokenizer, self.max_tokens, prefix)
        self.precision, self.device, self.prefix = precision, device, prefix
        self.in_bf16 = precision == "auto" and has_fast_bf16(device)
        # Scoring takes the kernel of training, so that a saved model rounds as it did when its threshold was set.
        if self.in_bf16 and device.type == "cpu" and prefers_plain_attention(self.max_tokens, backwards=True):
            self.pretrained.set_attn_implementation("eager")
        if self.head_name and self.layers:
            self.layers[-1].attention.output.register_forward_pre_hook(_first_token_only)
        self.to(device)

    @property
    def layers(self) -> Sequence[Any]:
        """Empty for a family whose layers are not laid out as BERT's."""
        return self.pretrained.base_model.encoder.layer if self.pretrained.config.model_type in BERT_LIKE else ()

    def tokenize(self, texts: Sequence[str]) -> Tokens:
        """For training, which reads the start of each text."""
        ids = np.full((len(texts), self.max_tokens), -1, np.int32)
        for row, start in zip(
            ids, (start for chunk in chunks(texts) for start in self.reader.starts(chunk)), strict=True
        ):
            row[: len(start) or 1] = start or 0
        return Tokens(torch.from_numpy(ids).to(self.device), (ids >= 0).sum(1))

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.in_bf16)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """Each row's main logit and its features."""
        logits, features = self.outputs(ids)
        return logits[:, 0], features

    def outputs(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """Each row's logits, with the main one first, and its features."""
        real = ids >= 0
        inputs = {"input_ids": ids.where(real, self.tokenizer.pad_token_id or 0).long(), "attention_mask": real.long()}
        network = self.pretrained.get_encoder() if self.pretrained.config.is_encoder_decoder else self.pretrained
        with self.autocast():
            output = network(**inputs)[0].float()
        with torch.autocast(self.device.type, enabled=False):
            features = output if self.head_name else (output * real[..., None]).sum(1) / real.sum(1, keepdim=True)
            return self.head(features), features

    def score(self, texts: Sequence[str], windows: Windows | None = None) -> np.ndarray:
        return self.score_outputs(texts, windows)[:, 0]

    def score_outputs(self, texts: Sequence[str], windows: Windows | None = None) -> np.ndarray:
        scores = self.reader.score(texts, lambda ids: self._run(ids)[0].double().sigmoid().numpy(), windows)
        return scores.reshape(len(texts), self.head.out_features)

    def features(self, texts: Sequence[str]) -> np.ndarray:
        """What the head reads of each text's start."""
        return np.concatenate([self._run(self.reader.starts(chunk))[1].numpy() for chunk in chunks(texts)])

    @torch.no_grad()
    def _run(self, passages: list[list[int]]) -> tuple[Tensor, Tensor]:
        """The logits and the features, on the CPU."""
        logits = torch.empty(len(passages), self.head.out_features, device=self.device)
        features = torch.empty(len(passages), self.head.in_features, device=self.device)
        batches = Batcher(self.device, self.head.in_features, padding=-1)(passages)
        # One context for all batches, so that the weights are cast once.
        with self.eval().autocast():
            for rows, inputs in progress(batches, "batches scored"):
                logits[rows], features[rows] = self.outputs(inputs["input_ids"])
        return logits.cpu(), features.cpu()

    def as_classifier(self) -> Any:
        """A stock transformers classifier whose logits are this network's. For one that has a `head_name`."""
        classifier = deepcopy(self.pretrained)
        classifier.set_submodule(self.head_name, deepcopy(self.head))
        names = dict(enumerate([ANY, *self.labels] if self.labels else ["toxic"]))
        classifier.config.update({"id2label": names, "label2id": {name: place for place, name in names.items()}})
        classifier.config.problem_type, classifier.num_labels = "multi_label_classification", len(names)
        return classifier


def _first_token_only(_: nn.Module, states: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    """A classifier reads no other, so the work on those can end with the last attention."""
    return tuple(state[:, :1] for state in states)


def _split_classifier(folder: str | Path, tokenizer: Any, labels: Sequence[str]) -> tuple[Any, nn.Linear, str] | None:
    """A classifier less its last layer; that layer, with a logit of toxicity and one a label; and its name."""
    from transformers import MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING, AutoModelForSequenceClassification

    config = load_config(folder)
    has_head = any(name.endswith("ForSequenceClassification") for name in config.architectures or ())
    classifier = None
    if type(config) in MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING and can_be_padded(config, tokenizer):
        classifier = load_weights(AutoModelForSequenceClassification, folder, "an encoder", needs_head=has_head)
        *_, (name, last) = ((name, part) for name, part in classifier.named_modules() if isinstance(part, nn.Linear))
    if classifier is None or last.bias is None or last.out_features != config.num_labels:
        if has_head:
            log.warning("The head of a %s classifier cannot be trained here, so it gets a new one.", config.model_type)
        return None
    classifier.set_submodule(name, nn.Identity())
    head = nn.Linear(last.in_features, 1 + len(labels))
    if has_head:
        with torch.no_grad():
            for output, mix in _kept_logits(folder, config, labels).items():
                weights = torch.tensor(mix, dtype=torch.float32)[None]
                head.weight[output], head.bias[output] = (weights @ last.weight)[0], (weights @ last.bias)[0]
    return classifier, head, name


def _kept_logits(folder: str | Path, config: Any, labels: Sequence[str]) -> dict[int, np.ndarray]:
    """For each of our outputs that a trained classifier has already, the weights on that classifier's logits."""
    classes, kept = class_names(config), {}
    if config.problem_type == "multi_label_classification":
        outputs = enumerate([ANY, *labels])
        kept = {output: np.eye(len(classes))[classes.index(name)] for output, name in outputs if name in classes}
    try:
        if 0 not in kept:
            kept[0] = ToxicClasses.of(str(folder), classes, config.problem_type).logit_weights(len(classes))
    except InputError:
        log.warning("The classes of %s do not say which is toxic, so it gets a new last layer.", folder)
    return kept


@dataclass
class TransformerModel(Model):
    kind = "transformer"
    network: Transformer
    source: Mapping[str, str]
    """The name and revision of the encoder that it began as."""

    def __post_init__(self) -> None:
        self.label_thresholds = dict.fromkeys(self.network.labels, self.threshold)

    @property
    def reader(self) -> Reader:
        return self.network.reader

    def score(self, rows: Rows) -> np.ndarray:
        return self.network.score(rows.texts, rows.windows)

    def score_outputs(self, rows: Rows) -> np.ndarray:
        if not self.network.labels:
            return super().score_outputs(rows)
        return self.network.score_outputs(rows.texts, rows.windows)

    def notes(self) -> list[str]:
        return [
            f"It is {self.source['name']} (revision {self.source['revision']}), fine-tuned. That model's licence "
            f"applies to the weights in this folder. A comment of over {self.network.max_tokens} tokens is read to its "
            "end, in windows."
        ]

    def write(self, folder: Path) -> dict[str, Any]:
        network = self.network
        if network.head_name:
            network.as_classifier().save_pretrained(folder)
        else:
            network.pretrained.save_pretrained(folder / "encoder")
            head = {name: tensor.cpu().numpy() for name, tensor in network.head.state_dict().items()}
            write_arrays(folder / "head.safetensors", head)
        network.tokenizer.save_pretrained(folder if network.head_name else folder / "encoder")
        settings = {name: getattr(network, name) for name in ("max_tokens", "precision", "prefix")}
        return {"pretrained": dict(self.source), **settings, "mean_pooled": not network.head_name}

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        if encoder:
            raise InputError("A fine-tuned model holds its own encoder. Leave out --encoder.")
        settings = {name: description[name] for name in ("max_tokens", "precision", "prefix", "mean_pooled")}
        weights = folder / "encoder" if settings["mean_pooled"] else folder
        labels = list(description.get("label_thresholds", ()))
        network = Transformer(weights, device=choose_device(device), labels=labels, **settings)
        if settings["mean_pooled"]:
            head = read_arrays(folder / "head.safetensors")
            network.head.load_state_dict({name: torch.tensor(array) for name, array in head.items()})
        return cls(network, description["pretrained"])
