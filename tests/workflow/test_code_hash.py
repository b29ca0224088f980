import re
from itertools import count

import pytest
from conftest import ROOT

from pipeline.paths import PACKAGE
from pipeline.workflow import code
from pipeline.workflow.code import Module, code_hash, modules_behind


@pytest.mark.parametrize(
    "line",
    [
        "import mine.parts.used",
        "import os, mine.parts.used as other",
        "from mine.parts import used",
        "from mine.parts.used import *",
        "from .parts import (\n    used,\n)",
        "from . import relay",
        "def later():\n    from .parts.used import VALUE",
        "import importlib; importlib.import_module('mine.parts.used')",
        "KIND = 'mine.parts.used:Class'",
    ],
)
def test_the_hash_follows_every_form_of_import_and_nothing_else(tmp_path, line):
    def hashed(name, used, unused):
        files = {"step.py": line, "relay.py": "from .parts import used", "parts/used.py": used, "unused.py": unused}
        for file, text in (files | {"__init__.py": "", "parts/__init__.py": ""}).items():
            (tmp_path / name / "mine/parts").mkdir(parents=True, exist_ok=True)
            (tmp_path / name / "mine" / file).write_text(text)
        return code_hash(Module("mine.step", tmp_path / name))

    assert hashed("a", "VALUE = 1", "") == hashed("b", "VALUE = 1", "EDITED = 1") != hashed("c", "VALUE = 2", "")


STEPS = """
from ours import maths
from ours.parts import Model, draw

LIMITS = {}
LIMITS["epochs"] = 3

def train():
    "Fit it."
    from ours.late import late
    return Model(LIMITS, maths.scale(), late)  # The usual way.

def publish():
    return draw("blue")
"""
PARTS = """
RATE = 0.1

class Base:
    layers = 2
    "How deep it is."

class Model(Base):
    def fit(self):
        return RATE

@registry.register
def plugin():
    return 7

def draw(colour):
    return "a chart"
"""


@pytest.mark.parametrize(
    ("old", "new", "reruns"),
    [
        ("The usual way", "Another comment", False),
        ("Fit it", "Another docstring", False),
        ('    "Fit it."\n', "", False),
        ("How deep it is", "A field's docstring", False),
        ("Model(LIMITS, ", "Model(\n  LIMITS,\n", False),
        ("blue", "red", False),
        ("a chart", "a table", False),
        ("import Model, draw", "import Model", False),
        ("0.1", "0.2", True),
        ("layers = 2", "layers = 3", True),
        ('"] = 3', '"] = 4', True),
        ("return 7", "return 8", True),
        ("return 11", "return 12", True),
        ("late = 5", "late = 6", True),
        ("ours.parts import", "ours.maths import", True),
    ],
)
def test_a_step_reruns_for_the_code_that_it_reaches_and_for_nothing_else(tmp_path, monkeypatch, old, new, reruns):
    files = {"steps": STEPS, "parts": PARTS, "maths": "def scale(): return 11", "late": "late = 5", "__init__": ""}
    assert any(old in text for text in files.values())
    copies = count()

    def hashed(replacement):
        (package := tmp_path / str(next(copies)) / "ours").mkdir(parents=True)
        monkeypatch.setattr(code, "PACKAGE", package)
        for name, text in files.items():
            (package / f"{name}.py").write_text(text.replace(old, replacement))
        return code_hash(Module("ours.steps", package.parent), "train")

    assert (hashed(old) != hashed(new)) == reruns


def test_every_training_depends_on_the_loop_and_on_no_plot():
    rules = "".join(path.read_text() for path in ROOT.glob("rules/*.smk"))
    steps = re.findall(r'step\(\s*"((?:tagging|toxicity|triggers)[\w.]*[.:](?:train|finetune))"', rules)
    assert len(steps) >= 2
    for name in steps:
        module, function = f"pipeline.{name}".split(":")
        files = {str(used.file.relative_to(PACKAGE)) for used in modules_behind(Module(module), function)}
        assert not [file for file in files if "figures" in file or file.startswith("report/")]
        assert "training/loop.py" in files
