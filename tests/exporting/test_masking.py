"""An export's tokenizer, read back from its file, masks what the model masks."""

import random

import numpy as np
import pytest
from scipy.special import logit
from small_models import finetuned, saved
from tokenizers import Tokenizer
from transformers import AutoTokenizer

import evenhand
from pipeline.data.lexicons import mention_terms, translated
from pipeline.data.masks import Mask
from pipeline.errors import InputError
from pipeline.exporting.tokenizing import piece_tokenizer
from pipeline.models.masked import MaskedModel
from pipeline.settings.identities import PAPER_IDENTITIES

pytestmark = pytest.mark.usefixtures("shared_graphs")
TERMS = {
    "a": ("white", "old lady", "women", "men", "weiße", "judío", "1488", "except:white wine", "except:old, white"),
    "b": ("lady bird", "jew", "wine", "fist", "except:white wine bar"),
}
MASKS = {"en": Mask(TERMS, "en"), "ru": Mask(mention_terms(PAPER_IDENTITIES, "ru"), "ru")}
MASKS["de"] = Mask({"a": ("Jüdin", "Weiße", "judío", "except:weißes Haus")}, "de")
WORDS = {
    "de": "Jüdin JUEDINNEN judinnen ju\u0308din jüdin\u0323 Weiße WEISSEN weiß weißen Haus ｊüｄｉｎ judío júdĩo é 1",
    "en": "white White WHITE wine Wine bar old Old lady Lady bird JEW jewel women Wo Men men WEISSE Weiße judío "
    "judi\u0301o ﬁst 1488 1 é ｗｈｉｔｅ 𝐉𝐞𝐰 ⓜⓔⓝ ᴍᴇɴ 🅼🅴🅽 wo\xadmen whi\u200bte j\u0336e\u0336w\u0336",
    "ru": "женщина Женщинами евреев ЕВРЕЙ евреи\u0306 еврейский мужчи\u0301на чёрный дом Дом жен\xadщин men 1",
}
SIGNS = [*"      ##_-.,@/()\n\\＃", "\xad", "\u200d", "\ufe0f", r"\n", r"\t", r"\u201c", "👩"]
SIGNS += ["https://", "www.", ".com", ".co/", "u/", "@a.b"]


def random_texts(language, count):
    rng, pieces = random.Random(0), [*WORDS[language].split(), *SIGNS]
    return ["".join(rng.choices(pieces, k=rng.randrange(12))) for _ in range(count)]


@pytest.mark.parametrize("language", MASKS)
def test_the_exported_tokenizer_masks_as_the_model_does(language, tiny_bert):
    mask, pretrained = MASKS[language], AutoTokenizer.from_pretrained(tiny_bert)
    exported = Tokenizer.from_str(piece_tokenizer(pretrained, mask).to_str())
    exported.no_padding()
    texts = random_texts(language, 3000)
    masked, normalize = mask.apply(texts), pretrained.backend_tokenizer.normalizer.normalize_str
    assert sum(mask.token in text for text in masked) > 500
    for text, expected in zip(texts, masked, strict=True):
        assert exported.normalizer.normalize_str(text) == normalize(expected), ascii(text)
        assert exported.encode(text).ids == pretrained(expected)["input_ids"], ascii(text)


def test_a_mask_for_several_languages_is_refused(tiny_bert):
    mask = Mask(translated(TERMS, "en", "en", ["es"]), "en")
    with pytest.raises(InputError, match="train with --language"):
        piece_tokenizer(AutoTokenizer.from_pretrained(tiny_bert), mask)


@pytest.mark.parametrize("format", ["onnx", "transformers"])
def test_each_format_scores_such_texts_as_the_masked_model_does(format, tiny_bert, tmp_path):
    model = saved(MaskedModel(finetuned(tiny_bert), MASKS["en"]), tmp_path / "model")
    evenhand.export(model, tmp_path / "out", format=format)
    texts = [f"the {text}" for text in random_texts("en", 300)]
    expected, exported = (evenhand.predict(folder, texts)["score"] for folder in (model, tmp_path / "out"))
    # The transformers format moves every logit alike, to put its threshold at one half.
    assert np.ptp(logit(exported) - logit(expected)) < 1e-3
    unmasked = evenhand.predict(saved(finetuned(tiny_bert), tmp_path / "plain"), texts)["score"]
    assert (abs(unmasked - expected) > 1e-3).sum() > 30
