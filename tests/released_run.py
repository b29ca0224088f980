"""Fixtures for the tests of what released versions wrote."""

import os
import time
import zipfile
from pathlib import Path

import pytest


@pytest.fixture
def v1():
    return Path(__file__).parent / "released" / "v1"


@pytest.fixture
def stored(v1, tmp_path, monkeypatch):
    """The results of a version 1 run, whose folder is the current one."""
    zipfile.ZipFile(v1 / "run.zip").extractall(tmp_path)
    now = time.time()
    for path in tmp_path.rglob("*"):
        os.utime(path, (now, now))
    monkeypatch.chdir(tmp_path)
    return Path("results/released")


@pytest.fixture
def released(tmp_path):
    """A fresh copy of the models, exports and output folders that commit 78bfc86 wrote."""
    zipfile.ZipFile(Path(__file__).parent / "released/78bfc86/stored.zip").extractall(tmp_path / "released")
    return tmp_path / "released"
