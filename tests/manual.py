"""Read the manual's blocks of code, and run them with a tiny encoder in place of each download."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from conftest import ROOT
from warm import warm

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"(?:<!-- not run: (.+?) -->\s*)?^ *```(\w*)\n((?s:.*?))^ *```", re.M)
NOT_RUN = {
    r"\bpipx? install|\bgit clone": "needs another host",
    r"\bDATA/|-m benchmarks": "needs real data, or measures for minutes",
    r"--profile slurm": "needs a cluster: `make test-slurm`",
    r"^make |^evenhand run$": "installs, or runs the whole demo: `make test-release`",
}
GATE_CODES = (0, 1, 3)


class Example(NamedTuple):
    language: str
    text: str
    """One command of a shell block, or the whole of any other block."""
    not_run: str | None
    """Why not: one of NOT_RUN, or what the page says in a comment before the block."""


def examples(page):
    for marked, language, block in BLOCK.findall(page.read_text()):
        texts = [dedent(block)]
        if language == "sh":
            texts = [re.sub(r"(^|\s)#.*", "", line).strip() for line in block.replace("\\\n", " ").splitlines()]
        for text in filter(None, texts):
            reasons = (reason for pattern, reason in NOT_RUN.items() if re.search(pattern, text))
            yield Example(language, text, marked or next(reasons, None))


def environment():
    return warm() | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


@contextmanager
def serving(command, folder):
    """Runs `evenhand serve` on a free port in place of 8000, and yields its URL."""
    words = command.replace("--port 8000", "--port 0").split()
    with subprocess.Popen(words, cwd=folder, env=environment(), stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(url[0] for line in server.stderr if (url := re.search(r"http://127.0.0.1:\d+", line)))
        finally:
            server.terminate()


def run(example, folder, encoder):
    """Returns what it printed."""
    text = re.sub(r"^evenhand (train|repair) ", rf"\g<0>--encoder {encoder} ", example.text)
    text = re.sub(r"(evenhand\.(?:train|repair)\(.*?)\)", rf"\1, encoder={str(encoder)!r})", text)
    command = ["bash", "-eo", "pipefail", "-c", text]
    if example.language == "python":
        (folder / "example.py").write_text(text)
        command = [sys.executable, "example.py"]
    result = subprocess.run(command, cwd=folder, env=environment(), capture_output=True, text=True)
    assert result.returncode in (GATE_CODES if "--gate" in text else (0,)), f"{text}\n{result.stderr[-3000:]}"
    assert "Traceback" not in result.stderr, f"{text}\n{result.stderr[-3000:]}"
    return result.stdout


def follow(page, folder, encoder, adapt=lambda text: text):
    """A block whose first line names a file is saved, and shell and Python are run. Returns what each printed."""
    printed, url = [], ""
    with ExitStack() as servers:
        for example in examples(ROOT / "docs" / page):
            if name := re.match(r"# (\S+\.\w+)\n", example.text):
                tiny = f"\ntoxicity:\n  encoder: {{model: {encoder}, shards: 1}}\n"
                (folder / name[1]).write_text(example.text.replace("\ntoxicity:\n", tiny))
            elif example.text.startswith("evenhand serve "):
                url = servers.enter_context(serving(example.text, folder))
            elif example.language in ("sh", "python") and not example.not_run:
                text = adapt(example.text).replace("http://127.0.0.1:8000", url)
                assert set(re.findall(r"https?://([\w.-]+)", text)) <= {"127.0.0.1"}, "Give it a local stand-in."
                printed.append(run(example._replace(text=text), folder, encoder))
    return printed
