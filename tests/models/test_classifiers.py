"""Other people's classifiers score as their own library says."""

import json
import logging
import shutil

import numpy as np
import pytest
import sentencepiece
import torch
from safetensors.torch import load_file, save_file
from scipy.special import expit, softmax
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer, pipeline

import evenhand
from pipeline.errors import InputError
from pipeline.models.base import Rows
from pipeline.models.classes import ToxicClasses
from pipeline.models.encoder import Encoder
from pipeline.models.loader import load_model
from pipeline.models.transformer import Transformer, TransformerModel

JIGSAW = "toxic,severe_toxic,obscene,threat,insult,identity_hate"
TEXTS = ["you fool", "the people here are kind and you are a fool", "a"]
LOGITS = np.array([3.0, -1.0, 3.5, 0.5, -2.0, 1.0])


@pytest.mark.parametrize(
    ("classes", "problem", "options", "expected"),
    [
        ("hate speech,offensive,normal", None, {}, softmax(LOGITS[:3])[:2].sum()),
        ("NOT-HATE,HateSpeech,offensive_language", None, {}, softmax(LOGITS[:3])[1:].sum()),
        ("hate speech,offensive,normal", None, {"wanted": "Offensive"}, softmax(LOGITS[:3])[1]),
        ("a,b,c", None, {"wanted": "a, c"}, softmax(LOGITS[:3])[[0, 2]].sum()),
        ("LABEL_0,LABEL_1", None, {}, expit(-4)),
        ("non-toxic,toxic", None, {}, expit(-4)),
        (JIGSAW, None, {}, expit(3)),
        (JIGSAW, None, {"wanted": "threat,insult"}, expit(0.5)),
        ("non-toxic,insult,threat", "multi_label_classification", {}, expit(3.5)),
        ("hate,offensive", None, {"activation": "sigmoid"}, expit(3)),
        ("LABEL_0", None, {}, expit(3)),
        ("LABEL_0", "regression", {}, 3),
        ("non-toxic", None, {}, expit(-3)),
        ("Safe", "multi_label_classification", {}, expit(-3)),
    ],
)
def test_the_score_is_that_of_all_toxic_classes(classes, problem, options, expected):
    toxic = ToxicClasses.of("model", names := classes.split(","), problem, **options)
    assert toxic.scores(LOGITS[None, : len(names)]) == pytest.approx([expected])


@pytest.mark.parametrize(
    ("classes", "options", "option"),
    [
        ("normal,offensive,misogyny", {}, "--toxic-class"),
        ("LABEL_0,LABEL_1,LABEL_2", {}, "--toxic-class"),
        ("fine,toxic", {"wanted": "toxic,rude"}, "--toxic-class"),
        ("hate,offensive", {}, "--activation"),
        ("non-toxic", {"activation": "none"}, "means harmless"),
        ("neutral,toxic,insult,threat", {}, "--activation"),
        (JIGSAW, {"activation": "softmax"}, "always score 1"),
    ],
)
def test_where_a_guess_could_be_wrong_the_option_is_named(classes, options, option):
    with pytest.raises(InputError, match=option):
        ToxicClasses.of("model", classes.split(","), None, **options)


def classifier(folder, tokenizer, family="bert", dtype=torch.float32, **settings):
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}
    if family == "xlnet":
        sizes = {"d_model": 16, "n_layer": 1, "n_head": 2, "d_inner": 8}
    if family == "t5":
        sizes = {"d_model": 16, "num_layers": 1, "num_heads": 2, "d_kv": 8, "d_ff": 8, "decoder_start_token_id": 0}
    if family == "bart":
        sizes = {"d_model": 16, "encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 8, "decoder_ffn_dim": 8}
    settings = {"id2label": {0: "fine", 1: "toxic"}, "initializer_range": 0.5} | settings
    config = AutoConfig.for_model(family, vocab_size=len(tokenizer), **sizes, **settings)
    torch.manual_seed(0)
    AutoModelForSequenceClassification.from_config(config).to(dtype).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def library_scores(folder, texts, label="toxic"):
    classify = pipeline("text-classification", str(folder), top_k=None, dtype="float32", device="cpu")
    return [next(one["score"] for one in row if one["label"] == label) for row in classify(texts)]


@pytest.mark.parametrize(
    ("settings", "tokenizing"),
    [
        ({"dtype": torch.float16}, {}),
        ({"dtype": torch.bfloat16}, {}),
        ({"problem_type": "regression", "id2label": {0: "toxic"}}, {}),
        ({"family": "gpt2"}, {}),
        ({"family": "gpt2"}, {"pad_token": None}),
        ({"family": "gpt2", "pad_token_id": 0}, {"padding_side": "left"}),
        ({"family": "xlnet", "pad_token_id": 0}, {"padding_side": "left", "model_max_length": int(1e30)}),
    ],
)
def test_scores_equal_those_of_the_transformers_pipeline(tiny_bert, tmp_path, settings, tokenizing):
    classifier(tmp_path, AutoTokenizer.from_pretrained(tiny_bert, **tokenizing), **settings)
    scores = load_model(tmp_path, "cpu").score(Rows([*TEXTS, "fool " * 2000]))
    assert scores[:3] == pytest.approx(library_scores(tmp_path, TEXTS), abs=1e-5)
    assert np.isfinite(scores[3])


def test_independent_labels_are_all_offered_and_the_general_one_is_the_score(tiny_bert, tmp_path):
    labels = {"id2label": dict(enumerate(JIGSAW.split(","))), "problem_type": "multi_label_classification"}
    classifier(tmp_path, AutoTokenizer.from_pretrained(tiny_bert), **labels)
    table = evenhand.predict(tmp_path, TEXTS)
    for label in JIGSAW.split(","):
        assert table[f"score_{label}"].tolist() == pytest.approx(library_scores(tmp_path, TEXTS, label), abs=1e-5)
    assert table["score"].equals(table["score_toxic"])
    two = evenhand.predict(tmp_path, TEXTS, toxic_class="threat,insult", worst_window=True)
    assert list(two.filter(like="score_")) == ["score_threat", "score_insult"]
    assert two["score"].equals(table[["score_threat", "score_insult"]].max(axis=1))


def test_the_classes_in_use_are_printed(tiny_bert, tmp_path, caplog):
    classifier(tmp_path, AutoTokenizer.from_pretrained(tiny_bert), id2label={0: "hate", 1: "offensive", 2: "normal"})
    with caplog.at_level(logging.INFO, "pipeline"):
        scores = load_model(tmp_path, "cpu").score(Rows(TEXTS))
    assert 1 - scores == pytest.approx(library_scores(tmp_path, TEXTS, "normal"), abs=1e-5)
    assert "the sum of 'hate', 'offensive' (activation: softmax)" in caplog.text


@pytest.mark.parametrize("family", ["bert", "roberta", "xlm-roberta", "gpt2", "xlnet", "deberta-v2"])
def test_a_folder_without_tokenizer_files_is_refused(tiny_bert, tmp_path, family):
    classifier(tmp_path, AutoTokenizer.from_pretrained(tiny_bert), family)
    for path in tmp_path.glob("tokenizer*"):
        path.unlink()
    with pytest.raises(InputError, match="lacks its tokenizer's files"):
        load_model(tmp_path, "cpu")


def test_a_tokenizer_that_is_only_a_sentencepiece_model_loads(tiny_bert, tmp_path):
    folder = classifier(tmp_path / "model", AutoTokenizer.from_pretrained(tiny_bert), "xlm-roberta")
    for path in folder.glob("tokenizer*"):
        path.unlink()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(TEXTS), model_prefix=tmp_path / "pieces", vocab_size=21, minloglevel=2
    )
    shutil.copy(tmp_path / "pieces.model", folder / "sentencepiece.bpe.model")
    assert len(set(load_model(folder, "cpu").score(Rows(["you fool", "are kind"])))) == 2


@pytest.mark.parametrize("family", ["bart", "t5"])
def test_a_comment_may_hold_the_token_that_ends_a_text(tiny_bert, tmp_path, family):
    tokenizer = AutoTokenizer.from_pretrained(tiny_bert, model_input_names=["input_ids", "attention_mask"])
    classifier(tmp_path, tokenizer, family, pad_token_id=0, eos_token_id=tokenizer.sep_token_id)
    texts = ["you [SEP] fool", *TEXTS]
    assert load_model(tmp_path, "cpu").score(Rows(texts)) == pytest.approx(library_scores(tmp_path, texts), abs=1e-5)


def transformer(folder, max_tokens=512):
    return Transformer(folder, max_tokens, "float32", torch.device("cpu"))


LOADERS = {
    "classifier": lambda folder: load_model(folder, "cpu"),
    "frozen": lambda folder: Encoder(str(folder), device="cpu", precision="float32"),
    "fine-tuned": transformer,
    "mean-pooled": lambda folder: Transformer(folder, 512, "float32", torch.device("cpu"), mean_pooled=True),
}


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize("stated", [30, int(1e30)])
@pytest.mark.parametrize(("family", "limit"), [("roberta", 28), ("bert", 30)])
def test_the_limit_is_the_positions_that_a_text_can_use(tiny_bert, tmp_path, family, limit, stated, loader):
    tokenizer = AutoTokenizer.from_pretrained(tiny_bert, model_max_length=stated)
    classifier(tmp_path, tokenizer, family, max_position_embeddings=30, pad_token_id=1)
    model, texts = LOADERS[loader](tmp_path), ["fool " * 100]
    output = (
        model.encode(texts) if loader == "frozen" else model.score(Rows(texts) if loader == "classifier" else texts)
    )
    assert np.isfinite(output).all()
    assert model.reader.limit == limit


def without_weights(tiny_bert, folder, part):
    shutil.copytree(tiny_bert, folder, dirs_exist_ok=True)
    weights = load_file(tiny_bert / "model.safetensors")
    save_file({name: weight for name, weight in weights.items() if part not in name}, folder / "model.safetensors")
    return folder


@pytest.mark.parametrize("loader", LOADERS)
def test_missing_weights_are_refused_and_not_drawn_at_random(tiny_bert, tmp_path, loader):
    with pytest.raises(InputError, match=r"lacks 2 of its weights, such as .*intermediate"):
        LOADERS[loader](without_weights(tiny_bert, tmp_path, "intermediate"))


@pytest.mark.parametrize("part", ["pooler", "classifier"])
def test_only_a_classifier_needs_the_weights_of_a_head(tiny_bert, tmp_path, part):
    with pytest.raises(InputError, match="no trained head"):
        load_model(without_weights(tiny_bert, tmp_path, part), "cpu")
    assert (LOADERS["frozen"](tmp_path).encode(TEXTS) == LOADERS["frozen"](tiny_bert).encode(TEXTS)).all()


@pytest.mark.parametrize(
    "classes", [{"1": "fine", "2": "toxic"}, {"2": "toxic", "1": "fine"}, {"0": 0, "1": 1}, {"0": "0", "1": "1"}]
)
def test_classes_may_be_numbers_or_count_from_one(tiny_bert, tmp_path, classes):
    classifier(tmp_path, AutoTokenizer.from_pretrained(tiny_bert))
    expected, config = library_scores(tmp_path, TEXTS), tmp_path / "config.json"
    changes = {"id2label": classes, "label2id": {name: int(place) for place, name in classes.items()}}
    config.write_text(json.dumps(json.loads(config.read_text()) | changes))
    assert load_model(tmp_path, "cpu").score(Rows(TEXTS)) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("family", "classes"),
    [("bert", JIGSAW), ("roberta", "toxic,fine"), ("distilbert", "fine,toxic"), ("bert", "non-toxic")],
)
def test_training_starts_from_the_scores_of_a_classifier_and_stores_a_stock_one(tiny_bert, tmp_path, family, classes):
    tokenizer = AutoTokenizer.from_pretrained(tiny_bert, model_input_names=["input_ids", "attention_mask"])
    classifier(tmp_path / "given", tokenizer, family, id2label=dict(enumerate(classes.split(","))), pad_token_id=0)
    expected = load_model(tmp_path / "given", "cpu").score(Rows(TEXTS))
    assert np.ptp(expected) > 1e-3
    TransformerModel(transformer(tmp_path / "given"), {}).save(tmp_path / "saved", {})
    assert load_model(tmp_path / "saved", "cpu").score(Rows(TEXTS)) == pytest.approx(expected, abs=1e-5)
    assert library_scores(tmp_path / "saved", TEXTS) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("settings", "warning"),
    [({"id2label": {0: "sad", 1: "glad"}}, "do not say which is toxic"), ({"family": "gpt2"}, "cannot be trained")],
)
def test_a_head_that_is_not_kept_is_announced(tiny_bert, tmp_path, caplog, settings, warning):
    classifier(tmp_path / "given", AutoTokenizer.from_pretrained(tiny_bert), **settings)
    (model := TransformerModel(transformer(tmp_path / "given"), {})).save(tmp_path / "saved", {})
    assert warning in caplog.text
    assert load_model(tmp_path / "saved", "cpu").score(Rows(TEXTS)) == pytest.approx(model.score(Rows(TEXTS)))


def test_a_prefix_goes_before_each_text_and_is_stored(tiny_bert, tmp_path):
    network = Transformer(tiny_bert, 24, "float32", torch.device("cpu"), "the people ")
    TransformerModel(network, {}).save(tmp_path, {})
    expected = library_scores(tiny_bert, [f"the people {text}" for text in TEXTS])
    assert load_model(tmp_path, "cpu").score(Rows(TEXTS)) == pytest.approx(expected, abs=1e-6)
    assert network.tokenize(["a"]).lengths.tolist() == [5]
