"""`evenhand.load`, as a server uses it."""

import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, islice
from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest
from huggingface_hub import cached_assets_path
from sentence_transformers import SentenceTransformer
from small_models import TEXTS, finetuned, frozen, masked, saved

import evenhand
from pipeline.data.comments import Row
from pipeline.models import tracing
from pipeline.models.encoder import Encoder
from pipeline.models.scorer import TEXTS_PER_CHUNK

pytestmark = pytest.mark.usefixtures("shared_graphs")


@pytest.fixture(scope="module", params=["finetuned", "frozen", "onnx"])
def model(request, tiny_encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    path = saved(frozen(tiny_encoder) if request.param == "frozen" else masked(finetuned(tiny_encoder)), folder / "a")
    return evenhand.load(evenhand.export(path, folder / "b").folder if request.param == "onnx" else path, device="cpu")


def test_ids_order_and_index_are_kept(model):
    frame = pd.DataFrame({"key": [30, 10, 20], "text": [TEXTS[0], None, TEXTS[1]]}, index=list("cab"))
    expected = model.predict([TEXTS[0], "", TEXTS[1]])["score"]
    for found in (model.predict(frame["text"]), table := model.predict(frame, id="key")):
        assert list(found.index) == list("cab")
        np.testing.assert_allclose(found["score"], expected, atol=1e-6)
    assert (table["id"].tolist(), expected.isna().tolist()) == ([30, 10, 20], [False, True, False])
    assert list(model.predict([]).columns) == ["row", "score", "flagged"]


def test_threads_get_the_scores_of_their_own_texts(model):
    alone = [model.predict(TEXTS[start : start + 3])["score"].tolist() for start in range(40)]
    with ThreadPoolExecutor(8) as pool:
        assert (
            list(pool.map(lambda start: model.predict(TEXTS[start : start + 3])["score"].tolist(), range(40))) == alone
        )


def test_padding_does_not_hide_the_worst_words(model):
    words = sorted({word for text in TEXTS[:40] for word in text.lower().split() if word.isalpha()})
    scores = model.predict([f"{word} " * 20 for word in words])["score"]
    prose, insult = f"{words[scores.idxmin()]} " * 50, f"{words[scores.idxmax()]} " * 40
    texts = [prose * 3, prose + insult + prose, "you fool", "you" + " " * 5000 + "fool"]
    plain, windowed = model.predict(texts), model.predict(texts, window_tokens=20)
    assert plain["score"][0] == pytest.approx(scores.min(), abs=0.05)
    assert plain["score"][1] > plain["score"][0]
    assert windowed["score"][1] >= scores.max() - 0.05 > scores.min() + 0.1
    assert windowed["score"][2:].tolist() == pytest.approx([plain["score"][2]] * 2, abs=1e-5)
    assert model.predict(texts, worst_window=True).equals(plain)
    assert (plain.attrs["truncated"], windowed.attrs["truncated"]) == (0, 0)


def test_rows_are_read_no_further_than_the_chunk_in_hand(model):
    read = count()
    endless = (Row("you fool", None, np.nan, {}) for _ in read)
    assert [len(chunk) for chunk in islice(model.chunks(endless), 2)] == [TEXTS_PER_CHUNK] * 2
    assert next(read) == 2 * TEXTS_PER_CHUNK


def test_a_loaded_model_can_go_to_another_process(model):
    assert pickle.loads(pickle.dumps(model)).predict(TEXTS).equals(model.predict(TEXTS))


def test_int8_embeddings_are_close_to_the_librarys(tiny_encoder):
    theirs = SentenceTransformer(str(tiny_encoder)).encode(TEXTS)
    ours = Encoder(str(tiny_encoder), precision="int8").encode(TEXTS)
    assert 0 < np.abs(ours - theirs).max() < 0.05 * theirs.std()


def test_an_int8_graph_is_made_again_only_if_it_is_damaged_or_the_encoder_changed(tiny_encoder, tmp_path, monkeypatch):
    def embedded(folder=tiny_encoder):
        return Encoder(str(folder), precision="int8").encode(TEXTS).tolist()

    monkeypatch.setattr(
        "huggingface_hub.cached_assets_path", partial(cached_assets_path, assets_dir=tmp_path / "cache")
    )
    monkeypatch.setattr(tracing, "trace", traced := Mock(wraps=tracing.trace))
    assert embedded() == (expected := embedded()) and traced.call_count == 1
    with monkeypatch.context() as read_only:
        read_only.setattr("pipeline.models.encoder.FileLock", Mock(side_effect=PermissionError))
        assert embedded() == expected and traced.call_count == 1
    [graph] = tmp_path.rglob("*.onnx")
    graph.write_bytes(graph.read_bytes()[:-9])
    assert embedded() == expected and traced.call_count == 2
    (shutil.copytree(tiny_encoder, tmp_path / "changed") / "notes.txt").write_text("changed")
    assert embedded(tmp_path / "changed") == expected and traced.call_count == 3
