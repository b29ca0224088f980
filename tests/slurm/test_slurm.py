import re
import subprocess

import pytest
from conftest import ROOT, Workflow
from small_study import IDENTITIES, small_study, tables_of

pytestmark = pytest.mark.slurm
# The test cluster keeps no accounts, and so has no sacct.
NO_ACCOUNTING = ["--slurm-status-command", "squeue", "--slurm-init-seconds-before-status-checks", "8"]


def test_a_run_on_slurm_asks_for_gpus_and_gives_the_local_runs_tables(tmp_path_factory, tiny_encoder):
    local, cluster = tmp_path_factory.mktemp("local"), tmp_path_factory.mktemp("cluster")
    for folder in (local, cluster):
        config = small_study(folder, tiny_encoder, "мои данные/Bob's comments.csv") | {
            "identities": IDENTITIES[:1],
            "repeats": 1,
        }
    config["cluster"] = {"cpu_partition": "cpu", "gpu_partition": "gpu", "gpu_model": "fake"}
    Workflow(local, cold=True)(config)
    (cluster / "slurm").symlink_to(ROOT / "slurm")
    Workflow(cluster, cold=True)(config, "--profile", "slurm", "--cores", "256", "--retries", "0", *NO_ACCOUNTING)
    assert tables_of(cluster) == tables_of(local)

    listing = subprocess.check_output(["scontrol", "--oneliner", "show", "job"], text=True).splitlines()
    jobs = [(re.search(r"Comment=rule_(\w+?)(_wildcards| |$)", job)[1], job) for job in listing]
    gpu_rules = [*["embed_comments"] * 2, *["train_toxicity"] * 3]
    cpu_rules = ["read_comments", "assign_groups", "evaluate_toxicity", "score_swaps", "recommend_toxicity"]
    assert sorted(rule for rule, _ in jobs) == sorted([*gpu_rules, *cpu_rules, "compare_methods"])
    for rule, job in jobs:
        assert "JobState=COMPLETED" in job
        assert ("gpu:fake:1" in job) == ("Partition=gpu" in job) == (rule in gpu_rules)


def test_a_path_that_the_job_script_would_run_is_refused(tmp_path, tiny_encoder):
    config = small_study(tmp_path, tiny_encoder, "data/$(touch ran).csv")
    result = Workflow(tmp_path, cold=True)(config, "--profile", ROOT / "slurm", *NO_ACCOUNTING, check=False)
    assert result.returncode
    assert "On a cluster a path cannot hold" in result.stdout
    assert not (tmp_path / "ran").exists()
