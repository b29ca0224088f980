"""What the embedding study found, in sentences, and whether the paper's findings hold."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pipeline.data.vector_variants import BIASED, by_method, sequential
from pipeline.embeddings.results import Results
from pipeline.embeddings.tables import restored, weat
from pipeline.report.performance import listing
from pipeline.report.section import Section

MAC_MARGIN = 0.01
"""A smaller change in MAC is too slight to bear out a claim: the paper's are five times that and more."""


def add_claims(section: Section, results: Results, confidence: float) -> None:
    paper = pd.DataFrame(section.published["table3"])
    setting = f"mean over ordered pairs, normalize: {results.facts['method']['normalize']}"
    section.claim(
        "RQ1: debiasing vectors for one identity makes debiasing the next less effective",
        f"{(paper['second'] - paper['alone']).mean():+.3f}",
        f"MAC when debiased second, minus when debiased alone ({setting})",
        results.change("mac", results.contrasts["second − alone"], confidence),
        "negative",
        MAC_MARGIN,
    )
    section.claim(
        "RQ2: joint debiasing of vectors beats sequential debiasing",
        f"{(paper['joint'] - paper['second']).mean():+.3f}",
        f"MAC when debiased jointly, minus when debiased second ({setting})",
        results.change("mac", results.contrasts["joint − second"], confidence),
        "positive",
        MAC_MARGIN,
    )


def add_findings(
    section: Section, results: Results, cells: pd.DataFrame, confidence: float, skipped: Sequence[str]
) -> None:
    together = cells[cells["debiased"] == results.joint()]
    unproven = together[together["stereotype_p_before"] > 1 - confidence]
    if len(proven := together[together["stereotype_p_before"] <= 1 - confidence]):
        listed = _listed(proven, "{measured} (held-out gap {before:.3f}, p = {stereotype_p_before:.3f})")
        section.finding("biased", f"The word vectors tie stereotyped words to their groups for {listed}.")
    tests = weat(results).dropna()
    if len(significant := tests[tests["biased_p"] <= 1 - confidence]):
        top = significant.loc[significant["biased"].idxmax()]
        section.finding(
            "biased",
            f"{len(significant)} of {len(tests)} association tests (WEAT) find bias in the vectors, and "
            f"{(tests['joint_p'] <= 1 - confidence).sum()} do after {results.joint()}. The largest "
            f"effect, for {top['identity']} ({top['test']}), goes from {top['biased']:.2f} to "
            f"{top['joint']:.2f}.",
        )
    if len(unproven):
        listed = _listed(unproven, "{measured} (p = {stereotype_p_before:.2f})")
        section.finding(
            "uncertain",
            f"In the vectors, the attribute words of {listed} lean to their groups no more than chance "
            "allows, so a smaller gap there is not counted as help.",
        )
    gaps = "{measured} from {before:.3f} to {after:.3f}"
    if len(helped := together[together["verdict"] == "helps"]):
        section.finding("helped", f"{results.joint()} lowers the vectors' held-out gap for {_listed(helped, gaps)}.")
    alone = cells[cells["debiased"].isin(map(sequential, results.identities))]
    others = alone[alone["debiased"] != alone["measured"].map(sequential)]
    across = "{debiased} moves the gap of " + gaps
    if len(helped := others[others["verdict"] == "helps"]):
        section.finding("helped", f"Debiasing vectors for one identity helps another: {_listed(helped[:3], across)}.")
    if len(harmed := pd.concat([others, together]).query("verdict == 'harms'")):
        section.finding("cost", f"Debiasing the vectors does harm: {_listed(harmed[:3], across)}.")
    _add_limits(section, results)
    if skipped:
        missing = ", ".join(skipped)
        section.finding(
            "uncertain", f"The vectors were not examined for {missing}, for want of a lexicon with defining sets."
        )


def _add_limits(section: Section, results: Results) -> None:
    variant = results.joint()
    before, after = (results.value("similarity", name, test="wordsim353") for name in (BIASED, variant))
    if not np.isnan(before):
        section.finding(
            "cost",
            f"Agreement with people's word similarity (WordSim-353) goes from {before:.3f} to {after:.3f} "
            f"under {variant}.",
        )
    returns = restored(results)
    if len(returns) and (worst := returns.loc[returns["at_the_end"].idxmax()])["at_the_end"] >= 0.005:
        section.finding(
            "cost",
            f"In sequence, later steps put back what earlier ones removed: after {worst['variant']}, the "
            f"{worst['identity']} component is {worst['at_the_end']:.2f} long, of {worst['biased']:.2f} at "
            f"first. Joint debiasing leaves {worst['joint']:.2f}.",
        )
    probes = [
        f"{accuracy:.1%} for {identity} (chance {1 / facts['groups']:.1%})"
        for identity, facts in results.facts["identities"].items()
        if not np.isnan(accuracy := results.value("probe_accuracy", variant, identity))
    ]
    if probes:
        section.finding(
            "uncertain",
            f"Bias can outlast the projection. After {variant}, a classifier tells the formerly most biased "
            f"words apart with an accuracy of {', '.join(probes)}.",
        )


def add_best_method(section: Section, methods: Sequence[Results], side_by_side: pd.DataFrame) -> None:
    names = [by_method(results.method, results.joint()) for results in methods]
    means = side_by_side.groupby("variant").mean(numeric_only=True).loc[names].dropna(subset="probe_accuracy")
    if len(means) > 1:
        best = means.loc[means["probe_accuracy"].idxmin()]
        section.finding(
            "helped",
            f"Of the {len(means)} methods, {best.name} leaves a non-linear probe the least to find: it is right "
            f"{best['probe_accuracy']:.1%} of the time, where chance is {best['probe_chance']:.1%}. Words then keep "
            f"{best['neighbours_kept']:.1%} of their nearest neighbours.",
        )


def _listed(rows: pd.DataFrame, template: str) -> str:
    return listing((template.format(**row) for row in rows.to_dict("records")), len(rows))
