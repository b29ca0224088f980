from pathlib import Path

from pipeline.checkpoints import Checkpoint, fingerprint
from pipeline.data.vectors import read_own_vectors
from pipeline.devices import choose_device, describe_device
from pipeline.settings.tagging import TaggerTraining
from pipeline.steps.runner import run
from pipeline.tagging.dataset import Dataset, unit_vectors
from pipeline.tagging.model import input_table, save_taggers
from pipeline.tagging.training import fit_taggers


def train_taggers(
    sentences: Path, vectors: Path, settings: TaggerTraining, seed: int, device: str, code: str, out: Path
) -> None:
    """Train one variant's taggers, one for each task, going on from the last epoch of a killed job."""
    dataset, chosen = Dataset.load(sentences), choose_device(device)
    table = input_table(unit_vectors(dataset, read_own_vectors(vectors)), chosen)
    key = fingerprint([sentences, vectors], settings, seed, chosen.type, code)
    checkpoint = Checkpoint(out.parent / "checkpoint.safetensors", key)
    taggers, losses = fit_taggers(dataset, table, settings, seed, checkpoint)
    save_taggers(
        out.parent, taggers, {"tags": dataset.tags, "validation_loss": losses, "device": describe_device(chosen)}
    )
    checkpoint.remove()


if __name__ == "__main__":
    run(train_taggers)
