"""All that Evenhand knows of what its earlier releases stored."""

import base64
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pipeline.errors import InputError
from pipeline.files import read_json, sha256, visible_files

MODEL_FILES_WITHOUT_CHECKSUM = ("model.json", "README.md", "trained_on.safetensors", "repair.sql")
REPAIR_FILES = ("predictions.csv", "comparison.csv", "changed.csv", "report.html", "repair.json")
AUDIT_OPENINGS = {
    "groups.csv": b"group,rows,toxic,fpr,fpr_low,",
    "audit.html": b"<title>Audit of ",
    "summary.json": b'{\n "format_version": 1,\n "file": ',
}
log = logging.getLogger(__name__)


def model_description(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The content of a model.json. The first release recorded no checksums."""
    description = {"checksums": {}, **stored}
    if description.get("kind") == "toxicity" and "encoder" in description:
        description["encoder"] = current_encoder(description["encoder"])
    if description.get("kind") == "transformer":
        description = {"prefix": "", "mean_pooled": True, **description}
    if description.get("kind") == "shifted":
        offsets = {"probabilities": True, "groups": description.get("offsets"), "strength": 1.0}
        description |= {"kind": "offsets", "offsets": offsets}
    if description.get("kind") == "repair":
        description |= _repair_as_offsets(description)
    return description


def current_encoder(stored: Mapping[str, Any], precision: str = "auto") -> dict[str, Any]:
    """The facts of a frozen encoder. The first release recorded no prefix, and `auto` never stood for int8."""
    facts = {"prefix": "", "precision": precision, **stored}
    return facts | {"precision": "float"} if facts["precision"] == "auto" else facts


def _repair_as_offsets(stored: Mapping[str, Any]) -> dict[str, Any]:
    try:
        known = [*stored["terms"], *stored["columns"]]
        return {
            "kind": "offsets",
            "offsets": stored["correction"],
            "source": "base" if stored["has_base"] else None,
            "options": {name: stored[name] for name in ("toxic_class", "activation")},
            "windows": None,
            "flags": stored["columns"],
            "values": [group for group in stored["correction"]["groups"] if group not in known],
            "separator": None,
            "score_map": {},
        }
    except (KeyError, TypeError) as error:
        raise InputError("The repair's model.json is damaged. Copy the whole folder again.") from error


def encoder_mismatch(
    source: Mapping[str, Any], revision: str, given: str | None, compare_with_original: Callable[[], str | None]
) -> str | None:
    """How an encoder is not that of a model of the first release, which recorded a revision but no fingerprint.

    `compare_with_original` raises FileNotFoundError if the recorded encoder is not at hand.
    """
    if revision == source["revision"]:
        return None
    if not given:
        return "its files have changed since"
    try:
        return compare_with_original()
    except FileNotFoundError:
        message = "This model has no fingerprint of its encoder, so be sure that %s is a copy of %s."
        log.warning(message, given, source["name"])
        return None


def arrays_metadata(stored: Mapping[str, str], checksum: str) -> dict[str, str]:
    """That of a safetensors file. The first release stored no checksum, so its arrays are taken as they are."""
    return {"checksum": checksum, **stored}


def training_record(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The first release searched no settings."""
    return {"search": [], **stored}


def trigger_validation(stored: Any) -> Any:
    """The table of triggers/validation.parquet. The first release did not probe the form of generated rows."""
    return stored if "form_auc" in stored else stored.assign(form_auc=float("nan"))


def files_written_by_version_1(out: Path, command: str) -> Iterator[Path]:
    """The files in `out` that an earlier release's `command` wrote. Most of its commands kept no list of them."""
    with suppress(InputError, OSError, KeyError):
        if command == "audit":
            yield from (out / name for name, mark in AUDIT_OPENINGS.items() if mark in _opening(out / name))
        elif command == "export":
            yield from _not_changed_after(
                out / "export.json", ["export.json", *read_json(out / "export.json")["files"]]
            )
        elif command == "repair" and "correction" in read_json(out / "repair.json"):
            listed = read_json(out / "model/model.json").get("checksums", {})
            files = (path.relative_to(out / "model") for path in visible_files(out / "model"))
            model = [path for path in files if path.as_posix() in listed or path.name in MODEL_FILES_WITHOUT_CHECKSUM]
            yield from _not_changed_after(out / "repair.json", [*REPAIR_FILES, *(f"model/{path}" for path in model)])
        elif command == "transform" and "agreement" in read_json(out / "transform.json"):
            yield from _not_changed_after(
                out / "transform.json", ["transform.json", "transform.safetensors", "README.md"]
            )
        elif command == "train-config" and _opening(out / "config.yaml").startswith(b"name: train\nstudies:\n"):
            yield from _not_changed_after(out / "config.yaml", ["config.yaml", "lexicon.yaml", "comments.csv"])
        elif command == "train":
            results = out / "work/results/train"
            copies = {out / "report.html": results / "report.html"}
            for path in visible_files(out / "model"):
                copies[path] = results / "toxicity/recommended" / path.relative_to(out / "model")
            pairs = ((copy, source) for copy, source in copies.items() if copy.is_file() and source.is_file())
            yield from (copy for copy, source in pairs if sha256(copy) == sha256(source))


def _opening(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as stream:
        return stream.read(2048)


def _not_changed_after(last: Path, names: list[str]) -> list[Path]:
    """Of the files beside `last`, which was written within a moment of the end."""
    end, files = last.stat().st_mtime + 2, set(visible_files(last.parent))
    return [path for path in (last.parent / name for name in names) if path in files and path.stat().st_mtime <= end]


def current_section(content: dict[str, Any], run_folder: Path) -> dict[str, Any]:
    """A study's section.json. Version 1 listed `items`, whose captions began with their titles.

    It kept each chart twice, so the figure's file takes the chart's place. The slider had no file, and has not changed.
    """
    if "section_version" in content:
        return content
    blocks = []
    for item in content["items"]:
        title, _, caption = f"{item['caption']} ".replace("Eq. ", "Eq.\u00a0").partition(". ")
        block = {"title": title, "caption": caption.strip(), "folded": item["part"] == "detail"}
        if item["kind"] == "table":
            block |= {"header": item["header"], "rows": item["rows"], "file": f"tables/{item['name']}.csv"}
        elif item["kind"] == "figure":
            vector = run_folder / "figures" / f"{item['name']}.svg"
            path, kind = (vector, "svg+xml") if vector.is_file() else (vector.with_suffix(".png"), "png")
            block["chart"] = f"data:image/{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"
        elif item["chart"]["type"] == "slider":
            block["chart"] = item["chart"]
        else:
            continue
        blocks.append((item["part"], block))
    return content | {"blocks": blocks}
