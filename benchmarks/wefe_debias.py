"""The baseline's half of debias.py. It runs in wefe's own environment, on the folder given."""

import io
import json
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from wefe.debias.multiclass_hard_debias import MulticlassHardDebias
from wefe.word_embedding_model import WordEmbeddingModel


def main(folder: Path) -> None:
    task = json.loads((folder / "task.json").read_text())
    model = WordEmbeddingModel(KeyedVectors.load_word2vec_format(folder / "vectors.bin", binary=True), "vectors")
    seconds = []
    for _ in range(task["rounds"]):
        # Copying wefe's model is slow, and is not counted against it.
        fresh = deepcopy(model)
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            start = time.perf_counter()
            method = MulticlassHardDebias(pca_args={"n_components": 2})
            method.fit(fresh, definitional_sets=task["sets"], equalize_sets=task["sets"])
            result = method.transform(fresh, ignore=task["specific"], copy=False)
            seconds.append(time.perf_counter() - start)
    np.savez(folder / "result.npz", seconds=seconds, matrix=result.wv.vectors)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
