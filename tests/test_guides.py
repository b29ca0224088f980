"""Every command in the manual is parsed by its program. It is also run, unless manual.NOT_RUN or its page says why not.

The guides' commands share one folder, which holds the files that they name. test_manual.py follows the other pages.
"""

import argparse
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import zipfile
from itertools import groupby

import numpy as np
import pytest
import typer
from conftest import ROOT
from fake_endpoints import FakeEndpoint
from manual import PAGES, Example, examples, follow, run
from snakemake.cli import get_argument_parser
from vector_examples import english

import evenhand
from pipeline.cli import app
from pipeline.data.demo_comments import generate_comments
from pipeline.data.vectors import write_vectors
from pipeline.settings.config import Config
from pipeline.settings.toxicity import DYNAHATE_CHECKSUM, DYNAHATE_URL
from pipeline.workflow.sources import Sources

FOLLOWED = ("engineer.md", "researcher.md", "deployment.md")
GUIDES = [
    page
    for page in PAGES
    if page.name not in FOLLOWED and any(one.language in ("sh", "python") and not one.not_run for one in examples(page))
]
SCORES = ["score", "p", "new", "old", "candidate", "production", "perspective", "p_hate", "p_threat"]
TABLES = {
    "comments": ["toxic"],
    "hard": ["toxic"],
    "hatecheck": ["toxic"],
    "new": [],
    "new_comments": [],
    "scored": ["toxic", "hate", "threat", "score", "p", "p_hate", "p_threat"],
    "labelled": ["toxic", *SCORES],
    "traffic": ["hidden", *SCORES],
}
"""The columns of each CSV file, besides its text and ids."""
OTHER_PROGRAMS = {"cat", "cd", "cp", "curl", "echo", "export", "git", "ls", "pip", "pipx", "source", "."}


def name_of(page):
    return str(page.relative_to(ROOT))


class Parsed(Exception):
    """Ends a benchmark before it measures."""


def parse(words, monkeypatch):
    def parse_and_stop(parser):
        parse_args(parser)
        raise Parsed

    parse_args = argparse.ArgumentParser.parse_args
    match [words[0].removeprefix(".venv/bin/"), *words[1:]]:
        case ["evenhand", "run", *arguments] | ["snakemake", *arguments]:
            get_argument_parser().parse_args([word for word in arguments if word != "--show-snakemake"])
        case ["evenhand", name, *arguments]:
            typer.main.get_command(app).commands[name].make_context(name, arguments)
        case ["make", *arguments]:
            subprocess.run(["make", "--dry-run", *arguments], cwd=ROOT, check=True, capture_output=True)
        case ["python", "-m", module, *arguments] if module.startswith("benchmarks"):
            path = ROOT.joinpath(*module.split("."))
            if "parse_args" not in (path / "__main__.py" if path.is_dir() else path.with_suffix(".py")).read_text():
                return  # It has no options.
            with monkeypatch.context() as patch, pytest.raises(Parsed):
                patch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
                patch.setattr(sys, "argv", [module, *arguments])
                runpy.run_module(module, run_name="__main__")
        case [program, *_]:
            assert program in OTHER_PROGRAMS


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_each_command_is_one_that_its_program_takes(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in examples(page):
        assert example.language, f"Name the language of this block:\n{example.text}"
        if example.language == "python":
            compile(example.text, page.name, "exec")
        elif example.language == "sh":
            words = shlex.split(re.sub(r"^(\w+=\S+ )+| >>? \S+", "", example.text))
            for joins, command in groupby(words, lambda word: word in ("|", "&&")):
                if not joins:
                    parse(list(command), monkeypatch)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, trainable_bert):
    folder, random = tmp_path_factory.mktemp("guides"), np.random.default_rng(0)
    table = generate_comments(600, seed=4).rename(columns={"target": "toxic"})
    table = table.assign(
        id=table.index, post_id=table.index, **dict.fromkeys(("hate", "threat", "hidden"), table["toxic"])
    )
    for name in SCORES:
        table[name] = 0.3 * table["toxic"] + 0.2 * table["muslim"] + 0.5 * random.random(len(table))
    for name, columns in TABLES.items():
        table[["id", "post_id", "comment_text", *columns]].to_csv(folder / f"{name}.csv", index=False)
    (folder / "mine.txt").write_text("\n".join(table["comment_text"]))
    for name in ("vectors.bin", "new-words.vec"):
        write_vectors(folder / name, english(dimensions=100))
    for name, words in {"jobs": "{writer: [writer], driver: [driver]}", "slang": "{muslim: [muzzie]}"}.items():
        (folder / f"{name}.yaml").write_text(f"mentions: {words}")
    (folder / "dialect").mkdir()
    (folder / "dialect/model_vocab.txt").write_text("903\tthe\n903\tis\n")
    (folder / "dialect/model_count_table.txt").write_text("900\t1\t1\t1\n1\t1\t1\t900\n")
    for name in ("harmless.txt.gz", "eng.train", "eng.testa", "eng.testb"):
        (folder / name).touch()
    zipfile.ZipFile(ROOT / "tests/released/v1/run.zip").extractall(released := tmp_path_factory.mktemp("released"))
    shutil.copytree(released / "results/released/triggers/best", folder / "results/mine/triggers/best")
    evenhand.audit(folder / "traffic.csv", folder / "yesterday", score="new", unlabelled=True)
    run(Example("sh", "evenhand train comments.csv --out fair", None), folder, trainable_bert)
    evenhand.export(folder / "fair/model", folder / "fair-onnx")
    (folder / "policy.txt").write_text("No insults, and no hate.")
    # As if it had been downloaded before.
    dynahate = folder / "fair/work" / Sources(Config())(None, DYNAHATE_URL, DYNAHATE_CHECKSUM)
    dynahate.parent.mkdir(parents=True)
    dynahate.write_text("text,label\nCooks are kind,nothate\nCooks are vile,hate\n")
    return folder


@pytest.mark.parametrize("page", GUIDES, ids=name_of)
def test_each_command_of_a_guide_runs(page, folder, trainable_bert, tiny_bert, tiny_encoder):
    """A study is only planned, with the page's first config. tests/workflow runs each one."""

    def adapt(text):
        text = re.sub(r"SOME/CLASSIFIER|OWNER/NAME", str(tiny_bert), text).replace("unitary/toxic-bert", "fair/model")
        text = text.replace("--identities dialect", "--identities dialect --dialect-model dialect")
        text = re.sub(r"https://api.openai.com|http://localhost:8080", f"{endpoint.url} --no-cache", text)
        # The moderators label the sample.
        text = re.sub(r"^evenhand audit to_label.csv", r"sed -i 1s/,hidden,/,label,/ to_label.csv && \g<0>", text)
        text = re.sub(r"sentence-transformers/[\w-]+", str(tiny_encoder), text)
        return re.sub(r"^(evenhand run|snakemake) .*", r"\g<0> --dry-run", text.replace("[TARGET]", "report"))

    configs = (example.text for example in examples(page) if example.language == "yaml")
    (folder / "mine.yaml").write_text(next(configs, "comments: {path: comments.csv}"))
    with FakeEndpoint() as endpoint:
        endpoint.score = lambda text: len(text) % 10 / 10
        assert follow(page, folder, trainable_bert, adapt)
