"""The toxicity study's share of the report, with its figures."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from pipeline.data.store import Identities, read_cohort, read_frame
from pipeline.files import read_json
from pipeline.metrics.threshold_rates import rates_by_threshold
from pipeline.report.charts import Chart, Mark, Panel, change_panels
from pipeline.report.performance import RATE_TITLES, group_table, listing, rates_chart, threshold_figure
from pipeline.report.section import Section
from pipeline.report.tables import TOTALS
from pipeline.settings.identities import DIALECT_CAVEAT, DIALECT_GROUPS
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.behaviour import Behaviour
from pipeline.toxicity.findings import add_claims, add_findings
from pipeline.toxicity.results import POINTS, Results, in_points
from pipeline.toxicity.saving import LABELS_CAPTION, LABELS_DIGITS
from pipeline.toxicity.tables import add_tables
from pipeline.toxicity.variants import THRESHOLD_ONLY, Roles

MOST_INTERSECTIONS = 12
TITLES = {total: f"{name.capitalize()}, in points" for total, name in TOTALS.items()}


def publish(
    tables: list[Path],
    choice: Path,
    candidates: Path,
    behaviours: Path,
    recommended: Path,
    cohort: Path,
    reading: Path,
    shards: list[Path],
    outside: list[Path],
    identities: Identities,
    roles: Roles,
    statistics: Statistics,
    pooled: bool,
    synthetic: bool,
) -> None:
    run_folder, long = tables[0].parents[1], {path.stem: path for path in tables}
    rows, members = read_cohort(cohort, identities)
    results = Results(
        **{name: read_frame(path) for name, path in long.items() if name in Results.__annotations__},
        outside={path.stem: read_frame(path) for path in outside},
        cohort=members,
        roles=roles,
        choice=read_json(choice),
        behaviour=Behaviour(read_frame(behaviours)),
        candidates=read_frame(candidates),
        statistics=statistics,
        pooled=pooled,
    )
    how_read = read_json(reading)
    how_read["truncated"] = sum(read_json(shard)["truncated"] for shard in shards)
    if unannotated := how_read["rows"] - len(results.cohort.labels):
        how_read["dropped"]["only some identities annotated"] = unannotated
    section = Section("toxicity", "Toxicity classifiers", run_folder, synthetic)
    add_tables(section, results, how_read)
    saved = read_frame(long["predictions"]).query("variant == @results.recommended and repeat == 0")
    model = read_json(recommended / "model.json")
    add_figures(section, results, saved.assign(position=rows["row"].searchsorted(saved["row"])), model["threshold"])
    add_findings(section, results)
    if members.groups.keys() & DIALECT_GROUPS:
        section.finding("cost", DIALECT_CAVEAT)
    if "label_results" in model:
        _add_labels(section, results.recommended, pd.DataFrame(model["label_results"]))
    add_claims(section, results)
    section.save()


def add_figures(section: Section, results: Results, saved: pd.DataFrame, threshold: float) -> None:
    """`saved` holds the saved model's test rows: each one's `score`, and its `position` in the cohort."""
    bars = f"Bars are {results.interval}s"
    order = list(dict.fromkeys([results.reference, results.recommended, *results.featured, *results.variants]))
    chart = replace(rates_chart(results.metrics, {name: name for name in results.featured}), order=order)
    caption = f"{bars}, and dashed lines the rates of all comments."
    section.figure("toxicity_rates", chart, f"Error rates of each group, at {results.equal}", caption, "rates")

    tested = results.cohort.take(saved["position"].to_numpy())
    curves = rates_by_threshold(tested, saved["score"].to_numpy(float), threshold, results.statistics.confidence)
    note = f"This is the saved model, {results.recommended}, on its own {len(saved):,} test rows."
    if results.repeats["repeat"].nunique() > 1:
        note += " The other figures take in all repeats, and so differ a little."
    section.blocks.append(("rates", threshold_figure(curves, threshold, tested.labels.mean(), note)))

    caption = (
        f"Less bias and a higher F1 are better. {bars}, and the dashed line is the noise floor. {THRESHOLD_ONLY} is "
        f"{results.reference} with a higher threshold, and so with less recall."
    )
    if len(results.roles.frontier) > 1:
        caption += " A grey line joins the uniform models by tolerance."
    title = f"Bias and accuracy of every model, at {results.equal}"
    section.figure("toxicity_frontier", Chart(_frontier(results), order=order), title, caption, "tradeoff")
    caption = (
        f"Bold lines are {listing(results.featured)}. Markers are the thresholds chosen on validation rows. Every "
        "curve falls to zero where all or nothing is flagged, so compare the models at one recall."
    )
    chart = Chart([_curves(results, total) for total in TOTALS], order=order)
    section.figure("toxicity_curves", chart, "Bias over all thresholds", caption, "tradeoff")
    cells = results.spillover().rename(columns={"debiased": "row"})
    cells = cells[(cells["row"] != THRESHOLD_ONLY) | (len(results.variants) == 2)]
    cells = cells.assign(series=cells["metric"].map(TOTALS), note=cells["verdict"])
    chart = Chart(change_panels(cells, "measured", "Change for {}, in points"), columns=3)
    caption = f"Each dot is a change from {results.reference}, and left of the dashed line is better. {bars}."
    section.figure("toxicity_spillover", chart, "What each model does to each identity", caption, "spillover")
    _add_papers_figures(section, results, bars, order)


def _add_labels(section: Section, variant: str, table: pd.DataFrame) -> None:
    section.table("toxicity_labels", table, f"Each label of {variant}", LABELS_CAPTION, "rates", digits=LABELS_DIGITS)
    for row in table.to_dict("records"):
        precision = f"{row['precision']:.1%}" if pd.notna(row.get("precision")) else "undefined"
        figures = f"precision is {precision}, its recall {row['recall']:.1%} and its AUC {row['auc']:.3f}"
        section.finding("choice", f"For the label “{row['label']}”, its {figures}.")


def _floor(results: Results, total: str) -> Mark:
    return Mark("noise floor", results.get(results.reference, total).floor * POINTS)


def _in_plane(results: Results, x: str, value: str) -> pd.DataFrame:
    """One point a variant, from two of its overall metrics."""
    names = {"variant": "series", x: "x", f"{x}_low": "x_low", f"{x}_high": "x_high"}
    names |= {value: "value", f"{value}_low": "low", f"{value}_high": "high"}
    return group_table(in_points(results.metrics), [x, value], ["overall"]).rename(columns=names)


def _frontier(results: Results) -> list[Panel]:
    points, floor = _in_plane(results, "eq1", "f1"), _floor(results, "eq1")
    swept = [name for name, *_ in sorted(results.roles.frontier, key=lambda point: point[1])]
    line = points.set_index("series").loc[swept, ["x", "value"]]
    at_equal_recall, marks = points[points["series"] != THRESHOLD_ONLY], [floor._replace(along_x=True)]
    totals = _in_plane(results, "f1", "eq1")[["series", "value", "low", "high"]]
    return [
        Panel("F1 of the toxic class", at_equal_recall, 3, marks=marks, x=TITLES["eq1"], lines=line),
        Panel(TITLES["eq1"], totals.assign(row=totals["series"]), marks=[floor]),
    ]


def _curves(results: Results, total: str) -> Panel:
    curves, points = results.curves, _in_plane(results, "recall", total)
    points = points[["series", "value"]].assign(x=points["x"] * 100)
    lines = pd.DataFrame({"series": curves["variant"], "x": curves["recall"] * 100, "value": curves[total] * POINTS})
    lines["faint"] = ~lines["series"].isin(results.featured)
    return Panel(TITLES[total], points, marks=[_floor(results, total)], x="Recall, in %", lines=lines)


def _add_papers_figures(section: Section, results: Results, bars: str, order: list[str]) -> None:
    names = [results.reference, *(results.roles.individual or results.featured[1:])]
    totals = results.metrics.query("scope == 'identity' and metric == 'eq1'")
    totals = totals[totals["variant"].isin(names)].rename(columns={"group": "row", "variant": "series"})
    chart = Chart([Panel("Eq. 1, in points", totals, scale=POINTS)], order=order)
    title = "Each identity's bias after debiasing one (Figure 2)"
    section.figure("toxicity_identities", chart, title, f"{bars}.", "papers")

    trained = results.final if results.final in set(results.history["variant"]) else results.reference
    history = results.history[results.history["variant"] == trained].rename(columns={"epoch": "x", "repeat": "path"})
    panels = []
    for metric, title, digits, scale in (("eq6", "Eq. 6, in points", 1, POINTS), ("f1", "F1", 3, 1)):
        repeats = history[["x", "path"]].assign(value=history[metric], series=trained, faint=True)
        means = repeats.groupby(["series", "x"], as_index=False)["value"].mean()
        panels.append(Panel(title, means, digits, scale, x="Epoch", lines=pd.concat([repeats, means])))
    caption = f"This is {trained} on validation rows. The bold line is the mean over repeats."
    section.figure(
        "toxicity_training", Chart(panels, order=order), "Bias and F1 in training (Figure 3)", caption, "papers"
    )

    final = results.metrics[results.metrics["variant"] == results.final].rename(
        columns={"group": "row", "variant": "series"}
    )
    largest = final[final["scope"] == "intersection"].drop_duplicates("row").nlargest(MOST_INTERSECTIONS, "rows")
    shown = final[(final["scope"] == "group") | final["row"].isin(largest["row"])]
    titles = {"toxic_share": "Comments labelled toxic, in %", **RATE_TITLES}
    panels = [Panel(title, shown[shown["metric"] == rate], scale=100, unit="%") for rate, title in titles.items()]
    caption = (
        f"These are the rates of {results.final}, for up to {MOST_INTERSECTIONS} of the largest intersections. {bars}."
    )
    title = "Intersections beside single groups (Figure 4)"
    section.figure("toxicity_intersections", Chart(panels, 3, order), title, caption, "papers")
