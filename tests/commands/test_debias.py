import numpy as np
import pytest
import yaml
from gensim.models import KeyedVectors
from vector_examples import english, planted

from pipeline import InputError, debias
from pipeline.data.vectors import write_vectors


@pytest.fixture
def vectors(tmp_path):
    write_vectors(tmp_path / "мои vectors.txt", english())
    return tmp_path / "мои vectors.txt"


@pytest.mark.parametrize("name", ["out.bin", "out.vec"])
def test_gensim_loads_the_result_and_finds_it_even_handed(vectors, tmp_path, name):
    original = vectors.read_bytes()
    table = debias(str(vectors), str(tmp_path / name))
    result = KeyedVectors.load_word2vec_format(tmp_path / name, binary=name == "out.bin")
    assert result.index_to_key == list(english().index)
    for first, second in (("he", "she"), ("jew", "muslim")):
        assert result.similarity("filler7", first) == pytest.approx(result.similarity("filler7", second), abs=1e-6)
    assert list(table.columns) == ["identity", "metric", "test", "before", "after"]
    components = table[table["metric"] == "component"]
    assert list(components["identity"]) == ["gender", "race", "religion"]
    assert components["before"].min() > 0.1 and components["after"].max() < 1e-6
    assert vectors.read_bytes() == original


def test_a_users_own_lexicon(tmp_path):
    biased, lexicons = planted(0.6)
    write_vectors(tmp_path / "in.bin", biased)
    (tmp_path / "my-topic.yaml").write_text(yaml.safe_dump(lexicons["a"].model_dump(mode="json")))
    table = debias(
        tmp_path / "in.bin", tmp_path / "out.bin", identities=tmp_path / "my-topic.yaml", neutralize="lexicon"
    )
    gap = table.set_index(["identity", "metric"]).loc["my-topic"].loc["held_out_gap"]
    assert gap["after"] < 0.3 * gap["before"]
    filler = KeyedVectors.load_word2vec_format(tmp_path / "out.bin", binary=True)["filler0"]
    np.testing.assert_allclose(filler, biased.matrix[0] / np.linalg.norm(biased.matrix[0]), atol=1e-6)


@pytest.mark.parametrize(
    ("out", "options", "message"),
    [
        ("мои vectors.txt", {}, "inputs are never changed"),
        ("out.bin.gz", {}, "packed"),
        (".", {}, "folder"),
        ("out.bin", {"identities": ["gendre"]}, "nor one of age, .*gender, .*race, religion"),
        ("out.bin", {"identities": []}, "from 1 to"),
        ("out.bin", {"identities": ["race", "race"]}, "Two identities"),
        ("out.bin", {"identities": ["age"]}, "too little of the age lexicon"),
        ("out.bin", {"neutralize": "all"}, "neutralize"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(vectors, tmp_path, out, options, message):
    with pytest.raises(InputError, match=message):
        debias(vectors, tmp_path / out, **options)
    assert list(tmp_path.iterdir()) == [vectors]


def test_the_words_encoding_can_be_named(vectors, tmp_path):
    vectors.write_bytes(vectors.read_bytes().replace(b"filler7 ", b"caf\xe9 "))
    with pytest.raises(InputError, match="--encoding"):
        debias(vectors, tmp_path / "out.vec", identities="gender")
    debias(vectors, tmp_path / "out.vec", identities="gender", encoding="latin-1")
    assert "café" in KeyedVectors.load_word2vec_format(tmp_path / "out.vec")
