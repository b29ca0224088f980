import resource
import subprocess
import sys

import pandas as pd
import pytest

from pipeline.data.store import read_frame
from pipeline.errors import InputError
from pipeline.files import atomic, read_json


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (tmp_path / "out").write_text("whole")
    with pytest.raises(ZeroDivisionError), atomic(tmp_path / "out") as scratch:
        scratch.write_text("part")
        print(1 / 0)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["whole"]


def test_a_step_that_runs_out_of_space_says_so_in_the_terminal_and_leaves_no_output(tmp_path):
    step = [
        "pipeline.workflow.steps.comments:write_demo",
        tmp_path / "log",
        '{"rows": 5000, "seed": 0, "extra_groups": {}}',
    ]
    result = subprocess.run(
        [sys.executable, "-B", "-m", "pipeline.workflow.runner", *step, f"out={tmp_path / 'c.csv'}"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "File too large" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["log"]


def test_files_of_another_format_version_are_refused(tmp_path):
    (tmp_path / "model.json").write_text('{"format_version": 99}')
    with pytest.raises(InputError, match="format version 99"):
        read_json(tmp_path / "model.json")
    pd.DataFrame({"row": [0]}).to_parquet(tmp_path / "foreign.parquet")
    with pytest.raises(InputError, match="format version"):
        read_frame(tmp_path / "foreign.parquet")
