"""Pre-train the pieces' vectors with word2vec."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from gensim.models import Word2Vec
from tokenizers import Tokenizer

from pipeline.models.pieces.tokenizer import encodings
from pipeline.progress import progress


def train_vectors(tokenizer: Tokenizer, texts: Iterable[str], dimensions: int, epochs: int, seed: int) -> np.ndarray:
    """One row a piece, centred and of unit variance. A piece that the texts never use gets zeros."""
    # One worker, since several would make each run's vectors differ.
    model = Word2Vec(vector_size=dimensions, sg=1, window=6, sample=1e-4, min_count=1, workers=1, seed=seed)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "pieces.txt"
        with file.open("w") as stream:
            for encoding in progress(encodings(tokenizer, texts), "lines split into pieces"):
                print(*encoding.ids, file=stream)
        model.build_vocab(corpus_file=str(file))
        rates = np.linspace(model.alpha, model.min_alpha, epochs + 1)
        for epoch in progress(range(epochs), "epochs of word2vec", epochs):
            model.train(
                corpus_file=str(file),
                total_words=model.corpus_total_words,
                epochs=1,
                start_alpha=rates[epoch],
                end_alpha=rates[epoch + 1],
            )
    centred = model.wv.vectors - model.wv.vectors.mean(axis=0)
    vectors = np.zeros((tokenizer.get_vocab_size(), dimensions), dtype=np.float32)
    vectors[list(map(int, model.wv.index_to_key))] = centred / (centred.std() or 1)
    return vectors
