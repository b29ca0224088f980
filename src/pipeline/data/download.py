"""Checked downloads."""

import logging
from pathlib import Path

import pooch

from pipeline.data.download_progress import download_bar
from pipeline.errors import InputError
from pipeline.files import atomic

TIMEOUT_SECONDS = 30
log = logging.getLogger(__name__)


def download(url: str, sha256: str | None, out: Path) -> None:
    if not url.startswith(("http://", "https://")):
        raise InputError(f"{url!r} is not an http or https address. Give a local file as `path`.")
    with atomic(out) as scratch, download_bar() as bar:
        # A bar without a total has no truth value, which pooch asks for before it sets the real total.
        downloader = pooch.HTTPDownloader(progressbar=bar(total=1, unit="B"), chunk_size=2**20, timeout=TIMEOUT_SECONDS)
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
