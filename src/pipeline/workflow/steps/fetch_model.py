from pathlib import Path

from pipeline.data.hub import fetch_model


def main(name: str, out: Path) -> None:
    fetch_model(name).save(out)
