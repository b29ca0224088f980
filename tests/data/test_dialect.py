import hashlib
import itertools
import math
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pandas as pd
import pytest

import evenhand
from pipeline.commands.grouping import read_with_groups
from pipeline.data import dialect
from pipeline.data.store import read_frame
from pipeline.errors import InputError
from pipeline.settings.comments import Layout
from pipeline.settings.identities import DIALECT_CAVEAT, DIALECT_FILES

COUNTS = {
    "finna": [900, 50, 5, 5],
    "ain't": [600, 200, 20, 80],
    "hola": [5, 900, 5, 5],
    "lah": [5, 5, 900, 5],
    "awesome": [10, 60, 60, 900],
    "totally": [30, 90, 90, 700],
    "the": [500, 500, 500, 500],
    "woman": [100, 100, 100, 100],
}
TEXTS = ["FINNA ain’t the woman finna", "totally the awesome", "hola the hola", "", "finna a b c d e f"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dialect")
    (folder / "model_vocab.txt").write_text("".join(f"{sum(row)}\t{word}\n" for word, row in COUNTS.items()))
    np.savetxt(folder / "model_count_table.txt", list(COUNTS.values()), delimiter="\t")
    return folder


def grouped(folder, texts=TEXTS, columns=None, **options):
    table = pd.DataFrame({"text": [text or "?" for text in texts], "label": 0, **(columns or {})})
    return read_with_groups(table, Layout(), **{"identities": "dialect", "dialect_model": folder} | options)


def rows(comments):
    return {group: mask.nonzero()[0].tolist() for group, mask in comments.groups.items()}


def exact_shares(words):
    """The posterior mean, from every way to give each word a variety, under a flat Dirichlet prior."""
    table = np.array(list(COUNTS.values())) + 1.0
    chances = dict(zip(COUNTS, table / table.sum(axis=0), strict=True))
    total = np.zeros(4)
    for varieties in itertools.product(range(4), repeat=len(words)):
        sizes = np.bincount(varieties, minlength=4)
        likelihood = math.prod(chances[word][variety] for word, variety in zip(words, varieties, strict=True))
        total += sizes * likelihood * math.prod(map(math.factorial, sizes))
    return total / total.sum()


def test_the_shares_are_close_to_the_exact_posterior(folder):
    texts = ["finna", "finna ain't the woman", "totally the awesome the", "hola the finna lah the"]
    expected = [exact_shares(text.split()) for text in texts]
    np.testing.assert_allclose(dialect.open_dialect_model(folder).shares(texts), expected, atol=0.02)


def test_a_text_is_in_the_group_of_most_of_its_words_and_an_unknown_one_in_none(folder, caplog, monkeypatch):
    monkeypatch.setattr(dialect, "TEXTS_AT_ONCE", 2)
    comments = grouped(folder, columns={"male": 1}, language="en")
    assert rows(comments) == {"aae": [0], "white_aligned": [1]}
    assert (comments.identities, comments.matcher) == ({"dialect": ("aae", "white_aligned")}, None)
    assert comments.facts["notes"] == [DIALECT_CAVEAT] and DIALECT_CAVEAT in caplog.text


def test_the_dialect_goes_with_words_and_with_columns_and_only_with_english(folder):
    both = grouped(folder, identities="gender,dialect", language="en")
    assert rows(both) == {"male": [], "female": [0], "aae": [0], "white_aligned": [1]}
    assert list(both.identities) == ["gender", "dialect"]
    by_column = grouped(folder, columns={"cooks": [0, 0, 1, 0, 0]}, groups="cooks", language="en")
    assert rows(by_column) == {"cooks": [2], "aae": [0], "white_aligned": [1]}
    assert rows(grouped(folder, language="es")) == {"aae": [], "white_aligned": []}


def test_an_audit_finds_a_planted_bias_and_puts_no_dialect_in_a_sentence(folder):
    texts = [f"{words} {row}" for row in range(200) for words in ("finna ain't the", "totally the awesome")]
    table = pd.DataFrame({"text": texts, "label": [row // 2 % 2 for row in range(400)]})
    seen, toxic = [], set(table["text"][table["label"] == 1])

    def model(batch):
        seen.extend(batch)
        return [float(text in toxic or "finna" in text) for text in batch]

    result = evenhand.audit(table, model=model, identities="dialect", dialect_model=folder, language="en")
    assert result.groups.set_index("group")["fpr"][["aae", "white_aligned"]].tolist() == [1, 0]
    assert result.summary["groups"]["aae"] == "fail"
    assert len(seen) > 500 and not [text for text in seen if "aae" in text.lower() or "aligned" in text]


def test_a_config_finds_the_same_groups(folder, snakemake, tmp_path):
    pd.DataFrame({"text": TEXTS[:3], "label": [0, 1, 0], "male": 0, "female": [0, 0, 1]}).to_csv(tmp_path / "in.csv")
    comments = {"path": "in.csv", "dialect_model": str(folder)}
    config = {"name": "d", "studies": ["toxicity"], "identities": ["dialect", "gender"], "comments": comments}
    snakemake(config, "results/d/data/groups/comments.parquet")
    groups = read_frame(tmp_path / "results/d/data/groups/comments.parquet").filter(like="group:")
    assert {name: column.to_numpy().nonzero()[0].tolist() for name, column in groups.items()} == {
        "group:male": [],
        "group:female": [2],
        "group:aae": [0],
        "group:white_aligned": [1],
    }


def test_the_model_is_downloaded_once_and_checked(folder, tmp_path, monkeypatch):
    open_model = dialect.open_dialect_model.__wrapped__
    monkeypatch.setattr(dialect, "user_cache_path", lambda name: tmp_path)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(dialect, "DIALECT_URL", f"http://127.0.0.1:{server.server_port}/")
        with pytest.raises(InputError, match="sha256"):
            open_model()
        assert not list((tmp_path / "dialect").iterdir())
        checksums = {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in DIALECT_FILES}
        monkeypatch.setattr(dialect, "DIALECT_FILES", checksums)
        downloaded = open_model().shares(TEXTS)
        server.shutdown()
    np.testing.assert_array_equal(downloaded, open_model(folder).shares(TEXTS))
    np.testing.assert_array_equal(downloaded, open_model().shares(TEXTS))


def test_a_wrong_folder_and_a_folder_for_nothing_are_refused(folder, tmp_path):
    with pytest.raises(InputError, match=r"needs model_vocab\.txt and model_count_table\.txt"):
        grouped(tmp_path)
    with pytest.raises(InputError, match="is for --identities dialect"):
        grouped(folder, identities="gender")


@pytest.mark.real_data
def test_the_published_files_have_the_checksums_and_tell_the_two_apart(shared_data):
    folder = shared_data / "dialect"
    assert {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in DIALECT_FILES} == DIALECT_FILES
    texts = ["he ain't finna do nun bout dat smh", "Such an awesome weekend at the lake, thanks for having us!"]
    assert rows(grouped(folder, texts)) == {"aae": [0], "white_aligned": [1]}


def test_a_repair_for_parity_refuses_to_shift_scores_by_dialect(folder):
    table = pd.DataFrame({"text": [f"{TEXTS[row % 2]} {row}" for row in range(40)], "label": [0, 0, 1, 1] * 10})
    with pytest.raises(InputError, match="cannot shift scores by dialect"):
        evenhand.repair(table.assign(score=[0.2, 0.8] * 20), goal="parity", identities="dialect", dialect_model=folder)
