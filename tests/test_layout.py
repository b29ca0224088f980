"""The order of imports between folders, and the private names of other libraries that we rely on."""

import ast
import re

import pytest

from pipeline.paths import PACKAGE
from pipeline.workflow.code import Module, imports

STUDIES = {"toxicity", "embeddings", "tagging", "auditing", "exporting"}
ORDER = [{"cli"}, {"commands"}, {"triggers"}, STUDIES, {"workflow"}, {"report"}, {"methods"}, {"models"}, {"training"}]
ORDER += [{"data"}, {"metrics"}, {"settings"}]
LEVEL = {folder: level for level, folders in enumerate(ORDER) for folder in folders}
FILES = sorted(PACKAGE.rglob("*.py"))


def folder_of(file):
    """None for the few modules that stand in the package itself, and that all may use."""
    parts = file.relative_to(PACKAGE).parts
    return parts[0] if len(parts) > 1 else None


def statements(file):
    return [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Import | ast.ImportFrom)]


def test_imports_run_one_way_and_no_study_imports_another():
    edges = {
        (file, used.file)
        for file in FILES
        for used in imports(Module(".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)))
        if folder_of(used.file) not in (None, folder_of(file))
    }
    assert len(edges) > 300
    level = LEVEL | {None: len(ORDER)}
    assert [(file, used) for file, used in edges if level[folder_of(used)] <= level[folder_of(file)]] == []


@pytest.mark.parametrize("folder", ["settings", "data", "metrics"])
def test_the_lowest_folders_never_import_torch(folder):
    lines = [ast.unparse(node) for file in FILES if folder_of(file) == folder for node in statements(file)]
    assert lines
    assert [line for line in lines if re.search(r"\b(torch|transformers|sentence_transformers)\b", line)] == []


def test_no_import_looks_at_the_name_pipeline_itself_which_a_users_file_may_hold():
    lines = [(file, ast.unparse(node)) for file in FILES for node in statements(file)]
    assert [one for one in lines if re.match(r"import pipeline\b|from pipeline import", one[1])] == []


def test_no_private_name_of_another_library_is_used():
    def is_private(node):
        private = isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)
        public_in_a_named_tuple = private and node.attr in ("_fields", "_replace", "_asdict")
        return private and not public_in_a_named_tuple and ast.unparse(node.value) not in ("self", "cls")

    using = {file.name for file in FILES if any(map(is_private, ast.walk(ast.parse(file.read_bytes()))))}
    assert using == set()
