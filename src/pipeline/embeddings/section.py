"""The embedding study's share of the report."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.vector_variants import BIASED, CENTRED, CONTROLS, RANDOM, sequential
from pipeline.embeddings import tables
from pipeline.embeddings.findings import add_best_method, add_claims, add_findings
from pipeline.embeddings.results import Results
from pipeline.embeddings.subspaces import orthonormal
from pipeline.report.charts import Chart, Panel, change_panels
from pipeline.report.section import Section

SHARES = [*tables.PROBES, "probe_chance", "neighbours_kept"]
HEADERS = {
    **{column: f"{name}, %" for column, name in tables.PROBES.items()},
    **{"mac_p": "t-test p", "gap_change": "change in the gap", "weat": "mean size of WEAT effects"},
    **{"mac_first": "MAC, first", "mac_late": "MAC, late", "gap_first": "gap, first", "gap_late": "gap, late"},
}
MEASURED: dict[str, Any] = {"headers": HEADERS, "percent": SHARES}
OBLIQUE_VIEW = np.array([[0.87, -0.2], [0.5, 0.35], [0, 0.92]])
"""Where each of three directions points in the plane of the paper."""


def publish(
    facts: Path, methods: list[Path], confidence: float, skipped: tuple[str, ...], synthetic: bool, out: Path
) -> None:
    """Write the embedding study's tables, figures and share of the report."""
    section = Section("embeddings", "Word embeddings", out.parents[1], synthetic)
    report_embeddings(section, [Results.load(path.parent) for path in (facts, *methods)], confidence, skipped)
    section.save()


def report_embeddings(
    section: Section, methods: Sequence[Results], confidence: float, skipped: Sequence[str] = ()
) -> None:
    """The first of the `methods` is hard debiasing, which is the paper's."""
    results = methods[0]
    main = list(dict.fromkeys([*map(sequential, results.identities), results.joint()]))
    cells = tables.spillover(results, [*main, RANDOM, CENTRED], confidence)
    add_findings(section, results, cells, confidence, skipped)
    add_claims(section, results, confidence)
    title = "Spillover in word vectors"
    caption = (
        f"The change in each identity's held-out gap, with its {confidence:.0%} interval over the attribute words. A "
        "verdict also needs a stereotype: attribute lists that lean to different groups more than chance allows, "
        "before (helps) or after (harms)."
    )
    unproven = cells["stereotype_p_before"] > 1 - confidence
    measured = cells["measured"].mask(unproven, cells["measured"] + " (no stereotype found)")
    points = cells.assign(measured=measured, row=cells["debiased"], note=cells["verdict"])
    chart = Chart(change_panels(points, "measured", "Change in the held-out gap of {}", digits=3), columns=3)
    section.figure("embeddings_spillover", chart, title, f"{caption} Left of the dashed line is better.", "spillover")
    section.table("embeddings_spillover", cells, title, caption)
    _add_papers_tables(section, results)
    _add_comparisons(section, methods, confidence)
    _add_details(section, results, main, confidence)


def _add_papers_tables(section: Section, results: Results) -> None:
    method = "With neutralize: {neutralize} and normalize: {normalize}.".format(**results.facts["method"])
    title = "Table 3: MAC of a target identity, debiased with one other"
    caption = "The paper reads higher as less biased."
    section.table("embeddings_table3", tables.table3(results), title, f"{caption} {method}", "papers")
    title = (
        "Table 4: MAC of a target identity, debiased alone, last in a sequence, and jointly with the same identities"
    )
    caption = f"Each p is the paper's paired t-test against the biased vectors. {method}"
    section.table("embeddings_table4", tables.table4(results), title, caption, "papers")
    caption = (
        "For the pair (a, x), the entry (b, y) reads: a is to b as x is to y. Where b and y are the same word, the "
        "vectors see no difference."
    )
    section.table("embeddings_table5", tables.table5(results), "Table 5: the strongest analogies", caption, "examples")
    caption = (
        "(a) and (b) show each one's unit circle along the directions that they share most, which makes them look "
        "closer than they are. In (a), grey lines are the three directions. (c) gives the true angles; at 90° they "
        "share nothing."
    )
    section.figure("embeddings_figure5", _subspaces(results), "Figure 5: the identities' subspaces", caption, "papers")


def _subspaces(results: Results) -> Chart:
    """Each subspace's unit circle, seen along the directions that they share most; and the true angles."""
    subspaces, turn = results.subspaces, np.linspace(0, 2 * np.pi, 65)
    shared = orthonormal(np.concatenate(list(subspaces.values())))[:3]
    circle = np.column_stack([np.cos(turn), np.sin(turn)])

    def circles(view: np.ndarray) -> pd.DataFrame:
        seen = {
            name: circle[:, : len(basis)] @ basis[:2] @ shared.T @ view[: len(shared)]
            for name, basis in subspaces.items()
        }
        return pd.concat(
            pd.DataFrame(places, columns=["x", "value"]).assign(series=name) for name, places in seen.items()
        )

    oblique, flat = circles(OBLIQUE_VIEW), circles(np.eye(3, 2))
    axes = pd.DataFrame([*OBLIQUE_VIEW, *-OBLIQUE_VIEW], columns=["x", "value"]).assign(path=[0, 1, 2] * 2, faint=True)
    angles = tables.angles(results).rename(columns={"smallest": "low", "largest": "high"})
    angles = angles.assign(row=angles["first"] + ", " + angles["second"], value=angles["low"])
    panels = [
        Panel(
            "(a) in three dimensions",
            oblique.loc[range(0, 64, 8)],
            2,
            domain=(-1, 1),
            x="Oblique view",
            lines=pd.concat([axes, oblique]),
        ),
        Panel("(b) direction 2", flat.loc[range(0, 64, 8)], 2, domain=(-1, 1), x="Direction 1", lines=flat),
        Panel("(c) principal angles in degrees, smallest to largest", angles, domain=(0, 90)),
    ]
    return Chart(panels, columns=3)


def _add_comparisons(section: Section, methods: Sequence[Results], confidence: float) -> None:
    results, table, several = methods[0], tables.side_by_side(methods, confidence), len(methods) > 1
    add_best_method(section, methods, table)
    title = "The methods side by side, each removing all identities jointly"
    caption = (
        "A probe is a classifier of the words that leant most to each group. The methods inlp and leace are fitted on "
        "those words, and the unseen words are the next most biased. Bias remains while any probe beats chance. The "
        "last three columns show what is kept."
    )
    section.table("embeddings_methods", table, title, caption, "tradeoff" if several else None, **MEASURED)
    caption = (
        f"Means over all ordered pairs of identities, with {confidence:.0%} intervals. Less bias is a higher MAC, but "
        "a lower gap."
    )
    table, title = tables.contrasts_by_method(methods, confidence), "The paper's two comparisons for each method"
    section.table("embeddings_order", table, title, caption, "detail" if several else None)
    title = "The paper's two comparisons under each normalisation and measure"
    section.table("embeddings_contrasts", tables.contrasts(results, confidence), title, caption)
    table = tables.by_variant(results, [BIASED, results.joint(), *CONTROLS], confidence).drop(columns="mac_p")
    caption = (
        "Removing a random subspace and subtracting the mean vector aim at no bias, so what they gain is no evidence "
        "of debiasing. The literal control stacks the bases as Eq. 8 does. The component is the attribute words' mean "
        "length in the identity's subspace. The probe is a classifier of the formerly most biased words."
    )
    section.table("embeddings_controls", table, "Joint debiasing beside its controls", caption, **MEASURED)
    caption = (
        "Under late, only the first step fits its subspace on vectors of unequal length, so comparing it with a later "
        "step mixes up order and normalisation."
    )
    section.table(
        "embeddings_normalize", tables.normalisations(results), "Normalising first and late", caption, **MEASURED
    )
    caption = (
        "The mean length of an identity's attribute words in the subspace that its step removed. Under neutralize: "
        "vocabulary a later subspace is fitted on words that have lost the earlier one, so little or nothing returns."
    )
    section.table("embeddings_restored", tables.restored(results), "What later steps put back", caption)


def _add_details(section: Section, results: Results, main: Sequence[str], confidence: float) -> None:
    caption = (
        "Before, after debiasing the identity alone, and after debiasing all jointly, with one-sided permutation "
        "p-values. An effect size is standardised, so it can stay large when the cosines barely differ."
    )
    section.table("embeddings_weat", tables.weat(results), "WEAT effect sizes", caption)
    pairs = " and ".join(f"{count:,}" for count in results.facts["pairs"].values())
    caption = f"Spearman's correlation with people's ratings, on the {pairs} pairs that have vectors."
    table = tables.similarity(results, [BIASED, *main, *CONTROLS])
    section.table("embeddings_similarity", table, "Word similarity", caption)
    caption = "What the {:,} vectors of {} numbers hold of each lexicon.".format(*results.facts["shape"])
    section.table("embeddings_coverage", tables.coverage(results), "Lexicon coverage", caption)
    title = "Principal angles between subspaces, in degrees"
    section.table("embeddings_angles", tables.angles(results), title, place=None, digits=1)
    table = tables.by_variant(results, results.variants, confidence)
    title = "Every variant and control, against the biased vectors"
    section.table("embeddings_variants", table, title, place=None, **MEASURED)
    section.table("embeddings_measures", results.measures, "All measures of all variants", place=None, digits=4)
    section.table("embeddings_analogies", results.analogies, "The strongest analogies of all variants", place=None)
