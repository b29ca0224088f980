"""Checked downloads, and their progress, which pooch and the hub client both tell to a tqdm bar."""

import hashlib
import io
import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import pooch
from tqdm import tqdm

from pipeline.errors import InputError
from pipeline.files import atomic
from pipeline.progress import Meter

TIMEOUT_SECONDS = 30
MEGABYTE = 10**6
log = logging.getLogger(__name__)


def download(url: str, sha256: str | None, out: Path, otherwise: str = "give its `path`") -> None:
    """In place of a SHA-256 it takes git-ID, the file's id in a git repository."""
    git_id = sha256.removeprefix("git-") if sha256 and sha256.startswith("git-") else None
    if not url.startswith(("http://", "https://")):
        raise InputError(f"{url!r} is not an http or https address. Give a local file as `path`.")
    with atomic(out) as scratch, download_bar() as bar:
        # A bar without a total has no truth value, which pooch asks for before it sets the real total.
        downloader = pooch.HTTPDownloader(progressbar=bar(total=1, unit="B"), chunk_size=2**20, timeout=TIMEOUT_SECONDS)
        try:
            pooch.retrieve(url, None if git_id else sha256, scratch.name, scratch.parent, downloader=downloader)
        except ValueError as error:
            raise InputError(f"{url} is not the file that its sha256 describes. {error}") from error
        except OSError as error:
            raise InputError(
                f"The download of {url} failed: {error}\nRun again, or fetch it yourself and {otherwise}."
            ) from error
        if (
            git_id
            and hashlib.sha1(b"blob %d\0%b" % (scratch.stat().st_size, scratch.read_bytes())).hexdigest() != git_id
        ):
            raise InputError(
                f"{url} is not the file that its authors published. Fetch it yourself, and name that file."
            )
    if not sha256:
        log.warning("No checksum was given for %s. Add `sha256: %s` to pin it.", url, pooch.file_hash(str(out)))


@contextmanager
def download_bar() -> Iterator[type[tqdm]]:
    """A class of bars that draw nothing. The hub client makes several for one download, so they share a meter."""
    with closing(Meter("MB downloaded")) as meter, ExitStack() as open_bars:

        class Bar(tqdm):
            # tqdm would start a thread for each such class, and never end it.
            monitor_interval = 0

            def __init__(self, *arguments: Any, **options: Any) -> None:
                super().__init__(*arguments, **options | {"file": io.StringIO()})
                # A failed download leaves its bars open. Closed by the collector, one can deadlock on tqdm's lock.
                open_bars.callback(self.close)

            def display(self, *_: Any, **__: Any) -> None:
                if self.unit == "B" and self.n // MEGABYTE > meter.done:
                    meter.total = int(self.total or 0) // MEGABYTE
                    meter.reach(int(self.n) // MEGABYTE)

        yield Bar
