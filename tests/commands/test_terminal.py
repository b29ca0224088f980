"""What the commands print: bars on a terminal, a few lines when piped, and the cause of a failure."""

import io
import logging
import os
import pty
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import psutil
import pytest
import typer
from conftest import run_evenhand
from rich.console import Console
from typer.testing import CliRunner

from pipeline.cli import app
from pipeline.commands.run_state import RunState
from pipeline.commands.watched_run import RunDisplay
from pipeline.data.download import download_bar
from pipeline.progress import INTERVAL_VARIABLE

EVENHAND = Path(sys.executable).with_name("evenhand")
READ = ["run", "results/mine/data/comments.parquet", "--configfile", "mine.yaml"]
COMMANDS = typer.main.get_command(app).commands
SLOW_LOOP = """
import logging, time
import pipeline.cli as cli
from pipeline.cli.display import working
from pipeline.progress import progress

@cli.app.command()
def slow():
    with working("Counting"):
        for _ in progress(range(4), "[sheep]", 4):
            time.sleep(0.3)
        logging.getLogger("pipeline.slow").warning("One [is] lost.")
cli.main()
"""


def on_a_terminal(*command, **options):
    screen, end = pty.openpty()
    environment, shown = os.environ | {"TERM": "xterm", "COLUMNS": "100"}, b""
    with subprocess.Popen(command, stdout=end, stderr=end, env=environment, **options):
        os.close(end)
        with suppress(OSError):  # How Linux ends a terminal's output.
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return shown.decode()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "c.csv").write_text("text,label\n,1\n" + "".join(f"comment {n},{n % 2}\n" for n in range(200)))
    (tmp_path / "mine.yaml").write_text("{name: mine, comments: {path: c.csv, groups: lexicon}}")
    return tmp_path


def test_a_piped_run_prints_a_few_plain_lines_and_logs_the_rest(folder):
    result = run_evenhand(*READ, cwd=folder)
    start, warning, stage = result.stderr.splitlines()
    assert start == "Running 1 job. Snakemake's log is results/mine/logs/snakemake.log."
    assert warning.startswith("Warning: ") and "1 with no text" in warning
    assert stage.startswith("Data and downloads: done after")
    assert (result.returncode, "Results are in results/mine/" in result.stdout) == (0, True)
    assert "rule read_comments:" in (folder / "results/mine/logs/snakemake.log").read_text()
    again = run_evenhand(*READ, cwd=folder)
    assert (again.stderr.startswith("Nothing to be done"), again.stderr.count("\n")) == (True, 1)
    assert "Building DAG" in run_evenhand(*READ, "--show-snakemake", cwd=folder).stderr


def test_a_run_on_a_terminal_has_a_bar_for_each_stage(folder):
    shown = on_a_terminal(EVENHAND, *READ, cwd=folder)
    assert "━" in shown and "0 of 1" in shown and "1 of 1" in shown
    assert "jobid" not in shown


def test_a_failed_job_shows_its_cause_and_its_log(folder):
    (folder / "c.csv").write_text("text,label\nfine,perhaps\n")
    result = run_evenhand(*READ, cwd=folder)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 4)
    assert "The job read_comments failed: " in result.stderr and "line 2, column 'label'" in result.stderr
    assert "Its log is results/mine/logs/read/comments.log." in result.stderr


def test_a_refused_config_shows_the_reason_alone(folder):
    result = run_evenhand("run", "--config", "repeets=3", cwd=folder)
    assert (result.returncode, "repeats" in result.stderr) == (1, True)
    assert result.stderr.startswith("The config is not valid.") and ".py" not in result.stderr


# Every Python reads this first. It holds a step in the middle of writing a file.
STUCK_STEP = """
import pathlib, signal, sys, time
if "pipeline.workflow.runner" in sys.orig_argv:
    import pandas, pyarrow.parquet

    def write(*_, **__):
        if {deaf}:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
        pathlib.Path("writing").touch()
        time.sleep(600)

    pyarrow.parquet.write_table = pandas.DataFrame.to_parquet = write
"""


@pytest.mark.parametrize(
    ("number", "deaf", "options"),
    [(signal.SIGINT, False, []), (signal.SIGTERM, True, []), (signal.SIGTERM, False, ["--show-snakemake"])],
)
def test_a_signal_stops_the_jobs_and_leaves_nothing_half_written(folder, number, deaf, options):
    (folder / "sitecustomize.py").write_text(STUCK_STEP.format(deaf=deaf))
    settings = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder)}, "start_new_session": True}
    # A shell's background job, as this may be, ignores interrupts and hands that on.
    settings["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([EVENHAND, *READ, *options], stderr=subprocess.PIPE, text=True, **settings) as process:
        while process.poll() is None and not (folder / "writing").exists():
            time.sleep(0.05)
        children = psutil.Process(process.pid).children(recursive=True)
        assert len(children) >= 2 and list(folder.rglob(".partial-*"))
        process.send_signal(number)
        printed = process.stderr.read()
    assert "The same command resumes" in printed
    assert process.returncode == 128 + number
    assert not any(child.is_running() for child in children)
    assert not [*folder.rglob(".partial-*"), *folder.glob(".snakemake/locks/*")]
    assert "Terminating processes" in (printed if options else (folder / "results/mine/logs/snakemake.log").read_text())


def test_a_long_loop_has_a_bar_on_a_terminal_and_none_when_piped():
    command = (sys.executable, "-c", SLOW_LOOP, "slow")
    shown = on_a_terminal(*command)
    assert "Counting" in shown and "[sheep]: 2" in shown and shown.count("One [is] lost.") == 1
    piped = subprocess.run(command, capture_output=True, text=True, env=os.environ | {INTERVAL_VARIABLE: "0"})
    assert piped.stderr == "One [is] lost.\n"


def test_a_download_reports_its_megabytes(caplog, monkeypatch):
    monkeypatch.setenv(INTERVAL_VARIABLE, "0")
    caplog.set_level(logging.INFO)
    with download_bar() as bar:
        bar(total=3, mininterval=0).update(1)
        bar(total=50e6, unit="B", mininterval=0).update(20e6)
    assert [message.partition(",")[0] for message in caplog.messages] == ["MB downloaded: 20 of 50"]


def start(number):
    return {"kind": "started", "job": number, "rule": "finetune_toxicity", "log": f"logs/model-{number}.log"}


STEPS = {"kind": "progress", "log": "logs/model-0.log", "message": "", "label": "training steps", "total": 2000}


def test_the_time_left_follows_the_pace_of_training():
    state = RunState()
    state.update({"kind": "planned", "jobs": {"finetune_toxicity": 3}}, 0)
    state.update(start(0), 0)
    state.update(STEPS | {"done": 200}, 100)
    state.update(STEPS | {"done": 400}, 200)
    # A tenth took 100 s, so 800 s of training and 150 of scoring are left, and two more jobs take 1,150 s each.
    assert state.seconds_left(200) == pytest.approx(3250)
    state.update({"kind": "finished", "job": 0}, 900)
    state.update(start(1), 900)
    assert state.seconds_left(1000) == pytest.approx(1700)
    assert state.stages(1000) == [("Toxicity classifiers", 1, 3, pytest.approx(1000 / 2700))]


@pytest.mark.parametrize(("jobs", "minutes"), [(2, 57), (1, 19)], ids=["fresh", "resumed"])
def test_a_piped_run_states_its_time_at_once_and_is_never_silent_for_a_minute(monkeypatch, jobs, minutes):
    clock, screen, said = [0], io.StringIO(), {}
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    state = RunState({"finetune_toxicity": [1, 2]})
    display = RunDisplay(state, Console(file=screen, width=200))
    state.update({"kind": "planned", "jobs": {"finetune_toxicity": jobs}}, 0)
    state.update(start(0), 0)
    for clock[0] in range(1, 300):
        state.update(STEPS | {"done": 2 * clock[0]}, clock[0])
        display.refresh()
        said.setdefault(screen.getvalue().count("\n"), clock[0])
    first = screen.getvalue().splitlines()[0]
    assert first == f"At the pace just measured, this will take about {minutes} min."
    assert said[1] < 30
    assert max(later - earlier for earlier, later in pairwise([*said.values(), 300])) <= 60


def test_the_time_is_stated_before_the_first_step_from_what_the_job_measured():
    state, screen = RunState({"finetune_toxicity": [1, 2]}), io.StringIO()
    now = time.monotonic()
    state.update({"kind": "planned", "jobs": {"finetune_toxicity": 2}}, now)
    state.update(start(0), now)
    state.update({"kind": "progress", "log": "logs/model-0.log", "message": "", "seconds": 1200}, now)
    RunDisplay(state, Console(file=screen, width=200)).refresh()
    # With its scoring the first job takes 23 minutes, and the second twice that.
    assert screen.getvalue() == "At the pace just measured, this will take about 69 min.\n"


def test_a_job_that_is_tried_again_no_longer_counts_as_failed():
    state = RunState()
    state.update(start(0), 0)
    state.update({"kind": "failed", "job": 0, "message": ""}, 0)
    assert [job.log for job in state.failed.values()] == ["logs/model-0.log"]
    state.update(start(0), 1)
    assert (state.failed, list(state.running)) == ({}, [0])


def test_each_warning_is_shown_once():
    state, screen = RunState(), io.StringIO()
    display = RunDisplay(state, Console(file=screen))
    for kind, message in (("warning", "[b]few[/b] rows"), ("progress", "5 texts"), ("warning", "other")) * 2:
        state.update({"kind": kind, "log": "a.log", "message": message}, 0)
        display.refresh()
    assert screen.getvalue() == "[b]few[/b] rows\nother\n"


def test_the_version_is_the_packages():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"evenhand {version('evenhand')}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_examples_whose_options_it_takes(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = CliRunner().invoke(app, [name, "--help"]).stdout.partition("Examples:")[2].strip().splitlines()
    assert examples
    for example in examples:
        COMMANDS[name].make_context(name, shlex.split(example)[2:])


def test_a_piped_command_shows_no_bar_of_a_library(tiny_bert):
    result = run_evenhand("predict", tiny_bert, "--lines", input="you fool\n", cold=True)
    assert len(result.stdout.splitlines()) == 2
    assert "%|" not in result.stderr
