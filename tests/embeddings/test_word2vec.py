import gzip

import numpy as np
import pytest

from pipeline.data.coverage import cover
from pipeline.data.demo_text import corpus_lines, read_vocabulary
from pipeline.data.lexicons import built_in_lexicon
from pipeline.embeddings.association import held_out_cosines, held_out_gaps, listed_attributes, stereotype_p
from pipeline.embeddings.debiasing import variant_treatment
from pipeline.embeddings.word2vec import Corpus, learn_vectors
from pipeline.errors import InputError
from pipeline.settings.vectors import Debiasing, Word2Vec
from pipeline.workflow.vectors import DEMO_WORDS


def test_a_corpus_is_lower_cased_and_split_and_loses_no_word_of_a_long_line(tmp_path):
    path = tmp_path / "corpus.txt.gz"
    path.write_bytes(gzip.compress(("The Doctor's well-known, Ёж!\r\n\r\n" + "word " * 25_000).encode()))
    first, *rest = Corpus(path)
    assert first == ["the", "doctor's", "well-known", ",", "ёж", "!"]
    assert [len(piece) for piece in rest] == [10_000, 10_000, 5_000]


def test_training_repeats_exactly_and_keeps_the_most_frequent_words(tmp_path):
    path = tmp_path / "corpus.txt"
    path.write_text("a b c a b a\n" * 50)
    first, second = (learn_vectors(Corpus(path), Word2Vec(max_words=2), seed=1) for _ in range(2))
    assert list(first.index) == ["a", "b"]
    assert np.array_equal(first.matrix, second.matrix)
    with pytest.raises(InputError, match="min_count"):
        learn_vectors(Corpus(path), Word2Vec(min_count=1000), seed=1)


def test_the_demos_planted_bias_reaches_the_vectors(tmp_path):
    def gap_and_p(bias):
        path = tmp_path / "corpus.txt"
        path.write_text("\n".join(corpus_lines(read_vocabulary(DEMO_WORDS), bias, seed=0)))
        vectors = learn_vectors(Corpus(path), Word2Vec(epochs=10), seed=0)
        coverages = cover({name: built_in_lexicon(name) for name in ("gender", "race", "religion")}, vectors)
        assert not any(coverage.missing for coverage in coverages.values())
        lexicons = {"gender": coverages["gender"].lexicon}
        held_out = held_out_cosines(vectors, lexicons, "gender", variant_treatment("biased", Debiasing()))
        return held_out_gaps(held_out).mean(), stereotype_p(held_out, listed_attributes(lexicons["gender"])[1], 1000, 0)

    (fair_gap, fair_p), (gap, p) = gap_and_p(0), gap_and_p(0.6)
    assert gap > 2 * fair_gap
    assert p < 0.01 < 0.05 < fair_p
