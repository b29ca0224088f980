"""A rule's memory, time, GPU and partition."""

import math
import os
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from pipeline.files import visible_files
from pipeline.settings.cluster import PLUGINS_GPU_MODEL, Cluster

MOST_JOBS_PER_GPU, GPU_MB_PER_JOB = 4, 6000


@dataclass(frozen=True)
class Needs:
    """Use as `resources: **NEEDS.cpu(...)`. Amounts are (base, more for each MB of input) pairs."""

    cluster: Cluster
    device: str = "auto"

    def cpu(self, mem_mb: tuple[float, float] = (1000, 4), minutes: tuple[float, float] = (10, 0.05)) -> dict[str, Any]:
        return _without_none(
            mem_mb=_scaled(*mem_mb),
            runtime=_scaled(*minutes),
            slurm_account=self.cluster.account,
            slurm_partition=self.cluster.cpu_partition,
        )

    def gpu(self, mem_mb: tuple[float, float] = (2000, 4), minutes: tuple[float, float] = (30, 0.2)) -> dict[str, Any]:
        needs, model = self.cpu(mem_mb, minutes), self.cluster.gpu_model
        if self.device != "cpu":
            needs["gpu_jobs"] = 1
        if not self.books_gpus:
            return {**needs, "gpu": 0}
        needs |= _without_none(slurm_partition=self.cluster.gpu_partition)
        if self.cluster.gres:
            return {**needs, "gres": f"gpu:{model}:1" if model else "gpu:1"}
        if model and not PLUGINS_GPU_MODEL.fullmatch(model):
            # With `gpu` as well, the plugin would ask a second time, for a GPU of any type.
            return {**needs, "slurm_extra": f"--gpus-per-node={model}:1"}
        return needs | _without_none(gpu=1, gpu_model=model)

    @property
    def books_gpus(self) -> bool:
        return self.cluster.gpus and self.device != "cpu"


def cap_local_gpu_jobs(workflow: Any) -> None:
    """Each job takes memory of its own on its GPU, and Snakemake would start one for each core."""
    on_cluster, given = workflow.nodes is not None, workflow.global_resources.keys()
    if not on_cluster and not {"gpu", "gpu_jobs"} & given and (free := _free_gpu_memory()):
        # Jobs take the GPUs in turn, passing over full ones, so the smallest of the others decides.
        usable = [megabytes for megabytes in free if megabytes >= GPU_MB_PER_JOB]
        jobs = len(usable) * min(MOST_JOBS_PER_GPU, min(usable, default=0) // GPU_MB_PER_JOB)
        workflow.register_resource("gpu_jobs", max(1, jobs))


def _free_gpu_memory() -> list[int]:
    """The megabytes on each visible GPU. Planning does without torch."""
    query = ["nvidia-smi", "--query-gpu=index,uuid,memory.free", "--format=csv,noheader,nounits"]
    try:
        listing = subprocess.run(query, capture_output=True, text=True, timeout=20).stdout
    except (OSError, subprocess.TimeoutExpired):
        return []
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    names = tuple(re.findall(r"[^,\s]+", visible or ""))
    return [
        # A GPU that shares the computer's memory states none.
        int(free) if free.isdigit() else MOST_JOBS_PER_GPU * GPU_MB_PER_JOB
        for index, uuid, free in re.findall(r"^(\d+), (\S+), (.*)$", listing, re.M)
        if visible is None or index in names or uuid.startswith(names)
    ]


def _scaled(base: float, per_input_mb: float) -> Callable[..., int]:
    def amount(wildcards: Any, input: list[str], attempt: int) -> int:
        # Snakemake asks again once the inputs exist; until then they count as empty.
        # A user's folder of part files counts, and a model's folder among the results does not.
        folders = (path for path in map(Path, input) if path.is_dir() and not path.is_relative_to("results"))
        files = chain(map(Path, input), *map(visible_files, folders))
        megabytes = sum(file.stat().st_size for file in files if file.is_file()) / 1e6
        return math.ceil((base + per_input_mb * megabytes) * 2 ** (attempt - 1))

    return amount


def _without_none(**resources: Any) -> dict[str, Any]:
    return {name: value for name, value in resources.items() if value is not None}
