"""Our hard debiasing against wefe's MulticlassHardDebias, on the same vectors and words.

wefe holds NumPy below 2, so it runs in a virtual environment of its own, which is made on first use in the
system's temporary folder.
"""

import getpass
import json
import subprocess
import tempfile
import time
import venv
from pathlib import Path

import numpy as np

from pipeline.data.coverage import match_lexicon
from pipeline.data.lexicons import built_in_lexicon, read_lexicon
from pipeline.data.vectors import WordVectors, write_vectors
from pipeline.embeddings.debiasing import debias_in_steps
from pipeline.settings.vectors import Debiasing

WEFE = "wefe==1.0.1"
ROUNDS = 3


def wefe_python() -> Path:
    folder = Path(tempfile.gettempdir()) / f"evenhand-wefe-{getpass.getuser()}"
    python, ready = folder / "bin" / "python", folder / "ready"
    if not ready.exists():
        venv.create(folder, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", WEFE], check=True)
        ready.touch()
    return python


def measure(words: int = 400_000, dimensions: int = 50) -> list[dict]:
    """Each side fits, neutralises and equalises vectors in memory. The best of three rounds counts."""
    python = wefe_python()
    lexicon = read_lexicon(built_in_lexicon("religion"))
    listed = list(dict.fromkeys([*lexicon.measured_words, *lexicon.specific_words]))
    names = [*listed, *(f"word{number}" for number in range(words - len(listed)))]
    vectors = WordVectors.of(names, np.random.default_rng(0).standard_normal((words, dimensions)))
    seconds = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        lexicons = {"religion": match_lexicon(lexicon, vectors).lexicon}
        ours = debias_in_steps(vectors, lexicons, [["religion"]], Debiasing()).vectors
        seconds.append(time.perf_counter() - start)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_vectors(folder / "vectors.bin", vectors)
        task = {"sets": lexicon.defining_sets, "specific": lexicon.specific_words, "rounds": ROUNDS}
        (folder / "task.json").write_text(json.dumps(task))
        subprocess.run([python, "-I", Path(__file__).with_name("wefe_debias.py"), folder], check=True)
        with np.load(folder / "result.npz") as theirs:
            baseline, difference = theirs["seconds"].min(), np.abs(theirs["matrix"] - ours.matrix).max()
    return [
        {
            "work": f"debiasing {words:,} × {dimensions} vectors",
            "baseline_seconds": float(baseline),
            "our_seconds": min(seconds),
            "note": f"random vectors, religion, {WEFE}; largest difference {difference:.1e}",
        }
    ]
