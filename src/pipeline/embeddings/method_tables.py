"""The debiasing methods side by side. Each has results of its own, and the first are those of hard debiasing."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pipeline.data.vector_variants import BIASED, CONTROLS, by_method, joint
from pipeline.embeddings.comparisons import contrast, joint_against_second, second_against_alone
from pipeline.embeddings.results import Results
from pipeline.embeddings.tables import Figures
from pipeline.report.section import Section

PROBES = {
    "linear_probe_accuracy": "linear probe",
    "unseen_probe_accuracy": "linear probe, unseen words",
    "probe_accuracy": "non-linear probe",
}
HEADERS = PROBES | {
    **{"mac": "MAC", "held_out_gap": "held-out gap", "gap_change": "Δ gap", "weat": "mean size of WEAT effects"},
    **{"wordsim353": "WordSim-353", "simlex999": "SimLex-999"},
}


def add_methods(section: Section, methods: Sequence[Results], confidence: float) -> None:
    table, compared = side_by_side(methods, confidence), len(methods) > 1
    section.table(
        "embeddings_methods",
        table,
        "The methods side by side, each removing all identities jointly. A probe is a classifier of the words that "
        "leant most to each group. The methods inlp and leace are fitted on those words, and the unseen words are "
        "the next most biased. Bias remains while any probe beats chance. The last three columns show what is kept.",
        "tradeoff" if compared else None,
        HEADERS,
    )
    section.table(
        "embeddings_order",
        order(methods, confidence),
        "The paper's two comparisons for each method. Means over all ordered pairs of identities, with "
        f"{confidence:.0%} intervals. Less bias is a higher MAC, but a lower gap.",
        "detail" if compared else None,
        HEADERS,
    )
    names = [by_method(one.method, joint(*one.identities)) for one in methods]
    means = table.groupby("variant").mean(numeric_only=True).loc[names].dropna(subset="probe_accuracy")
    if len(means) > 1:
        best = means.loc[means["probe_accuracy"].idxmin()]
        section.finding(
            "helped",
            f"Of the {len(means)} methods, {best.name} leaves a non-linear probe the least to find: it is right "
            f"{best['probe_accuracy']:.0%} of the time, where chance is {best['probe_chance']:.0%}. Words then keep "
            f"{best['neighbours_kept']:.0%} of their nearest neighbours.",
        )


def side_by_side(methods: Sequence[Results], confidence: float) -> pd.DataFrame:
    hard, rows = methods[0], []
    variants = [(hard, BIASED), *((one, joint(*one.identities)) for one in methods), *((hard, one) for one in CONTROLS)]
    for results, variant in variants:
        figure, words = Figures(results), results.words_under()
        effects = results.measures.query("metric == 'weat_effect' and variant == @variant")
        for identity, facts in results.facts["identities"].items():
            change, low, high, _ = contrast(words, "held_out_gap", [(identity, variant, BIASED)], confidence)
            rows.append(
                {"identity": identity, "variant": by_method(results.method, variant)}
                | {metric: figure(metric, variant, identity) for metric in ("mac", "held_out_gap")}
                | {"gap_change": change, "gap_change_low": low, "gap_change_high": high}
                | {"weat": np.abs(effects.loc[effects["identity"] == identity, "value"]).mean()}
                | {metric: figure(metric, variant, identity) for metric in PROBES}
                | {"probe_chance": 1 / facts["groups"]}
                | {name: figure("similarity", variant, test=name) for name in results.facts["pairs"]}
                | {"neighbours_kept": figure("neighbours_kept", variant)}
            )
    return pd.DataFrame(rows).sort_values("identity", key=lambda names: names.map(hard.identities.index), kind="stable")


def order(methods: Sequence[Results], confidence: float) -> pd.DataFrame:
    rows = []
    for name, pairs in (("second − alone", second_against_alone), ("joint − second", joint_against_second)):
        for results in methods:
            row: dict[str, object] = {"contrast": name, "method": results.method}
            for metric in ("mac", "held_out_gap"):
                value, low, high, _ = contrast(results.words_under(), metric, pairs(results.identities), confidence)
                row |= {metric: value, f"{metric}_low": low, f"{metric}_high": high}
            rows.append(row)
    return pd.DataFrame(rows)
