"""The one loader of models."""

import logging
import pkgutil
import re
import sys
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from math import isfinite
from pathlib import Path
from typing import Any, TypeAlias, Unpack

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
from pipeline.settings.base import checked
from pipeline.settings.endpoints import SENDING, EndpointOptions, EndpointSettings

ModelLike: TypeAlias = str | Path | Scorer | Model | Callable[[list[str]], ArrayLike]
"""A folder, a name on the hub, a URL, `module:function`, a function from texts to scores, or a loaded model."""
IMPORTED = re.compile(r"[\w.]+:[\w.]+")
URL = re.compile("https?://", re.IGNORECASE)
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


class ModelOptions(EndpointOptions, total=False):
    toxic_class: str | None
    activation: str | None
    encoder: str | None
    device: str
    worst_window: bool
    window_tokens: int | None


def as_scorer(model: ModelLike, **options: Unpack[ModelOptions]) -> ModelScorer:
    """With `worst_window` or `window_tokens`, another's model reads long comments to their end, as ours always do."""
    windows = Windows.asked(options.pop("worst_window", False), options.pop("window_tokens", None))
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    return ModelScorer(*_open(model, **given), windows or (model.windows if isinstance(model, ModelScorer) else None))


def load_model(model: ModelLike, device: str = "auto", encoder: str | None = None, **options: Any) -> Model:
    """For a caller that has rows with features, and so needs no frozen encoder."""
    return _open(model, device, encoder, **options)[0]


def _open(
    model: ModelLike,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
    **endpoint: Any,
) -> tuple[Model, ModelInfo]:
    if unknown := endpoint.keys() - EndpointOptions.__annotations__.keys():
        raise TypeError(f"A model takes no option {min(unknown)!r}.")
    options = {name: value for name, value in {"toxic_class": toxic_class, "activation": activation}.items() if value}
    if isinstance(model, str) and URL.match(model):
        if encoder:
            raise InputError("An endpoint has its own encoder. Leave out --encoder.")
        return _open_endpoint(model, options, endpoint)
    if misplaced := endpoint.keys() - SENDING:
        flag = min(misplaced).replace("_", "-")
        raise InputError(f"--{flag} is for a model that is given as a URL, beginning with http:// or https://.")
    is_imported = isinstance(model, str) and IMPORTED.fullmatch(model) and not Path(model).exists()
    if is_imported or not isinstance(model, str | Path):
        if encoder or activation:
            raise InputError("--encoder and --activation are for a model that is given as a folder or a hub name.")
        if not is_imported:
            return _narrowed(*_open_object(model, getattr(model, "__name__", type(model).__name__)), toxic_class)
        opened, info = _open_object(_import(str(model)), str(model))
        return _narrowed(opened, replace(info, source=str(model), options={}), toxic_class)
    folder = Path(model).expanduser()
    if (folder / "model.json").is_file():
        if activation:
            raise InputError(f"--activation is for transformers classifiers, and {folder} is one of Evenhand's.")
        opened, info = _open_ours(folder, portable_name(str(model)), device, encoder, endpoint)
        return _narrowed(opened, info, toxic_class if len(info.labels) > 1 else None)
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
    info = ModelInfo(portable_name(str(model)), revision, source=str(folder.resolve()), options=options)
    return classifier, info.of(classifier)


def _open_endpoint(url: str, options: dict[str, str], endpoint: dict[str, Any]) -> tuple[Model, ModelInfo]:
    from pipeline.models.endpoints.model import APIS, Endpoint

    if endpoint.get("api") not in APIS:
        raise InputError(f"A URL needs its wire format. Give --api with one of {', '.join(APIS)}.")
    settings = checked(EndpointSettings, **endpoint)
    if "activation" in options and settings.api != "tei":
        raise InputError("--activation is for transformers classifiers, and so for --api tei.")
    model = Endpoint(url, APIS[settings.api](settings, **options))
    stored = options | settings.model_dump(exclude=SENDING, exclude_defaults=True)
    info = ModelInfo(model.name, model.revision, source=url, options=stored).of(model)
    # A classifier's classes are chosen by the rules for classes, as it is opened.
    return _narrowed(model, info, None if settings.api == "tei" else options.get("toxic_class"), in_place=True)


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


def _open_object(model: object, name: str) -> tuple[Model, ModelInfo]:
    if isinstance(model, ModelScorer):
        return model.model, model.info
    if isinstance(model, Model):
        return model, ModelInfo(name).of(model)
    if isinstance(model, Scorer) and isinstance(model.info, ModelInfo):
        function, info = model.score, model.info
    elif callable(model):
        function, info = model, ModelInfo(name)
    else:
        raise InputError(
            f"{name} is not a model. Give a folder, a hub name, or a function from a list of texts to their scores."
        )
    if len(info.thresholds) not in (1, len(info.labels)):
        raise InputError(f"{info.name} has {len(info.labels)} labels, but {len(info.thresholds)} thresholds.")
    opened = FunctionModel(function, info.name, tuple(info.labels), info.thresholds, info.toxic)
    return opened, info.of(opened)


def _narrowed(model: Model, info: ModelInfo, names: str | None, in_place: bool = False) -> tuple[Model, ModelInfo]:
    """To the labels that --toxic-class names. The model knows them too, since a repair keeps it without `info`."""
    if not names:
        return model, info
    labels = (names,) if names in info.labels else tuple(dict.fromkeys(name.strip() for name in names.split(",")))
    if unknown := [label for label in labels if label not in info.labels]:
        raise InputError(f"{info.name} has the labels {', '.join(info.labels)}, and none is {unknown[0]!r}.")
    model = model if in_place else copy(model)
    model.toxic_labels = labels  # type: ignore[attr-defined]
    thresholds = tuple(info.thresholds[info.labels.index(label)] for label in labels)
    options = {**info.options, "toxic_class": names}
    return model, replace(info, labels=labels, thresholds=thresholds, toxic=(), options=options)


def _open_ours(
    folder: Path, name: str, device: str, encoder: str | None, sending: dict[str, Any]
) -> tuple[Model, ModelInfo]:
    """`sending` is for the endpoint that a repair may hold."""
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
            load = partial(load_model, device=device, encoder=encoder, **sending)
            model = model_class.read_around(folder, description, load)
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
        revision=sha256(folder / "model.json"),
        language=description.get("language"),
        source=str(folder.resolve()),
        identities=identities if isinstance(identities, dict) else None,
        terms=description.get("terms"),
        trained_on=_trained_on(folder / "trained_on.safetensors"),
    ).of(model)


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
