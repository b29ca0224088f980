"""A rule's memory, time, GPU and partition."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.settings.cluster import Cluster


@dataclass(frozen=True)
class Needs:
    """Use as `resources: **NEEDS.cpu(...)`. Amounts are (base, more for each MB of input) pairs."""

    cluster: Cluster

    def cpu(self, mem_mb: tuple[float, float] = (1000, 4), minutes: tuple[float, float] = (10, 0.05)) -> dict[str, Any]:
        return _without_none(
            mem_mb=_scaled(*mem_mb),
            runtime=_scaled(*minutes),
            slurm_account=self.cluster.account,
            slurm_partition=self.cluster.cpu_partition,
        )

    def gpu(self, mem_mb: tuple[float, float] = (2000, 4), minutes: tuple[float, float] = (30, 0.2)) -> dict[str, Any]:
        if not self.cluster.gpus:
            return {**self.cpu(mem_mb, minutes), "gpu": 0}
        return self.cpu(mem_mb, minutes) | _without_none(
            gpu=1, gpu_model=self.cluster.gpu_model, slurm_partition=self.cluster.gpu_partition
        )


def _scaled(base: float, per_input_mb: float) -> Callable[..., int]:
    def amount(wildcards: Any, input: list[str], attempt: int) -> int:
        # Snakemake asks again once the inputs exist; until then they count as empty.
        megabytes = sum(Path(path).stat().st_size for path in input if Path(path).is_file()) / 1e6
        return math.ceil((base + per_input_mb * megabytes) * 2 ** (attempt - 1))

    return amount


def _without_none(**resources: Any) -> dict[str, Any]:
    return {name: value for name, value in resources.items() if value is not None}
