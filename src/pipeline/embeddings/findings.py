"""What the embedding study found, in sentences, and whether the paper's findings hold."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from pipeline.data.vector_variants import BIASED, joint, sequential
from pipeline.embeddings.comparisons import contrast, joint_against_second, second_against_alone
from pipeline.embeddings.results import Results
from pipeline.embeddings.tables import Figures, restored, weat
from pipeline.report.section import Section, claim_verdict

MAC_MARGIN = 0.01
"""A smaller change in MAC is too slight to bear out a claim: the paper's are five times that and more."""


def add_claims(section: Section, results: Results, published: Path, confidence: float) -> None:
    paper = pd.DataFrame(yaml.safe_load(published.read_bytes())["table3"])
    words, identities = results.words_under(), results.identities
    setting = f"mean over ordered pairs, normalize: {results.facts['method']['normalize']}"

    value, low, high, _ = contrast(words, "mac", second_against_alone(identities), confidence)
    section.claim(
        "RQ1: debiasing vectors for one identity makes debiasing the next less effective",
        f"{(paper['second'] - paper['alone']).mean():+.3f}",
        f"MAC when debiased second, minus when debiased alone ({setting})",
        (value, low, high),
        f"holds if the interval is below −{MAC_MARGIN}, does not if above",
        claim_verdict(low + MAC_MARGIN, high + MAC_MARGIN, "negative"),
    )
    value, low, high, _ = contrast(words, "mac", joint_against_second(identities), confidence)
    section.claim(
        "RQ2: joint debiasing of vectors beats sequential debiasing",
        f"{(paper['joint'] - paper['second']).mean():+.3f}",
        f"MAC when debiased jointly, minus when debiased second ({setting})",
        (value, low, high),
        f"holds if the interval is above {MAC_MARGIN}, does not if below",
        claim_verdict(low - MAC_MARGIN, high - MAC_MARGIN, "positive"),
    )


def add_findings(
    section: Section, results: Results, cells: pd.DataFrame, confidence: float, skipped: Sequence[str]
) -> None:
    figure, identities = Figures(results), results.identities
    together = cells[cells["debiased"] == joint(*identities)]
    unproven = together[together["stereotype_p_before"] > 1 - confidence]
    if len(found := together[together["stereotype_p_before"] <= 1 - confidence]):
        listed = _listed(found, "{measured} (held-out gap {before:.3f}, p = {stereotype_p_before:.3f})")
        section.finding("biased", f"The word vectors tie stereotyped words to their groups for {listed}.")
    tests = weat(results).dropna()
    if len(significant := tests[tests["biased_p"] <= 1 - confidence]):
        top = significant.loc[significant["biased"].idxmax()]
        section.finding(
            "biased",
            f"{len(significant)} of {len(tests)} association tests (WEAT) find bias in the vectors, and "
            f"{(tests['joint_p'] <= 1 - confidence).sum()} do after {joint(*identities)}. The largest "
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
        section.finding("helped", f"{joint(*identities)} lowers the vectors' held-out gap for {_listed(helped, gaps)}.")
    alone = cells[cells["debiased"].isin(map(sequential, identities))]
    others = alone[alone["debiased"] != alone["measured"].map(sequential)]
    across = "{debiased} moves the gap of " + gaps
    if len(spilt := others[others["verdict"] == "helps"]):
        section.finding(
            "helped", f"Debiasing vectors for one identity helps another: {_listed(spilt.head(3), across)}."
        )
    if len(harmed := pd.concat([others, together]).query("verdict == 'harms'")):
        section.finding("cost", f"Debiasing the vectors does harm: {_listed(harmed.head(3), across)}.")
    _add_limits(section, results, figure)
    if skipped:
        section.finding(
            "uncertain",
            f"The vectors were not examined for {', '.join(skipped)}, for want of a lexicon with defining sets.",
        )


def _add_limits(section: Section, results: Results, figure: Figures) -> None:
    variant = joint(*results.identities)
    before, after = (figure("similarity", name, test="wordsim353") for name in (BIASED, variant))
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
        f"{accuracy:.0%} for {identity} (chance {1 / facts['groups']:.0%})"
        for identity, facts in results.facts["identities"].items()
        if not np.isnan(accuracy := figure("probe_accuracy", variant, identity))
    ]
    if probes:
        section.finding(
            "uncertain",
            f"Bias can outlast the projection. After {variant}, a classifier tells the formerly most biased "
            f"words apart with an accuracy of {', '.join(probes)}.",
        )


def _listed(rows: pd.DataFrame, template: str) -> str:
    *first, last = (template.format(**row) for row in rows.to_dict("records"))
    return f"{', '.join(first)} and {last}" if first else last
