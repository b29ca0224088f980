"""Checked downloads."""

import logging
import time
from pathlib import Path

import pooch

from pipeline.errors import InputError
from pipeline.files import atomic
from pipeline.progress import SECONDS_BETWEEN_LINES

TIMEOUT_SECONDS = 30
log = logging.getLogger(__name__)


def download(url: str, sha256: str | None, out: Path) -> None:
    if not url.startswith(("http://", "https://")):
        raise InputError(f"{url!r} is not an http or https address. Give a local file as `path`.")
    downloader = pooch.HTTPDownloader(progressbar=_Progress(), chunk_size=2**20, timeout=TIMEOUT_SECONDS)
    with atomic(out) as scratch:
        try:
            pooch.retrieve(url, sha256, scratch.name, scratch.parent, downloader=downloader)
        except ValueError as error:
            raise InputError(f"{url} is not the file that the config's sha256 describes. {error}") from error
        except OSError as error:
            raise InputError(
                f"The download of {url} failed: {error}\nRun again, or fetch it yourself and give its `path`."
            ) from error
    if not sha256:
        log.warning("No checksum was given for %s. Add `sha256: %s` to pin it.", url, pooch.file_hash(str(out)))


class _Progress:
    """The part of tqdm's interface that pooch calls."""

    def __init__(self) -> None:
        self.total = self.done = 0
        self.last = time.monotonic()

    def update(self, size: int) -> None:
        self.done += size
        if time.monotonic() - self.last >= SECONDS_BETWEEN_LINES:
            self.last = time.monotonic()
            log.info("downloaded %.0f of %.0f MB", self.done / 1e6, self.total / 1e6)

    def reset(self) -> None:
        self.done = 0

    def close(self) -> None:
        log.info("download complete")
