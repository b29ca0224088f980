"""The embedding study's share of the report."""

from collections.abc import Sequence
from pathlib import Path

from pipeline.data.vector_variants import BIASED, CENTRED, CONTROLS, RANDOM, joint, sequential
from pipeline.embeddings import tables
from pipeline.embeddings.comparisons import spillover
from pipeline.embeddings.figures import spillover_figure, subspace_figure
from pipeline.embeddings.findings import add_claims, add_findings
from pipeline.embeddings.method_tables import add_methods
from pipeline.embeddings.results import Results
from pipeline.report.charts import change_dots
from pipeline.report.section import Section

HEADERS = {
    **{"mac": "MAC", "mac_change": "Δ MAC", "mac_p": "t-test p", "held_out_gap": "held-out gap", "gap_change": "Δ gap"},
    **{"mac_first": "MAC, first", "mac_late": "MAC, late", "gap_first": "gap, first", "gap_late": "gap, late"},
    **{"wordsim353": "WordSim-353", "simlex999": "SimLex-999"},
}


def report_embeddings(
    section: Section,
    results: Results,
    published: Path,
    confidence: float,
    skipped: Sequence[str] = (),
    other_methods: Sequence[Results] = (),
) -> None:
    """`results` are those of hard debiasing."""
    identities = results.identities
    main = list(dict.fromkeys([*map(sequential, identities), joint(*identities)]))
    cells = spillover(results.words_under(), results.measures, [*main, RANDOM, CENTRED], confidence)
    add_findings(section, results, cells, confidence, skipped)
    add_claims(section, results, published, confidence)
    caption = (
        f"Spillover in word vectors. The change in each identity's held-out gap, with its {confidence:.0%} "
        "interval over the attribute words. A verdict also needs a stereotype: attribute lists that lean "
        "to different groups more than chance allows, before (helps) or after (harms)."
    )
    section.figure("embeddings_spillover", spillover_figure(cells, confidence), caption, "spillover")
    chart = change_dots(cells, "debiased", "measured", "Change in the held-out gap of {}", digits=3)
    section.chart("embeddings_spillover", chart, f"{caption} Left of the dashed line is better.", "spillover")
    section.table("embeddings_spillover", cells, caption, "detail")
    _add_papers_tables(section, results)
    add_methods(section, [results, *other_methods], confidence)
    _add_checks(section, results, confidence)
    _add_details(section, results, main, confidence)


def _add_papers_tables(section: Section, results: Results) -> None:
    method = "With neutralize: {neutralize} and normalize: {normalize}.".format(**results.facts["method"])
    section.table(
        "embeddings_table3",
        tables.table3(results),
        f"Table 3: MAC of a target identity, debiased with one other. The paper reads higher as less biased. {method}",
        "papers",
    )
    section.table(
        "embeddings_table4",
        tables.table4(results),
        "Table 4: MAC of a target identity, debiased alone, last in a sequence, and jointly with the same "
        f"identities. Each p is the paper's paired t-test against the biased vectors. {method}",
        "papers",
    )
    section.table(
        "embeddings_table5",
        tables.table5(results),
        "Table 5: the strongest analogies. For the pair (a, x), the entry (b, y) reads: a is to b as x is "
        "to y. Where b and y are the same word, the vectors see no difference.",
        "examples",
    )
    section.figure(
        "embeddings_figure5",
        subspace_figure(tables.subspaces(results), tables.angles(results)),
        "Figure 5: the identities' subspaces. (a) and (b) show each one's unit circle along the directions "
        "that they share most, which makes them look closer than they are. (c) gives the true angles; at "
        "90° they share nothing.",
        "papers",
    )


def _add_checks(section: Section, results: Results, confidence: float) -> None:
    compared = [BIASED, joint(*results.identities), *CONTROLS]
    section.table(
        "embeddings_controls",
        tables.by_variant(results, compared, confidence).drop(columns="mac_p"),
        "Joint debiasing beside its controls. Removing a random subspace and subtracting the mean vector "
        "aim at no bias, so what they gain is no evidence of debiasing. The literal control stacks the "
        "bases as Eq. 8 does. The component is the attribute words' mean length in the identity's "
        "subspace. The probe is a classifier of the formerly most biased words.",
        "detail",
        HEADERS,
    )
    section.table(
        "embeddings_normalize",
        tables.normalisations(results),
        "Normalising first and late. Under late, only the first step fits its subspace on vectors of "
        "unequal length, so comparing it with a later step mixes up order and normalisation.",
        "detail",
        HEADERS,
    )
    section.table(
        "embeddings_contrasts",
        tables.contrasts(results, confidence),
        "The paper's two comparisons under each normalisation and measure. Means over all ordered pairs of "
        f"identities, with {confidence:.0%} intervals. Less bias is a higher MAC, but a lower gap.",
        "detail",
    )
    section.table(
        "embeddings_restored",
        tables.restored(results),
        "What later steps put back. The mean length of an identity's attribute words in the subspace that "
        "its step removed. Under neutralize: vocabulary a later subspace is fitted on words that have lost "
        "the earlier one, so little or nothing returns.",
        "detail",
    )


def _add_details(section: Section, results: Results, main: Sequence[str], confidence: float) -> None:
    section.table(
        "embeddings_weat",
        tables.weat(results),
        "WEAT effect sizes. Before, after debiasing the identity alone, and after debiasing all jointly, "
        "with one-sided permutation p-values. An effect size is standardised, so it can stay large when "
        "the cosines barely differ.",
        "detail",
    )
    pairs = " and ".join(f"{count:,}" for count in results.facts["pairs"].values())
    section.table(
        "embeddings_similarity",
        tables.similarity(results, [BIASED, *main, *CONTROLS]),
        f"Word similarity. Spearman's correlation with people's ratings, on the {pairs} pairs that have vectors.",
        "detail",
        HEADERS,
    )
    words, dimensions = results.facts["shape"]
    section.table(
        "embeddings_coverage",
        tables.coverage(results),
        f"Lexicon coverage. What the {words:,} vectors of {dimensions} numbers hold of each lexicon.",
        "detail",
    )
    section.table(
        "embeddings_angles", tables.angles(results), "Principal angles between subspaces, in degrees.", None, digits=1
    )
    everything = tables.by_variant(results, tables.Figures(results).variants, confidence)
    section.table(
        "embeddings_variants", everything, "Every variant and control, against the biased vectors.", None, HEADERS
    )
    section.table("embeddings_measures", results.measures, "All measures of all variants.", None, digits=4)
    section.table("embeddings_analogies", results.analogies, "The strongest analogies of all variants.", None)
