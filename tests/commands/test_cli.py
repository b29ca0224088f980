import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import run_evenhand

from pipeline.commands.run import snakemake_arguments


def test_inspect_counts_rows_groups_and_drops(tmp_path):
    (tmp_path / "c.txt").write_text("Text;Label;male;female\nNA;0,6;1;0\nfine;0;1;1\n;1;0;0\nunannotated;1;;\n")
    facts = json.loads(run_evenhand("inspect", tmp_path / "c.txt", "--json").stdout)
    assert (facts["rows"], facts["toxic"], facts["groups"]) == (2, 1, {"male": 2, "female": 1})
    assert facts["dropped"] == {"no text": 1, "no identity annotation": 1}


@pytest.mark.parametrize(
    ("content", "kind"),
    [("he 0.1 0.2 0.3\nshe 0.3 0.1 0.2\n", "vectors"), ("EU NNP I-NP I-ORG\nrejects VBZ I-VP O\n", "tagged")],
)
def test_inspect_tells_the_kinds_of_text_file_apart(tmp_path, content, kind):
    (tmp_path / "file.txt").write_text(content)
    assert json.loads(run_evenhand("inspect", tmp_path / "file.txt", "--json").stdout)["kind"] == kind


def test_a_broken_table_is_not_taken_for_another_kind(tmp_path):
    (tmp_path / "c.tsv").write_text("text\tlabel\nfine\tperhaps\n")
    result = run_evenhand("inspect", tmp_path / "c.tsv")
    assert (result.returncode, "line 2, column 'label'" in result.stderr) == (2, True)


def test_run_passes_its_arguments_to_snakemake_in_any_folder(tmp_path):
    result = run_evenhand("run", "-n", "--config", "name=mine", "--", "toxicity", cwd=tmp_path)
    assert result.returncode == 0
    assert "results/mine/toxicity/predictions.parquet" in result.stdout


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name: моё".encode("cp1251"), "c.yaml is not UTF-8"),
        ("name: mine".encode("utf-16"), "c.yaml is not UTF-8"),
        (b"comments:\n\tpath: c.csv\n", "line 2, column 1"),
        (b'name: mine\ncomments: {path: "C:\\Users\\c.csv"}\n', "line 2"),
    ],
)
@pytest.mark.parametrize("option", [["--configfile", "good.yaml", "c.yaml"], ["--configfile=c.yaml"]])
def test_run_names_what_is_wrong_with_a_config_file(tmp_path, option, content, message):
    (tmp_path / "good.yaml").write_text("repeats: 2")
    (tmp_path / "c.yaml").write_bytes(content)
    result = run_evenhand("run", *option, "-n", cwd=tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True)


def test_run_adds_cores_and_finds_the_profile(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    root, fixed = Path("root"), ["--rerun-incomplete", "--scheduler", "greedy", "--snakefile", "root/Snakefile"]
    assert snakemake_arguments(["-n"], root) == ["--cores", "all", *fixed, "-n"]
    assert snakemake_arguments(["-c4"], root) == [*fixed, "-c4"]
    assert snakemake_arguments(["--profile=slurm"], root) == [*fixed, "--profile", "root/config/slurm"]


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("body", "closed", "codes"),
    [
        ("print('pass')", "stdout", {141}),
        ("print('fail'); raise typer.Exit(1)", "stdout", {1, 141}),
        ("raise cli.InputError('bad')", "stderr", {2}),
        ("raise EOFError", "stdout", {2}),
    ],
)
def test_a_closed_pipe_or_an_abort_never_reads_as_a_verdict(body, closed, codes, unbuffered):
    script = f"import typer, pipeline.cli as cli\n@cli.app.command()\ndef gate(): {body}\ncli.main()"
    reader, writer = os.pipe()
    os.close(reader)
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    result = subprocess.run([sys.executable, "-c", script, "gate"], env=environment, **{closed: writer})
    os.close(writer)
    assert result.returncode in codes
