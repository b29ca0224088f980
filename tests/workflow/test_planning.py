"""What Snakemake plans before anything has run."""

import os
import re
import subprocess
import sys
from contextlib import nullcontext

import pytest
from conftest import ROOT, run_evenhand

from pipeline.errors import InputError
from pipeline.settings.cluster import Cluster
from pipeline.workflow.config_files import refuse_unsafe_on_cluster
from pipeline.workflow.resources import Needs
from pipeline.workflow.step import as_json

HEAVY = {"torch", "transformers", "sentence_transformers", "gensim", "vl_convert", "sklearn"}


def identities(count):
    return [{"name": f"i{number}", "groups": [f"a{number}", f"b{number}"]} for number in range(count)]


@pytest.mark.parametrize("option", ["-n", "--dag", "--rulegraph", "--summary"])
def test_planning_the_demo_needs_no_download_and_no_heavy_import(snakemake, tmp_path, option):
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1", "HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "hub")}
    result = subprocess.run(
        snakemake.command({}, option), cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr[-3000:]
    assert "train_toxicity" in result.stdout or "toxicity/trained" in result.stdout
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "pydantic" in imported
    assert not HEAVY & imported


def test_planning_needs_no_pandas():
    # Snakemake's Slurm plugin imports it, so our part of the planning runs alone here.
    rules = "".join(path.read_text() for path in ROOT.glob("rules/*.smk"))
    program = [
        *re.findall(r"^from pipeline\S* import [^(\n]+$", rules, re.M),
        "from pipeline.methods.registry import BUILT_IN, find_method",
        "import sys; ToxicityPlan(resolve({})).roles; list(map(find_method, BUILT_IN)); print(*sys.modules)",
    ]
    printed = subprocess.run([sys.executable, "-c", "\n".join(program)], capture_output=True, text=True, check=True)
    assert not {"pandas", *HEAVY} & set(printed.stdout.split())


@pytest.mark.parametrize(("count", "variants"), [(1, 3), (4, 17)])
def test_the_variants_follow_from_the_identities(snakemake, count, variants):
    assert snakemake.planned_rules({"identities": identities(count)}, "toxicity")["train_toxicity"] == 2 * variants


def test_one_output_needs_only_its_own_jobs(snakemake):
    jobs = snakemake.planned({}, "results/demo/toxicity/models/joint-gender-race/1")
    assert {(job["variant"], job["repeat"]) for rule, job in jobs if rule == "train_toxicity"} == {
        ("baseline", "1"),
        ("joint-gender-race", "1"),
    }


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"repeets": 1}, "nearest valid one is 'repeats'"),
        ({"identities": identities(9), "studies": ["toxicity"]}, "1,028 training jobs, and toxicity.max_jobs"),
        ({"comments": {"path": "nowhere.csv"}}, "nowhere.csv"),
        ({"vectors": {"path": "{new}/vectors.bin"}}, "'{new}/vectors.bin' holds braces"),
    ],
)
def test_a_bad_config_stops_before_any_job(snakemake, tmp_path, config, message):
    result = snakemake(config, check=False)
    assert result.returncode
    assert message in result.stdout
    assert "Traceback" not in result.stdout
    assert not (tmp_path / "results").exists()


@pytest.mark.parametrize("name", ["a b", "it's", '"a"', "и;*", "$(echo)", "`echo`", "'\"", "a\\b'\\", "a\u00a0b"])
def test_on_a_cluster_just_the_paths_that_a_shell_would_change_are_refused(name):
    # The Slurm plugin wraps the command so, and the job's shell then reads it.
    wrapped = f"printf %s {name!r}".replace('"', '\\"')
    arrived = subprocess.run(f'sh -c "{wrapped}"', shell=True, capture_output=True, text=True).stdout
    with nullcontext() if arrived == name else pytest.raises(InputError, match="On a cluster"):
        refuse_unsafe_on_cluster([name])


def test_a_section_that_stands_twice_is_refused(tmp_path):
    (tmp_path / "c.yaml").write_text("comments: {path: c.csv}\nname: mine\ncomments: {split: crossfit}\n")
    result = run_evenhand("run", "-n", "--configfile", "c.yaml", cwd=tmp_path)
    assert "c.yaml, line 3: 'comments' stands twice" in result.stdout + result.stderr


def test_resources_grow_with_the_input_and_on_retry(tmp_path):
    (tmp_path / "input").write_bytes(bytes(3_000_000))
    memory = Needs(Cluster()).cpu(mem_mb=(100, 10))["mem_mb"]
    assert [memory(None, [tmp_path / "input", "absent"], attempt) for attempt in (1, 2, 3)] == [130, 260, 520]


def test_gpu_jobs_follow_the_cluster_settings():
    cluster = Cluster(account="lab", cpu_partition="small", gpu_partition="big", gpu_model="a100")
    keys = ("slurm_account", "slurm_partition", "gpu", "gpu_model")
    assert list(map(Needs(cluster).gpu().get, keys)) == ["lab", "big", 1, "a100"]
    assert list(map(Needs(cluster.replace(gpus=False)).gpu().get, keys)) == ["lab", "small", 0, None]


def test_params_are_blind_to_key_order():
    assert as_json({"b": "{x}", "a": 1}) == as_json({"a": 1, "b": "{x}"}) == '{"a":1,"b":"{x}"}'


def test_training_a_head_does_not_wait_for_transformers():
    program = (
        "import sys, planted_bias; from pipeline.methods.baseline import Baseline; "
        "planted_bias.planted(60).fit(Baseline()); print('transformers' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT / "tests", text=True) == "False\n"
