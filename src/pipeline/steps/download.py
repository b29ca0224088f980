from pathlib import Path

from pipeline.data.download import download
from pipeline.steps.runner import run


def download_file(source: dict[str, str | None], out: Path) -> None:
    download(str(source["url"]), source["sha256"], out)


if __name__ == "__main__":
    run(download_file)
