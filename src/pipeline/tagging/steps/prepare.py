from pathlib import Path

from pipeline.data.tagged import read_tagged
from pipeline.tagging.dataset import SPLITS, build_dataset


def main(
    train: Path,
    validation: Path | None,
    test: Path | None,
    columns: tuple[str, ...] | None,
    seed: int,
    out: Path,
    encoding: str | None = None,
) -> None:
    """Read and split the tagged sentences."""
    paths = dict(zip(SPLITS, (train, validation, test), strict=True))
    build_dataset({name: read_tagged(path, columns, encoding) for name, path in paths.items() if path}, seed).save(out)
