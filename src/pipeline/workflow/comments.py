"""What the rules need to know of the comments and of the outside sets."""

from dataclasses import dataclass

import yaml

from pipeline.data.lexicons import lexicon_path, mention_terms, read_lexicon, translated
from pipeline.paths import DEMO_TEMPLATES
from pipeline.settings.comments import Comments, OutsideSet
from pipeline.settings.config import Config
from pipeline.settings.identities import Identity
from pipeline.workflow.sources import Sources

MAIN = "comments"


@dataclass(frozen=True)
class Dataset:
    file: str
    spec: Comments | OutsideSet
    config: Config

    @property
    def annotated(self) -> tuple[str, ...]:
        """The columns that show, before anything is embedded, which rows have no identity annotation.

        The first identity's suffice, and so a further identity embeds nothing again.
        """
        has_flags = self.mentioned and self.spec.groups == "columns" and not self.spec.categories
        return self.mentioned[0].groups if has_flags else ()

    @property
    def mentioned(self) -> tuple[Identity, ...]:
        return tuple(identity for identity in self.config.identities if not identity.is_dialect)

    @property
    def scores(self) -> tuple[str, ...]:
        return self.spec.scores if isinstance(self.spec, Comments) else ()

    @property
    def each_label(self) -> bool:
        return isinstance(self.spec, Comments) and self.spec.each_label

    @property
    def split_column(self) -> str | None:
        return self.spec.split_column if isinstance(self.spec, Comments) and self.spec.split == "column" else None

    @property
    def groups(self) -> list[str] | dict[str, tuple[str, ...]]:
        identities, language = self.mentioned, self.config.comments.language
        if self.spec.groups == "lexicon":
            return translated(
                mention_terms(identities, language), language, language, self.config.comments.other_languages
            )
        return [group for identity in identities for group in identity.groups]


def datasets(config: Config, source: Sources, demo_file: str) -> dict[str, Dataset]:
    """By the name of their files under data/: "comments", and "outside/NAME"."""
    specs: dict[str, Comments | OutsideSet] = {MAIN: config.comments}
    specs |= {f"outside/{outside.name}": outside for outside in config.comments.outside}
    return {
        name: Dataset(source(spec.path, spec.url, spec.sha256) or demo_file, spec, config)
        for name, spec in specs.items()
    }


def demo_extra_groups(config: Config) -> dict[str, tuple[str, ...]]:
    """Words for the groups that the demo's templates lack: their lexicon's, or else their own names."""
    known = yaml.safe_load(DEMO_TEMPLATES.read_bytes())["people"]
    extra = {}
    for identity in config.identities:
        for group in (group for group in identity.groups if group not in known):
            path = lexicon_path(identity)
            extra[group] = (read_lexicon(path).mentions.get(group) if path else None) or (group,)
    return extra
