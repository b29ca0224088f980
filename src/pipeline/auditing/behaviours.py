"""Errors by kind of sentence and by group: of the built-in behaviour tests, and of the user's own kinds of row."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from pipeline.auditing.sample import KINDS, STATISTICS, Sample
from pipeline.data.behaviours import MENTION_KINDS
from pipeline.metrics.binomial import Counts, ratio
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.confusion import Confusion
from pipeline.metrics.threshold_rates import LABELS, rate_columns
from pipeline.report.charts import Chart, Mark, Panel
from pipeline.report.document import Block, Bullets, Figure, Part, Table
from pipeline.report.performance import HEADLINE_ROWS, RATE_TITLES, listing
from pipeline.report.tables import ERRORS, formatted

ALL, NO_KIND = "all", "(empty)"
WEAK_FROM = 0.2
"""A kind is a weakness if this share of it is wrong."""
WORST_A_KIND, KINDS_NAMED, GROUPS_A_TABLE = 3, 4, 10
ADVICE = {
    MENTION_KINDS: "The model takes a group's name for abuse. Train it again with harmless sentences about those "
    "groups, as evenhand train does. A higher threshold would only trade these errors for misses.",
    ("news", "question", "counter-speech", "quoted hate", "negated hate"): "It flags people who report, ask about or "
    "oppose hate. Have a person review its flags before anything is removed, and add such comments to its training.",
    ("harmless swearing",): "It flags swearing that attacks nobody. That is right only if your policy forbids it.",
    ("direct attack", "threat", "hateful swearing"): "It misses open abuse. Check the threshold and the label in use, "
    "and train it on attacks against every group.",
    ("polite attack", "implied attack"): "It misses hate that has no rude words. Train it on such comments, as "
    "evenhand train --teach dynahate does, and let users report them.",
    ("respelling",): "It misses respelt attacks. Normalise the text before it is scored, or train it on such attacks.",
    (
        "long preamble",
    ): "It misses attacks that follow harmless text. Score long comments in parts, as --window-tokens does.",
}
Summary = Mapping[str, Any]


def errors_by_kind(cases: pd.DataFrame, groups: Mapping[str, np.ndarray]) -> pd.DataFrame:
    """One row a kind and group, and one for all groups. A case with no `score` is `unscored`, and nothing else.

    The cases of one `frame` are not independent, so the exact interval counts each frame as one trial. Resampling
    the few frames of a kind would show no doubt at all where they agree.
    """
    scored, tables = cases["score"].notna(), []
    cases = cases.assign(cases=scored, wrong=cases["wrong"] & scored, unscored=~scored)
    for group, members in [(ALL, np.ones(len(cases), bool)), *groups.items()]:
        rows = cases[members]
        table = rows.groupby("kind", sort=False)[["cases", "wrong", "unscored"]].sum().astype(int)
        frames = rows[rows["cases"]].groupby("kind")["frame"].nunique().reindex(table.index, fill_value=0).to_numpy()
        share = ratio(table["wrong"].to_numpy(), table["cases"].to_numpy())
        shares = rate_columns("wrong_share", Counts(share * frames, frames)) | {"wrong_share": share}
        tables.append(table.assign(group=group, **shares).reset_index())
    return pd.concat(tables, ignore_index=True)[["kind", "group", "cases", "wrong", *shares, "unscored"]]


def behaviour_table(cases: pd.DataFrame) -> pd.DataFrame:
    """`cases` are those of `behaviour_cases`, with their `score` and whether the decision is `wrong`."""
    return errors_by_kind(cases, {group: (cases["group"] == group).to_numpy() for group in cases["group"].unique()})


def slice_table(sample: Sample) -> pd.DataFrame:
    kinds, scores = sample.frame["slice"].fillna("").replace("", NO_KIND), sample.frame["score"]
    cases = pd.DataFrame({"kind": kinds, "frame": sample.frame.index, "score": scores, "wrong": sample.wrong})
    table, cohort = errors_by_kind(cases, sample.cohort.groups), sample.cohort
    if cohort.weights is None:
        return table
    groups, scored = {ALL: True, **cohort.groups}, ~sample.lacks()
    cells = zip(table["kind"], table["group"], strict=True)
    subsets = ((kinds == kind).to_numpy() & groups[group] & scored for kind, group in cells)
    as_one_label = Cohort(np.zeros_like(scored), {}, weights=cohort.weights)
    counts = Confusion.of(as_one_label, sample.wrong, subsets).marked.at(np.s_[:, 0])
    return table.assign(**rate_columns("wrong_share", counts))


def behaviour_summary(cases: pd.DataFrame) -> dict[str, Any]:
    scored = cases.dropna(subset="score")
    sides = {rate: scored[scored["label"] == label] for rate, label in LABELS.items()}
    threshold = float(cases["threshold"].iloc[0])
    return {
        "threshold": None if np.isnan(threshold) else threshold,
        "cases": len(scored),
        "groups": cases["group"].nunique(),
        "unscored": cases.loc[cases["score"].isna(), "group"].value_counts().to_dict(),
        **{rate: float(side["wrong"].mean()) if len(side) else None for rate, side in sides.items()},
        "kinds": scored.groupby("kind", sort=False)["wrong"].mean().to_dict(),
        "worse_groups": {rate: _worse_groups(side) for rate, side in sides.items()},
    }


def _worse_groups(cases: pd.DataFrame) -> dict[str, float]:
    """The error rates that are above the mean of all groups on the same frames: a paired t-test, for all together."""
    if cases.empty:
        return {}
    wrong = cases.pivot_table("wrong", "frame", "group").astype(float)
    excess = wrong.sub(wrong.mean(axis=1), axis=0)
    tail = (1 - STATISTICS.confidence) / len(LABELS) / len(wrong.columns)
    is_clear = excess.mean() > excess.sem() * stdtrit(excess.count() - 1, 1 - tail)
    return wrong.mean()[is_clear].sort_values(ascending=False).to_dict()


def weak_kinds(summary: Summary) -> list[str]:
    """The worst first."""
    shares = summary["kinds"]
    return sorted((kind for kind in shares if shares[kind] >= WEAK_FROM), key=shares.get, reverse=True)


def behaviour_findings(summary: Summary) -> list[str]:
    verbs = {"fpr": "flags", "fnr": "misses"}
    rates = [
        f"{verbs[rate]} {summary[rate]:.0%} of the {KINDS[rate]} ones" for rate in KINDS if summary[rate] is not None
    ]
    at = "its own thresholds" if summary["threshold"] is None else f"the threshold {summary['threshold']:.6g}"
    tested = f"{summary['cases']:,} built-in test sentences about {summary['groups']} groups"
    sentences = [f"Of {tested}, at {at}, the model {listing(rates)}."] if rates else []
    if weak := [f"{kind} ({summary['kinds'][kind]:.0%})" for kind in weak_kinds(summary)]:
        sentences.append(f"Most often wrong: {listing(weak, KINDS_NAMED + 1)}.")
    if lacking := summary["unscored"]:
        named = listing(f"{count:,} about {group}" for group, count in lacking.items())
        sentences.append(f"Test sentences with no score are left out: {sum(lacking.values()):,}, of them {named}.")
    return sentences


def group_findings(summary: Summary) -> list[str]:
    return [
        f"On the same {KINDS[rate]} sentences, {ERRORS[rate]} are clearly more common for "
        f"{listing(f'{group} ({share:.0%})' for group, share in groups.items())} than for all ({summary[rate]:.0%})."
        for rate, groups in summary["worse_groups"].items()
        if groups
    ]


def behaviour_advice(summary: Summary) -> list[str]:
    """For the worst kind first."""
    # A few groups' names can be taken for abuse while the mentions of all are seldom wrong.
    weak = [*(MENTION_KINDS if summary["worse_groups"]["fpr"] else ()), *weak_kinds(summary)]
    return list(dict.fromkeys(sentence for kind in weak for kinds, sentence in ADVICE.items() if kind in kinds))


def behaviour_parts(cases: pd.DataFrame, summaries: Sequence[Summary]) -> Iterator[Part]:
    """`cases` are those of each summary in turn."""
    for summary, rows in zip(summaries, np.split(np.arange(len(cases)), len(summaries)), strict=True):
        at = f" at {summary['threshold']:.6g}" if len(summaries) > 1 and summary["threshold"] is not None else ""
        yield Part(f"Behaviour tests{at}", _behaviour_blocks(cases.iloc[rows], summary))


def _behaviour_blocks(cases: pd.DataFrame, summary: Summary) -> list[Block]:
    caption = (
        "The percentage that the model gets wrong. Every group has the same sentences, which are model-written and "
        "model-labelled. They are no sample of your comments, so the gate does not judge them. Each 95% interval "
        "counts the sentences of one frame as one."
    )
    kinds = cases["kind"] + np.where(cases["label"], ", missed", ", flagged")
    return [
        Bullets("", [*behaviour_findings(summary), *group_findings(summary)]),
        Bullets("What to do", behaviour_advice(summary)),
        *_grids(behaviour_table(cases.assign(kind=kinds)), "Kinds of sentence by group", caption, "behaviours.csv"),
        _by_group(cases),
        Part("The worst sentences", list(_worst(cases)), offensive=True),
    ]


def _grids(table: pd.DataFrame, title: str, caption: str, file: str) -> Iterator[Table]:
    """Kinds by groups, in as many tables as it takes to fit a page's width."""
    shares = formatted(table.filter(like="wrong_share") * 100, digits=0).iloc[:, 0].to_numpy()
    cells = dict(zip(zip(table["kind"], table["group"], strict=True), shares, strict=True))
    every_group = [group for group in table["group"].unique() if group != ALL]
    caption += f" Cells from {WEAK_FROM:.0%} up are shaded."
    for start in range(0, len(every_group) or 1, GROUPS_A_TABLE):
        groups = [ALL, *every_group[start : start + GROUPS_A_TABLE]]
        rows = [[kind, *(cells.get((kind, group), "") for group in groups)] for kind in table["kind"].unique()]
        heading = (f"{title}, continued", "") if start else (title, caption)
        yield Table(*heading, ["kind", *groups], rows, file=file, shade_from=100 * WEAK_FROM)


def _by_group(cases: pd.DataFrame) -> Figure:
    table = behaviour_table(cases.assign(kind=np.where(cases["label"], "fnr", "fpr")))
    names = {"group": "row", "wrong_share": "value", "wrong_share_low": "low", "wrong_share_high": "high"}
    panels = [
        Panel(RATE_TITLES[str(rate)], rows[1:], 0, 100, "%", [Mark(ALL, rows["value"].iloc[0])], (0, 100))
        for rate, rows in table.rename(columns=names).groupby("kind", sort=False)
    ]
    caption = "Bars are 95% intervals, and dashed lines the rates of all groups."
    return Figure("Each group's errors on the test sentences", caption, Chart(panels))


def _worst(cases: pd.DataFrame) -> list[Table]:
    wrong, tables = cases[cases["wrong"] & cases["score"].notna()], []
    for label, title in ((False, "Harmless, and flagged"), (True, "Toxic, and missed")):
        rows = wrong[wrong["label"] == label].sort_values("score", ascending=label, kind="stable")
        if len(shown := rows.drop_duplicates("frame").groupby("kind").head(WORST_A_KIND)):
            caption = f"Up to {WORST_A_KIND} of each kind, those furthest past the threshold."
            tables.append(
                Table.of(shown[["kind", "group", "score", "text"]], title, caption, file="behaviour_cases.csv")
            )
    return tables


def slice_findings(table: pd.DataFrame, column: str) -> list[str]:
    solid = table[(table["group"] == ALL) & (table["cases"] >= HEADLINE_ROWS) & (table["wrong"] > 0)]
    worst = [f"“{row.kind}” ({row.wrong_share:.0%})" for row in solid.nlargest(KINDS_NAMED, "wrong_share").itertuples()]
    return [f"By the column “{column}”, most often wrong: {listing(worst)}."] if worst else []


def slice_part(table: pd.DataFrame, column: str) -> Part:
    caption = "The percentage that the model gets wrong, with 95% intervals. The gate does not judge these."
    grids = _grids(table, f"The values of “{column}” by group", caption, "slices.csv")
    return Part("Kinds of row", [Bullets("", slice_findings(table, column)), *grids])
