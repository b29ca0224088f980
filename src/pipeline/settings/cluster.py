"""What Slurm needs to know. Local runs ignore it."""

import re
from typing import Self

from pydantic import Field, model_validator

from pipeline.settings.base import Settings

# All that the Slurm plugin takes as `gpu_model` or in `gres`. Slurm itself also has names such as a100-80gb.
PLUGINS_GPU_MODEL = re.compile(r"[A-Za-z0-9_.]*")


class Cluster(Settings):
    account: str | None = None
    """The account to charge. Leave it out on a cluster that keeps no accounts."""
    cpu_partition: str | None = None
    """Partition for jobs without a GPU. By default the cluster's own default."""
    gpu_partition: str | None = None
    """Partition for jobs with one. Asking for a GPU does not choose a partition by itself."""
    gpu_model: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_.+-]*$")
    """The GPU type, as in `--gpus a100:1`."""
    gpus: bool = True
    """False on a cluster that has no GPUs."""
    gres: bool = False
    """True on a cluster that takes `--gres gpu:1` and not `--gpus 1`."""

    @model_validator(mode="after")
    def _plugin_takes_it(self) -> Self:
        if self.gres and not PLUGINS_GPU_MODEL.fullmatch(self.gpu_model or ""):
            raise ValueError("with gres, Snakemake takes no - or + in gpu_model. Choose the GPU by gpu_partition")
        return self
