"""The tokenizers of an export, which do to a text all that the model did before its network saw it."""

import json
import re
import sys
from typing import Any

from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors

from pipeline.data.masks import Mask
from pipeline.errors import InputError
from pipeline.exporting.masking import masking_steps
from pipeline.models.windows import Reader

OTHER_WORD = "<other>"
# As `mentions.WORD`, for the regular expressions of the tokenizers library.
WORD = r"[\p{L}\p{N}][\p{L}\p{N}\x{300}-\x{36f}]*"


def piece_tokenizer(pretrained: Any, mask: Mask | None, prefix: str = "") -> Tokenizer:
    """From a transformers tokenizer. It pads, and does not truncate."""
    if not hasattr(pretrained, "backend_tokenizer"):
        raise InputError(f"The encoder's {type(pretrained).__name__} is written in Python, and has no tokenizer.json.")
    described = json.loads(pretrained.backend_tokenizer.to_str())
    for token in described["added_tokens"]:
        # The normaliser writes this token, so it must be looked for after that.
        token["normalized"] |= bool(mask and token["content"] == mask.token)
    tokenizer, steps = Tokenizer.from_str(json.dumps(described)), masking_steps(mask) if mask else []
    if prefix.endswith(" "):
        # A normaliser would repeat the prefix behind each special token in a text, such as <pad>.
        tokenizer.post_processor, prefix = _adding_prefix(tokenizer, prefix), " "
    if prefix and mask:
        # Added tokens pass through the normaliser too, and the mask's must come out without the prefix.
        steps.insert(0, normalizers.Replace(Regex(rf"\A{re.escape(prefix)}(?={re.escape(mask.token)}\z)"), ""))
    if prefix:
        steps.insert(0, normalizers.Prepend(prefix))
    if steps:
        tokenizer.normalizer = normalizers.Sequence(
            steps if tokenizer.normalizer is None else [*steps, tokenizer.normalizer]
        )
    tokenizer.no_truncation()
    tokenizer.enable_padding(pad_id=pretrained.pad_token_id or 0, pad_token=pretrained.pad_token or "[PAD]")
    # Read again, so that the added tokens meet the new normaliser.
    return Tokenizer.from_str(tokenizer.to_str())


def _adding_prefix(tokenizer: Tokenizer, prefix: str) -> processors.TemplateProcessing:
    reader = Reader.of_tokenizer(tokenizer, sys.maxsize, prefix)
    [ids] = reader.encode(["a"])
    around = {"before": ids[: reader.lead], "after": ids[len(ids) - reader.trail :]}
    parts = [{"id": name, "ids": ids, "tokens": list(map(tokenizer.id_to_token, ids))} for name, ids in around.items()]
    return processors.TemplateProcessing(single="before $A after", special_tokens=parts)


def word_tokenizer(words: list[str], mask: Mask | None) -> Tokenizer:
    """Each of the plain `words` has its place plus one as its id. Other words and the padding have 0."""
    tokenizer = Tokenizer(models.WordLevel({word: id for id, word in enumerate([OTHER_WORD, *words])}, OTHER_WORD))
    # Lower case leaves a few letters, such as ß, that Python's folding changes.
    folded = {
        sign: sign.casefold() for sign in map(chr, range(sys.maxunicode)) if sign.lower() == sign != sign.casefold()
    }
    spelt = " ".join(words)
    changes = {sign: fold for sign, fold in folded.items() if fold in spelt} | {"\u0301": "", "ё": "е"}
    steps = [normalizers.NFC(), normalizers.Lowercase(), *(normalizers.Replace(*pair) for pair in changes.items())]
    tokenizer.normalizer = normalizers.Sequence([*(masking_steps(mask) if mask else ()), *steps])
    tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(WORD), "removed", invert=True)
    tokenizer.enable_padding(pad_token=OTHER_WORD)
    return tokenizer
