"""What the toxicity study found, in sentences."""

import pandas as pd

from pipeline.metrics.evaluation import verdict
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
from pipeline.report.section import Section, Topic
from pipeline.report.sentences import change, listing, thin_groups, total_is_solid, worst_gaps
from pipeline.report.who_pays import balance, who_pays_sentences
from pipeline.toxicity.results import Results
from pipeline.toxicity.variants import THRESHOLD_ONLY

TOPICS: dict[str, Topic] = {"helps": "helped", "harms": "cost"}
VERBS = {"helps": "cuts", "harms": "raises", "unclear": "does not clearly change", "undefined": "has no value for"}


def add_findings(section: Section, results: Results) -> None:
    reference = results.metrics[results.metrics["variant"] == results.reference]
    section.decision = _decision(results, reference)
    section.finding("choice", results.choice["reason"])
    for sentence in (*section.decision.answers[AGAINST_WHOM], *bias_total(reference, results.reference, "Its", 1)):
        section.finding("biased", sentence)
    if results.recommended != results.reference:
        _add_recommended(section, results, total_is_solid(reference))
    control, recall = results.get(THRESHOLD_ONLY, "eq1"), results.get(THRESHOLD_ONLY, "recall")
    if verdict(control.diff_low, control.diff_high) == "helps":
        section.finding(
            "cost",
            f"Merely raising the reference's threshold reaches {control.value:.0f} points, but recall falls from "
            f"{recall.value - recall.diff:.2f} to {recall.value:.2f}.",
        )
    within, across = results.get(results.final, "eq6"), results.get(results.final, "eq1")
    if results.roles.joint and within.diff_high < 0 <= across.diff_high:
        section.finding(
            "uncertain",
            f"The paper's model, {results.final}, changes the within-identity total by {change(within, 0)} points, "
            f"but does not clearly lower the bias total: {change(across, 0)}.",
        )
    _add_spillover(section, results)
    for sentence in thin_groups(reference):
        section.finding("uncertain", sentence)


def _decision(results: Results, reference: pd.DataFrame) -> Decision:
    chosen, plain, metrics = results.recommended, results.reference, results.metrics
    against = worst_gaps(reference, f"The {plain} classifier")
    answers = {IS_THERE: _is_there_bias(results, reference), AGAINST_WHOM: against}
    if chosen == plain:
        answers |= {WHAT_TO_DO: [results.choice["reason"]], COST: in_a_thousand(metrics, plain)}
        return Decision(
            f"Keep the model “{plain}”: no other is clearly fairer at the accuracy that you allow.", "unsure", answers
        )
    moves = balance(metrics, chosen, plain, results.statistics.confidence)
    before, after = results.get(plain, "eq1"), results.get(chosen, "eq1")
    outcome = verdict(after.diff_low, after.diff_high)
    figures = f"from {before.value:.0f} to {after.value:.0f} points"
    tone: Tone
    if outcome == "helps":
        effect = f"cuts the bias total {figures}" if total_is_solid(reference) else "narrows the gaps between groups"
        headline, tone = f"Use the model “{chosen}”: it {effect}{moves.clause}", "good"
        advice = f"The recommended model is {chosen}, chosen on validation rows and confirmed on test rows."
    else:
        headline = f"The model “{chosen}” is recommended, but the test rows do not confirm that it is fairer."
        tone = "bad" if outcome == "harms" else "unsure"
        advice = (
            f"The recommended model is {chosen}, chosen on validation rows. On test rows its bias total goes "
            f"{figures}, a change of {change(after, 0)}. Audit it on more labelled comments before you rely on it."
        )
    answers |= {WHAT_TO_DO: [advice, *moves.gains], COST: in_a_thousand(metrics, chosen, plain), WHO_PAYS: moves.losses}
    return Decision(headline, tone, answers)


def _is_there_bias(results: Results, reference: pd.DataFrame) -> list[str]:
    total = results.get(results.reference, "eq1")
    if sentences := bias_total(reference, results.reference, f"The {results.reference} classifier's", 1):
        # The interval says what another sample would show, and so holds the floor's share too.
        return ["Yes." if total.low > total.floor else "Not clearly.", *sentences]
    return ["The groups have too few rows to add their gaps up, so read each group's rates below."]


def _add_recommended(section: Section, results: Results, is_solid: bool) -> None:
    before, after = results.get(results.reference, "eq1"), results.get(results.recommended, "eq1")
    outcome = verdict(after.diff_low, after.diff_high)
    section.finding(
        TOPICS.get(outcome, "uncertain") if is_solid else "uncertain",
        f"On the test rows, at {results.equal}, the recommended model {VERBS[outcome]} the bias total: "
        f"{before.value:.0f} to {after.value:.0f} points, a change of {change(after, 0)}."
        + " Much of that total rests on few rows."
        * (not is_solid),
    )
    f1, auc = results.get(results.recommended, "f1"), results.get(results.recommended, "auc")
    section.finding(
        "cost",
        f"Its F1 is {f1.value:.3f} and its AUC {auc.value:.3f}. Against {results.reference}, F1 changes by "
        f"{change(f1, 3)} and AUC by {change(auc, 3)}.",
    )
    confidence = results.statistics.confidence
    for sentence in who_pays_sentences(results.metrics, results.recommended, results.reference, confidence):
        section.finding("cost", sentence)
    gaps = results.candidates.set_index("variant")["swap_gap"].dropna()
    if len(gaps):
        old, new = gaps[results.reference], gaps[results.recommended]
        section.finding(
            "helped" if new <= old else "cost",
            f"When only the group word of a harmless sentence changes, its score moves by {new:.3f} on average, and "
            f"that of {results.reference} by {old:.3f}.",
        )
    for name, outside in results.outside.items():
        totals = outside[(outside["variant"] == results.recommended) & (outside["scope"] == "overall")]
        bias, recall = (next(totals[totals["metric"] == metric].itertuples()) for metric in ("eq1", "recall"))
        outcome = verdict(bias.diff_low, bias.diff_high)
        section.finding(
            TOPICS.get(outcome, "uncertain"),
            f"On the outside set “{name}” the recommended model {VERBS[outcome]} the bias total: "
            f"{bias.value - bias.diff:.0f} to {bias.value:.0f} points, where a fair model scores {bias.floor:.0f}. "
            f"Its recall there is {recall.value:.2f}, and the reference's {recall.value - recall.diff:.2f}.",
        )


def _add_spillover(section: Section, results: Results) -> None:
    identity_of = results.roles.individual
    cells = results.spillover().query("metric == 'eq1' and debiased in @identity_of")
    others = cells[cells["debiased"].map(identity_of) != cells["measured"]]
    for outcome, found in others.groupby("verdict"):
        pairs = listing(f"{identity_of[row.debiased]} → {row.measured}" for row in found.itertuples())
        if outcome == "helps":
            section.finding("helped", f"Debiasing one identity also lowers another's bias: {pairs}.")
        elif outcome == "harms":
            section.finding("cost", f"Debiasing one identity raises another's bias: {pairs}.")
        else:
            section.finding(
                "uncertain",
                f"For {len(found)} of {len(others)} pairs it is unclear if debiasing one identity moves the other.",
            )
