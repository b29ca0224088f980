"""Turn an input that is given as a path or an address into a path that rules can depend on."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from snakemake.io import ancient

from pipeline.data.hub import local_model_files
from pipeline.data.lexicons import lexicon_path
from pipeline.settings.config import NEEDS, Config
from pipeline.settings.identities import DIALECT_FILES, DIALECT_URL
from pipeline.settings.languages import FOLDER
from pipeline.settings.toxicity import BUILTIN, DYNAHATE, DYNAHATE_CHECKSUM, DYNAHATE_URL, TEACHER
from pipeline.workflow.stamps import refresh_stamp, stamp_of


def _resources(*stems: str) -> list[str]:
    return sorted(str(path) for stem in stems for path in FOLDER.glob(f"*/{stem}.yaml"))


@dataclass
class Sources:
    config: Config
    planning: bool = True
    """False in a cluster's job, which leaves the stamps as the run was planned with them."""
    downloads: dict[str, dict[str, str | None]] = field(default_factory=dict)
    _stamped: set[Path] = field(default_factory=set)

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

    def watched(self, paths: str | Iterable[str | Path] | None) -> list[str]:
        """Use for every input that may be a user's file: the rule then reruns when, and only when, its content changes.

        The step gets the files alone. Those that the workflow makes itself are left to Snakemake.
        """
        made = (f"results/{self.config.name}/demo", f"{self.cache}/downloads")
        inputs = []
        for name in [paths] if isinstance(paths, str) else map(str, paths or ()):
            if any(map((path := Path(name)).is_relative_to, made)) or not path.exists():
                inputs.append(name)
                continue
            if self.planning and path not in self._stamped:
                refresh_stamp(path)
                self._stamped.add(path)
            inputs += [ancient(name), str(stamp_of(path))]
        return inputs

    def stamp_all(self, models: Iterable[str]) -> None:
        """Call before the jobs are planned. Snakemake lists a folder once, and would miss a stamp that came later."""
        self.watched([*self.named(NEEDS), *(file for model in models for file in local_model_files(model))])

    def teaching(self) -> dict[str, list[str]]:
        """The files behind each set that teaching and distillation may add to the training rows."""
        settings, files = self.config.toxicity, {}
        for name, given in (settings.teaching_sets | {TEACHER: settings.teacher_scores}).items():
            if name == BUILTIN:
                files[name] = _resources("names", "teaching")
            elif file := self(None, DYNAHATE_URL, DYNAHATE_CHECKSUM) if name == DYNAHATE else self(given):
                files[name] = [file]
        return files

    def dialect_model(self) -> list[str]:
        """Its files, if an identity needs them."""
        if not any(identity.is_dialect for identity in self.config.identities):
            return []
        if folder := self(self.config.comments.dialect_model):
            return [str(Path(folder, name)) for name in DIALECT_FILES]
        return [str(self(None, DIALECT_URL + name, sha256)) for name, sha256 in DIALECT_FILES.items()]

    def test_sentences(self) -> list[str]:
        return _resources("names", "swaps", "behaviours")

    def named(self, of: Iterable[str] = ()) -> list[str]:
        """Every input file of these studies; by default of those that run."""
        config, studies = self.config, set(of or self.config.active_studies)
        files = [self(str(path)) for path in map(lexicon_path, config.identities) if path]
        if studies & {"toxicity", "triggers"}:
            files += [self(spec.path, spec.url, spec.sha256) for spec in (config.comments, *config.comments.outside)]
            files += self.dialect_model()
        if "toxicity" in studies:
            files += [file for listed in self.teaching().values() for file in listed] + self.test_sentences()
        if studies & {"embeddings", "taggers"}:
            files += [self(config.vectors.path, config.vectors.url, config.vectors.sha256), self(config.vectors.corpus)]
        if "taggers" in studies:
            files += map(self, (config.tagging.train, config.tagging.validation, config.tagging.test))
        if "triggers" in studies:
            files += map(self, (config.triggers.corpus, config.triggers.lexicon))
        return sorted(set(filter(None, files)))
