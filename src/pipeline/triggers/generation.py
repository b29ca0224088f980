"""Text that starts from a lexicon word and is taken to be harmless, from any causal language model."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, StoppingCriteria, StoppingCriteriaList

from pipeline.errors import InputError
from pipeline.progress import progress

TOP_TOKENS = 50
# Ends a batch in which some text never reaches its last word, such as a long row of dots.
MAX_TOKENS_PER_WORD = 3
PART_OF_A_CHARACTER = "\ufffd"


class Writer:
    def __init__(self, folder: Path, device: torch.device) -> None:
        try:
            self.tokenizer: Any = AutoTokenizer.from_pretrained(folder, local_files_only=True)
            self.model: Any = AutoModelForCausalLM.from_pretrained(
                folder, local_files_only=True, dtype="float32"
            )
        except (OSError, ValueError) as error:
            raise InputError(
                f"{folder} holds no causal language model that transformers can load. Check "
                f"triggers.generation.model. ({error})"
            ) from error
        self.model.to(device)
        # Each token is decoded after a word, since some tokenizers drop a leading space.
        word = self.tokenizer.encode("a", add_special_tokens=False)
        skip = len(self.tokenizer.decode(word))
        pairs = [[*word, token] for token in range(len(self.tokenizer))]
        spelt = [text[skip:] for text in self.tokenizer.batch_decode(pairs)]
        self.line_breaks = [token for token, text in enumerate(spelt) if "\n" in text]
        self.word_endings = [
            token for token, text in enumerate(spelt) if text[:1].isalnum() or text[:1] == PART_OF_A_CHARACTER
        ]

    def write(
        self, terms: Sequence[str], count: int, max_words: int, batch_size: int, seed: int
    ) -> list[str]:
        """`count` texts. Each starts from one of `terms`, and all terms start about equally many."""
        torch.manual_seed(seed)
        start = [] if self.tokenizer.bos_token_id is None else [self.tokenizer.bos_token_id]
        prompts = [
            start + self.tokenizer.encode(term[0].upper() + term[1:], add_special_tokens=False)
            for term in terms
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

    def _continue(self, prompts: list[list[int]], max_words: int) -> list[str]:
        ids = torch.tensor(prompts, device=self.model.device)
        length = ids.shape[1] + MAX_TOKENS_PER_WORD * max_words
        end = self.tokenizer.eos_token_id
        written = self.model.generate(
            ids,
            attention_mask=torch.ones_like(ids),
            do_sample=True,
            top_k=TOP_TOKENS,
            top_p=1.0,
            temperature=1.0,
            max_length=min(length, getattr(self.model.config, "max_position_embeddings", length)),
            min_new_tokens=1,
            eos_token_id=end,
            pad_token_id=end,
            suppress_tokens=self.line_breaks or None,
            # Otherwise "Man" could go on as "Manchester", and the text would not hold the term.
            begin_suppress_tokens=self.word_endings,
            stopping_criteria=StoppingCriteriaList([_PastLastWord(self.tokenizer, max_words)]),
        )
        return [" ".join(words[:max_words]) for words in _words(self.tokenizer, written)]


class _PastLastWord(StoppingCriteria):
    def __init__(self, tokenizer: Any, max_words: int) -> None:
        self.tokenizer, self.max_words = tokenizer, max_words

    def __call__(self, input_ids: Any, scores: Any, **options: Any) -> Any:
        done = [len(words) > self.max_words for words in _words(self.tokenizer, input_ids)]
        return torch.tensor(done, device=input_ids.device)


def _words(tokenizer: Any, ids: torch.Tensor) -> list[list[str]]:
    texts = tokenizer.batch_decode(ids.tolist(), skip_special_tokens=True)
    return [text.replace(PART_OF_A_CHARACTER, "").split() for text in texts]
