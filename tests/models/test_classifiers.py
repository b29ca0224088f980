"""Other people's classifiers score as their own library says."""

import logging
import shutil

import numpy as np
import pytest
import sentencepiece
import torch
from scipy.special import expit, softmax
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer, pipeline

from pipeline.errors import InputError
from pipeline.models.base import Rows
from pipeline.models.classes import ToxicClasses
from pipeline.models.loader import load_model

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
