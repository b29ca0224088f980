"""Train a small GPT-2 on a corpus, for a language that has none to download."""

import logging
import math
from collections.abc import Callable, Iterable
from itertools import compress
from pathlib import Path

import numpy as np
import torch
from tokenizers import ByteLevelBPETokenizer, Tokenizer
from torch import Tensor
from torch.nn import functional
from transformers import GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast

from pipeline.errors import InputError
from pipeline.files import atomic, write_json
from pipeline.models.pieces.pretraining import read_lines
from pipeline.models.pieces.tokenizer import piece_ids
from pipeline.settings.triggers import LanguageModel
from pipeline.training import loop
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device, has_fast_bf16

log = logging.getLogger(__name__)

END = "<|endoftext|>"
CONTEXT = 128
HEAD_WIDTH = 64
# A narrower model takes larger steps.
LEARNING_RATE_TIMES_WIDTH = 0.384
WARM_UP = 0.05
VALIDATION_SHARE = 0.01


def write_language_model(text: Path, settings: LanguageModel, seed: int, code: str, device: str, out: Path) -> None:
    chosen = choose_device(device)
    checkpoint = Checkpoint(out.with_suffix(".checkpoint"), fingerprint([text], settings, seed, code))
    model, tokenizer, perplexity = train_language_model(lambda: read_lines(text), settings, seed, chosen, checkpoint)
    with atomic(out) as scratch:
        model.save_pretrained(scratch)
        tokenizer.save_pretrained(scratch)
        write_json(scratch / "training.json", {"perplexity": perplexity, "device": describe_device(chosen)})
    checkpoint.remove()


def train_language_model(
    lines: Callable[[], Iterable[str]], settings: LanguageModel, seed: int, device: torch.device, checkpoint: Checkpoint
) -> tuple[GPT2LMHeadModel, PreTrainedTokenizerFast, float]:
    """The model, its tokenizer, and its perplexity on blocks of text that it was not trained on."""
    if settings.max_lines:
        lines = _sampled(lines, settings.max_lines, seed)
    trained = ByteLevelBPETokenizer(add_prefix_space=True)
    trained.train_from_iterator(lines(), settings.vocabulary, show_progress=False, special_tokens=[END])
    tokenizer = Tokenizer.from_str(trained.to_str())
    end = tokenizer.token_to_id(END)
    validation, training = _blocks(tokenizer, lines(), seed, device)
    torch.manual_seed(seed)
    config = GPT2Config(
        vocab_size=tokenizer.get_vocab_size(),
        n_positions=CONTEXT,
        activation_function="gelu_pytorch_tanh",
        attn_pdrop=0.0,
        bos_token_id=end,
        eos_token_id=end,
        n_embd=settings.width,
        n_layer=settings.layers,
        n_head=settings.width // HEAD_WIDTH,
    )
    learner = LanguageLearner(GPT2LMHeadModel(config).to(device), training, validation, settings, seed)
    perplexity = loop.train(learner, seed, checkpoint)[-1]["perplexity"]
    return learner.model, PreTrainedTokenizerFast(tokenizer_object=tokenizer, bos_token=END, eos_token=END), perplexity


class LanguageLearner(loop.Learner):
    def __init__(
        self, model: GPT2LMHeadModel, blocks: Tensor, validation: Tensor, settings: LanguageModel, seed: int
    ) -> None:
        super().__init__()
        self.model, self.blocks, self.validation, self.settings, self.seed = model, blocks, validation, settings, seed
        self.epochs, self.steps = settings.epochs, settings.epochs * math.ceil(len(blocks) / settings.batch_size)
        self.optimizer: torch.optim.Adam = torch.optim.Adam(model.parameters(), fused=True)

    def batches(self, epoch: int) -> tuple[Tensor, ...]:
        random = np.random.default_rng([self.seed, epoch])
        torch.manual_seed(random.integers(2**32))
        order = torch.from_numpy(random.permutation(len(self.blocks))).to(self.blocks.device)
        return self.blocks[order].split(self.settings.batch_size)

    def loss(self, batch: Tensor) -> Tensor:
        with torch.autocast(batch.device.type, torch.bfloat16, enabled=has_fast_bf16(batch.device)):
            logits = self.model(batch[:, :-1], use_cache=False).logits
            return functional.cross_entropy(logits.flatten(0, 1), batch[:, 1:].flatten().long())

    def step(self, done: int) -> None:
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
        full_rate = LEARNING_RATE_TIMES_WIDTH / self.settings.width
        self.optimizer.param_groups[0]["lr"] = full_rate * loop.warm_up_and_decay(done, self.steps, WARM_UP)
        self.optimizer.step()

    def validate(self, history: loop.History) -> dict[str, float]:
        losses = [self.loss(batch) * len(batch) for batch in self.validation.split(self.settings.batch_size)]
        perplexity = math.exp(torch.stack(losses).sum().item() / len(self.validation))
        log.info("epoch %d: validation perplexity %.1f", len(history) + 1, perplexity)
        return {"perplexity": perplexity}


def _sampled(lines: Callable[[], Iterable[str]], count: int, seed: int) -> Callable[[], Iterable[str]]:
    chosen = np.random.default_rng(seed).permutation(sum(1 for _ in lines())) < count
    return lambda: compress(lines(), chosen)


def _blocks(tokenizer: Tokenizer, lines: Iterable[str], seed: int, device: torch.device) -> tuple[Tensor, Tensor]:
    """The corpus, with END between lines, cut into validation and training blocks."""
    end = tokenizer.token_to_id(END)
    tokens = np.fromiter((token for ids in piece_ids(tokenizer, lines) for token in (end, *ids)), np.int32)
    count = len(tokens) // CONTEXT
    if count < 2:
        raise InputError(f"triggers.corpus has {len(tokens)} tokens, too few to train a language model on.")
    shuffled = np.random.default_rng(seed).permutation(tokens[: count * CONTEXT].reshape(count, CONTEXT))
    blocks, held_out = torch.from_numpy(shuffled).to(device), math.ceil(count * VALIDATION_SHARE)
    return blocks[:held_out], blocks[held_out:]
