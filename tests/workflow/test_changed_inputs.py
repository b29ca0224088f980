"""A rule reruns when, and only when, the content of a user's file changes."""

import os
import re
import shutil
from pathlib import Path

import pytest
import yaml

from pipeline.errors import InputError
from pipeline.files import sha256
from pipeline.settings.cluster import Cluster
from pipeline.settings.config import resolve
from pipeline.workflow import stamps
from pipeline.workflow.resources import Needs
from pipeline.workflow.sources import Sources


def change_unseen(path):
    """As `cp -p` does, with a file of the same size and time."""
    before = path.stat()
    path.write_bytes(path.read_bytes().swapcase())
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_no_rule_reads_a_users_file_without_its_stamp(snakemake, v1, stored):
    config = yaml.safe_load((v1 / "config.yaml").read_text())
    shutil.rmtree(stored)
    watched = set()
    for line in re.findall(r"^    input: (.*)", snakemake(config, "-n").stdout, re.M):
        inputs = line.split(", ")
        users = {name for name in inputs if not name.startswith(("results/", ".snakemake/", "/"))}
        assert {str(stamps.stamp_of(Path(name))) for name in users} <= set(inputs), line
        watched |= users
    assert {"comments.csv", "other.csv", "corpus.zip", "harmless.txt", "test.conll", "words.yaml"} <= watched
    assert "encoder/model.safetensors" in watched


def test_content_decides_and_not_time(snakemake, tmp_path):
    (tmp_path / "encoder").mkdir()
    # Snakemake compares no checksums of files past 1 MB.
    (weights := tmp_path / "encoder/model.safetensors").write_bytes(b"a" * 2_000_000)
    config = {"toxicity": {"encoder": {"model": "encoder"}}}
    target = tmp_path / "results/demo/pretrained/encoder.json"

    def run(*options):
        return snakemake(config, *options, "--", target.relative_to(tmp_path)).stdout

    run()
    first = target.read_text()
    weights.touch()
    assert "Nothing to be done" in run("-n")
    change_unseen(weights)
    run("--rerun-triggers", "mtime")
    assert target.read_text() != first


def test_a_file_is_read_once_and_may_not_change_during_a_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reads, path = [], Path("comments.csv")
    monkeypatch.setattr(stamps, "sha256", lambda file: reads.append(file) or sha256(file))
    monkeypatch.setattr(stamps, "SETTLING_SECONDS", -1)
    path.write_text("old")
    for _ in range(3):
        stamps.refresh_stamp(path)
    assert (stamps.planned_digest(path), len(reads)) == (sha256(path), 1)
    path.write_text("newer")
    with pytest.raises(InputError, match="changed during the run"):
        stamps.planned_digest(path)


def test_a_folder_of_part_files_counts_by_their_content(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := Path("parts")).mkdir()
    (first := folder / "part-0.csv").write_text("a" * 2_000_000)

    def stamp():
        _, path = Sources(resolve({})).watched("parts")
        return Path(path).read_text()

    seen = [stamp()]
    for change in (first.touch, lambda: change_unseen(first), (folder / "part-1.csv").touch):
        change()
        seen.append(stamp())
    assert seen[0] == seen[1] and len(set(seen)) == 3
    assert Needs(Cluster()).cpu(mem_mb=(100, 10))["mem_mb"](None, ["parts"], 1) == 120
