"""Untrained models of each kind that can be exported, whose scores spread widely all the same."""

import numpy as np
import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer

from pipeline.data.demo_comments import generate_comments
from pipeline.data.hub import fetch_model
from pipeline.data.masks import Mask
from pipeline.metrics.offsets import Offsets
from pipeline.models.base import Rows
from pipeline.models.encoder import Encoder
from pipeline.models.frozen import FrozenModel
from pipeline.models.head import Head
from pipeline.models.masked import MaskedModel
from pipeline.models.offsets import GroupGuesser, OffsetModel
from pipeline.models.transformer import Transformer, TransformerModel

COMMENTS = generate_comments(600, seed=3)
TEXTS = [*COMMENTS["comment_text"][:40], "WHITE women, white writer!", "the " * 80 + "black", "?", "naïve 👩 Jews"]
MASK = Mask({"female": ("woman", "women"), "white": ("white", "-white writer"), "black": ("black",)}, "en")


def other_family(family, tokenizer_folder, folder):
    tokenizer = AutoTokenizer.from_pretrained(tokenizer_folder)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "max_position_embeddings": 28}
    sizes |= {"hidden_dim" if family == "distilbert" else "intermediate_size": 48, "embedding_size": 16}
    torch.manual_seed(0)
    config = AutoConfig.for_model(family, vocab_size=len(tokenizer), pad_token_id=0, initializer_range=0.1, **sizes)
    AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def finetuned(encoder, mean_pooled=False, prefix=""):
    torch.manual_seed(0)
    network = Transformer(encoder, 22, "float32", torch.device("cpu"), prefix, mean_pooled)
    with torch.no_grad():
        logits = network.eval()(network.tokenize(TEXTS).ids)[0]
        network.head.weight *= 0.4 / logits.std()
        network.head.bias -= network(network.tokenize(TEXTS).ids)[0].mean()
    return TransformerModel(network, {"name": "tiny", "revision": "0"})


def frozen(encoder, prefix=""):
    fetched = fetch_model(str(encoder))
    fingerprint = Encoder(fetched.folder, precision="float32", prefix=prefix).fingerprint
    source = {"name": fetched.name, "revision": fetched.revision, "precision": "float32", "prefix": prefix}
    torch.manual_seed(0)
    return FrozenModel(Head(64, 1, False).layers(torch.zeros(64), 2.0), source | {"fingerprint": fingerprint})


def shifted(model):
    weights = {"white": [9.0, 0.0], "jews": [0.0, 9.0], "naïve": [2.0, 3.0]}
    guesser = GroupGuesser("en", ["white", "jewish"], [-4.0, -4.0], weights)
    return OffsetModel(model, Offsets(True, groups={"white": 1.5, "jewish": -2.0}), guesser)


def masked(model):
    return MaskedModel(model, MASK)


def saved(model, folder):
    """With a threshold that flags about a third of the comments."""
    model.threshold = float(np.quantile(model.score(Rows(COMMENTS["comment_text"].tolist())), 0.67)) + 1e-4
    model.save(folder, {"variant": "tiny", "language": "en"})
    return folder
