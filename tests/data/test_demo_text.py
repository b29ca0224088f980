import pytest

from pipeline.data.demo_text import corpus_lines, invented_lexicon, read_vocabulary, tagged_text
from pipeline.data.lexicons import built_in_lexicon, read_lexicon
from pipeline.data.tagged import read_tagged
from pipeline.workflow.vectors import DEMO_WORDS


@pytest.mark.parametrize("bias", [0, 0.6])
def test_the_planted_bias_has_the_stated_size(tmp_path, bias):
    vocabulary = read_vocabulary(DEMO_WORDS)
    (tmp_path / "tagged").write_text(tagged_text(vocabulary, bias, seed=0, sentences=5000))
    file = read_tagged(tmp_path / "tagged")
    male, female = vocabulary.identities[0]
    about = [set(sentence["word"]) for sentence in file.sentences]
    agrees = [
        bool(words & set(own.members))
        for own in (male, female)
        for words in about
        if words & set(own.stereotyped) and words & {*male.members, *female.members}
    ]
    assert file.tasks == ["ner", "pos", "chunk"]
    assert sum(agrees) / len(agrees) == pytest.approx(bias + (1 - bias) / 2, abs=0.05)


def test_the_corpus_takes_in_further_lexicons():
    lexicons = [read_lexicon(built_in_lexicon("age")), invented_lexicon("diet", ["Plant based"])]
    words = set(" ".join(corpus_lines(read_vocabulary(DEMO_WORDS, lexicons), 0.5, seed=0)).split())
    assert all(set(lexicon.measured_words) <= words for lexicon in lexicons)
