"""What Slurm needs to know. Local runs ignore it."""

from pydantic import Field

from pipeline.settings.base import Settings


class Cluster(Settings):
    account: str | None = None
    """The account to charge."""
    cpu_partition: str | None = None
    """Partition for jobs without a GPU. By default the cluster's own default."""
    gpu_partition: str | None = None
    """Partition for jobs with one. Asking for a GPU does not choose a partition by itself."""
    gpu_model: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_.+-]*$")
    """The GPU type, as in `--gpus a100:1`."""
    gpus: bool = True
    """False on a cluster that has no GPUs."""
