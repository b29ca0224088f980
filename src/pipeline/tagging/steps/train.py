from pathlib import Path

from pipeline.data.vectors import read_own_vectors
from pipeline.settings.tagging import TaggerTraining
from pipeline.tagging.dataset import Dataset, unit_vectors
from pipeline.tagging.model import input_table, save_taggers
from pipeline.tagging.training import fit_taggers
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device


def main(
    sentences: Path, vectors: Path, settings: TaggerTraining, seed: int, device: str, code: str, out: Path
) -> None:
    """Train one variant's taggers, one for each task, going on from the last epoch of a killed job."""
    dataset, chosen = Dataset.load(sentences), choose_device(device)
    table = input_table(unit_vectors(dataset, read_own_vectors(vectors)), chosen)
    key = fingerprint([sentences, vectors], settings, seed, chosen.type, code)
    checkpoint = Checkpoint(out.parent / "taggers.checkpoint", key)
    taggers, losses = fit_taggers(dataset, table, settings, seed, checkpoint)
    save_taggers(
        out.parent, taggers, {"tags": dataset.tags, "validation_loss": losses, "device": describe_device(chosen)}
    )
    checkpoint.remove()
