"""What the toxicity rules need to know of the variants."""

from functools import cached_property

from pipeline.errors import InputError
from pipeline.settings.config import Config
from pipeline.toxicity.variants import BASELINE, Variant, plan_variants
from pipeline.workflow.params import as_json

LONG_TABLES = ("predictions", "metrics", "repeats", "history", "curves", "contrasts")
TABLES = ("data", "models", "bias", "spillover", "groups", "intersections", "aucs", "frontier", "repeats", "claims")
FIGURES = ("identities", "training", "intersections", "spillover", "rates", "curves", "frontier")


class ToxicityPlan:
    def __init__(self, config: Config) -> None:
        self.config, self.settings = config, config.toxicity
        self.variants = plan_variants([identity.name for identity in config.identities], self.settings)
        jobs = len(self.variants) * config.repeats
        if jobs > self.settings.max_jobs and "toxicity" in config.active_studies:
            raise InputError(
                f"{len(config.identities)} identities and {config.repeats} repeats need {jobs:,} training jobs, and "
                f"toxicity.max_jobs is {self.settings.max_jobs}. Set `toxicity: {{joint: largest}}`, or raise that cap."
            )

    @cached_property
    def identities(self) -> str:
        return as_json([(identity.name, identity.groups) for identity in self.config.identities])

    @cached_property
    def listed(self) -> str:
        return as_json(list(self.variants.values()))

    @property
    def tables(self) -> list[str]:
        names = [*TABLES, "outside"] if self.config.comments.outside else TABLES
        return [f"toxicity_{name}" for name in names]

    def variant(self, name: str) -> Variant:
        if name not in self.variants:
            raise InputError(f"There is no variant {name!r}. This config has: {', '.join(self.variants)}.")
        return self.variants[name]

    def training(self, name: str) -> str:
        return as_json(self.settings.uniform if self.variant(name).kind == "uniform" else self.settings.training)

    def constraints(self, name: str) -> str:
        """Null for the baseline, so that a changed tolerance leaves it alone."""
        constraints, tolerance = self.settings.constraints, self.variant(name).tolerance
        if tolerance is not None:
            constraints = constraints.replace(fnr_tolerance=tolerance, fpr_tolerance=tolerance)
        return as_json(None if name == BASELINE else constraints)
