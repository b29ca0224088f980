"""Write a model in a format that runs without Evenhand, once the export has passed its check."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.auditing.trained import with_own_groups
from pipeline.commands.grouping import read_with_groups
from pipeline.data.chosen_groups import GivenIdentities, GivenLexicons
from pipeline.data.comments import warn_of_dropped
from pipeline.data.lexicons import mention_terms
from pipeline.data.swaps import swap_sentences
from pipeline.data.tables import Source, as_source, path_of
from pipeline.errors import InputError
from pipeline.exporting.card import export_card
from pipeline.exporting.check import Check
from pipeline.exporting.formats import FORMATS, Format
from pipeline.exporting.held_out import CheckRows, held_out_rows
from pipeline.files import read_json, write_json, write_text
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.models.base import Model
from pipeline.models.loader import load_model
from pipeline.outputs import WHOLE_FOLDER, output_folder
from pipeline.plugins import find_class
from pipeline.progress import progress
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout
from pipeline.settings.identities import PAPER_IDENTITIES

RECORD = "export.json"
CARRIED = ("variant", "repeat", "identities", "terms", "language", "synthetic")
"""What an audit reads of a model, and so of its export."""
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Export:
    folder: Path
    threshold: float
    """On the scale of the model that was exported."""
    groups: pd.DataFrame
    """For all rows and for each group, how many decisions changed, and the error rates before and after."""
    findings: list[str]


def export(
    model: str | Path,
    out: str | Path,
    *,
    format: str = "onnx",
    int8: bool = False,
    check: str | Source | None = None,
    encoder: str | None = None,
    groups: Sequence[str] | str | None = None,
    identities: GivenIdentities = None,
    lexicon: GivenLexicons = None,
    exclude: Sequence[str] | str | None = None,
    language: str | None = None,
    **reading: Any,
) -> Export:
    """Write the folder `out`, or raise InputError and leave it as it was.

    `check` is a path or a DataFrame of labelled comments. The other arguments are the options of `evenhand export`.
    """
    model, out, layout = Path(model), Path(out), checked(Layout, **reading)
    source = None if check is None else as_source(check)
    if format not in FORMATS:
        raise InputError(f"The format must be {' or '.join(FORMATS)}, not {format!r}.")
    if not (model / "model.json").is_file():
        raise InputError(f"{model} is not the folder of one of Evenhand's models, which holds a model.json.")
    grouping = {
        "groups": groups,
        "identities": identities,
        "lexicon": lexicon,
        "exclude": exclude,
        "language": language,
    }
    if source is None and (any(grouping.values()) or layout != Layout()):
        raise InputError("The options for columns and groups describe a file, so they need --check FILE.")
    description = read_json(model / "model.json")
    with output_folder(out, "export", WHOLE_FOLDER, [model, source, encoder, lexicon]) as folder:
        given = None if source is None else _rows_of_file(source, layout, with_own_groups(model, grouping))

        from pipeline.exporting.parts import Parts  # Only now, since it imports torch.

        original = load_model(model, "cpu", encoder)
        form: Format = find_class(FORMATS[format], Format)(Parts.of(original), int8)
        rows = given or held_out_rows(model, description) or _sentences(model, description, int8)
        form.write(folder, original.threshold, {key: description[key] for key in CARRIED if key in description})
        log.info("Checking the export on %s: %s comments.", rows.origin, f"{len(rows.texts):,}")
        before = Decisions.at(_scores(original, rows, "the model"), original.threshold)
        scores = form.on_models_scale(_scores(load_model(folder, "cpu"), rows, "the export"), original.threshold)
        result = Check.of(rows, before, scores, original.threshold)
        if refusal := result.refusal(int8):
            advice = "Export it without --int8." if int8 else "Serve the model with `evenhand.load`."
            raise InputError(f"The export failed its check on {rows.origin}, and was not written: {refusal}. {advice}")
        if result.threshold != original.threshold:
            form.set_threshold(folder, result.threshold)
        finding = _finding(rows, result, original.threshold)
        _describe(folder, model, description, form, result, finding)
        record = {"format": format, "int8": int8, "checked_on": rows.origin, "threshold_before": original.threshold}
        changes = result.groups.astype(object).where(result.groups.notna(), None).to_dict("records")
        files = sorted(path.name for path in folder.iterdir())
        write_json(folder / RECORD, record | {"threshold": result.threshold, "groups": changes, "files": files})
    return Export(out, result.threshold, result.groups, [finding, *form.notes(result.threshold)])


def _rows_of_file(source: Source, layout: Layout, grouping: Mapping[str, Any]) -> CheckRows:
    comments = read_with_groups(source, layout, **grouping)
    warn_of_dropped(path_of(source), comments)
    cohort = Cohort(comments.frame["label"].to_numpy(), comments.groups, comments.identities)
    return CheckRows(path_of(source).name, comments.frame["text"].tolist(), cohort, np.ones(len(cohort.labels), bool))


def _sentences(model: Path, description: Mapping[str, Any], int8: bool) -> CheckRows:
    """Enough to show that a float32 export computes the model's scores, masking and offsets included."""
    if int8:
        raise InputError(
            f"An int8 export is checked on labelled comments, and the run that trained {model} is no longer beside "
            "it. Name a file of them with --check."
        )
    language = description.get("language") or "en"
    identities = {identity.name: identity.groups for identity in PAPER_IDENTITIES}
    texts = swap_sentences(mention_terms(PAPER_IDENTITIES, language), identities, language)["text"].tolist()
    return CheckRows("built-in sentences, for want of held-out rows", texts, None, np.zeros(len(texts), bool))


def _scores(model: Model, rows: CheckRows, name: str) -> np.ndarray:
    chunks = model.stream(progress(rows.texts, f"comments scored by {name}", len(rows.texts)))
    return np.concatenate([chunk.scores for chunk in chunks])


def _finding(rows: CheckRows, result: Check, threshold: float) -> str:
    changed, count = result.groups.loc[0, ["changed", "rows"]]
    moved = "stays" if result.threshold == threshold else f"moved from {threshold:.6g} to"
    return (
        f"On {rows.origin}, {changed:,} of {count:,} decisions changed ({changed / count:.2%}), and no score by more "
        f"than {result.distances.max():.3f}. The threshold {moved} {result.threshold:.6g}. "
        + (
            "No group's error rate moved clearly."
            if rows.cohort
            else "Error rates were not measured; --check FILE does so."
        )
    )


def _describe(
    folder: Path, model: Path, description: Mapping[str, Any], form: Format, result: Check, finding: str
) -> None:
    card = (model / "README.md").read_text(encoding="utf-8") if (model / "README.md").is_file() else ""
    title = f"{description.get('variant', model.name)} for {form.library}{', int8' * form.int8}"
    language = description.get("language")
    write_text(folder / "README.md", export_card(form, title, language, result.threshold, finding, result.groups, card))
