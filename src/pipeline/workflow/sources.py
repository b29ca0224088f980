"""Turn an input that is given as a path or an address into a path that rules can depend on."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from pipeline.settings.config import Config


@dataclass
class Sources:
    config: Config
    downloads: dict[str, dict[str, str | None]] = field(default_factory=dict)

    @property
    def cache(self) -> str:
        return str(Path(self.config.cache).expanduser())

    def __call__(self, path: str | None, url: str | None = None, sha256: str | None = None) -> str | None:
        """The file's local path, or None if neither is named. The rule `download` makes it from `url`."""
        if not url:
            return str(Path(path).expanduser()) if path else None
        key = (sha256 or hashlib.sha256(url.encode()).hexdigest()).lower()[:16]
        self.downloads[key] = {"url": url, "sha256": sha256}
        filename = re.sub(r"[^\w.-]", "_", PurePosixPath(urlsplit(url).path).name).strip(".") or "download"
        return f"{self.cache}/downloads/{key}/{filename}"
