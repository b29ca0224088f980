"""What a run was made from."""

import platform
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from pipeline.files import read_json

PACKAGES = (
    *("evenhand", "snakemake", "torch", "sentence-transformers", "transformers", "tokenizers", "gensim"),
    *("numpy", "pandas", "scipy", "scikit-learn", "pymorphy3"),
)


def provenance(
    config: Mapping[str, Any], synthetic: bool, inputs: Mapping[Path, str], run_folder: Path, studies: Iterable[str]
) -> dict[str, Any]:
    """`inputs` are the input files and their SHA-256."""
    models = {path.stem: read_json(path) for path in sorted(run_folder.glob("pretrained/*.json"))}
    return {
        "synthetic": synthetic,
        "inputs": {str(path): {"sha256": digest, "bytes": path.stat().st_size} for path, digest in inputs.items()},
        "models": {role: {"name": model["name"], "revision": model["revision"]} for role, model in models.items()},
        "packages": {"python": platform.python_version(), **dict(_versions())},
        "devices": {study: _devices(run_folder / study) for study in studies},
        "config": config,
    }


def _versions() -> Iterator[tuple[str, str]]:
    for package in PACKAGES:
        try:
            yield package, version(package)
        except PackageNotFoundError:
            continue


def _devices(folder: Path) -> list[str]:
    """Those that the study's jobs recorded. A job that records none ran on the CPU."""
    records = (path for path in folder.rglob("*.json") if path.read_bytes().startswith(b'{\n "format_version"'))
    return sorted({record["device"] for record in map(read_json, records) if "device" in record}) or ["cpu"]
