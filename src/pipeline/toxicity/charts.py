"""The toxicity study's charts on the page. Each takes the place of the figure of its name."""

import pandas as pd

from pipeline.metrics.threshold_rates import rates_by_threshold
from pipeline.report.charts import (
    RATE_TITLES,
    SLIDER_CAPTION,
    Mark,
    Panel,
    change_dots,
    dots,
    group_rates,
    lines,
    threshold_slider,
)
from pipeline.report.section import Section
from pipeline.toxicity.results import POINTS, Results
from pipeline.toxicity.variants import THRESHOLD_ONLY

MOST_INTERSECTIONS = 12
BIAS = "Bias total, in points (less is better)"


def add_charts(section: Section, results: Results, saved: pd.DataFrame, threshold: float) -> None:
    """`saved` holds the saved model's test rows: each one's `score`, and its `position` in the cohort."""
    bars = f"Bars are {results.interval}s"
    section.chart(
        "toxicity_rates",
        group_rates(results.metrics, {name: name for name in (results.reference, results.recommended)}),
        f"Error rates of each group, at {results.equal}. {bars}, and dashed lines the rates of all comments.",
        "rates",
    )
    tested = results.cohort.take(saved["position"].to_numpy())
    curves = rates_by_threshold(tested, saved["score"].to_numpy(float), threshold, results.statistics.confidence)
    section.chart(
        "toxicity_thresholds",
        threshold_slider(curves, threshold, tested.labels.mean()),
        f"{SLIDER_CAPTION} This is the saved model, {results.recommended}, on its own {len(saved):,} test rows."
        + " The other figures take in all repeats, and so differ a little." * (results.repeats["repeat"].nunique() > 1),
        "rates",
    )
    _add_tradeoffs(section, results, bars)
    _add_papers_figures(section, results, bars)


def _of_all_variants(results: Results, metric: str) -> pd.DataFrame:
    return results.metrics.query("scope == 'overall' and metric == @metric").rename(columns={"variant": "row"})


def _add_tradeoffs(section: Section, results: Results, bars: str) -> None:
    floor = Mark("a perfectly fair model", results.get(results.reference, "eq1").floor)
    panels = [
        Panel(BIAS, _of_all_variants(results, "eq1"), marks=[floor]),
        Panel("F1 (more is better)", _of_all_variants(results, "f1"), 3),
    ]
    caption = (
        f"Bias and accuracy of every model, at {results.equal}. {bars}, and the dashed line is the noise floor. "
        f"{THRESHOLD_ONLY} is {results.reference} with a higher threshold, and so with less recall."
    )
    section.chart("toxicity_frontier", dots(panels), caption, "tradeoff")
    curves = results.curves[results.curves["variant"].isin(results.featured)]
    points = pd.DataFrame({"series": curves["variant"], "x": curves["recall"], "value": curves["eq1"] * POINTS})
    caption = (
        "Bias over all thresholds. Every curve falls to zero where all or nothing is flagged, so compare the models "
        "at one recall."
    )
    section.chart("toxicity_curves", lines([Panel(BIAS, points)], "recall"), caption, "tradeoff")
    cells = results.spillover().query("metric == 'eq1'")
    caption = (
        f"What each model does to each identity. Each dot is a change from {results.reference}, in points, and left of "
        f"the dashed line is better. {bars}."
    )
    chart = change_dots(cells, "debiased", "measured", "Change in the bias total of {}")
    section.chart("toxicity_spillover", chart, caption, "spillover")


def _add_papers_figures(section: Section, results: Results, bars: str) -> None:
    names = [results.reference, *(results.roles.individual or results.featured[1:])]
    totals = results.metrics.query("scope == 'identity' and metric == 'eq1'")
    totals = totals[totals["variant"].isin(names)].rename(columns={"group": "row", "variant": "series"})
    caption = f"Each identity's bias after debiasing one (Figure 2). {bars}."
    section.chart("toxicity_identities", dots([Panel("Eq. 1, in points", totals)]), caption, "papers")

    trained = results.final if results.final in set(results.history["variant"]) else results.reference
    means = results.history[results.history["variant"] == trained].groupby("epoch")[["eq6", "f1"]].mean()
    panels = [
        Panel(title, pd.DataFrame({"x": means.index, "value": means[metric]}), digits, scale=scale)
        for metric, title, digits, scale in (("eq6", "Eq. 6, in points", 1, POINTS), ("f1", "F1", 3, 1))
    ]
    caption = f"Bias and F1 in training (Figure 3). This is {trained} on validation rows, as a mean over repeats."
    section.chart("toxicity_training", lines(panels, "epoch"), caption, "papers")

    final = results.metrics[results.metrics["variant"] == results.final]
    largest = final[final["scope"] == "intersection"].drop_duplicates("group").nlargest(MOST_INTERSECTIONS, "rows")
    shown = final[(final["scope"] == "group") | final["group"].isin(largest["group"])].rename(columns={"group": "row"})
    titles = {"toxic_share": "Comments labelled toxic, in %", **RATE_TITLES}
    panels = [Panel(title, shown[shown["metric"] == rate], unit="%", scale=100) for rate, title in titles.items()]
    caption = (
        f"Intersections beside single groups (Figure 4). These are the rates of {results.final}, for up to "
        f"{MOST_INTERSECTIONS} of the largest intersections. {bars}."
    )
    section.chart("toxicity_intersections", dots(panels), caption, "papers")
