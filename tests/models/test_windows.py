"""A long comment is read to its end, in the same way wherever it is scored."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, logit
from small_models import TEXTS, finetuned, frozen, masked, shifted
from transformers import AutoTokenizer

from pipeline.data.hub import fetch_model
from pipeline.data.store import write_frame
from pipeline.models.base import UNLABELLED, Rows
from pipeline.models.pretrained import reader_of
from pipeline.models.windows import Reader, Windows
from pipeline.toxicity.features import embed, read_rows

LONG = [" ".join(TEXTS[first : first + count]) for first, count in [(0, 3), (3, 1), (4, 30), (34, 5)]]


def words(texts):
    return [["<", *text.split(), ">"] for text in texts]


@given(st.integers(1, 600), st.integers(10, 140))
def test_each_short_phrase_is_whole_in_a_passage_at_twice_the_texts_cost(length, limit):
    reader, tokens = Reader.of(words, limit), [f"w{number}" for number in range(length)]
    passages = reader.split([" ".join(tokens)]).ids
    assert all(len(ids) <= limit and (ids[0], ids[-1]) == ("<", ">") for ids in passages)
    assert (len(passages) == 1) == (length + 2 <= limit)
    assert sum(len(ids) - 2 for ids in passages[1:]) <= 2.25 * length
    read = "".join(" ".join(ids) for ids in passages)
    assert all(f" {' '.join(tokens[first : first + reader.windows.step])} " in read for first in range(length))


def test_the_worst_window_counts_less_among_many_and_the_start_in_full():
    def score(passages):
        return expit(np.array([4.0 * ids.count("fool") - 1 for ids in passages]))

    reader = Reader(words, 10, 1, 1, Windows(8, discount=0.5))
    texts = ["kind " * 7 + "fool", "kind " * 19 + "fool", "fool " + "kind " * 19, "kind " * 400]
    assert logit(reader.score(texts, score)) == pytest.approx([3, 3 - 0.5 * np.log(4), 3, -1])


def test_each_window_gets_the_special_tokens_and_the_prefix(tiny_bert):
    tokenizer = AutoTokenizer.from_pretrained(tiny_bert)
    for reader in (
        reader_of(tokenizer, 14, "the people "),
        Reader.of_tokenizer(tokenizer.backend_tokenizer, 14, "the people "),
    ):
        last = reader.split(["kind " * 14 + "fool"]).ids[-1]
        assert tokenizer.decode(last) == "[CLS] the people " + "kind " * 9 + "fool [SEP]"


@pytest.mark.parametrize("wrap", [lambda model: model, masked, lambda model: masked(shifted(model))])
@pytest.mark.parametrize("build", [finetuned, frozen])
def test_the_end_of_a_long_comment_counts_and_a_short_one_is_scored_alone(tiny_encoder, build, wrap):
    model = wrap(build(tiny_encoder))
    known = sorted({word for text in TEXTS[:40] for word in text.lower().split() if word.isalpha()})
    alone = build(tiny_encoder).score(Rows([f"{word} " * 20 for word in known]))
    prose, insult = f"{known[alone.argmin()]} " * 30, f"{known[alone.argmax()]} " * 30
    harmless, hidden, short = model.score(Rows([prose * 2, prose + insult, "you fool"]))
    assert hidden > harmless
    assert short == pytest.approx(model.score(Rows(["you fool"]))[0], abs=1e-5)


def test_cached_features_give_the_scores_of_the_texts(tiny_encoder, tmp_path):
    write_frame(tmp_path / "comments", pd.DataFrame({"row": [2, 3, 5, 8], "text": LONG}))
    fetch_model(str(tiny_encoder)).save(tmp_path / "encoder")
    shards = [tmp_path / f"{shard}.safetensors" for shard in range(2)]
    for shard, out in enumerate(shards):
        embed(tmp_path / "comments", tmp_path / "encoder", shard, 2, "float32", tmp_path, "cpu", out, tmp_path / "r")
    model, rows = frozen(tiny_encoder), read_rows(tmp_path / "comments", shards, np.array([3, 5, 8]), UNLABELLED)
    # Scores around 0.5 that differ so widely that some window outweighs the discount.
    typical = logit(frozen(tiny_encoder).score(Rows(TEXTS))).mean()
    model.layers["output.weight"] *= 30
    model.layers["output.bias"] -= 30 * typical
    cached = model.score(rows)
    assert "encoder" not in vars(model)
    assert cached == pytest.approx(model.score(Rows(LONG[1:])), abs=1e-4)
    assert (cached > model.score(Rows(LONG[1:], features=rows.features))).any()
