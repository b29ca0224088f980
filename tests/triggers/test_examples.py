import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.data.mentions import Matcher
from pipeline.methods.backbones.piece_training import drop_terms, split_pieces, term_marks
from pipeline.methods.dropout import term_spans
from pipeline.models.pieces.pretraining import train_tokenizer
from pipeline.models.pieces.tokenizer import PADDING, UNKNOWN, Pieces, merged_from
from pipeline.models.windows import Reader
from pipeline.training.dropout import TermDropout

TOKENIZER = train_tokenizer(["a woman and an old lady met a man", "ёлка и женщины"] * 3, 28)
MATCHER = Matcher({"female": ["woman", "old lady", "lady"], "male": ["man"]})


def encode(texts, matcher=MATCHER, max_pieces=99):
    pieces = Pieces.read(TOKENIZER, texts, max_pieces)
    return pieces, term_marks(pieces, TOKENIZER, texts, term_spans(texts, matcher))


def spelt(pieces):
    texts = np.split(pieces.ids, pieces.lengths.cumsum()[:-1])
    return ["".join(map(TOKENIZER.id_to_token, ids)).replace("▁", " ").strip() for ids in texts]


def test_dropout_replaces_all_pieces_of_a_term_by_one_unknown():
    assert len(TOKENIZER.encode("woman").ids) > 1
    examples = encode(["a Woman and man", "an old lady met", "a mandal", "woman woman"])
    dropped = drop_terms(*examples, 1, np.random.default_rng(0))
    assert spelt(dropped) == ["a<unk> and<unk>", "an<unk> met", "a mandal", "<unk><unk>"]


def test_dropout_finds_inflected_russian_words():
    examples = encode(["Ёлка и ЖЕНЩИНЫ"], Matcher({"sexism": ["женщина"]}, "ru"))
    assert spelt(drop_terms(*examples, 1, np.random.default_rng(0))) == ["елка и<unk>"]


def test_each_mention_is_dropped_on_its_own_at_the_stated_chance():
    texts = spelt(drop_terms(*encode(["woman man"] * 4000), 0.5, np.random.default_rng(0)))
    shares = [texts.count(text) / 4000 for text in ("woman man", "woman<unk>", "<unk> man", "<unk><unk>")]
    assert shares == pytest.approx([0.25] * 4, abs=0.025)


def test_splitting_pieces_keeps_the_text():
    pieces = encode(["a woman and an old lady", "man", "?"])[0]
    split = split_pieces(pieces, merged_from(TOKENIZER), 0.9, np.random.default_rng(0))
    assert spelt(split) == spelt(pieces)
    assert len(split.ids) > len(pieces.ids)


@given(st.lists(st.text(max_size=30) | st.sampled_from(["", "<pad>", "old lady man"]), min_size=1, max_size=5))
def test_training_and_prediction_see_the_same_pieces_and_never_an_empty_text(texts):
    examples = encode(texts, max_pieces=5)
    assert examples[0].ids.tolist() == Pieces.of(Reader.of_tokenizer(TOKENIZER, 5).starts(texts)).ids.tolist()
    assert PADDING not in examples[0].ids
    assert drop_terms(*examples, 1, np.random.default_rng(0)).lengths.min() >= 1


def test_a_text_without_pieces_reads_as_unknown():
    assert Pieces.read(TOKENIZER, ["", " \n"], 5).ids.tolist() == [UNKNOWN, UNKNOWN]


def test_on_text_too_each_term_is_dropped_whole_and_on_its_own_at_the_stated_chance():
    texts = ["an Old Lady, a man, a mandal"] * 4000
    texts = TermDropout(term_spans(texts, MATCHER), 0.5).draw(texts, "§", np.random.default_rng(0))
    wanted = [f"an{lady}, a{man}, a mandal" for lady in (" Old Lady", "§") for man in (" man", "§")]
    assert [texts.count(text) / 4000 for text in wanted] == pytest.approx([0.25] * 4, abs=0.025)
