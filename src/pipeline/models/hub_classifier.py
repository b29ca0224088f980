"""Someone else's transformers classifier."""

import numpy as np

from pipeline.data.hub import fetch_model
from pipeline.errors import InputError
from pipeline.models.base import Model, Rows

TOXIC_CLASSES = ("toxic", "toxicity", "hate", "hateful", "offensive", "abusive", "label_1")
TEXTS_PER_BATCH = 16


class HubClassifier(Model):
    def __init__(self, name: str, device: str, toxic_class: str | None) -> None:
        folder = fetch_model(name).folder
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        from pipeline.training.devices import choose_device

        try:
            model, loading = AutoModelForSequenceClassification.from_pretrained(
                folder, use_safetensors=True, trust_remote_code=False, output_loading_info=True
            )
            self._tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"{name} did not load as a text classifier with safetensors weights (no pickle is read): {error}"
            ) from error
        if loading["missing_keys"]:
            raise InputError(f"{name} has no trained classification head, so its scores would be random.")
        self._model = model.to(choose_device(device)).eval()
        self._class = _class_index(name, model.config.id2label, toxic_class)
        # RoBERTa and its kin use two of their positions for padding.
        positions = getattr(model.config, "max_position_embeddings", 514)
        limit = self._tokenizer.model_max_length
        self._max_length = limit if limit <= positions else positions - 2

    def score(self, rows: Rows) -> np.ndarray:
        import torch

        texts = rows.texts
        config, pads = self._model.config, self._tokenizer.pad_token is not None
        independent = config.num_labels == 1 or config.problem_type == "multi_label_classification"
        order, size = np.argsort([len(text) for text in texts], kind="stable"), TEXTS_PER_BATCH if pads else 1
        scores = np.empty(len(texts))
        for batch in np.split(order, range(size, len(order), size)):
            tokens = self._tokenizer(
                [texts[row] for row in batch],
                padding=pads,
                truncation=True,
                max_length=self._max_length,
                return_tensors="pt",
            )
            with torch.inference_mode():
                logits = self._model(**tokens.to(self._model.device)).logits.cpu().double()
            scores[batch] = (logits.sigmoid() if independent else logits.softmax(1))[:, self._class].numpy()
        return scores


def _class_index(name: str, classes: dict[int, str], wanted: str | None) -> int:
    if len(classes) == 1:
        return 0
    # LABEL_1 is the positive class only where there are two.
    accepted = (wanted.casefold(),) if wanted else TOXIC_CLASSES if len(classes) == 2 else TOXIC_CLASSES[:-1]
    found = [index for index, label in classes.items() if label.casefold() in accepted]
    if len(found) != 1:
        raise InputError(
            f"{name} has the classes {', '.join(classes.values())}. Name the toxic one with --toxic-class."
        )
    return found[0]
