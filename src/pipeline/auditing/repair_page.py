"""What a repair says of itself: on its page, on its card and in the terminal."""

import math
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.auditing.comparison_page import before_and_after, change_findings, changed_decisions, regressions
from pipeline.auditing.findings import cautions, description, scores_from
from pipeline.auditing.repairing import Outcome
from pipeline.auditing.repeats import FOLDS
from pipeline.metrics.offsets import Offsets
from pipeline.models.offsets import KnownGroups, OffsetModel
from pipeline.report.document import (
    AGAINST_WHOM,
    COST,
    IS_THERE,
    WHAT_TO_DO,
    Block,
    Bullets,
    Code,
    Decision,
    Document,
    Notice,
    Part,
    Table,
)

TREATMENT = "This repair treats groups differently"
SHIFTS_CAPTION = (
    "A comment gets the shift of all comments, and that of each group it is in. “Flagged from” is the old "
    "score at which a comment in that group alone, or in none, is now flagged."
)
LIMITS = (
    f"Each comment was scored by a fit on the other {FOLDS - 1} of {FOLDS} folds, and the saved shifts were fitted on "
    "all. The folds share this sample's luck, so expect wider gaps on new comments, most of all in small groups.",
    "The shifts suit this model, this threshold and comments like these. Repair again when any of them changes, and "
    "use comments that the model was not trained on.",
    "A writer can add a group's word to a comment in order to lower its score.",
    "Equal error rates do not make the labels fair. Check that your policy and law allow rules by group.",
)


def shifts_table(offsets: Offsets, threshold: float) -> pd.DataFrame:
    rows = [("all comments", offsets.everyone, 0.0)]
    rows += [(name, shift, shift) for name, shift in offsets.groups.items()]
    return pd.DataFrame(
        {
            "group": name,
            "shift": shift,
            **({"odds_factor": math.exp(shift)} if offsets.probabilities else {}),
            "flagged_from": _flagged_from(offsets, extra, threshold),
        }
        for name, shift, extra in rows
    )


def _flagged_from(offsets: Offsets, shift: float, threshold: float) -> float:
    shift += offsets.everyone
    return threshold / (threshold + (1 - threshold) * math.exp(shift)) if offsets.probabilities else threshold - shift


def findings(outcome: Outcome, model: OffsetModel) -> dict[str, list[str]]:
    """Sentences under their headings."""
    if outcome.refusal:
        return {"Nothing was changed": [outcome.refusal, "The saved model gives each score back as it is."]}
    return {TREATMENT: _treatment(outcome, model), **change_findings(outcome.comparison)}


def _treatment(outcome: Outcome, model: OffsetModel) -> list[str]:
    offsets = model.offsets
    by_words = isinstance(model.groups, KnownGroups) and model.groups.terms
    cause = "differ in one word" if by_words else "differ only in the group that they mention"
    unit = "log-odds" if offsets.probabilities else "scores"
    ordered = sorted(offsets.groups.items(), key=lambda item: -abs(item[1]))
    sizes = ", ".join(f"{group} {shift:+.3g}" for group, shift in ordered)
    largest, shift = ordered[0]
    inside, outside = (_flagged_from(offsets, extra, model.threshold) for extra in (shift, 0))
    sentences = [
        f"It shifts scores by group, so two comments that {cause} can get different decisions.",
        f"It adds to the {unit}: {sizes}; and for all comments {offsets.everyone:+.3g}, which keeps the recall "
        f"at your threshold of {model.threshold:.4g}.",
        f"A comment in the group “{largest}” is now flagged from an old score of {inside:.3g}, and one in no group "
        f"from {outside:.3g}.",
    ]
    if offsets.strength < 1:
        sentences.append(
            f"The shifts were cut to {offsets.strength:.0%} of their fitted size, to cost at most "
            f"{outcome.comparison.summary['max_auc_loss']:g} AUC (--max-auc-loss)."
        )
    return sentences


def terminal_text(summary: Mapping[str, Any], sql: str, out: Path) -> str:
    blocks = [description(summary), *_bullets(summary), Code(sql, "sql") if summary["repaired"] else ""]
    return Document("", [*blocks, Bullets("", [f"Model: {out / 'model'}", f"Report: {out / 'report.html'}"])]).text()


def repair_card(outcome: Outcome, model: OffsetModel, sql: str, summary: Mapping[str, Any]) -> Document:
    use = Code(_command(model, "THIS_FOLDER", "FILE", "COLUMN"), "sh")
    blocks: list[Block] = [description(summary), use, *_bullets(summary)]
    if not outcome.refusal:
        blocks += [outcome.comparison.change().table(), *_details(model, sql)]
    return Document("A repair of a toxicity classifier's scores", blocks)


def repair_page(outcome: Outcome, model: OffsetModel, sql: str, summary: Mapping[str, Any]) -> Document:
    comparison = outcome.comparison
    if outcome.refusal:
        parts = [Part("Group rates", [comparison.change().before.figure()])]
    else:
        repair = Part("The repair", [Bullets(TREATMENT, summary["findings"][TREATMENT]), *_details(model, sql)])
        parts = [before_and_after(comparison, change_findings(comparison)), repair, changed_decisions(comparison)]
    blocks: list[Block] = [
        _decision(outcome, model, summary),
        *map(Notice, cautions(summary)),
        description(summary),
        *parts,
    ]
    files = ["predictions.csv", "comparison.csv", "changed.csv", "repair.json"]
    return Document(f"Repair of {scores_from(summary)} on {summary['file']}", blocks, files=files)


def _bullets(summary: Mapping[str, Any]) -> list[Bullets]:
    return [Bullets(*finding) for finding in summary["findings"].items()]


def _details(model: OffsetModel, sql: str) -> list[Block]:
    shifts = Table.of(shifts_table(model.offsets, model.threshold), "The shifts", SHIFTS_CAPTION)
    return [shifts, Code(sql, "sql", "The repair in SQL"), Bullets("Limits", LIMITS)]


def _command(model: OffsetModel, folder: str, file: str, score: str) -> str:
    """A saved repair needs the scores, unless it can open their model again."""
    options = [] if model.given and model.given.source else ["--score", score]
    return shlex.join(["evenhand", "predict", folder, file, *options])


def _decision(outcome: Outcome, model: OffsetModel, summary: Mapping[str, Any]) -> Decision:
    change = outcome.comparison.change()
    answers = {IS_THERE: change.before.bias_total("Your model's"), AGAINST_WHOM: change.before.worst_gaps("Your model")}
    if outcome.refusal:
        advice = (
            "Keep your scores: the saved model gives each back as it is. If a group is treated worse, label more of "
            "its comments and repair again, or train a new model with evenhand train."
        )
        answers |= {WHAT_TO_DO: [outcome.refusal, advice], COST: ["Nothing.", *change.before.in_a_thousand()]}
        return Decision("Nothing was changed: no repair clearly helps on these comments.", "unsure", answers)
    advice = (
        "Apply the repair, if your policy allows it to shift scores by group. It was kept because it clearly lowers "
        "the bias total on rows that it was not fitted on, and costs at most "
        f"{outcome.comparison.summary['max_auc_loss']:g} AUC."
    )
    if losses := regressions(outcome.comparison, 2):
        losses.insert(0, "But note this first.")
    answers |= {WHAT_TO_DO: [advice, *change.gains(), *losses], **change.answers()}
    effect = "narrows the gaps between groups"
    if change.after.total_is_solid:
        old, new = (side.overall("eq1").value * 100 for side in (change.before, change.after))
        effect = f"cuts the bias total from {old:.0f} to {new:.0f} points"
    command = _command(model, "THIS_FOLDER/model", "NEW_COMMENTS.csv", summary["score"] or "COLUMN")
    return Decision(
        change.headline(f"The repair {effect}"), "unsure" if losses else "good", answers, {WHAT_TO_DO: command}
    )
