from pathlib import Path

from pipeline.data.hub import fetch_model
from pipeline.steps.runner import run


def fetch(name: str, out: Path) -> None:
    fetch_model(name).save(out)


if __name__ == "__main__":
    run(fetch)
