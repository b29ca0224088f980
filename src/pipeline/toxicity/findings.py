"""What the toxicity study found, in sentences."""

from pipeline.metrics.evaluation import verdict
from pipeline.report.section import Section, Topic
from pipeline.report.sentences import change, listing, thin_groups, total_is_solid, worst_gaps
from pipeline.report.who_pays import who_pays_sentences
from pipeline.toxicity.results import Results
from pipeline.toxicity.variants import THRESHOLD_ONLY

TOPICS: dict[str, Topic] = {"helps": "helped", "harms": "cost"}
VERBS = {"helps": "cuts", "harms": "raises", "unclear": "does not clearly change", "undefined": "has no value for"}


def add_findings(section: Section, results: Results) -> None:
    reference = results.metrics[results.metrics["variant"] == results.reference]
    before = results.get(results.reference, "eq1")
    section.finding("choice", results.choice["reason"])
    for sentence in worst_gaps(reference, f"The {results.reference} classifier"):
        section.finding("biased", sentence)
    if total_is_solid(reference):
        section.finding(
            "biased",
            f"Its gaps between groups add up to {before.value:.0f} points (Eq. 1). A perfectly fair model would score "
            f"about {before.floor:.0f} on this many rows.",
        )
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
            f"The paper's model, {results.final}, narrows the gaps inside each identity, {change(within, 0)} points "
            f"(Eq. 6), but not clearly those from all rows: {change(across, 0)} (Eq. 1).",
        )
    _add_spillover(section, results)
    for sentence in thin_groups(reference):
        section.finding("uncertain", sentence)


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
