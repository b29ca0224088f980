"""The one loader of models."""

from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import read_json
from pipeline.models.base import Model
from pipeline.models.checksums import verify
from pipeline.plugins import find_class

# By name, so that only the kind in use is imported.
KINDS = {
    "masked": "pipeline.models.masked:MaskedModel",
    "onnx": "pipeline.models.exported:ExportedModel",
    "shifted": "pipeline.models.shifted:ShiftedModel",
    "tfidf": "pipeline.models.tfidf:TfidfModel",
    "transformer": "pipeline.models.transformer:TransformerModel",
    "repair": "pipeline.models.repaired:RepairedModel",
    "toxicity": "pipeline.models.frozen:FrozenModel",
    "triggers": "pipeline.models.pieces.model:PieceModel",
}


def load_model(
    model: str | Path,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
) -> Model:
    """A folder that Evenhand saved, or a transformers classifier from a folder or the hub."""
    folder = Path(model)
    if (folder / "model.json").is_file():
        if activation:
            raise InputError(f"--activation is for transformers classifiers, and {folder} is one of Evenhand's.")
        return _load_ours(folder, device, encoder)
    is_hub_name = not folder.exists() and not folder.is_absolute() and str(folder).partition("@")[0].count("/") <= 1
    if not (is_hub_name or (folder / "config.json").is_file()):
        raise InputError(
            f"{folder} is not a model's folder. Ours hold a model.json, as results/NAME/toxicity/models/VARIANT/0 "
            "does; those of transformers hold a config.json."
        )
    from pipeline.models.hub_classifier import HubClassifier

    return HubClassifier(str(model), device, toxic_class, activation)


def _load_ours(folder: Path, device: str, encoder: str | None) -> Model:
    description = read_json(folder / "model.json")
    kind = str(description.get("kind"))
    if kind not in KINDS and ":" not in kind:
        raise InputError(f"{folder} holds a model of the unknown kind {kind!r}. Upgrade Evenhand.")
    # Models of the first release have none.
    verify(folder, description.get("checksums", {}))
    try:
        loaded = find_class(KINDS.get(kind, kind), Model).read(folder, description, device, encoder)
        loaded.threshold = description["threshold"]
    except KeyError as error:
        raise InputError(f"The model in {folder} lacks {error}. Copy the whole folder again.") from error
    return loaded
