"""Snakemake's real Slurm plugin, with Slurm's commands mocked."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import yaml
from warm import warm

COMMANDS = {
    "sinfo": "echo 'short*'",
    "scontrol": "echo 'MinJobAge = 300 sec'; echo 'MaxArraySize = 1001'",
    "squeue": "true",
    "sacctmgr": "echo lab",
    "sbatch": 'echo "$@" > submitted; echo 41',
    "scancel": 'echo "$@" > cancelled',
    "sacct": 'case "$*" in *" -1") echo "invalid option" >&2; exit 1;; *JobIdRaw,State*) echo "41|$STATE";; esac',
}
REFUSAL = "sbatch: error: Batch job submission failed: Invalid partition name specified"


def start(folder, cluster=None, state="RUNNING", environment=os.environ, **commands):
    (programs := folder / "bin").mkdir()
    for name, script in (COMMANDS | commands).items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    (folder / "c.csv").write_text("text,label\nfine,0\n")
    (folder / "mine.yaml").write_text(yaml.safe_dump({"comments": {"path": "c.csv"}, "cluster": cluster or {}}))
    command = [Path(sys.executable).with_name("evenhand"), "run", "results/default/data/comments.parquet"]
    command += ["--profile", "slurm", "--configfile", "mine.yaml", "--retries", "0"]
    command += ["--slurm-init-seconds-before-status-checks", "1", "--seconds-between-status-checks", "1"]
    environment = environment | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "STATE": state}
    return subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize(
    ("settings", "causes"),
    [
        ({"sbatch": f"echo '{REFUSAL}' >&2; exit 1"}, [REFUSAL]),
        ({"cluster": {"account": "other"}}, ["account other appears to be invalid", "lab"]),
        ({"state": "TIMEOUT"}, ["'TIMEOUT'", "--set-resources read_comments:runtime=MINUTES"]),
        ({"state": "CANCELLED by 1000"}, ["'CANCELLED'"]),
    ],
)
def test_a_run_that_slurm_ends_names_the_cause(tmp_path, settings, causes):
    process = start(tmp_path, environment=warm(), **settings)
    try:
        printed = process.communicate(timeout=300)[1]
    finally:
        process.terminate()
    assert process.returncode == 1
    assert "The job read_comments failed: " in printed
    assert [cause for cause in causes if cause not in printed] == []
    assert "no reason" not in printed and "--parsable" not in printed


def test_no_account_is_sent_unless_named_and_a_stopped_run_cancels_its_jobs(tmp_path):
    log = tmp_path / "results/default/logs/snakemake.log"
    with start(tmp_path) as process:
        while process.poll() is None and not (log.is_file() and "has been submitted" in log.read_text()):
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert "The same command resumes" in process.stderr.read()
    assert " -A " not in (tmp_path / "submitted").read_text()
    assert (tmp_path / "cancelled").read_text() == "41\n"
