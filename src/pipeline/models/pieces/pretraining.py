"""Train a BPE tokenizer, and its pieces' vectors with word2vec. The text lies in a gzipped file, a passage a line."""

import gzip
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, trainers

from pipeline.data.arrays import write_arrays
from pipeline.files import write_text
from pipeline.models.pieces.tokenizer import UNKNOWN, piece_ids
from pipeline.progress import progress
from pipeline.settings.triggers import Pretraining

SPECIAL_PIECES = ["<pad>", "<unk>"]


def pretrain(text: Path, settings: Pretraining, seed: int, tokenizer: Path, vectors: Path) -> None:
    trained = train_tokenizer(read_lines(text), settings.vocabulary)
    write_text(tokenizer, trained.to_str())
    write_arrays(vectors, {"vectors": train_vectors(trained, read_lines(text), settings, seed)})


def read_lines(path: Path) -> Iterator[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        yield from (line.rstrip("\n") for line in file)


def train_tokenizer(texts: Iterable[str], vocabulary: int) -> Tokenizer:
    trained = _around(models.BPE(unk_token=SPECIAL_PIECES[UNKNOWN]))
    trainer = trainers.BpeTrainer(
        vocab_size=vocabulary, min_frequency=2, special_tokens=SPECIAL_PIECES, show_progress=False
    )
    trained.train_from_iterator(texts, trainer)
    # Without the trainer's added tokens, a comment that reads "<pad>" is ordinary text.
    return _around(trained.model)


def _around(model: models.Model) -> Tokenizer:
    tokenizer = Tokenizer(model)
    tokenizer.normalizer = normalizers.Sequence(
        [normalizers.NFKC(), normalizers.Lowercase(), normalizers.Replace("ё", "е")]
    )
    # A marker before each word, since training with a prefix for inner pieces is not repeatable.
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.BertPreTokenizer(), pre_tokenizers.Metaspace()])
    return tokenizer


def train_vectors(tokenizer: Tokenizer, texts: Iterable[str], settings: Pretraining, seed: int) -> np.ndarray:
    """One row a piece, centred and of unit variance. A piece that the texts never use gets zeros."""
    from gensim.models import Word2Vec

    dimensions, epochs = settings.dimensions, settings.epochs
    # One worker, since several would make each run's vectors differ.
    model = Word2Vec(vector_size=dimensions, sg=1, window=6, sample=1e-4, min_count=1, workers=1, seed=seed)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "pieces.txt"
        with file.open("w") as stream:
            for ids in progress(piece_ids(tokenizer, texts), "lines split into pieces"):
                print(*ids, file=stream)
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
