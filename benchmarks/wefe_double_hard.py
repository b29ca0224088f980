"""The baseline's half of double_hard.py. It runs in wefe's own environment, on the folder given."""

import json
import sys
from functools import partial
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from wefe.debias import double_hard_debias
from wefe.word_embedding_model import WordEmbeddingModel

folder = Path(sys.argv[1])
task = json.loads((folder / "task.json").read_text())
model = WordEmbeddingModel(KeyedVectors.load_word2vec_format(folder / "vectors.bin", binary=True), "vectors")
method = double_hard_debias.DoubleHardDebias(
    {"n_components": 1}, n_words=task["words"], n_components=task["candidates"]
)
# Its own choices of PCA are approximate, and would take as many components for the defining pairs.
method.pca_type = PCA(task["candidates"], svd_solver="full")
# Its k-means takes no seed, and a random start can tip the choice between two components that nearly tie.
double_hard_debias.KMeans = partial(KMeans, n_init=1, random_state=0)
result = method.fit(model, task["sets"], ["she", "he"]).transform(model, ignore=[], copy=False)
np.savez(folder / "result.npz", words=method.target_words, matrix=result.wv[method.target_words])
