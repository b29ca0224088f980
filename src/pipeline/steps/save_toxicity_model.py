import shutil
from pathlib import Path

import numpy as np

from pipeline.data.cohorts import read_cohort
from pipeline.data.hub import LocalModel
from pipeline.data.store import read_frame
from pipeline.files import atomic, read_json, write_json, write_text
from pipeline.report.model_card import model_card
from pipeline.steps.runner import run


def save_toxicity_model(
    head: Path,
    scores: Path,
    record: Path,
    cohort: Path,
    encoder: Path,
    identities: list[tuple[str, tuple[str, ...]]],
    precision: str,
    data_name: str,
    synthetic: bool,
    out: Path,
) -> None:
    """Gather a trained head, its description and its model card into a folder that can be shipped."""
    trained, model = read_json(record), LocalModel.load(encoder)
    del trained["history"]
    rows, members = read_cohort(cohort, dict(identities))
    tested = read_frame(scores).query("test")
    test = members.take(np.searchsorted(rows["row"], tested["row"]))
    bounds = trained["constraints"]
    facts = {
        "data": f"{data_name}; {trained['training_rows']:,} training rows",
        "encoder": f"{model.name}, revision {model.revision}; frozen, and not part of this folder",
        "constraints": f"FNR within {bounds['fnr_tolerance']}, FPR within {bounds['fpr_tolerance']}"
        if bounds
        else "none",
        "target recall": f"{trained['recall']:.3f}",
    }
    limits = [
        "The constraints were applied at this threshold. At another, the gaps between groups can return.",
        "Text past the encoder's token limit is not read.",
    ]
    title = f"{trained['variant']}, repeat {trained['repeat']}"
    card = model_card(
        title, facts, trained["threshold"], test, tested["score"].to_numpy(), synthetic, limits[not bounds :]
    )
    source = {"name": model.name, "revision": model.revision, "precision": precision}
    with atomic(out) as folder:
        write_json(folder / "model.json", {"kind": "toxicity", "encoder": source, "synthetic": synthetic, **trained})
        write_text(folder / "README.md", card)
        shutil.copyfile(head, folder / "head.safetensors")


if __name__ == "__main__":
    run(save_toxicity_model)
