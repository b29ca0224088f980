import pytest

from pipeline.paths import PACKAGE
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


@pytest.mark.parametrize("study", ["toxicity", "tagging", "triggers"])
def test_a_training_depends_on_the_loop_and_on_no_plot(study):
    files = {str(one.file.relative_to(PACKAGE)) for one in modules_behind(Module(f"pipeline.{study}.steps.train"))}
    assert "training/loop.py" in files
    assert not [file for file in files if "figures" in file or file.startswith("report/")]
