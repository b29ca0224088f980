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
