"""The toxicity study's figures."""

import numpy as np
from matplotlib.figure import Figure

from pipeline.report.figures import PAGE_INCHES, legend_below, new_figure, spillover_map, style_of, variant_style
from pipeline.report.rate_plots import RATE_LABELS, group_rates_figure, plot_rates
from pipeline.report.section import Section
from pipeline.report.sentences import listing
from pipeline.report.views import HEADERS
from pipeline.toxicity.results import POINTS, Results
from pipeline.toxicity.variants import THRESHOLD_ONLY

MOST_INTERSECTIONS = 12
TOTALS = {"eq1": "Eq. 1 total (points)", "eq6": "Eq. 6 total (points)"}


def add_figures(section: Section, results: Results) -> None:
    interval = f"{results.interval}s"
    section.figure(
        "toxicity_spillover",
        _spillover(results),
        f"Debias X, measure Y: classifiers. Change in each identity's bias from {results.reference}, in points, "
        f"with {interval}. Less is better. Blue helps, orange harms, and grey is unclear.",
        "spillover",
    )
    section.figure(
        "toxicity_rates",
        group_rates_figure(results.metrics, results.featured, results.colour_order),
        f"Error rates of each group at {results.equal}. Bars are {interval}; dotted lines are the overall rates.",
        "rates",
    )
    section.figure(
        "toxicity_curves",
        _curves(results),
        f"Bias against recall, over all thresholds. Bold lines are {listing(results.featured)}. "
        "Markers are the thresholds chosen on validation rows. Every curve "
        "falls to zero at both ends, so compare models along a vertical line only.",
        "tradeoff",
    )
    section.figure(
        "toxicity_frontier",
        _frontier(results),
        f"Bias against F1 at {results.equal}. The line joins the uniform models by tolerance; bars are {interval}.",
        "tradeoff",
    )
    section.figure(
        "toxicity_identities",
        _identities(results),
        f"Each identity's bias after debiasing one (Figure 2). Bars are {interval}.",
        "papers",
    )
    section.figure(
        "toxicity_training",
        _training(results),
        f"Bias and F1 in training (Figure 3). {_trained_in_epochs(results)} on validation rows; "
        "thin lines are repeats.",
        "papers",
    )
    section.figure(
        "toxicity_intersections",
        _intersections(results),
        f"Intersections beside single groups (Figure 4). Rates of {results.final}, with {interval}, for up to "
        f"{MOST_INTERSECTIONS} of the largest intersections.",
        "papers",
    )


def _spillover(results: Results) -> Figure:
    cells = results.spillover()
    cells = cells[
        cells["debiased"].isin([name for name in results.variants[1:] if name != THRESHOLD_ONLY] or [THRESHOLD_ONLY])
    ]
    height = 0.8 + 0.3 * cells["debiased"].nunique()
    width = max(PAGE_INCHES, 1.5 + 1.7 * len(results.cohort.identities))
    figure, panels = new_figure(1, 2, height, width, sharey=True)
    for axes, total in zip(panels, TOTALS, strict=True):
        spillover_map(axes, cells[cells["metric"] == total], 1)
        axes.set_title(f"{HEADERS[total]}: gaps from {'all rows' if total == 'eq1' else 'the same identity'}")
    return figure


def _curves(results: Results) -> Figure:
    figure, panels = new_figure(2, 1, 3.8, sharex=True)
    for axes, (total, label) in zip(panels, TOTALS.items(), strict=True):
        for name in results.variants:
            style = variant_style(name, results.colour_order)
            curve = results.curves[results.curves["variant"] == name]
            is_main = name in results.featured
            line = {"lw": 1.8} if is_main else {"lw": 0.8, "alpha": 0.45}
            axes.plot(curve["recall"], curve[total] * POINTS, color=style["color"], **line)
            axes.plot(results.get(name, "recall").value, results.get(name, total).value, ls="", zorder=3, **style)
        axes.axhline(results.get(results.reference, total).floor, color="grey", ls=":", label="noise floor")
        axes.set(xlabel="recall", ylabel=label, xlim=(0, 1), ylim=(0, None))
        axes.label_outer()
    legend_below(figure, panels[0])
    return figure


def _frontier(results: Results) -> Figure:
    figure, axes = new_figure()
    swept = [name for name, *_ in sorted(results.roles.frontier, key=lambda point: point[1])]
    axes.plot(*([results.get(name, metric).value for name in swept] for metric in ("eq1", "f1")), color="grey", lw=1)
    for name in results.variants:
        if name != THRESHOLD_ONLY:
            bias, f1 = results.get(name, "eq1"), results.get(name, "f1")
            style = variant_style(name, results.colour_order)
            axes.hlines(f1.value, bias.low, bias.high, color=style["color"], alpha=0.35, lw=1)
            axes.vlines(bias.value, f1.low, f1.high, color=style["color"], alpha=0.35, lw=1)
            axes.plot(bias.value, f1.value, ls="", **style)
    axes.axvline(results.get(results.reference, "eq1").floor, color="grey", ls=":", label="noise floor")
    axes.set(xlabel=TOTALS["eq1"], ylabel="F1 of the toxic class", xlim=(0, None))
    legend_below(figure, axes)
    return figure


def _identities(results: Results) -> Figure:
    identities = list(results.cohort.identities)
    names = [results.reference, *(results.roles.individual or results.featured[1:])]
    figure, axes = new_figure(height=2)
    width = 0.8 / len(names)
    for index, name in enumerate(names):
        totals = [results.get(name, "eq1", "identity", identity) for identity in identities]
        x = np.arange(len(identities)) + (index - (len(names) - 1) / 2) * width
        axes.bar(
            x,
            [row.value for row in totals],
            width * 0.92,
            **{key: value for key, value in variant_style(name, results.colour_order).items() if key != "marker"},
            hatch=("", "//", "..", "xx")[index % 4],
            edgecolor="white",
        )
        axes.vlines(x, [row.low for row in totals], [row.high for row in totals], color="black", lw=1)
    axes.set_xticks(range(len(identities)), identities)
    axes.set(xlabel="bias measured", ylabel="Eq. 1 (points)")
    legend_below(figure, axes)
    return figure


def _trained_in_epochs(results: Results) -> str:
    return results.final if results.final in set(results.history["variant"]) else results.reference


def _training(results: Results) -> Figure:
    history = results.history[results.history["variant"] == _trained_in_epochs(results)]
    figure, panels = new_figure(2, 1, 3, sharex=True)
    colour = variant_style(_trained_in_epochs(results), results.colour_order)["color"]
    for axes, metric, scale in zip(panels, ("eq6", "f1"), (POINTS, 1), strict=True):
        by_repeat = history.pivot(index="epoch", columns="repeat", values=metric) * scale
        for repeat in by_repeat:
            axes.plot(by_repeat[repeat], color=colour, alpha=0.3, lw=0.8)
        axes.plot(by_repeat.mean(axis=1), color=colour, lw=2, marker="o", ms=3)
        axes.set_ylabel(TOTALS.get(metric, "F1"))
    panels[1].set_xlabel("epoch")
    panels[1].xaxis.get_major_locator().set_params(integer=True)
    return figure


def _intersections(results: Results) -> Figure:
    final = results.metrics[results.metrics["variant"] == results.final]
    sizes = final[final["scope"] == "intersection"].drop_duplicates("group")
    names = {
        "group": list(results.cohort.groups),
        "intersection": list(sizes.nlargest(MOST_INTERSECTIONS, "rows")["group"]),
    }
    labels = [*names["group"], *names["intersection"]]
    figure, panels = new_figure(1, 3, 0.7 + 0.15 * len(labels), PAGE_INCHES, sharey=True)
    colour = variant_style(results.final, results.colour_order)["color"]
    for axes, rate in zip(panels, ("toxic_share", "fpr", "fnr"), strict=True):
        for index, (scope, groups) in enumerate(names.items()):
            rows = final[(final["scope"] == scope) & (final["metric"] == rate)].set_index("group").loc[groups]
            plot_rates(
                axes, rows, np.arange(len(groups)) + index * len(names["group"]), style_of(index) | {"color": colour}
            )
        axes.set_xlabel(RATE_LABELS[rate].replace(" (", "\n("))
    panels[0].set_yticks(range(len(labels)), labels)
    panels[0].set_ylim(len(labels) - 0.5, -0.5)
    return figure
