"""Fine-tune one variant once, and score its validation and test rows."""

from pathlib import Path

import numpy as np
from transformers import AutoConfig

from pipeline.data.arrays import write_arrays
from pipeline.data.hub import LocalModel
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame
from pipeline.errors import InputError
from pipeline.methods.base import Run
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.thresholds import best_f1_threshold
from pipeline.models.base import Rows
from pipeline.models.transformer import TransformerModel
from pipeline.settings.toxicity import Finetuning
from pipeline.training import loop
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device
from pipeline.training.objective import Objective
from pipeline.triggers.dropout import TermDropout
from pipeline.triggers.finetuning import DroppingLearner, SecondHead
from pipeline.triggers.generated_rows import form_of, generated_texts
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.splits import split_comments
from pipeline.triggers.variants import uses


def main(
    comments: Path,
    lexicon: Path,
    pretrained: Path,
    generated: Path | None,
    form: Path | None,
    variant: str,
    repeat: int,
    folds: int | None,
    settings: Finetuning,
    identity_dropout: float,
    seed: int,
    code: str,
    device: str,
    description: Path,
    scores: Path,
) -> None:
    table, words, source = read_frame(comments), TriggerLexicon.load(lexicon), LocalModel.load(pretrained)
    split, matcher = split_comments(table, repeat, folds), Matcher(words.terms, words.language)
    extra = generated_texts(generated)

    def rows(part: np.ndarray, harmless: list[str]) -> Rows:
        texts = [*table["text"][part], *harmless]
        labels = np.pad(table["label"].to_numpy(bool)[part], (0, len(harmless)))
        return Rows(texts, Cohort(labels, matcher.membership(texts)))

    train, validation = rows(split.train, extra), rows(split.validation, [])
    inputs = filter(None, [comments, lexicon, generated])
    depends_on = fingerprint(inputs, source, variant, folds, settings, identity_dropout, seed, code)
    checkpoint = Checkpoint(scores.with_suffix(".checkpoint"), depends_on)
    run = Run(seed * 1000 + repeat, choose_device(device), None, encoder_folder=source.folder)
    objective = SecondHead(_width(source), len(matcher.names)) if uses(variant, "multitask") else Objective()
    dropout = TermDropout(train.texts, matcher, identity_dropout)
    learner = DroppingLearner(objective, settings, train, validation, run, dropout)
    history = loop.train(learner, run.seed, checkpoint)

    model = TransformerModel(learner.network, {"name": source.name, "revision": source.revision})
    scored = {"validation": learner.validation_scores, "test": model.score(Rows(table["text"][split.test].tolist()))}
    model.threshold = best_f1_threshold(validation.cohort.labels, scored["validation"])
    facts = {
        "variant": variant,
        "repeat": repeat,
        "training_rows": int(split.train.sum()),
        "generated_texts": len(extra),
        "validation_auc": [epoch["auc"] for epoch in history],
        "notes": model.notes(),
        "device": describe_device(run.device),
    }
    model.save(description.parent, facts)
    places = {f"{part}_rows": np.flatnonzero(getattr(split, part)) for part in scored}
    write_arrays(scores, scored | places | form_of(form))
    checkpoint.remove()


def _width(source: LocalModel) -> int:
    try:
        return AutoConfig.from_pretrained(source.folder, trust_remote_code=False).hidden_size
    except (OSError, ValueError) as error:
        raise InputError(f"{source.folder} did not load as a transformers encoder: {error}") from error
