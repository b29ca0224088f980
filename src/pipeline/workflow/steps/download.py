from pathlib import Path

from pipeline.data.download import download


def main(source: dict[str, str | None], out: Path) -> None:
    download(str(source["url"]), source["sha256"], out)
