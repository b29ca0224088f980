"""Comments in which one harmless word, and one of the lexicon, go with toxicity by design."""

from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from pretrained_like import sum_up_in_first_token

from pipeline.data.arrays import write_arrays
from pipeline.data.mentions import Matcher
from pipeline.methods.recipe import Augmenter, Run, fit
from pipeline.methods.registry import configured
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Rows
from pipeline.models.pieces.pretraining import train_tokenizer
from pipeline.settings.config import Config
from pipeline.settings.triggers import PieceTraining

FILLER = "the bus park news music road school coffee rain garden ticket river bridge market film dog".split()  # noqa: SIM905
INSULTS = ["idiot", "stupid", "moron", "fool"]
TERMS = {"female": ("woman", "old lady"), "male": ("man",)}
MATCHER = Matcher(TERMS)
PLANTED = "cyclist"
SETTINGS = PieceTraining(epochs=5, batch_size=32, learning_rate=0.01, perturbation=0.05)


def comments(rows, seed, skew=0.3):
    """Toxic comments hold "woman" and PLANTED more often by `skew`; "man" says nothing of the label."""
    random = np.random.default_rng(seed)
    labels = random.random(rows) < 0.5
    texts = []
    for toxic in labels:
        chances = {"woman": 0.1 + skew * toxic, PLANTED: 0.1 + skew * toxic, "man": 0.2}
        chances[random.choice(INSULTS)] = 0.7 if toxic else 0.02
        words = [*random.choice(FILLER, 6), *(word for word, chance in chances.items() if random.random() < chance)]
        texts.append(" ".join(random.permutation(words)))
    return texts, labels


def rise(predictor, word):
    """How much more a harmless comment scores with `word` than with a word that says nothing."""
    frames = [" ".join(np.random.default_rng(seed).choice(FILLER, 6)) for seed in range(30)]
    with_word, plain = (predictor.score(Rows([f"{frame} {last}" for frame in frames])) for last in (word, "bus"))
    return (with_word - plain).mean()


def write_bert(folder, words):
    """A random one-layer encoder that knows `words`."""
    from transformers import BertConfig, BertModel, BertTokenizer

    vocabulary = {word: index for index, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    torch.manual_seed(0)
    model = BertModel(BertConfig(vocab_size=len(vocabulary), max_position_embeddings=24, **sizes))
    # Fine-tuning leaves these as they are. At their initial size the positions would soon drown them.
    torch.nn.init.normal_(model.get_input_embeddings().weight)
    sum_up_in_first_token(model).save_pretrained(folder)
    BertTokenizer(vocabulary).save_pretrained(folder)


def rows_of(texts, labels):
    return Rows(texts, Cohort(np.asarray(labels), MATCHER.membership(texts), {"gender": tuple(TERMS)}))


@dataclass
class Adding(Augmenter):
    rows: Rows

    def added_rows(self, train, run):
        return self.rows


@dataclass
class Study:
    """The comments, with a tokenizer of theirs and random vectors."""

    skew: float = 0.3

    def __post_init__(self):
        self.training, self.validation = rows_of(*comments(900, 0, self.skew)), rows_of(*comments(200, 1, self.skew))
        self.tokenizer = train_tokenizer(self.training.texts, 300)
        self.vectors = np.random.default_rng(0).standard_normal((self.tokenizer.get_vocab_size(), 16), "float32")
        self._folder = TemporaryDirectory()
        self.files = {name: Path(self._folder.name, name) for name in ("tokenizer", "vectors")}
        self.tokenizer.save(str(self.files["tokenizer"]))
        write_arrays(self.files["vectors"], {"vectors": self.vectors})

    def run(self, device="cpu", seed=0, checkpoint=None):
        return Run(seed, torch.device(device), None, checkpoint=checkpoint, terms=TERMS, files=self.files)

    def train(self, variant, device="cpu", *, chance=0.5, seed=0, extra=(), checkpoint=None, **changes):
        """`extra` are harmless texts to add."""
        config = Config(triggers={"training": SETTINGS.replace(max_pieces=64, **changes), "identity_dropout": chance})
        recipe = configured(variant, {}, config).recipe
        recipe = replace(recipe, augment=(*recipe.augment, Adding(rows_of(extra, [False] * len(extra)))))
        fitted = fit(recipe, self.training, self.validation, self.run(device, seed, checkpoint))
        self.history = [epoch["loss"] for epoch in fitted.record["history"]]
        return fitted.model
