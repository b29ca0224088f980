"""Time and memory of `evenhand debias` on 400,000 × 300 random vectors: `python -m benchmarks.vector_scale`."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.processes import in_own_process, peak_megabytes
from pipeline.commands.debias import DEFAULT_IDENTITIES
from pipeline.data.lexicons import built_in_lexicon, read_lexicon
from pipeline.data.vectors import WordVectors, write_vectors
from pipeline.settings.vector_methods import METHOD_NAMES

WORDS, DIMENSIONS = 400_000, 300


def write_input(path: Path) -> None:
    lexicons = [read_lexicon(built_in_lexicon(identity)) for identity in DEFAULT_IDENTITIES]
    listed = dict.fromkeys(word for one in lexicons for word in (*one.measured_words, *one.specific_words))
    names = [*listed, *(f"word{number}" for number in range(WORDS - len(listed)))]
    write_vectors(
        path, WordVectors.of(names, np.random.default_rng(0).standard_normal((WORDS, DIMENSIONS), np.float32))
    )


def run(folder: Path, method: str) -> tuple[float, float]:
    """Seconds and megabytes, with reading, all measures and writing."""
    command = [Path(sys.executable).with_name("evenhand"), "debias", "in.bin", "out.bin", "--method", method]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start, peak_megabytes(resource.RUSAGE_CHILDREN)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        write_input(Path(name) / "in.bin")
        print("| method | seconds | MB |\n|---|---|---|")
        for method in METHOD_NAMES:
            print("| `{}` | {:.1f} | {:,.0f} |".format(method, *in_own_process(run, Path(name), method)), flush=True)
