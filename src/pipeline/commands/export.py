"""Write a model in a format that runs without Evenhand, once the export has passed its check."""

import pkgutil
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from pipeline.commands.grouping import read_with_groups
from pipeline.commands.predict import is_repair
from pipeline.commands.scoring import GroupOptions, with_model_groups
from pipeline.data.comments import warn_of_dropped
from pipeline.data.formats.table import plain_name
from pipeline.data.lexicons import mention_terms
from pipeline.data.swaps import swap_sentences
from pipeline.data.tables import Source, as_source, path_of
from pipeline.errors import InputError
from pipeline.exporting.held_out import CheckRows, held_out_rows
from pipeline.files import read_json, write_json, write_text
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import stored_thresholds
from pipeline.models.loader import as_scorer
from pipeline.models.scorer import ModelScorer
from pipeline.outputs import WHOLE_FOLDER, output_folder
from pipeline.report.document import Block, Bullets, Code, Document, Markdown, Part, Table
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout
from pipeline.settings.identities import PAPER_IDENTITIES
from pipeline.settings.languages import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from pipeline.exporting.formats import Format

# By name, since they import torch.
FORMATS = {
    "onnx": "pipeline.exporting.onnx_format:OnnxFormat",
    "transformers": "pipeline.exporting.transformers_format:TransformersFormat",
}
REPAIR_EXPORTER = "pipeline.exporting.repair_format:export_repair"
RECORD = "export.json"
CARRIED = ("variant", "repeat", "identities", "terms", "language", "synthetic")
"""What an audit reads of a model, and so of its export."""
ABSOLUTE_PATH = re.compile(r"(?<![^\s(`])/(?:[^\s/]+/)+")
"""Up to its last name. An earlier release put the folder of a local encoder on the card."""


@dataclass(frozen=True)
class Export:
    folder: Path
    threshold: float
    """On the scale of the model that was exported."""
    groups: pd.DataFrame
    """For all rows and for each group, how many decisions changed, and the error rates before and after."""
    findings: list[str]
    label_thresholds: Mapping[str, float] = field(default_factory=dict)
    """For a model with an output for each label. `groups` then has the column `label`."""

    def blocks(self) -> list[Bullets | Table]:
        tables = [Table.of(self.groups.drop(columns="moved", errors="ignore"))] if len(self.groups) else []
        return [Bullets("", self.findings), *tables]

    def text(self) -> str:
        """What the command prints."""
        return Document("", [*self.blocks(), f"Export: {self.folder}"]).text()


def export(
    model: str | Path,
    out: str | Path,
    *,
    format: str = "onnx",
    int8: bool = False,
    prune: float | None = None,
    check: str | Source | None = None,
    encoder: str | None = None,
    **options: Any,
) -> Export:
    """Write the folder `out`, or raise InputError and leave it as it was.

    `check` is a path or a DataFrame of labelled comments. The other arguments are the options of `evenhand export`.
    """
    grouping = {name: options.get(name) for name in GroupOptions.__annotations__}
    layout = checked(Layout, **{name: value for name, value in options.items() if name not in grouping})
    model, source = Path(model), None if check is None else as_source(check)
    if format not in FORMATS:
        raise InputError(f"The format must be {' or '.join(FORMATS)}, not {format!r}.")
    if prune and not (int8 and 0 < prune < 1):
        raise InputError("--prune takes a share between 0 and 1, such as 0.5, and goes with --int8.")
    if not (model / "model.json").is_file():
        raise InputError(f"{model} is not the folder of one of Evenhand's models, which holds a model.json.")
    if source is None and (any(grouping.values()) or layout != Layout()):
        raise InputError("The options for columns and groups describe a file, so they need --check FILE.")
    description = read_json(model / "model.json")
    with output_folder(out, "export", WHOLE_FOLDER, [model, source, encoder, grouping["lexicon"]]) as folder:
        labels, grouping = tuple(description.get("label_thresholds", ())), with_model_groups(grouping, description)
        given = None if source is None else _rows_of_file(source, layout, grouping, labels)
        original = as_scorer(model, device="cpu", encoder=encoder)
        if is_repair(model):
            if format != "onnx" or int8:
                raise InputError("A repair exports only to ONNX, in full precision. Leave out --format and --int8.")
            texts = (given or _sentences(model, description, int8)).texts
            findings = pkgutil.resolve_name(REPAIR_EXPORTER)(original.model, folder, texts, RECORD)
            return Export(Path(out), original.model.threshold, pd.DataFrame(), findings)
        from pipeline.exporting.trial import Trial

        form: Format = pkgutil.resolve_name(FORMATS[format])(original.model, int8)
        rows = given or held_out_rows(model, description) or _sentences(model, description, int8)
        before, language = original.model.output_thresholds, description.get("language") or DEFAULT_LANGUAGE
        record = {"format": format, "int8": form.int8, "threshold_before": original.model.threshold}

        def write() -> ModelScorer:
            (folder / RECORD).unlink(missing_ok=True)
            form.write(folder, before, {key: description[key] for key in CARRIED if key in description})
            # By this file, the loader tells our export from another's classifier, and reads long comments whole.
            write_json(folder / RECORD, record)
            return as_scorer(folder, device="cpu")

        passed = Trial(form, original, rows, language, write).run(prune)
        checks, record = passed.checks, record | {"prune": passed.share, "checked_on": passed.rows.origin}
        thresholds = {output: check.threshold for output, check in checks.items()}
        if thresholds != before:
            form.set_thresholds(folder, thresholds)
        groups = pd.concat({output: check.groups for output, check in checks.items()}, names=["label"])
        groups = groups.reset_index("label", drop=not labels).reset_index(drop=True)
        findings = [f"{output}: {check.finding()}" if labels else check.finding() for output, check in checks.items()]
        findings, stored = [*findings, *passed.notes, *form.notes(thresholds)], stored_thresholds(thresholds)
        exported = Export(Path(out), groups=groups, findings=findings, **stored)
        write_text(folder / "README.md", _card(exported, form, model, description).markdown())
        changes = groups.astype(object).where(groups.notna(), None).to_dict("records")
        files = sorted(path.name for path in folder.iterdir() if path.name != RECORD)
        write_json(folder / RECORD, record | stored | {"groups": changes, "files": files})
    return exported


def _rows_of_file(source: Source, layout: Layout, grouping: Mapping[str, Any], labels: tuple[str, ...]) -> CheckRows:
    """`labels` are those of the model's outputs, and so by default the file's columns."""
    layout = layout.replace(label=layout.label or labels or None)
    comments = read_with_groups(source, layout, each_label=bool(labels), **grouping)
    warn_of_dropped(path_of(source), comments)
    cohort = Cohort(comments.frame["label"].to_numpy(), comments.groups, comments.identities)
    columns = {plain_name(str(name)): target.to_numpy() for name, target in comments.targets.items()}
    targets = {label: columns[plain_name(label)] for label in labels if plain_name(label) in columns}
    texts = comments.frame["text"].tolist()
    return CheckRows(path_of(source).name, texts, cohort, np.ones(len(texts), bool), targets)


def _sentences(model: Path, description: Mapping[str, Any], int8: bool) -> CheckRows:
    """Enough to show that a float32 export computes the model's scores, masking and offsets included."""
    if int8:
        raise InputError(
            f"An int8 export is checked on labelled comments, and the run that trained {model} is no longer beside "
            "it. Name a file of them with --check."
        )
    language = description.get("language") or DEFAULT_LANGUAGE
    identities = {identity.name: identity.groups for identity in PAPER_IDENTITIES}
    texts = swap_sentences(mention_terms(PAPER_IDENTITIES, language), identities, language)["text"].tolist()
    return CheckRows("built-in sentences, for want of held-out rows", texts, None, np.zeros(len(texts), bool))


def _card(exported: Export, form: "Format", model: Path, description: Mapping[str, Any]) -> Document:
    """How to run the export, what its check found, and the card of the model that it came from."""
    original = (model / "README.md").read_text(encoding="utf-8") if (model / "README.md").is_file() else ""
    metadata = {"library_name": form.library, "pipeline_tag": "text-classification", "tags": ["toxicity", "evenhand"]}
    if language := description.get("language"):
        metadata["language"] = language
    blocks: list[Block] = [
        # The warning of a model that learnt from the demo belongs on the first screen here too.
        *map(Markdown, re.findall(r"^\*\*.*\*\*$", original, re.M)),
        "A toxicity classifier, exported by Evenhand. In this example, FOLDER is this folder.",
        Code(form.usage_for_labels if exported.label_thresholds else form.usage, "python"),
        Part("Check of the export", exported.blocks()),
        Part("The model before the export", [Markdown(ABSOLUTE_PATH.sub("./", original))] if original else []),
    ]
    title = f"{description.get('variant', model.name)} for {form.library}"
    return Document(f"{title}, int8" if form.int8 else title, blocks, metadata)
