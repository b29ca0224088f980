"""What a repair says of itself: on its page, on its card and in the terminal."""

import math
import shlex
import textwrap
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from pipeline.auditing.comparison import OLD, OWN
from pipeline.auditing.comparison_page import change_sentences, comparison_page, gate_sentences
from pipeline.auditing.folds import FOLDS
from pipeline.auditing.repair_sql import repair_sql
from pipeline.auditing.repairing import Outcome
from pipeline.data.comments import describe_dropped
from pipeline.metrics.correction import Correction
from pipeline.models.repaired import RepairedModel
from pipeline.report.charts import group_rates
from pipeline.report.decision import (
    AGAINST_WHOM,
    COST,
    IS_THERE,
    WHAT_TO_DO,
    WHO_PAYS,
    Decision,
    Tone,
    bias_total,
    in_a_thousand,
)
from pipeline.report.page import Part, chart_item, table_item
from pipeline.report.sentences import total_is_solid, worst_gaps
from pipeline.report.tables import displayed, markdown, markdown_text
from pipeline.report.who_pays import WHO_PAYS_CAPTION, WHO_PAYS_HEADERS, balance, who_pays_sentences, who_pays_table

SHIFTS_CAPTION = (
    "The shifts. A comment gets that of all comments, and that of each group it is in. “Flagged from” is the old "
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


def shifts_table(correction: Correction, threshold: float) -> pd.DataFrame:
    rows = [("all comments", correction.everyone, 0.0), *((name, own, own) for name, own in correction.groups.items())]
    return pd.DataFrame(
        {
            "group": name,
            "shift": shift,
            **({"odds_factor": math.exp(shift)} if correction.probabilities else {}),
            "flagged_from": _flagged_from(correction, own, threshold),
        }
        for name, shift, own in rows
    )


def _flagged_from(correction: Correction, shift: float, threshold: float) -> float:
    shift += correction.everyone
    return (
        threshold / (threshold + (1 - threshold) * math.exp(shift)) if correction.probabilities else threshold - shift
    )


def findings(outcome: Outcome, model: RepairedModel) -> dict[str, list[str]]:
    """Sentences under their headings."""
    if outcome.refusal:
        return {"Nothing was changed": [outcome.refusal, "The saved model gives each score back as it is."]}
    return {
        "This repair treats groups differently": _treatment(outcome, model),
        "What changed": change_sentences(outcome.comparison),
        "Who pays": who_pays_sentences(outcome.comparison.results, OWN, OLD),
        "Regressions": gate_sentences(outcome.comparison),
    }


def _treatment(outcome: Outcome, model: RepairedModel) -> list[str]:
    correction = model.correction
    cause = "differ in one word" if model.terms else "differ only in the group that they mention"
    unit = "log-odds" if correction.probabilities else "scores"
    ordered = sorted(correction.groups.items(), key=lambda item: -abs(item[1]))
    sizes = ", ".join(f"{group} {shift:+.3g}" for group, shift in ordered)
    largest, shift = ordered[0]
    own, plain = (_flagged_from(correction, one, model.threshold) for one in (shift, 0))
    sentences = [
        f"It shifts scores by group, so two comments that {cause} can get different decisions.",
        f"It adds to the {unit}: {sizes}; and for all comments {correction.everyone:+.3g}, which keeps the recall "
        f"at your threshold of {model.threshold:.4g}.",
        f"A comment in the group “{largest}” is now flagged from an old score of {own:.3g}, and one in no group from "
        f"{plain:.3g}.",
    ]
    if correction.strength < 1:
        sentences.append(
            f"The shifts were cut to {correction.strength:.0%} of their fitted size, to cost at most "
            f"{outcome.comparison.summary['max_auc_loss']:g} AUC (--max-auc-loss)."
        )
    return sentences


def _data(summary: Mapping[str, Any]) -> str:
    source = f"the model {summary['model']}" if summary["model"] else f"the column “{summary['score']}”"
    repeats = summary["rows"] - summary["comments"]
    return (
        f"{summary['rows']:,} rows of {summary['file']}, {summary['toxic']:,} of them toxic, scored by {source}. "
        + f"{repeats:,} rows repeat a comment, which counts once. " * bool(repeats)
        + f"Groups come from {'words in the text' if summary['groups_from'] == 'lexicon' else 'their columns'}. "
        f"Rows dropped: {describe_dropped(summary['dropped'])}."
    )


def repair_page(outcome: Outcome, model: RepairedModel, summary: Mapping[str, Any]) -> str:
    page = comparison_page(outcome.comparison, f"Repair of {summary['file']}", _data(summary))
    before_and_after, changed = page.parts
    if outcome.refusal:
        caption = "Error rates of each group. Bars are 95% intervals, and dashed lines the rates of all comments."
        parts = [Part("Group rates", [chart_item(group_rates(outcome.comparison.results, {OLD: ""}), caption)])]
    else:
        shifts = table_item(shifts_table(model.correction, model.threshold), SHIFTS_CAPTION)
        sql = {"kind": "code", "part": "rates", "caption": "The repair in SQL.", "text": repair_sql(model)}
        treatment = {"This repair treats groups differently": _treatment(outcome, model), "Limits": LIMITS}
        parts = [before_and_after, Part("The repair", [shifts, sql], treatment), changed]
    return replace(page, decision=_decision(outcome, summary), parts=parts).html()


def _decision(outcome: Outcome, summary: Mapping[str, Any]) -> Decision:
    results, comparison = outcome.comparison.results, outcome.comparison.summary
    answers = {
        IS_THERE: bias_total(results, OLD, "Your model's"),
        AGAINST_WHOM: worst_gaps(results[results["variant"] == OLD], "Your model"),
    }
    if outcome.refusal:
        advice = (
            "Keep your scores: the saved model gives each back as it is. If a group is treated worse, label more of "
            "its comments and repair again, or train a new model with evenhand train."
        )
        answers |= {WHAT_TO_DO: [outcome.refusal, advice], COST: ["Nothing.", *in_a_thousand(results, OLD)]}
        return Decision("Nothing was changed: no repair clearly helps on these comments.", "unsure", answers)
    moves, total = balance(results, OWN, OLD), comparison["overall"][OWN]["eq1"]
    advice = (
        "Apply the repair, if your policy allows it to shift scores by group. It was kept because it clearly lowers "
        f"the bias total on rows that it was not fitted on, and costs at most {comparison['max_auc_loss']:g} AUC."
    )
    regressions = gate_sentences(outcome.comparison)[:2] if comparison["regressions"] else []
    answers |= {
        WHAT_TO_DO: [
            advice,
            *moves.gains,
            *(f"But note this first. {one}" for one in regressions[:1]),
            *regressions[1:],
        ],
        COST: in_a_thousand(results, OWN, OLD),
        WHO_PAYS: moves.losses,
    }
    figures = f" cuts the bias total from {total['old'] * 100:.0f} to {total['new'] * 100:.0f} points"
    effect = figures if total_is_solid(results[results["variant"] == OWN]) else " narrows the gaps between groups"
    score = [] if summary["model"] else ["--score", summary["score"]]
    command = shlex.join(["evenhand", "predict", "THIS_FOLDER/model", "NEW_COMMENTS.csv", *score])
    tone: Tone = "unsure" if regressions else "good"
    return Decision(f"The repair{effect}{moves.clause}", tone, answers, {WHAT_TO_DO: command})


def repair_card(outcome: Outcome, model: RepairedModel, summary: Mapping[str, Any]) -> str:
    command = "evenhand predict THIS_FOLDER FILE" + " --score COLUMN" * (model.base is None)
    blocks = [
        "# A repair of a toxicity classifier's scores",
        markdown_text(_data(summary)),
        f"Use it with `{command}`.",
    ]
    for heading, sentences in findings(outcome, model).items():
        blocks += [f"## {heading}", "\n".join(f"- {markdown_text(sentence)}" for sentence in sentences)]
    if not outcome.refusal:
        rates = who_pays_table(outcome.comparison.results, OWN, OLD)
        blocks += [
            "## Shifts and rates",
            SHIFTS_CAPTION,
            markdown(displayed(shifts_table(model.correction, model.threshold))),
        ]
        blocks += [WHO_PAYS_CAPTION, markdown(displayed(rates, WHO_PAYS_HEADERS))]
        blocks += ["## In SQL", textwrap.indent(repair_sql(model), "    ")]
        blocks += ["## Limits", "\n".join(f"- {limit}" for limit in LIMITS)]
    return "\n\n".join(block.rstrip() for block in blocks) + "\n"
