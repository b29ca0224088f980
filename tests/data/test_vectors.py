import gzip
import json
import pickle
import struct
import zipfile

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from vector_examples import english

from pipeline.data.vectors import WordVectors, describe_vectors, read_vectors, write_vectors
from pipeline.errors import InputError

WORDS = ["the", "#", "1984", "nan", "ёж", "\u00a0", '"', "café"]
MATRIX = (np.arange(24, dtype=np.float32).reshape(8, 3) - 7) / 4
GLOVE = "".join(f"{word} {' '.join(map(str, row))}\n" for word, row in zip(WORDS, MATRIX, strict=True))
TEXT = "8 3\n" + GLOVE


def binary(ending=b"\n"):
    return b"8 3\n" + b"".join(
        word.encode() + b" " + row.tobytes() + ending for word, row in zip(WORDS, MATRIX, strict=True)
    )


def read(tmp_path, content, name="vectors.txt"):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_vectors(tmp_path / name)


def assert_clean(vectors):
    assert list(vectors.index) == WORDS
    assert np.array_equal(vectors.matrix, MATRIX)


SAME = {
    "word2vec text": TEXT,
    "GloVe": GLOVE,
    "fastText, with a space after each row": TEXT.replace("\n", " \n"),
    "binary": binary(),
    "binary without line ends": binary(b""),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "byte-order mark": "\ufeff" + TEXT,
    "tabs": TEXT.replace(" ", "\t"),
    "double spaces": GLOVE.replace(" ", "  "),
    "blank lines": TEXT.replace("\n", "\n\n"),
    "no last line end": GLOVE[:-1],
}


@pytest.mark.parametrize("name", ["vectors.bin", "vectors.txt"])
@pytest.mark.parametrize("case", SAME)
def test_every_form_gives_the_same_vectors_whatever_the_files_name(tmp_path, case, name):
    assert_clean(read(tmp_path, SAME[case], name))


@pytest.mark.parametrize("content", [GLOVE.encode(), binary()], ids=["text", "binary"])
def test_packed_files(tmp_path, content):
    assert_clean(read(tmp_path, gzip.compress(content), "vectors.gz"))
    with zipfile.ZipFile(tmp_path / "glove.zip", "w") as archive:
        archive.writestr("glove.3d.txt", content)
        archive.writestr("glove.2d.txt", "a 1 2\n")
    assert_clean(read_vectors(tmp_path / "glove.zip", "glove.3d.txt"))
    with pytest.raises(InputError, match=r"glove\.2d\.txt"):
        read_vectors(tmp_path / "glove.zip")


@pytest.mark.parametrize("header", ["", "5 2\n"])
def test_a_word_may_hold_spaces_even_in_the_first_row(tmp_path, header, caplog):
    vectors = read(tmp_path, header + "route 66 1 2\n. . . 3 4\na 5 6\nb 7 8\n  9 9\n")
    assert list(vectors.index) == ["route_66", "._._.", "a", "b", "_"]
    assert vectors[["route_66", "._._."]].tolist() == [[1, 2], [3, 4]]
    assert "'route 66'" in caplog.text


def test_the_first_of_repeated_words_is_kept_with_a_warning(tmp_path, caplog):
    assert_clean(read(tmp_path, GLOVE.replace("1984", "the 9 9 9\n1984")))
    assert "repeated words" in caplog.text


def test_a_zero_vector_is_kept_but_counts_as_missing(tmp_path, caplog):
    vectors = read(tmp_path, "pad 0 0\nword 1 0\n")
    assert list(vectors.index) == ["pad", "word"] and "pad" not in vectors and "word" in vectors
    assert "zero vectors" in caplog.text


def test_the_encoding_can_be_named(tmp_path):
    for content in (b"2 2\ncaf\xe9 1 2\ntea 3 4\n", b"2 2\ncaf\xe9 " + bytes(8) + b"tea " + bytes(8)):
        (tmp_path / "v.vec").write_bytes(content)
        assert list(read_vectors(tmp_path / "v.vec", encoding="latin-1")) == ["café", "tea"]


REFUSED = {
    "NaN": (TEXT.replace("-1.0", "nan"), "vector 2: '#' holds NaN"),
    "infinity": (GLOVE.replace("-1.0", "1e50"), "vector 2"),
    "NaN in binary": (binary()[:-5] + np.float32("nan").tobytes(), "vector 8"),
    "binary cut short": (binary()[:-6], "promises 8 vectors, but only 7"),
    "text cut between rows": (TEXT[: TEXT.index("café")], "promises 8 vectors, but there are 7"),
    "GloVe cut in a row": (GLOVE[:-6], "line 8: expected a word and 3 numbers, but found 2"),
    "only a header": ("8 3\n", "promises 8"),
    "more rows than promised": (binary().replace(b"8 3", b"7 3"), "more than the 7"),
    "a space in a binary word": (binary().replace(b"the", b"t e"), "word with a space"),
    "a number too many": (GLOVE.replace("1984", "1984 0.5"), "line 3: expected"),
    "a word among the numbers": (GLOVE.replace("-1.0", "x"), "line 2: not all"),
    "decimal commas": (GLOVE.replace(".", ","), "line 1: .*decimal point"),
    "UTF-16": (TEXT.encode("utf-16"), "line 1: .*Save the file as UTF-8"),
    "empty": ("", "holds no vectors"),
    "prose": ("Dear reader, these are no vectors.\n", "Each line needs a word and then its numbers"),
    "a pickle": (pickle.dumps({}), "pickle"),
    "a fastText model": (b"\xba\x16\x4f\x2f\x0c\0\0\0", r"\.vec"),
    "an old fastText model": (struct.pack("<12id", 300, 5, 5, 5, 5, 1, 2, 2, 2_000_000, 3, 6, 100, 1e-4), "fastText"),
    "too many dimensions": ("1 5000\n", "2 to 2,000"),
    "too many words": (b"9000000000 300\nthe \0\0", "limit of 20 GB"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_broken_gets_one_message(tmp_path, case):
    content, message = REFUSED[case]
    with pytest.raises(InputError, match=r"vectors\.txt.*" + message):
        read(tmp_path, content)


def test_rows_may_straddle_the_blocks_that_are_read(tmp_path):
    vectors = WordVectors.of(map(str, range(9000)), np.random.default_rng(0).standard_normal((9000, 130)))
    for name in ("large.bin", "large.vec"):
        write_vectors(tmp_path / name, vectors)
        assert np.array_equal(read_vectors(tmp_path / name).matrix, vectors.matrix)


tokens = st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters=" "), min_size=1, max_size=6)


@given(
    words=st.lists(tokens, min_size=1, max_size=6, unique=True),
    suffix=st.sampled_from([".bin", ".txt"]),
    data=st.data(),
)
def test_what_we_write_both_we_and_gensim_read_back(tmp_path, words, suffix, data):
    matrix = data.draw(arrays(np.float32, (len(words), 4), elements=st.floats(-1e6, 1e6, width=32)))
    path = tmp_path / f"vectors{suffix}"
    write_vectors(path, WordVectors.of(words, matrix))
    theirs, ours = KeyedVectors.load_word2vec_format(path, binary=suffix == ".bin"), read_vectors(path)
    assert theirs.index_to_key == list(ours.index) == words
    assert np.array_equal(theirs.vectors, matrix) and np.array_equal(ours.matrix, matrix)


@given(cut=st.integers(0, len(binary()) - 2))
def test_a_binary_file_cut_anywhere_is_refused(tmp_path, cut):
    with pytest.raises(InputError):
        read(tmp_path, binary()[:cut])


@given(
    at=st.integers(0, len(TEXT)),
    junk=st.binary(max_size=4),
    original=st.sampled_from([TEXT.encode(), GLOVE.encode(), binary()]),
)
def test_damage_gives_finite_vectors_or_a_message(tmp_path, at, junk, original):
    try:
        vectors = read(tmp_path, original[:at] + junk + original[at + 2 :])
    except InputError as error:
        assert "vectors.txt" in str(error)
    else:
        assert np.isfinite(vectors.matrix).all() and len(vectors.index) == len(vectors.matrix)


@pytest.mark.parametrize("as_binary", [False, True])
def test_we_read_what_gensim_writes(tmp_path, as_binary):
    theirs = KeyedVectors(3)
    theirs.add_vectors(WORDS, MATRIX)
    theirs.save_word2vec_format(tmp_path / "vectors", binary=as_binary)
    assert_clean(read_vectors(tmp_path / "vectors"))


def test_the_description_gives_each_lexicons_coverage(tmp_path):
    vectors = english(["gender"])
    write_vectors(tmp_path / "vectors.bin", vectors.subset(word for word in vectors.index if word != "nurse"))
    description = json.loads(json.dumps(describe_vectors(tmp_path / "vectors.bin")))
    assert (description["format"], description["dimensions"]) == ("word2vec binary", 20)
    gender, religion = (description["lexicons"][name] for name in ("gender", "religion"))
    assert (gender["usable"], gender["attributes"], gender["missing"]) == (True, "24 of 25", ["nurse"])
    assert not religion["usable"]
