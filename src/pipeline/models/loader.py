"""The one loader of models."""

import logging
import pkgutil
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import isfinite
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from pipeline.data.arrays import read_arrays
from pipeline.data.hub import fetch_model, portable_name
from pipeline.errors import InputError
from pipeline.files import read_json, sha256
from pipeline.migrations import model_description
from pipeline.models.base import Model, Wrapper
from pipeline.models.scorer import FunctionModel, ModelInfo, ModelScorer, Scorer
from pipeline.models.windows import Windows
from pipeline.plugins import find_class

ModelLike: TypeAlias = str | Path | Scorer | Model | Callable[[list[str]], ArrayLike]
"""A folder, a name on the hub, `module:function`, a function from texts to scores, or a loaded model."""
IMPORTED = re.compile(r"[\w.]+:[\w.]+")
# By name, so that only the kind in use is imported.
KINDS = {
    "masked": "pipeline.models.masked:MaskedModel",
    "offsets": "pipeline.models.offsets:OffsetModel",
    "onnx": "pipeline.models.exported:ExportedModel",
    "tfidf": "pipeline.models.tfidf:TfidfModel",
    "transformer": "pipeline.models.transformer:TransformerModel",
    "toxicity": "pipeline.models.frozen:FrozenModel",
    "triggers": "pipeline.models.pieces.model:PieceModel",
}
log = logging.getLogger(__name__)


def as_scorer(
    model: ModelLike,
    *,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
    worst_window: bool = False,
    window_tokens: int | None = None,
) -> ModelScorer:
    """With `worst_window` or `window_tokens`, another's model reads long comments to their end, as ours always do."""
    windows = Windows.asked(worst_window, window_tokens) or (model.windows if isinstance(model, ModelScorer) else None)
    return ModelScorer(*_open(model, device, encoder, toxic_class, activation), windows)


def load_model(
    model: ModelLike,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
) -> Model:
    """For a caller that has rows with features, and so needs no frozen encoder."""
    return _open(model, device, encoder, toxic_class, activation)[0]


def _open(
    model: ModelLike, device: str, encoder: str | None, toxic_class: str | None, activation: str | None
) -> tuple[Model, ModelInfo]:
    options = {name: value for name, value in {"toxic_class": toxic_class, "activation": activation}.items() if value}
    is_imported = isinstance(model, str) and IMPORTED.fullmatch(model) and not Path(model).exists()
    if is_imported or not isinstance(model, str | Path):
        if encoder or activation:
            raise InputError("--encoder and --activation are for a model that is given as a folder or a hub name.")
        if not is_imported:
            return _open_object(model, getattr(model, "__name__", type(model).__name__), toxic_class)
        opened, info = _open_object(_import(str(model)), str(model), toxic_class)
        return opened, replace(info, source=str(model), options=options)
    folder = Path(model).expanduser()
    if (folder / "model.json").is_file():
        if activation:
            raise InputError(f"--activation is for transformers classifiers, and {folder} is one of Evenhand's.")
        return _open_ours(folder, portable_name(str(model)), device, encoder)
    revision = None
    if not folder.exists() and not folder.is_absolute() and str(model).partition("@")[0].count("/") <= 1:
        fetched = fetch_model(str(model), pickles=False)
        folder, revision = Path(fetched.folder), fetched.revision
    elif not (folder / "config.json").is_file():
        raise InputError(
            f"{folder} is not a model's folder. Ours hold a model.json, as results/NAME/toxicity/models/VARIANT/0 "
            "does; those of transformers hold a config.json."
        )
    from pipeline.models.hub_classifier import HubClassifier

    classifier = HubClassifier(folder, str(model), device, toxic_class, activation)
    return classifier, ModelInfo(portable_name(str(model)), revision, source=str(folder.resolve()), options=options)


def _import(name: str) -> object:
    # As with `python -m`, the working folder counts. It comes last, so that no file there hides an installed module.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return pkgutil.resolve_name(name)
    except Exception as error:  # A user's module may fail in any way.
        raise InputError(
            f"{name} could not be imported ({error!r}). Write it as module:function, without .py, and keep the module "
            "in this folder or on PYTHONPATH."
        ) from error


def _open_object(model: object, name: str, label: str | None) -> tuple[Model, ModelInfo]:
    if isinstance(model, ModelScorer) and not label:
        return model.model, model.info
    if isinstance(model, Model) and not label:
        return model, ModelInfo(name, thresholds=(model.threshold,))
    if isinstance(model, Scorer) and isinstance(model.info, ModelInfo):
        return _open_scorer(model.score, model.info, label)
    if callable(model):
        return _open_scorer(model, ModelInfo(name), label)
    if isinstance(model, Model):
        raise InputError(f"{name} gives one score. Leave out --toxic-class.")
    raise InputError(
        f"{name} is not a model. Give a folder, a hub name, or a function from a list of texts to their scores."
    )


def _open_scorer(score: Callable[..., ArrayLike], info: ModelInfo, label: str | None) -> tuple[Model, ModelInfo]:
    labels = info.labels
    if len(info.thresholds) not in (1, len(labels)):
        raise InputError(f"{info.name} has {len(labels)} labels, but {len(info.thresholds)} thresholds.")
    thresholds = info.thresholds * (len(labels) // len(info.thresholds))
    if label and label not in labels:
        raise InputError(f"{info.name} has the labels {', '.join(labels)}, and none is {label!r}.")
    if not label and len(labels) > 1:
        return FunctionModel(score, info.name, len(labels), None), replace(info, thresholds=thresholds)
    column = labels.index(label or labels[0])
    model = FunctionModel(score, info.name, len(labels), column)
    model.threshold = thresholds[column]
    return model, replace(info, labels=(labels[column],), thresholds=(model.threshold,))


def _open_ours(folder: Path, name: str, device: str, encoder: str | None) -> tuple[Model, ModelInfo]:
    description = model_description(read_json(folder / "model.json"))
    kind = str(description.get("kind"))
    if kind not in KINDS and ":" not in kind:
        raise InputError(f"{folder} holds a model of the unknown kind {kind!r}. Upgrade Evenhand.")
    for file, checksum in description["checksums"].items():
        if not (folder / file).is_file() or sha256(folder / file) != checksum:
            raise InputError(
                f"{folder / file} is missing or damaged: it does not have the checksum that model.json lists. "
                "Copy the whole folder again."
            )
    model_class = find_class(KINDS.get(kind, kind), Model)
    try:
        if issubclass(model_class, Wrapper):
            model = model_class.read_around(folder, description, partial(load_model, device=device, encoder=encoder))
        else:
            model = model_class.read(folder, description, device, encoder)
        model.threshold = _checked_threshold(description["threshold"], model, folder)
        labels = description.get("label_thresholds", {})
        model.label_thresholds = {label: _checked_threshold(labels[label], model, folder) for label in labels}
    except KeyError as error:
        raise InputError(f"The model in {folder} lacks {error}. Copy the whole folder again.") from error
    identities = description.get("identities")
    return model, ModelInfo(
        name,
        thresholds=(model.threshold,),
        language=description.get("language"),
        source=str(folder.resolve()),
        identities=identities if isinstance(identities, dict) else None,
        terms=description.get("terms"),
        trained_on=_trained_on(folder / "trained_on.safetensors"),
    )


def _trained_on(path: Path) -> np.ndarray | None:
    try:
        return read_arrays(path)["keys"] if path.is_file() else None
    except InputError:
        log.warning("%s is damaged, so the comments that the model learnt from are not known.", path)
        return None


def _checked_threshold(threshold: Any, model: Model, folder: Path) -> float:
    low, high = model.score_limits
    if type(threshold) in (int, float) and isfinite(threshold) and low <= threshold <= high:
        return threshold
    scale = f" from {low:g} to {high:g}" if isfinite(low) else ""
    raise InputError(f"The threshold in {folder / 'model.json'} is {threshold!r}, and must be a number{scale}.")
