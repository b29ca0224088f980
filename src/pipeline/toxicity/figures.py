"""The toxicity study's figures."""

import numpy as np
from matplotlib.figure import Figure

from pipeline.report.figures import COLOURS, MARKERS, new_figure, spillover_map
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
        group_rates_figure(results.metrics, results.featured),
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
    size = (2.5 + 2.4 * len(results.cohort.identities), 1 + 0.45 * len(results.roles.trained))
    figure, panels = new_figure(1, 2, size, sharey=True)
    for axes, total in zip(panels, TOTALS, strict=True):
        spillover_map(axes, cells[cells["metric"] == total], 1)
        axes.set_title(f"{HEADERS[total]}: gaps from {'all rows' if total == 'eq1' else 'the same identity'}")
    panels[1].set_ylabel("")
    return figure


def _style(index: int) -> dict[str, str]:
    # Blue, black and grey are kept for the reference, the recommended model and the floor.
    return {"color": COLOURS[index % 5 + 1 if index else 0], "marker": MARKERS[index % len(MARKERS)]}


def _curves(results: Results) -> Figure:
    figure, panels = new_figure(1, 2, (10, 4.8))
    for axes, (total, label) in zip(panels, TOTALS.items(), strict=True):
        for index, name in enumerate(results.variants):
            style = _style(index) | ({"color": "black"} if name == results.recommended else {})
            curve = results.curves[results.curves["variant"] == name]
            is_main = name in results.featured
            line = {"lw": 2.2} if is_main else {"lw": 0.8, "alpha": 0.45}
            axes.plot(curve["recall"], curve[total] * POINTS, color=style["color"], **line)
            axes.plot(
                results.get(name, "recall").value, results.get(name, total).value, ls="", label=name, zorder=3, **style
            )
        axes.axhline(
            results.get(results.reference, total).floor, color="grey", ls=":", label="noise floor at the chosen recall"
        )
        axes.set(xlabel="recall", ylabel=label, xlim=(0, 1), ylim=(0, None))
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    return figure


def _frontier(results: Results) -> Figure:
    figure, axes = new_figure(size=(9, 4))
    swept = [name for name, *_ in sorted(results.roles.frontier, key=lambda point: point[1])]
    axes.plot(*([results.get(name, metric).value for name in swept] for metric in ("eq1", "f1")), color="black", lw=1)
    for index, name in enumerate(results.variants):
        if name != THRESHOLD_ONLY:
            bias, f1 = results.get(name, "eq1"), results.get(name, "f1")
            style = _style(index) | ({"color": "black"} if name in (*swept, results.recommended) else {})
            axes.hlines(f1.value, bias.low, bias.high, color=style["color"], alpha=0.35, lw=1)
            axes.vlines(bias.value, f1.low, f1.high, color=style["color"], alpha=0.35, lw=1)
            axes.plot(bias.value, f1.value, ls="", label=name, **style)
    axes.axvline(results.get(results.reference, "eq1").floor, color="grey", ls=":", label="noise floor")
    axes.set(xlabel=TOTALS["eq1"], ylabel="F1 of the toxic class", xlim=(0, None))
    figure.legend(loc="outside right center")
    return figure


def _identities(results: Results) -> Figure:
    identities = list(results.cohort.identities)
    names = [results.reference, *(results.roles.individual or results.featured[1:])]
    figure, axes = new_figure(size=(8, 3.4))
    width = 0.8 / len(names)
    for index, name in enumerate(names):
        totals = [results.get(name, "eq1", "identity", identity) for identity in identities]
        x = np.arange(len(identities)) + (index - (len(names) - 1) / 2) * width
        axes.bar(
            x,
            [row.value for row in totals],
            width * 0.92,
            label=name,
            hatch=("", "//", "..", "xx")[index % 4],
            edgecolor="white",
        )
        axes.vlines(x, [row.low for row in totals], [row.high for row in totals], color="black", lw=1)
    axes.set_xticks(range(len(identities)), identities)
    axes.set(xlabel="bias measured", ylabel="Eq. 1 (points)")
    figure.legend(loc="outside right center")
    return figure


def _trained_in_epochs(results: Results) -> str:
    return results.final if results.final in set(results.history["variant"]) else results.reference


def _training(results: Results) -> Figure:
    history = results.history[results.history["variant"] == _trained_in_epochs(results)]
    figure, panels = new_figure(2, 1, (8, 4.2), sharex=True)
    for axes, metric, scale, colour in zip(panels, ("eq6", "f1"), (POINTS, 1), COLOURS, strict=False):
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
    figure, panels = new_figure(1, 3, (10, 1.2 + 0.22 * len(labels)), sharey=True)
    for axes, rate in zip(panels, ("toxic_share", "fpr", "fnr"), strict=True):
        for style, (scope, groups) in enumerate(names.items()):
            rows = final[(final["scope"] == scope) & (final["metric"] == rate)].set_index("group").loc[groups]
            plot_rates(axes, rows, np.arange(len(groups)) + style * len(names["group"]), style)
        axes.set_xlabel(RATE_LABELS[rate])
    panels[0].set_yticks(range(len(labels)), labels)
    panels[0].set_ylim(len(labels) - 0.5, -0.5)
    return figure
