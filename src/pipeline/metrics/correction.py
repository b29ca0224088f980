"""The earlier name of `Offsets`, until its last user has switched."""

from pipeline.metrics.offsets import Offsets as Correction

__all__ = ["Correction"]
