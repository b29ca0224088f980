"""What the toxicity rules need to know before any job runs."""

import inspect
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from pipeline.errors import InputError
from pipeline.methods.base import Method
from pipeline.methods.constrained.method import Constrained
from pipeline.methods.individual import Individual
from pipeline.methods.joint import Joint
from pipeline.methods.registry import configured
from pipeline.methods.uniform import Uniform
from pipeline.settings.config import Config
from pipeline.toxicity.variants import Roles, Variant
from pipeline.workflow.code import Module, code_hash

LONG_TABLES = ("predictions", "metrics", "repeats", "history", "curves", "contrasts")
TABLES = ("data", "models", "bias", "spillover", "groups", "intersections", "aucs", "frontier", "repeats", "claims")
FIGURES = ("identities", "training", "intersections", "spillover", "rates", "curves", "frontier")


class ToxicityPlan:
    def __init__(self, config: Config) -> None:
        self.config, self.settings = config, config.toxicity
        self.identities = [(identity.name, identity.groups) for identity in config.identities]
        self.methods: dict[str, Method] = {}
        for name, method in self._listed():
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
                yield type(method).__name__.lower() + suffix, variant

    def _check(self) -> None:
        if not self.methods:
            raise InputError("toxicity.methods makes no variant. A joint model needs two identities.")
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

    @property
    def reference(self) -> str:
        return next(iter(self.methods))

    def variant(self, name: str) -> Variant:
        if name not in self.methods:
            raise InputError(f"There is no variant {name!r}. This config has: {', '.join(self.methods)}.")
        kind, settings = type(self.methods[name]), self.methods[name].model_dump(mode="json")
        file = Path(inspect.getfile(kind))
        root = file.parents[kind.__module__.count(".") + (file.stem == "__init__")]
        return Variant(name, f"{kind.__module__}:{kind.__name__}", settings, code_hash(Module(kind.__module__, root)))

    @cached_property
    def roles(self) -> Roles:
        paper = {name: method for name, method in self.methods.items() if isinstance(method, Constrained)}
        individual = {name: method.identities[0] for name, method in paper.items() if type(method) is Individual}
        joint = [name for name, method in paper.items() if type(method) is Joint]
        swept = {name: method.constraints for name, method in paper.items() if type(method) is Uniform}
        return Roles(
            trained=tuple(self.methods),
            recommended=next(iter(swept), list(self.methods)[-1]),
            individual=individual,
            joint=joint[-1] if joint else next(iter(individual), None) if len(self.identities) == 1 else None,
            frontier=tuple((name, bounds.fnr_tolerance, bounds.fpr_tolerance) for name, bounds in swept.items()),
        )

    @property
    def tables(self) -> list[str]:
        names = [*TABLES, "outside"] if self.config.comments.outside else TABLES
        return [f"toxicity_{name}" for name in names]
