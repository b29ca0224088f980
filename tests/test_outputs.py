"""No command touches a file that is not its own, and none leaves anything behind."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import run_evenhand
from typer.testing import CliRunner

import evenhand
from pipeline.cli import app
from pipeline.commands import train as train_command
from pipeline.data.demo_comments import generate_comments
from pipeline.outputs import output_file, output_folder
from pipeline.workflow.environment import refuse_foreign_folder

LABELS = np.arange(80) % 2
SCORED = pd.DataFrame({"label": LABELS, "score": 0.3 + 0.3 * LABELS + np.arange(80) / 800, "cooks": np.arange(80) < 40})
COMMANDS = {
    "audit": lambda out: evenhand.audit(SCORED, out, groups="cooks"),
    "repair": lambda out: evenhand.repair(SCORED, out, groups="cooks"),
    "train": lambda out: evenhand.train(generate_comments(400, seed=0), out, groups="lexicon"),
}


def content(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def put(path, text="mine"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def write(out, files, **options):
    with output_folder(out, "test", ("model", "a.csv"), **options) as scratch:
        for name, text in files.items():
            put(scratch / name, text)


@pytest.fixture(autouse=True)
def instant_workflow(monkeypatch):
    def run(work, *_, **__):
        results = work / "results/train"
        provenance = {"synthetic": False, "config": {"statistics": {"confidence": 0.95}}}
        put(results / "provenance.json", json.dumps({"format_version": 1, **provenance}))
        section = {"section_version": 2, "study": "toxicity", "title": "", "synthetic": False}
        put(results / "toxicity/recommended/model.json", '{"format_version": 1, "variant": "plain"}')
        put(results / "toxicity/section.json", json.dumps({"format_version": 1, **section}))

    monkeypatch.setattr(train_command, "run_workflow", run)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *(("audit", name) for name in ("groups.csv", "summary.json", "audit.html", "thresholds.csv")),
        *(("repair", name) for name in ("predictions.csv", "report.html", "model/model.json", "model")),
        *(("train", name) for name in ("model/model.json", "report.html", "work/config.yaml", "work/results/x")),
    ],
)
def test_a_file_of_the_users_is_refused_and_nothing_changes(tmp_path, command, name):
    put(tmp_path / name, '{"format_version": 1}')
    before = content(tmp_path)
    with pytest.raises(evenhand.InputError, match=f"{name} would be lost"):
        COMMANDS[command](tmp_path)
    assert content(tmp_path) == before


@pytest.mark.parametrize(("command", "page"), [("audit", "audit"), ("repair", "report"), ("train", "report")])
def test_a_rerun_replaces_its_own_files_until_one_is_edited(tmp_path, command, page):
    note = put(tmp_path / "notes.txt")
    COMMANDS[command](tmp_path)
    COMMANDS[command](tmp_path)
    assert (note.read_text(), list(tmp_path.rglob(".partial*"))) == ("mine", [])
    put(tmp_path / f"{page}.html", "edited")
    with pytest.raises(evenhand.InputError, match="changed since"):
        COMMANDS[command](tmp_path)


def test_a_note_in_a_model_and_another_commands_model_both_stay(tmp_path):
    COMMANDS["train"](tmp_path)
    with pytest.raises(evenhand.InputError, match="would be lost"):
        COMMANDS["repair"](tmp_path)
    COMMANDS["audit"](tmp_path)
    note = put(tmp_path / "model/notes.txt")
    with pytest.raises(evenhand.InputError, match=r"notes\.txt"):
        COMMANDS["train"](tmp_path)
    assert (note.read_text(), json.loads((tmp_path / "model/model.json").read_text())["variant"]) == ("mine", "plain")


def test_a_run_refuses_a_folder_of_results_that_is_not_a_runs(tmp_path):
    put(tmp_path / "theirs/report.html"), put(tmp_path / "ours/report.html"), put(tmp_path / "ours/logs/report.log")
    refuse_foreign_folder(tmp_path / "ours"), refuse_foreign_folder(tmp_path / "new")
    with pytest.raises(evenhand.InputError, match="Choose another `name`"):
        refuse_foreign_folder(tmp_path / "theirs")


def test_the_last_releases_folders_are_known_as_ours(released):
    COMMANDS["audit"](released / "audit")
    assert not (released / "audit/words.csv").exists()
    evenhand.repair(released / "scored.csv", released / "repair-words", goal="parity", live_groups=True)
    put(released / "repair-columns/model/notes.txt")
    with pytest.raises(evenhand.InputError, match=r"notes\.txt"):
        evenhand.repair(released / "scored.csv", released / "repair-columns")
    with output_folder(released / "onnx", "export", ["."]) as scratch:
        put(scratch / "model.json")
    assert {path.name for path in (released / "onnx").iterdir()} == {"model.json", ".export-files.json"}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_second_command_at_once_is_refused_and_changes_nothing(tmp_path, command):
    COMMANDS[command](tmp_path)
    with output_folder(tmp_path, "other", ()):
        before = content(tmp_path)
        with pytest.raises(evenhand.InputError, match="Another command is writing"):
            COMMANDS[command](tmp_path)
        assert content(tmp_path) == before


def test_a_file_that_appears_during_the_work_stays(tmp_path):
    with pytest.raises(evenhand.InputError, match="would be lost"), output_folder(tmp_path, "test", ["a.csv"]) as new:
        put(new / "a.csv", "ours")
        put(tmp_path / "a.csv")
    assert content(tmp_path) == {"a.csv": b"mine"}


def test_a_record_cannot_name_a_file_outside_its_folder(tmp_path):
    write(tmp_path / "out", {"a.csv": "same"})
    record = tmp_path / "out/.test-files.json"
    record.write_text(record.read_text().replace("a.csv", "../b.csv"))
    (tmp_path / "out/a.csv").rename(tmp_path / "b.csv")
    write(tmp_path / "out", {"a.csv": "new"})
    assert (tmp_path / "b.csv").read_text() == "same"


@pytest.mark.parametrize("clear", [False, True])
def test_a_rerun_keeps_links_and_modes_and_drops_old_files(tmp_path, clear):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere.csv"
    write(out, {"a.csv": "old", "model/deep/old.json": "old"})
    (out / "a.csv").rename(elsewhere).chmod(0o600)
    (out / "a.csv").symlink_to(elsewhere)
    write(out, {"a.csv": "new"}, clear=clear)
    assert (out / "a.csv").is_symlink() and not (out / "model").exists()
    assert (elsewhere.read_text(), elsewhere.stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGKILL])
def test_nothing_is_left_after_a_signal_or_after_the_rerun_of_a_killed_command(tmp_path, number):
    script = f"""
import pathlib, signal
from pipeline.outputs import output_file, output_folder
signal.signal(signal.SIGHUP, signal.SIG_DFL), signal.signal(signal.SIGINT, signal.default_int_handler)
with output_folder("new/out", "test", ["a.csv"]) as scratch, output_file(pathlib.Path("b.csv")) as file:
    (scratch / "a.csv").write_text("a comment"), file.write_text("a comment")
    signal.raise_signal({number})
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True).returncode == -number
    if number == signal.SIGKILL:
        write(tmp_path / "new/out", {})
        with output_file(tmp_path / "b.csv") as file:
            file.write_text("")
        assert content(tmp_path) == {"new": False, "new/out": False, "b.csv": b""}
    else:
        assert content(tmp_path) == {}


def predict(folder, out, model="tfidf"):
    arguments = ["predict", folder / model, folder / "texts.csv", "--out", out]
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize(
    "name", ["texts.csv", "tfidf/model.json", "tfidf/ngrams.json", "finetuned/encoder/config.json", "onnx/model.onnx"]
)
@pytest.mark.parametrize("by_link", [False, True])
def test_predict_writes_over_no_input_and_no_model(released, name, by_link):
    (released / "link.csv").symlink_to(released / name)
    before = content(released)
    with pytest.raises(evenhand.InputError, match="never changed"):
        predict(released, released / ("link.csv" if by_link else name))
    assert content(released) == before


def test_predict_knows_its_input_and_output_behind_a_redirection(released):
    before = (released / "texts.csv").read_bytes()
    with (released / "texts.csv").open() as stream:
        result = run_evenhand("predict", "tfidf", "--out", "texts.csv", cwd=released, stdin=stream)
    assert (result.returncode, "also an input" in result.stderr) == (2, True)
    command = [Path(sys.executable).with_name("evenhand"), "predict", "tfidf", "texts.csv"]
    with (released / "texts.csv").open("a") as stream:
        assert subprocess.run(command, cwd=released, stdout=stream, stderr=subprocess.DEVNULL).returncode == 2
    assert (released / "texts.csv").read_bytes() == before


def test_predict_writes_through_links_pipes_and_devices(released):
    private, pipe = put(released / "private.csv"), released / "pipe"
    private.chmod(0o600)
    (released / "soft.csv").symlink_to(private)
    predict(released, released / "soft.csv")
    scores = private.read_text()
    assert (released / "soft.csv").is_symlink() and private.stat().st_mode & 0o777 == 0o600
    assert scores.startswith("row,score,flagged")

    (released / "hard.csv").hardlink_to(put(private))
    predict(released, released / "hard.csv")
    assert private.read_text() == scores

    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        read = pool.submit(pipe.read_text)
        predict(released, pipe)
    assert (read.result(), pipe.is_fifo()) == (scores, True)
    (released / "nowhere").symlink_to(os.devnull)
    assert predict(released, released / "nowhere").exit_code == 0
    assert (released / "nowhere").is_char_device()
