"""Train a small GPT-2 on the corpus."""

from pathlib import Path

from pipeline.settings.triggers import LanguageModel
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device
from pipeline.triggers.corpus import read_lines
from pipeline.triggers.language_model import save_language_model, train_language_model


def main(text: Path, settings: LanguageModel, seed: int, code: str, device: str, out: Path) -> None:
    chosen = choose_device(device)
    checkpoint = Checkpoint(out.with_suffix(".checkpoint"), fingerprint([text], settings, seed, code))
    model, tokenizer, perplexity = train_language_model(lambda: read_lines(text), settings, seed, chosen, checkpoint)
    save_language_model(out, model, tokenizer, {"perplexity": perplexity, "device": describe_device(chosen)})
    checkpoint.remove()
