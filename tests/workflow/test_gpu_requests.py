"""What jobs ask of Slurm and of the local GPUs. The GPUs are pretended."""

import os
import re
from types import SimpleNamespace

import pytest
from snakemake.iocontainers import Namedlist
from snakemake_executor_plugin_slurm.utils import set_gres_string
from snakemake_executor_plugin_slurm.validation import validate_slurm_extra

from pipeline.settings.cluster import Cluster
from pipeline.workflow.resources import Needs, cap_local_gpu_jobs


@pytest.mark.parametrize(
    ("model", "gres", "device", "request_"),
    [
        ("a100", False, "auto", "--gpus=a100:1"),
        ("a100-80gb", False, "cuda", "--gpus-per-node=a100-80gb:1"),
        ("a100", True, "auto", "--gres=gpu:a100:1"),
        (None, True, "auto", "--gres=gpu:1"),
        ("a100-80gb", False, "cpu", ""),
        (None, True, "cpu", ""),
    ],
)
def test_the_slurm_plugin_takes_each_request(model, gres, device, request_):
    needs = Needs(Cluster(gpu_model=model, gres=gres, cpu_partition="small", gpu_partition="big"), device).gpu()
    job = SimpleNamespace(resources=Namedlist(fromdict=needs))
    validate_slurm_extra(job)
    assert (set_gres_string(job) + needs.get("slurm_extra", "")).strip() == request_
    assert needs["slurm_partition"] == ("big" if request_ else "small")


@pytest.mark.parametrize("settings", [{"gpu_model": "a100; ls"}, {"gpu_model": "a100-80gb", "gres": True}])
def test_a_gpu_model_that_cannot_be_asked_for_is_refused_with_the_config(settings):
    with pytest.raises(ValueError, match="gpu_model"):
        Cluster(**settings)


@pytest.fixture
def pretend_gpus(tmp_path, monkeypatch):
    def install(free, visible):
        listing = "".join(f"{index}, GPU-{index}abc, {megabytes}\n" for index, megabytes in enumerate(free))
        (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\nprintf '{listing}'\n")
        (tmp_path / "nvidia-smi").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
        if visible is not None:
            monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)

    return install


@pytest.mark.parametrize(
    ("free", "visible", "jobs"),
    [
        ([80_000], None, 4),
        ([15_000, 80_000], None, 4),
        ([3_800], None, 1),
        ([200, 24_000], None, 4),
        ([7_000, 80_000], "GPU-1a", 4),
        (["[N/A]"], None, 4),
        ([80_000], "", None),
    ],
)
def test_as_many_local_jobs_share_a_gpu_as_its_free_memory_allows(pretend_gpus, free, visible, jobs):
    pretend_gpus(free, visible)
    caps = {}
    cap_local_gpu_jobs(SimpleNamespace(nodes=None, global_resources={}, register_resource=caps.__setitem__))
    assert caps.get("gpu_jobs") == jobs


def test_local_jobs_on_a_gpu_are_capped(snakemake, pretend_gpus):
    pretend_gpus([80_000, 8_000, 80_000], "0,2")
    assert re.search(
        "Provided resources:.*gpu_jobs\\b.*\\b8\\b", snakemake({}, "results/demo/demo/comments.csv").stdout
    )
