"""Our double-hard debiasing of gender against wefe's: `python -m benchmarks.double_hard VECTORS`.

wefe changes only the words that lean most to "she" or "he". Ours learns from the same words, and is compared on them.
"""

import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import typer

from benchmarks.debias import wefe_python
from pipeline.data.coverage import match_lexicon
from pipeline.data.lexicons import built_in_lexicon, read_lexicon
from pipeline.data.vectors import WordVectors, read_vectors, unit, write_vectors
from pipeline.embeddings.debiasing import WORDS_A_GROUP, fit_subspaces
from pipeline.embeddings.methods import double_hard
from pipeline.embeddings.subspaces import Evidence, Examples
from pipeline.settings.vectors import Debiasing


def main(path: Path) -> None:
    given = read_vectors(path)
    vectors, method = WordVectors(given.index, unit(given.matrix)), Debiasing(components=1)
    lexicon = match_lexicon(read_lexicon(built_in_lexicon("gender")), vectors).lexicon
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_vectors(folder / "vectors.bin", vectors)
        task = {"sets": lexicon.defining_sets, "words": WORDS_A_GROUP, "candidates": double_hard.CANDIDATES}
        (folder / "task.json").write_text(json.dumps(task))
        script = Path(__file__).with_name("wefe_double_hard.py")
        subprocess.run([wefe_python(), "-I", script, folder], check=True, capture_output=True)
        with np.load(folder / "result.npz") as result:
            words, theirs = result["words"].tolist(), unit(result["matrix"])
    examples = {"gender": Examples(np.array(vectors.rows(words)), np.repeat([0, 1], WORDS_A_GROUP))}
    evidence = Evidence(fit_subspaces(vectors, {"gender": lexicon}, method), vectors.matrix, examples)
    ours = double_hard.fit(evidence, method)(["gender"])(vectors[words])
    print(f"The largest difference on {len(words):,} words is {np.abs(ours - theirs).max():.1e}.")


if __name__ == "__main__":
    typer.run(main)
