"""How uncertainty is measured."""

from pydantic import Field, NonNegativeInt, PositiveInt

from pipeline.settings.base import Settings, Share


class Statistics(Settings):
    resamples: int = Field(default=1000, ge=100, le=100_000)
    """Bootstrap samples and permutations behind each interval and noise floor."""
    confidence: Share = 0.95
    """Level of every interval. One minus this is the error rate of each verdict."""
    min_rows: PositiveInt = 30
    """An intersection of groups needs this many rows to be reported."""
    seed: NonNegativeInt = 0
    """Seed of the resampling."""


class Limits(Settings):
    """What the gate of an audit allows."""

    fpr_tolerance: float = Field(default=0.03, ge=0, le=1)
    fnr_tolerance: float = Field(default=0.02, ge=0, le=1)
    min_recall: float | None = Field(default=None, ge=0, le=1)
    max_fpr: float | None = Field(default=None, ge=0, le=1)
    confidence: Share = 0.95
    verdicts: PositiveInt = 1
    """How many verdicts, such as one a threshold, share the chance of a wrong failure."""

    @property
    def tolerances(self) -> dict[str, float]:
        return {"fpr": self.fpr_tolerance, "fnr": self.fnr_tolerance}
