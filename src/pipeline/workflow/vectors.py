"""What the rules need to know of the word vectors, which the embedding and tagging studies share."""

from dataclasses import dataclass
from functools import cached_property

import yaml

from pipeline.data.lexicons import lexicon_path, read_lexicon
from pipeline.data.vector_variants import (
    by_method,
    count_variants,
    debiased_variants,
    is_variant,
    prefix_of,
    split_method,
    steps_of,
)
from pipeline.errors import InputError
from pipeline.paths import RESOURCES
from pipeline.settings.config import Config
from pipeline.settings.vectors import HARD, MethodName

DEMO_WORDS = RESOURCES / "demo" / "words.yaml"


@dataclass(frozen=True)
class VectorPlan:
    """Nothing is checked until a rule asks, so that a run without vectors is never refused for them."""

    config: Config
    run_folder: str

    def file(self, variant: str) -> str:
        return f"{self.run_folder}/embeddings/vectors/{variant}.bin"

    @cached_property
    def lexicons(self) -> dict[str, str]:
        """The lexicon file of each identity that has defining sets. The demo invents what is lacking."""
        self.config.require("embeddings")
        files = {}
        for identity in self.config.identities:
            path = lexicon_path(identity)
            if path and not path.is_file():
                raise InputError(f"The lexicon of {identity.name!r}, {path}, is neither a file nor built in.")
            if path and read_lexicon(path).defining_sets:
                files[identity.name] = str(path)
            elif self.config.synthetic:
                files[identity.name] = f"{self.run_folder}/demo/lexicons/{identity.name}.yaml"
        if not files:
            raise InputError(
                "No identity has a lexicon with `defining_sets`, so there is nothing to remove from the "
                "vectors. Name such a YAML file as an identity's `lexicon`."
            )
        return files

    @property
    def identities(self) -> list[str]:
        return list(self.lexicons)

    @property
    def skipped(self) -> list[str]:
        return [identity.name for identity in self.config.identities if identity.name not in self.lexicons]

    @cached_property
    def variants(self) -> list[str]:
        count, settings = len(self.identities), self.config.vectors
        combined = min(settings.max_combined or count, count)

        def jobs(size: int) -> int:
            return count_variants(count, size) * (1 + len(settings.other_methods))

        if jobs(combined) > settings.max_jobs:
            fitting = max((size for size in range(1, combined) if jobs(size) <= settings.max_jobs), default=1)
            raise InputError(
                f"Every order and subset of {count} identities needs {jobs(combined):,} debiasing jobs, each writing "
                f"a copy of the vectors, and vectors.max_jobs is {settings.max_jobs:,}. Set "
                f"vectors.max_combined to {fitting} ({jobs(fitting):,} jobs), or raise "
                "vectors.max_jobs."
            )
        return debiased_variants(self.identities, combined)

    def files(self, method: MethodName = HARD) -> list[str]:
        return [self.file(by_method(method, variant)) for variant in self.variants]

    def require_variant(self, variant: str) -> None:
        if not is_variant(split_method(variant)[1], self.identities):
            raise InputError(
                f"{variant!r} names no vectors. Write sequential- and then identities in the order applied, "
                f"or joint- and then two or more in the config's order: {', '.join(self.identities)}. A method "
                "other than hard goes first, as in leace-sequential-gender."
            )

    def step_inputs(self, variant: str) -> dict[str, str | list[str]]:
        """Only the last step's lexicons, so that changing another leaves this variant alone."""
        self.require_variant(variant)
        method, plain = split_method(variant)
        lexicons = [self.lexicons[identity] for identity in steps_of(plain)[-1]]
        return {"vectors": self.file(by_method(method, prefix_of(plain))), "lexicons": lexicons}

    def lexicons_beyond_demo(self) -> list[str]:
        """The demo's words cover the paper's identities, so that editing their lexicons keeps the corpus."""
        covered = yaml.safe_load(DEMO_WORDS.read_bytes())["identities"]
        return [path for name, path in self.lexicons.items() if name not in covered]

    def groups(self, name: str) -> tuple[str, ...]:
        return next(identity.groups for identity in self.config.identities if identity.name == name)
