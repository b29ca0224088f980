"""What jobs ask of Slurm and of the local GPUs. The GPUs are pretended."""

import os
import re
from types import SimpleNamespace

import pytest
from snakemake.iocontainers import Namedlist
from snakemake_executor_plugin_slurm.utils import set_gres_string
from snakemake_executor_plugin_slurm.validation import validate_slurm_extra

from pipeline.settings.cluster import Cluster
from pipeline.workflow.resources import Needs


@pytest.mark.parametrize(
    ("model", "device", "request_"),
    [
        ("a100", "auto", "--gpus=a100:1"),
        ("a100-80gb", "cuda", "--gpus-per-node=a100-80gb:1"),
        ("a100-80gb", "cpu", ""),
        (None, "cpu", ""),
    ],
)
def test_the_slurm_plugin_takes_each_request(model, device, request_):
    needs = Needs(Cluster(gpu_model=model, cpu_partition="small", gpu_partition="big"), device).gpu()
    job = SimpleNamespace(resources=Namedlist(fromdict=needs))
    validate_slurm_extra(job)
    assert (set_gres_string(job) + needs.get("slurm_extra", "")).strip() == request_
    assert needs["slurm_partition"] == ("big" if request_ else "small")


def test_a_gpu_model_that_is_no_name_is_refused_with_the_config():
    with pytest.raises(ValueError, match="gpu_model"):
        Cluster(gpu_model="a100; ls")


def test_local_jobs_on_a_gpu_are_capped(snakemake, tmp_path, monkeypatch):
    (tmp_path / "nvidia-smi").write_text("#!/bin/sh\nprintf 'GPU 0: A\\nGPU 1: B\\nGPU 2: C\\n'\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0,2")
    assert re.search(
        "Provided resources:.*gpu_jobs\\b.*\\b8\\b", snakemake({}, "results/demo/demo/comments.csv").stdout
    )
