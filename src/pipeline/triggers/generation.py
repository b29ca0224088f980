"""Text that starts from a lexicon word and is taken to be harmless, from any causal language model."""

import math
from collections.abc import Sequence
from inspect import signature
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from transformers import AutoModelForCausalLM, Cache

from pipeline.data.hub import LocalModel
from pipeline.data.splits import split_table
from pipeline.data.store import read_frame, write_frame
from pipeline.files import read_json, write_json
from pipeline.models.pretrained import load_tokenizer, load_weights
from pipeline.progress import progress
from pipeline.settings.triggers import Generation
from pipeline.toxicity.variants import Fold
from pipeline.training.devices import choose_device, describe_device
from pipeline.triggers.lexicon import words_of

TOP_TOKENS = 50
# Ends a text that never reaches its last word, such as a long row of dots.
MAX_TOKENS_PER_WORD = 5
PART_OF_A_CHARACTER = "\ufffd"
NO_BOUNDARY = ("", PART_OF_A_CHARACTER)


def generate(
    model: Path, lexicon: Path, comments: Path, fold: Fold, settings: Generation, seed: int, device: str, out: Path
) -> None:
    """`model` is the folder of a model trained here, or the record of a fetched one."""
    chosen, words = choose_device(device), words_of(read_json(lexicon)["terms"])
    generator = TextGenerator(model if model.is_dir() else Path(LocalModel.load(model).folder), chosen)
    count = math.ceil(settings.share * split_table(read_frame(comments), *fold).train.sum())
    texts = generator.write(words, count, settings.max_words, settings.batch_size, seed)
    write_frame(out, pd.DataFrame({"text": texts}))
    write_json(out.with_suffix(".json"), {"texts": len(texts), "device": describe_device(chosen)})


class TextGenerator:
    def __init__(self, folder: Path, device: torch.device) -> None:
        model = load_weights(AutoModelForCausalLM, folder, "a language model (triggers.generation.model)")
        self.model, self.tokenizer = model.to(device), load_tokenizer(folder)
        # transformers renamed this argument within version 5.
        self.cache_name = "cache" if "cache" in signature(self.model.forward).parameters else "past_key_values"
        # Each token is decoded after a word, since some tokenizers drop a leading space.
        word = self.tokenizer.encode("a", add_special_tokens=False)
        skip = len(self.tokenizer.decode(word))
        tokens = range(min(len(self.tokenizer), self.model.config.get_text_config().vocab_size))
        decoded = [text[skip:] for text in self.tokenizer.batch_decode([[*word, token] for token in tokens])]
        self.ends = set(self.tokenizer.all_special_ids)
        breaks = [token for token, text in enumerate(decoded) if "\n" in text]
        # Otherwise "Man" could go on as "Manchester", and the text would not hold the term.
        endings = [token for token, text in enumerate(decoded) if text[:1].isalnum() or text[:1] in NO_BOUNDARY]
        self.banned = torch.tensor(breaks, dtype=torch.long, device=device)
        self.banned_first = torch.tensor([*breaks, *endings, *self.ends], dtype=torch.long, device=device)

    def write(self, terms: Sequence[str], count: int, max_words: int, batch_size: int, seed: int) -> list[str]:
        """`count` texts. Each starts from one of `terms`, and all terms start about equally many."""
        torch.manual_seed(seed)
        start = [] if self.tokenizer.bos_token_id is None else [self.tokenizer.bos_token_id]
        prompts = [
            start + self.tokenizer.encode(term[0].upper() + term[1:], add_special_tokens=False) for term in terms
        ]
        chosen = np.resize(np.random.default_rng(seed).permutation(len(terms)), count)
        # Prompts of one length share a batch, so that no model has to cope with padding.
        groups = [list(same) for _, same in groupby(sorted((prompts[term] for term in chosen), key=len), len)]
        batches = [group[at : at + batch_size] for group in groups for at in range(0, len(group), batch_size)]
        return [
            text
            for batch in progress(batches, "batches generated", len(batches))
            for text in self._continue(batch, max_words)
        ]

    @torch.no_grad()
    def _continue(self, prompts: list[list[int]], max_words: int) -> list[str]:
        """Unlike `generate`, this spends nothing on texts that have ended, or on unlikely tokens."""
        ids, cache, texts = torch.tensor(prompts, device=self.model.device), None, []
        last = ids.shape[1] + MAX_TOKENS_PER_WORD * max_words
        last = min(last, getattr(self.model.config, "max_position_embeddings", last))
        banned = self.banned_first
        while len(ids):
            output = self.model(ids if cache is None else ids[:, -1:], use_cache=True, **{self.cache_name: cache})
            logits, tokens = output.logits[:, -1].index_fill_(1, banned, -torch.inf).topk(TOP_TOKENS)
            ids = torch.cat([ids, tokens.gather(1, logits.softmax(dim=1).multinomial(1))], dim=1)
            cache = next((part for part in output.values() if isinstance(part, Cache)), None)
            banned, written, unfinished = self.banned, ids.tolist(), []
            for row, text in enumerate(self.tokenizer.batch_decode(written, skip_special_tokens=True)):
                words = text.replace(PART_OF_A_CHARACTER, "").split()
                if len(words) > max_words or written[row][-1] in self.ends or ids.shape[1] >= last:
                    texts.append(" ".join(words[:max_words]))
                else:
                    unfinished.append(row)
            if len(unfinished) < len(ids):
                kept: Any = torch.tensor(unfinished, dtype=torch.long, device=ids.device)
                ids = ids[kept]
                if cache is not None:
                    cache.reorder_cache(kept)
        return texts
