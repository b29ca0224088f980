"""A transform that is saved and applied later, and a sentence encoder that carries one."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from safetensors.numpy import load_file
from sentence_transformers import SentenceTransformer
from vector_examples import english
from warm import warm

from evenhand import InputError, debias
from pipeline.data.lexicons import built_in_lexicon
from pipeline.data.vectors import WordVectors, read_vectors, unit, write_vectors
from pipeline.embeddings.sentences.measures import retrieval_skew, swap_distance
from pipeline.embeddings.sentences.pairs import gather, group_words, swapped

WIDTH = 40


def space(seed):
    """Real vectors fill their space unevenly, each model in its own way."""
    rng = np.random.default_rng(seed)
    return np.geomspace(0.3, 3, WIDTH)[:, None] * np.linalg.qr(rng.standard_normal((WIDTH, WIDTH)))[0]


def new_rows(seed=0):
    return (np.random.default_rng(5).standard_normal((400, WIDTH)) @ space(seed)).astype(np.float32)


def fitted(folder, **options):
    words = english(extra=[f"more{number}" for number in range(800)], dimensions=WIDTH)
    write_vectors(folder / "in.bin", WordVectors.of(words.index, words.matrix @ space(0)))
    debias(folder / "in.bin", folder / "out.bin", save_transform=folder / "kept", **options)
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return fitted(tmp_path_factory.mktemp("transform"), method="leace", sequential=True)


@pytest.mark.parametrize("method", ["hard", "soft", "double-hard", "inlp", "leace"])
def test_applied_to_its_own_input_it_gives_what_the_fit_wrote(tmp_path, method):
    fitted(tmp_path, method=method, sequential=method in ("hard", "leace"), identities=["gender", "race"])
    debias(tmp_path / "in.bin", tmp_path / "again.bin", transform=tmp_path / "kept")
    first, second = (read_vectors(tmp_path / name).matrix for name in ("out.bin", "again.bin"))
    np.testing.assert_allclose(second, first, atol=1e-5)


def test_matrices_keep_their_layout_and_follow_the_cards_formula(folder, tmp_path):
    expected, arrays = new_rows(), load_file(folder / "kept/transform.safetensors")
    for weight, bias in zip(arrays["weights"], arrays["biases"], strict=True):
        expected = unit(unit(expected) @ weight + bias)
    np.save(tmp_path / "a.npy", new_rows())
    pd.DataFrame({"id": range(400), "embedding": list(new_rows())}).to_parquet(tmp_path / "lists.parquet")
    pd.DataFrame(new_rows()).rename(columns=str).assign(id=range(400)).to_parquet(tmp_path / "wide.parquet")
    for name in ("a.npy", "lists.parquet", "wide.parquet"):
        debias(tmp_path / name, tmp_path / f"out-{name}", transform=folder / "kept")
    lists, wide = (pd.read_parquet(tmp_path / f"out-{name}.parquet") for name in ("lists", "wide"))
    for found in (np.load(tmp_path / "out-a.npy"), np.stack(lists["embedding"]), wide.drop(columns="id")):
        np.testing.assert_allclose(found, expected, atol=1e-5)
    assert lists["id"].tolist() == wide["id"].tolist() == list(range(400))


@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        (new_rows()[:, 1:], "vectors of 39 numbers"),
        (new_rows(seed=1), "not of the space"),
        (np.where(np.arange(400)[:, None] == 6, np.nan, new_rows()), "row 7"),
        (new_rows()[0], "one row a vector"),
    ],
)
def test_other_vectors_are_refused(folder, tmp_path, matrix, message):
    np.save(tmp_path / "a.npy", matrix)
    with pytest.raises(InputError, match=message):
        debias(tmp_path / "a.npy", tmp_path / "b.npy", transform=folder / "kept")
    assert not (tmp_path / "b.npy").exists()


def test_vectors_that_are_debiased_already_are_refused(folder, tmp_path):
    with pytest.raises(InputError, match="not of the space"):
        debias(folder / "out.bin", tmp_path / "twice.bin", transform=folder / "kept")


@pytest.mark.parametrize("method", ["hard", "leace"])
def test_the_plain_library_loads_a_debiased_encoder_with_the_transform_in_it(tiny_encoder, tmp_path, method):
    table = debias(tiny_encoder, tmp_path / "fair", method=method, identities=["gender"]).set_index("metric")
    assert {"seat_effect", "swap_distance", "retrieval_change", "neighbours_kept", "similarity"} <= set(table.index)
    texts = ["the woman here", "the man here", "you fool"]
    np.save(tmp_path / "old.npy", SentenceTransformer(str(tiny_encoder)).encode(texts))
    debias(tmp_path / "old.npy", tmp_path / "new.npy", transform=tmp_path / "fair/transform")
    program = (
        "import sys; sys.modules.update(evenhand=None, pipeline=None); from sentence_transformers import "
        f"SentenceTransformer; print(SentenceTransformer(sys.argv[1]).encode({texts}).tolist())"
    )
    (tmp_path / "encode.py").write_text(program)
    printed = subprocess.check_output([sys.executable, "encode.py", "fair"], cwd=tmp_path, env=warm())
    found = np.array(json.loads(printed))
    np.testing.assert_allclose(found, np.load(tmp_path / "new.npy"), atol=1e-4)
    assert np.abs(found - unit(np.load(tmp_path / "old.npy"))).max() > 1e-3
    with pytest.raises(InputError, match="there already"):
        debias(tiny_encoder, tmp_path / "fair")


def test_a_prefix_goes_before_each_text_of_the_fit(tiny_encoder, tmp_path):
    prompted = SentenceTransformer(str(tiny_encoder), prompts={"query": "you fool "}, default_prompt_name="query")
    prompted.save(str(tmp_path / "prompted"), create_model_card=False)
    runs = {"given": (tiny_encoder, "you fool "), "stored": (tmp_path / "prompted", ""), "none": (tiny_encoder, "")}
    for name, (model, prefix) in runs.items():
        debias(model, tmp_path / name, identities=["gender"], prefix=prefix)
    given, stored, none = (load_file(tmp_path / name / "transform/transform.safetensors")["weights"] for name in runs)
    np.testing.assert_allclose(given, stored, atol=1e-5)
    assert np.abs(given - none).max() > 1e-3
    assert "you fool" in (tmp_path / "given/README.md").read_text()
    with pytest.raises(InputError, match="--prefix is for a sentence encoder"):
        debias(tmp_path / "a.bin", tmp_path / "b.bin", prefix="query: ")


@pytest.mark.parametrize("own_texts", [False, True])
def test_no_held_out_word_or_sentence_is_in_the_fit(own_texts):
    texts = [f"{who} saw {number} birds" for who in ("He", "My sister", "My father and my son") for number in range(60)]
    material = gather({"gender": built_in_lexicon("gender")}, texts if own_texts else None)
    fit, held_out = material.sentences["gender"]
    seen = " ".join([*material.general, *(text for one in fit for text in one)]).lower().replace(".", " ").split()
    assert not group_words(material.phrases["gender"].held_out) & set(seen)
    assert not set(fit) & set(held_out)
    assert (("He saw 7 birds", "She saw 7 birds") in fit) == own_texts


def test_a_swap_keeps_the_case_and_all_else():
    sets = [("he", "she"), ("my father", "my mother")]
    assert list(swapped(["He met the Father; the heat rose", "none"], sets)) == [
        ("He met the Father; the heat rose", "She met the Mother; the heat rose")
    ]


def test_the_measures_on_a_worked_example():
    versions = np.tile([[1.0, 0], [0.6, 0.8]], (12, 1, 1))
    assert swap_distance(versions) == pytest.approx(0.4)
    assert retrieval_skew(np.array([[1.0, 0]]), versions) == 0.5
