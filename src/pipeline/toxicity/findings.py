"""What the toxicity study found, in sentences, and whether the paper's findings hold."""

from dataclasses import replace
from typing import Any

import numpy as np

from pipeline.metrics.changes import paired_change
from pipeline.metrics.evaluation import verdict
from pipeline.report.document import AGAINST_WHOM, COST, IS_THERE, WHAT_TO_DO, Decision, Tone
from pipeline.report.performance import Change, Performance, listing, with_interval
from pipeline.report.section import Expected, Section, Topic
from pipeline.toxicity.results import POINTS, Results
from pipeline.toxicity.variants import GIVEN, THRESHOLD_ONLY

TOPICS: dict[str, Topic] = {"helps": "helped", "harms": "cost"}
VERBS = {"helps": "cuts", "harms": "raises", "unclear": "does not clearly change", "undefined": "has no value for"}
NEGLIGIBLE_AUC = 0.01


def add_findings(section: Section, results: Results) -> None:
    change = results.change(results.recommended)
    section.decision = _decision(change, results)
    choice, tests = results.choice, results.behaviour
    precision, recall = (change.after.overall(metric).value for metric in ("precision", "recall"))
    section.finding(
        "choice",
        *(choice[key] for key in ("warning", "caution", "reason") if key in choice),
        f"On the test rows its precision is {precision:.1%} and its recall {recall:.1%}.",
        *(tests.sentence(name, name) for name in dict.fromkeys([results.recommended, results.reference])),
        *(_against_given(results, column) for column in results.roles.given),
    )
    subject = f"The {results.reference} classifier"
    section.finding("biased", *change.before.worst_gaps(subject), *change.before.bias_total("Its"))
    if results.recommended != results.reference:
        _add_recommended(section, results, change)
    control, recall = results.get(THRESHOLD_ONLY, "eq1"), results.get(THRESHOLD_ONLY, "recall")
    if _outcome(control) == "helps":
        section.finding(
            "cost",
            f"Merely raising the reference's threshold reaches {control.value * POINTS:.0f} points, but recall falls "
            f"from {recall.value - recall.diff:.1%} to {recall.value:.1%}.",
        )
    within, across = results.get(results.final, "eq6"), results.get(results.final, "eq1")
    if results.roles.joint and within.diff_high < 0 <= across.diff_high:
        section.finding(
            "uncertain",
            f"The paper's model, {results.final}, changes the within-identity total by {_difference(within)} points, "
            f"but does not clearly lower the bias total: {_difference(across)}.",
        )
    _add_spillover(section, results)
    section.finding("uncertain", *change.before.thin_groups())


def _outcome(total: Any) -> str:
    return verdict(total.diff_low, total.diff_high)


def _difference(row: Any, digits: int = 0, scale: float = POINTS) -> str:
    return with_interval(row.diff, row.diff_low, row.diff_high, digits, scale)


def _span(total: Any) -> str:
    return f"{(total.value - total.diff) * POINTS:.0f} to {total.value * POINTS:.0f} points"


def _against_given(results: Results, column: str) -> str:
    auc, f1 = map(Performance(results.against_recommended, GIVEN + column).overall, ("auc", "f1"))
    return (
        f"The scores in “{column}” have an AUC of {auc.value:.3f} on the same rows, and at {results.equal} an F1 of "
        f"{f1.value:.3f}. From the recommended model's, those differ by {_difference(auc, 3, 1)} and "
        f"{_difference(f1, 3, 1)}."
    )


def _decision(change: Change, results: Results) -> Decision:
    """That on the model, with any reason not to ship it as the headline."""
    decision, choice = _choice(change, results), results.choice
    if "caution" in choice:
        decision.answers[WHAT_TO_DO].insert(0, choice["caution"])
    return replace(decision, headline=choice["warning"], tone="bad") if "warning" in choice else decision


def _choice(change: Change, results: Results) -> Decision:
    chosen, plain, reason, tests = change.variant, change.reference, results.choice["reason"], results.behaviour
    before, after = change.before.overall("eq1"), change.after.overall("eq1")
    if total := change.before.bias_total(f"The {plain} classifier's"):
        # The interval says what another sample would show, and so holds the floor's share too.
        is_there = ["Yes." if before.low > before.floor else "Not clearly.", *total]
    else:
        is_there = ["The groups have too few rows to add their gaps up, so read each group's rates below."]
    is_there.append(tests.sentence(plain, f"the {plain} classifier"))
    answers = {IS_THERE: is_there, AGAINST_WHOM: change.before.worst_gaps(f"The {plain} classifier")}
    if chosen == plain:
        headline = f"Keep the model “{plain}”: no other is clearly fairer at the accuracy that you allow."
        if results.roles.trained == (plain,):
            headline = f"The model “{plain}” has an AUC of {change.after.overall('auc').value:.3f} on the test rows."
            reason = "No other model was trained. Check each group's rates below before you use this one."
        return Decision(headline, "unsure", answers | {WHAT_TO_DO: [reason], COST: change.before.in_a_thousand()})
    answers[AGAINST_WHOM] += change.after.worst_gaps("The recommended model")
    tone: Tone
    if plain in tests.clearly_worse([plain, chosen]):
        new, old = tests.shares.loc[[chosen, plain], "tests_wrong"]
        effect = f"gets {new:.1%} of the behaviour tests wrong, where {plain} gets {old:.1%} wrong"
        headline, tone = change.headline(f"Use the model “{chosen}”: it {effect}"), "good"
        advice = f"{reason} {tests.sentence(chosen, 'it')} On test rows its bias total goes from {_span(after)}."
    elif _outcome(after) == "helps":
        effect = f"cuts the bias total from {_span(after)}" if total else "narrows the gaps between groups"
        headline, tone = change.headline(f"Use the model “{chosen}”: it {effect}"), "good"
        advice = f"The recommended model is {chosen}, chosen on validation rows and confirmed on test rows."
    else:
        headline = f"The model “{chosen}” is recommended, but the test rows do not confirm that it is fairer."
        tone = "bad" if _outcome(after) == "harms" else "unsure"
        advice = (
            f"The recommended model is {chosen}, chosen on validation rows. On test rows its bias total goes from "
            f"{_span(after)}, a change of {_difference(after)}. Audit it on more labelled comments before you "
            "rely on it."
        )
    return Decision(headline, tone, answers | {WHAT_TO_DO: [advice, *change.gains()]} | change.answers())


def _add_recommended(section: Section, results: Results, change: Change) -> None:
    total, f1, auc = map(change.after.overall, ("eq1", "f1", "auc"))
    sentence = (
        f"On the test rows, at {results.equal}, the recommended model {VERBS[_outcome(total)]} the bias total: "
        f"{_span(total)}, a change of {_difference(total)}."
    )
    if change.before.total_is_solid:
        section.finding(TOPICS.get(_outcome(total), "uncertain"), sentence)
    else:
        section.finding("uncertain", f"{sentence} Much of that total rests on few rows.")
    section.finding(
        "cost",
        f"Its F1 is {f1.value:.3f} and its AUC {auc.value:.3f}. Against {results.reference}, F1 changes by "
        f"{_difference(f1, 3, 1)} and AUC by {_difference(auc, 3, 1)}.",
        *change.who_pays(),
    )
    gaps = results.candidates.set_index("variant")["swap_gap"].dropna()
    if len(gaps):
        old, new = gaps[results.reference], gaps[results.recommended]
        section.finding(
            "helped" if new <= old else "cost",
            f"When only the group word of a harmless sentence changes, its score moves by {new:.3f} on average, and "
            f"that of {results.reference} by {old:.3f}.",
        )
    for name, outside in results.outside.items():
        total, recall = map(Performance(outside, results.recommended).overall, ("eq1", "recall"))
        section.finding(
            TOPICS.get(_outcome(total), "uncertain"),
            f"On the outside set “{name}” the recommended model {VERBS[_outcome(total)]} the bias total: "
            f"{_span(total)}, where a fair model scores {total.floor * POINTS:.0f}. Its recall there is "
            f"{recall.value:.1%}, and the reference's {recall.value - recall.diff:.1%}.",
        )


def _add_spillover(section: Section, results: Results) -> None:
    identity_of = results.roles.individual
    cells = results.spillover().query("metric == 'eq1' and debiased in @identity_of")
    others = cells[cells["debiased"].map(identity_of) != cells["measured"]]
    for outcome, rows in others.groupby("verdict"):
        pairs = listing(f"{identity_of[row.debiased]} → {row.measured}" for row in rows.itertuples())
        if outcome == "helps":
            section.finding("helped", f"Debiasing one identity also lowers another's bias: {pairs}.")
        elif outcome == "harms":
            section.finding("cost", f"Debiasing one identity raises another's bias: {pairs}.")
        else:
            section.finding(
                "uncertain",
                f"For {len(rows)} of {len(others)} pairs it is unclear if debiasing one identity moves the other.",
            )


def add_claims(section: Section, results: Results) -> None:
    if not results.roles.joint:
        return
    published = section.published
    estimates = {row.name: np.array([row.value, row.low, row.high]) * POINTS for row in results.contrasts.itertuples()}
    for metric in ("auc", "f1"):
        row = results.get(results.final, metric)
        estimates[metric] = np.array([row.diff, row.diff_low, row.diff_high])
    estimates["training"] = _correlation_in_training(results)

    def claim(key: str, statement: str, measure: str, expected: Expected, margin: float = 0) -> None:
        section.claim(statement, published[key], measure, list(estimates.get(key, [np.nan] * 3)), expected, margin)

    measure = "individual models' mean change in Eq. 1 on the other identities, points"
    claim("spillover", "RQ 1: debiasing one identity also lowers the others' bias", measure, "negative")
    for total, name in (("eq6", "Eq. 6"), ("eq1", "Eq. 1")):
        measure = f"{name} total, joint less best individual model, points"
        claim(f"joint_{total}", f"RQ 2: joint debiasing beats individual debiasing, by {name}", measure, "negative")
    claim("auc", "RQ 3: joint debiasing keeps AUC", "AUC, joint less baseline", "negligible", NEGLIGIBLE_AUC)
    claim("f1", "RQ 3: joint debiasing raises F1", "F1 at equal recall, joint less baseline", "positive")
    measure = "correlation over epochs of the joint model's validation F1 and Eq. 6"
    claim("training", "RQ 3: in training, bias rises with F1", measure, "positive")
    for rate, statement, measure in (
        ("toxic_share", "are labelled toxic more often", "toxic share less the higher"),
        ("fpr", "are wrongly flagged more often", "joint model's FPR less the higher"),
        ("fnr", "are missed less often", "joint model's FNR less the lower"),
    ):
        measure = f"{measure} of the two groups', mean over intersections, points"
        expected: Expected = "negative" if rate == "fnr" else "positive"
        claim(f"intersection_{rate}", f"Intersections {statement} than their groups", measure, expected)


def _correlation_in_training(results: Results) -> np.ndarray:
    """Epochs are not independent, but repeats are: a t interval over repeats, on Fisher's scale."""
    repeats = results.history[results.history["variant"] == results.final].groupby("repeat")
    each = [epochs["f1"].corr(epochs["eq6"]) for _, epochs in repeats if epochs[["f1", "eq6"]].nunique().min() > 2]
    return np.tanh(paired_change(np.arctanh(np.clip(each, -0.999, 0.999)), results.statistics.confidence)[:3])
