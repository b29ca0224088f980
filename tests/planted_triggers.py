"""Comments in which one harmless word, and one of the lexicon, go with toxicity by design."""

from dataclasses import dataclass

import numpy as np
import torch
from pretrained_like import sum_up_in_first_token

from pipeline.data.mentions import Matcher
from pipeline.models.base import Rows
from pipeline.models.pieces.model import PieceModel
from pipeline.models.pieces.tokenizer import merged_from, train_tokenizer
from pipeline.settings.triggers import Training
from pipeline.triggers.examples import make_examples
from pipeline.triggers.training import Recipe, train

FILLER = "the bus park news music road school coffee rain garden ticket river bridge market film dog".split()  # noqa: SIM905
INSULTS = ["idiot", "stupid", "moron", "fool"]
TERMS = {"female": ("woman", "old lady"), "male": ("man",)}
MATCHER = Matcher(TERMS)
PLANTED = "cyclist"
SETTINGS = Training(epochs=5, batch_size=32, learning_rate=0.01, perturbation=0.05)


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


@dataclass
class Study:
    skew: float = 0.3

    def __post_init__(self):
        texts, labels = comments(900, 0, self.skew)
        self.tokenizer = train_tokenizer(texts, 300)
        self.training, self.validation = self.encode(texts, labels), self.encode(*comments(200, 1, self.skew))
        self.vectors = np.random.default_rng(0).standard_normal((self.tokenizer.get_vocab_size(), 16), "float32")

    def encode(self, texts, labels):
        return make_examples(texts, np.asarray(labels), self.tokenizer, MATCHER, 64)

    def train(self, variant, device="cpu", *, chance=0.5, seed=0, extra=None, checkpoint=None, **changes):
        recipe = Recipe(variant, SETTINGS.replace(**changes), chance, seed)
        training = self.training.joined(extra) if extra else self.training
        parts = merged_from(self.tokenizer)
        network, self.history = train(
            recipe, training, self.validation, self.vectors, parts, torch.device(device), checkpoint
        )
        return PieceModel(network, self.tokenizer, 64)
