"""What the toxicity rules need to know before any job runs."""

import hashlib
import inspect
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from pipeline.data.lexicons import known_terms
from pipeline.data.masks import Mask
from pipeline.errors import InputError
from pipeline.methods.base import Method
from pipeline.methods.constrained.method import Constrained
from pipeline.methods.individual import Individual
from pipeline.methods.joint import Joint
from pipeline.methods.registry import configured
from pipeline.methods.uniform import Uniform
from pipeline.settings.config import Config
from pipeline.settings.toxicity import FINETUNED_ENCODERS
from pipeline.toxicity.variants import Roles, Variant
from pipeline.workflow.code import Module, code_hash

LONG_TABLES = ("predictions", "metrics", "repeats", "history", "curves", "contrasts")
TABLES = ("data", "models", "bias", "spillover", "groups", "intersections", "aucs", "frontier", "repeats", "claims")
TABLES_OF_THE_CHOICE = ("recommendation", "who_pays")
SIDE_BY_SIDE = ("methods", "against_recommended", "search")
FIGURES = ("identities", "training", "intersections", "spillover", "rates", "curves", "frontier")


class ToxicityPlan:
    def __init__(self, config: Config, run_folder: str = "") -> None:
        self.config, self.run_folder, finetune = config, run_folder, config.toxicity.finetune
        encoder = finetune.model or FINETUNED_ENCODERS["en" if config.comments.language == "en" else "other"]
        self.settings = config.toxicity.replace(finetune=finetune.replace(model=encoder))
        self.identities = [(identity.name, identity.groups) for identity in config.identities]
        self.methods: dict[str, Method] = {}
        self.bases: dict[str, str] = {}
        listed = list(self._listed())
        for name, method in listed:
            if method.builds_on_baseline:
                self._add_base(name, method, dict(listed))
            if name in self.methods:
                raise InputError(f"toxicity.methods makes the variant {name!r} twice. List each method once.")
            self.methods[name] = method
        self._check()

    def _listed(self) -> Iterator[tuple[str, Method]]:
        names = [name for name, _ in self.identities]
        for entry in self.settings.methods:
            given = {"name": entry} if isinstance(entry, str) else dict(entry)
            method = configured(given.pop("name"), given, self.settings)
            if isinstance(method, Constrained) and not set(method.identities) <= set(names):
                raise InputError(f"toxicity.methods: {entry} names an identity that is not among {', '.join(names)}.")
            for suffix, variant in method.variants(names).items():
                yield method.label + suffix, variant

    def _add_base(self, name: str, method: Method, listed: dict[str, Method]) -> None:
        given = method.model_dump(include={"finetune", "mask"})
        base = configured(method.baseline_name, given, self.settings)
        if listed.get(base.label, base).finetune != method.finetune:
            raise InputError(f"{name} builds on {base.label}, so give both the same `finetune` settings.")
        if base.label not in listed:
            self.methods[base.label] = base
        self.bases[name] = base.label

    def _check(self) -> None:
        if not self.methods:
            raise InputError("toxicity.methods makes no variant. A joint model needs two identities.")
        if self.reference in self.bases:
            raise InputError(f"{self.reference} builds on {self.bases[self.reference]}. List that one first.")
        if self.methods[self.reference].needs_recall and not self.settings.recall:
            raise InputError(
                f"The first method is the reference, whose recall all others match, but {self.reference} needs one "
                "to train for. List baseline first, or set toxicity.recall."
            )
        jobs = len(self.methods) * self.config.repeats
        if jobs > self.settings.max_jobs and "toxicity" in self.config.active_studies:
            raise InputError(
                f"{len(self.identities)} identities and {self.config.repeats} repeats need {jobs:,} training jobs, and "
                f"toxicity.max_jobs is {self.settings.max_jobs}. Set `toxicity: {{joint: largest}}`, or raise that cap."
            )
        if any(method.mask for method in self.methods.values()) and not self.terms:
            raise InputError("Masking needs identity words. Give each identity a `lexicon` that lists its `mentions`.")
        for name in (name for name, method in self.methods.items() if method.rewrites):
            if self.methods[name].mask:
                raise InputError(f"{name} would rewrite identity words that it has masked. Leave out masking-.")
            if len(self.terms) < 2:
                raise InputError(
                    f"{name} needs words for two groups. Give each identity a `lexicon` of its `mentions`."
                )

    @property
    def reference(self) -> str:
        return next(iter(self.methods))

    @cached_property
    def terms(self) -> dict[str, tuple[str, ...]]:
        return known_terms(self.config.identities, self.config.comments.language)

    @property
    def mask(self) -> Mask:
        return Mask(self.terms, self.config.comments.language)

    @cached_property
    def finetuned(self) -> dict[str, str]:
        """For each variant that is trained end to end, the encoder that it begins as."""
        return {name: str(method.finetune.model) for name, method in self.methods.items() if method.finetune}

    def role(self, name: str) -> str:
        """Under which name the variant's encoder is fetched."""
        model = self.finetuned.get(name)
        return f"finetune-{hashlib.sha256(model.encode()).hexdigest()[:8]}" if model else "encoder"

    def variant(self, name: str) -> Variant:
        if name not in self.methods:
            raise InputError(f"There is no variant {name!r}. This config has: {', '.join(self.methods)}.")
        kind, settings = type(self.methods[name]), self.methods[name].model_dump(mode="json")
        file = Path(inspect.getfile(kind))
        root = file.parents[kind.__module__.count(".") + (file.stem == "__init__")]
        return Variant(name, f"{kind.__module__}:{kind.__name__}", settings, code_hash(Module(kind.__module__, root)))

    def shards(self, dataset: str) -> int:
        return 1 if dataset.removeprefix("masked/") == "swaps" else self.settings.encoder.shards

    def scoring_inputs(self, dataset: str) -> dict[str, str | list[str]]:
        features = {"features": self.features(dataset, False), "masked_features": self.features(dataset, True)}
        return {"comments": f"{self.run_folder}/data/{dataset}.parquet", **features}

    def features(self, dataset: str, masked: bool, suffix: str = "safetensors") -> list[str]:
        """The shards of the frozen encoder's embeddings; none if no variant reads them."""
        wanted = any(method.mask == masked and method.reads_features for method in self.methods.values())
        folder = f"{self.run_folder}/toxicity/features/{'masked/' * masked}{dataset}"
        return [f"{folder}/{shard}.{suffix}" for shard in range(self.shards(dataset) * wanted)]

    def training_inputs(self, wildcards: Any) -> dict[str, str | list[str]]:
        name = self.variant(wildcards.variant).name
        method, trained = self.methods[name], f"{self.run_folder}/toxicity/trained/{{}}/{wildcards.repeat}".format
        follows_reference = name != self.reference and (method.needs_recall or not self.settings.operating_point)
        encoder = f"{self.run_folder}/pretrained/{self.role(name)}.json"
        rewritten_shards = self.features(f"rewritten/{name}", False) if method.rewrites else []
        return {
            "encoder": [encoder] if method.finetune or method.reads_features else [],
            "features": self.features("comments", method.mask) if method.reads_features else [],
            "rewritten": [f"{self.run_folder}/data/rewritten/{name}.parquet"] if method.rewrites else [],
            "rewritten_features": rewritten_shards if method.reads_features else [],
            "reference": [f"{trained(self.reference)}.json"] if follows_reference else [],
            "base": [trained(self.bases[name])] if name in self.bases else [],
        }

    def reference_files(self, wildcards: Any) -> list[str]:
        """The scores and the record of the reference, for any other variant."""
        stem = f"{self.run_folder}/toxicity/trained/{self.reference}/{wildcards.repeat}"
        return [] if wildcards.variant == self.reference else [f"{stem}.parquet", f"{stem}.json"]

    @cached_property
    def roles(self) -> Roles:
        # The paper's findings compare models that differ in their constraints alone.
        backbone = self.methods[self.reference].model_dump(include={"finetune", "mask"})
        paper = {
            name: method
            for name, method in self.methods.items()
            if isinstance(method, Constrained) and method.model_dump(include=set(backbone)) == backbone
        }
        individual = {name: method.identities[0] for name, method in paper.items() if type(method) is Individual}
        joint = [name for name, method in paper.items() if type(method) is Joint]
        swept = {
            name: one.constraints for name, one in paper.items() if type(one) is Uniform and name not in self.bases
        }
        return Roles(
            trained=tuple(self.methods),
            individual=individual,
            joint=joint[-1] if joint else next(iter(individual), None) if len(self.identities) == 1 else None,
            frontier=tuple((name, bounds.fnr_tolerance, bounds.fpr_tolerance) for name, bounds in swept.items()),
            unmitigated=tuple(name for name, one in self.methods.items() if not (one.mitigates or one.mask)),
            given=self.config.comments.scores,
            equal=self.settings.operating_point[0] if self.settings.operating_point else "recall",
        )

    @property
    def tables(self) -> list[str]:
        names = [*TABLES, *TABLES_OF_THE_CHOICE, *SIDE_BY_SIDE, *["outside"] * bool(self.config.comments.outside)]
        return [f"toxicity_{name}" for name in names]
