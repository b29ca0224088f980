"""How a classifier serves each group, alone or against a reference. Audits, repairs, studies and cards all say it so.

`results` is the long table of `metrics.evaluation.evaluate`, in fractions.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist
from typing import Any

import numpy as np
import pandas as pd

from pipeline.metrics.cohort import NO_GROUP
from pipeline.report.charts import Chart, Mark, Panel, Slider
from pipeline.report.document import COST, WHO_PAYS, Block, Bullets, Figure, Table
from pipeline.report.tables import ERRORS, NAMES, SHARES, TOTALS, formatted

HEADLINE_ROWS, HEADLINE_ERRORS = 30, 10
"""A sentence about a rate needs this many rows of its label, and this many errors among them."""
MOST_SENTENCES, MOST_NAMED, MOST_GAPS, WIDE_INTERVAL = 8, 4, 3, 0.2
LABELS = {"fpr": "harmless", "fnr": "toxic"}
SCOPES = {"overall": "all comments", "group": "the group “{}”", "rest": "comments in no group"}
RATE_TITLES = {rate: f"{errors.capitalize()}, in % of {LABELS[rate]} comments" for rate, errors in ERRORS.items()}
QUALITY = ("auc", "f1", "precision", "recall", "eq1")
NOBODY_PAYS = "No group is clearly served worse."
GAINS, LOSES, TRADES = "gains", "loses", "trades"
OUTCOMES = {
    GAINS: ("gains", "gain"),
    TRADES: ("trades one error for the other", "trade one error for the other"),
    LOSES: ("loses", "lose"),
}
"""What a change does to a group, and how a sentence says so of one group and of several."""


def listing(names: Iterable[str], most: int = 6, rest: str = "{} more") -> str:
    """The names as in a sentence: a, b and c."""
    names = list(names)
    if len(names) > most:
        names = [*names[: most - 1], rest.format(len(names) - most + 1)]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def with_interval(value: float, low: float, high: float, digits: int = 3, scale: float = 1) -> str:
    """A change with its sign, and its interval if it has one."""
    value_text, low_text, high_text = (f"{number * scale:+z.{digits}f}" for number in (value, low, high))
    return value_text if pd.isna(low) else f"{value_text} [{low_text}, {high_text}]"


def group_table(
    results: pd.DataFrame, metrics: Sequence[str], scopes: Iterable[str] = ("group",), changes: Sequence[str] = ()
) -> pd.DataFrame:
    """One row a variant and group, in each set if there are several: its sizes, then each metric with X_low and X_high.

    The metrics in `changes` are followed by X_change, their paired difference from the reference.
    """
    keys = [key for key in ("set", "variant", "scope", "group") if key in results]
    chosen = results[results["scope"].isin(list(scopes))]
    table = chosen[[*keys, "rows", "toxic"]].drop_duplicates(keys)
    for metric in metrics:
        names = {"value": metric, "low": f"{metric}_low", "high": f"{metric}_high"}
        if metric in changes:
            names |= _change_columns(metric)
        figures = chosen.loc[chosen["metric"] == metric, [*keys, *names]]
        table = table.merge(figures.rename(columns=names), on=keys, how="left")
    return table.drop(columns="scope")


def _change_columns(metric: str) -> dict[str, str]:
    return {f"diff{end}": f"{metric}_change{end}" for end in ("", "_low", "_high")}


def threshold_figure(curves: pd.DataFrame, threshold: float, toxic_share: float, note: str = "") -> Figure:
    """The slider. `curves` is the table of `rates_by_threshold`, and `threshold` one of its thresholds."""
    caption = (
        "A higher one trades false alarms for misses. If a group stays away from the dashed line of all comments "
        f"wherever you put it, no threshold closes its gap. {note}"
    )
    groups = dict(list(curves.groupby("group", sort=False)))
    first, panels = next(iter(groups.values())), []
    for rate, share in zip(ERRORS, (1 - toxic_share, toxic_share), strict=True):
        overall = first[[f"overall_{rate}"]].assign(low=np.nan, high=np.nan)
        tables = [overall, *(rows[[rate, f"{rate}_low", f"{rate}_high"]] for rows in groups.values())]
        percent = np.round(100 * np.array([table.to_numpy(float) for table in tables]), 1)
        counts = (1000 * share * first[f"overall_{rate}"].fillna(0)).round().astype(int).tolist()
        values = np.where(np.isnan(percent), np.array(None), percent).tolist()
        panels.append({"title": RATE_TITLES[rate], "curves": values, "in_a_thousand": counts})
    thresholds = first["threshold"].tolist()
    rounded, rows = [float(f"{value:.6g}") for value in thresholds], [SCOPES["overall"], *groups]
    return Figure("Try another threshold", caption.strip(), Slider(rounded, thresholds.index(threshold), rows, panels))


def rates_chart(results: pd.DataFrame, variants: Mapping[str, str]) -> Chart:
    """Each group's error rates. `variants` maps those of `results` to the names that are shown."""
    named = pd.concat(results[results["variant"] == variant].assign(series=name) for variant, name in variants.items())
    panels = []
    for rate, title in RATE_TITLES.items():
        overall, groups = (
            named[(named["metric"] == rate) & (named["scope"] == scope)] for scope in ("overall", "group")
        )
        marks = [Mark(SCOPES["overall"], row.value, row.series) for row in overall.itertuples()]
        panels.append(Panel(title, groups.rename(columns={"group": "row"}), scale=100, unit="%", marks=marks))
    return Chart(panels)


@dataclass(frozen=True)
class Performance:
    """One variant of `results` by itself."""

    results: pd.DataFrame
    variant: str
    confidence: float = 0.95

    def overall(self, metric: str) -> Any:
        """The row of a metric over all comments."""
        return next(self._rows[(self._rows["scope"] == "overall") & (self._rows["metric"] == metric)].itertuples())

    @cached_property
    def _rows(self) -> pd.DataFrame:
        rows = self.results[self.results["variant"] == self.variant]
        return rows.assign(
            behind=rows["toxic"].where(rows["metric"].str.startswith("fnr"), rows["rows"] - rows["toxic"])
        )

    def _of_groups(self, *metrics: str) -> pd.DataFrame:
        """The groups' rows of these metrics. `behind` is the number of comments behind an error rate or its gap."""
        return self._rows[(self._rows["scope"] == "group") & self._rows["metric"].isin(metrics)]

    @property
    def total_is_solid(self) -> bool:
        """Whether the bias total may be a headline: at most a quarter of it comes from rates of few rows."""
        gaps = self._of_groups("fpr_gap", "fnr_gap")
        every, thin = gaps["value"].abs(), gaps.loc[gaps["behind"] < HEADLINE_ROWS, "value"].abs()
        return bool(every.count() > thin.count() and thin.sum() <= every.sum() / 4)

    def bias_total(self, whose: str) -> list[str]:
        """Nothing if much of the total rests on few rows. `whose` starts the sentence, as "The model's" does."""
        total = self.overall("eq1")
        if pd.isna(total.floor) or not self.total_is_solid:
            return []
        return [
            f"{whose} gaps between groups add up to a bias total of {total.value * 100:.0f} points. A perfectly fair "
            f"model would score about {total.floor * 100:.0f} on this many rows."
        ]

    def worst_gaps(self, subject: str) -> list[str]:
        """For each error, the groups that are most surely treated worst, if enough rows show a gap above zero."""
        sentences, passed_over = [], False
        for rate, verb in (("fpr", "wrongly flags"), ("fnr", "misses")):
            gaps, values = self._of_groups(f"{rate}_gap"), self._of_groups(rate).set_index("group")["value"]
            gaps = gaps.assign(rate=values[gaps["group"]].to_numpy())
            is_thin = gaps["behind"] < HEADLINE_ROWS
            has_few_errors = (gaps["rate"] * gaps["behind"]).round() < HEADLINE_ERRORS
            passed_over |= (is_thin | (has_few_errors & (gaps["low"] > 0))).any()
            if len(clear := gaps[(gaps["low"] > 0) & ~is_thin & ~has_few_errors]):
                worst, *others = clear.nlargest(MOST_GAPS, "low").sort_values("rate", ascending=False).itertuples()
                sentences.append(
                    f"{subject} {verb} {worst.rate:.1%} of the {worst.behind:,} {LABELS[rate]} comments in the group "
                    f"“{worst.group}”, against {self.overall(rate).value:.1%} of all {LABELS[rate]} comments."
                )
                if others:
                    following = listing(f"“{row.group}” with {row.rate:.1%}" for row in others)
                    sentences[-1] += f" Next {'comes' if len(others) == 1 else 'come'} {following}."
        among = ", among those with enough rows to say" if passed_over else ""
        return sentences or [f"{subject} has no group whose error rate is clearly above the overall rate{among}."]

    def thin_groups(self) -> list[str]:
        """Which rates are undefined, or known only loosely."""
        rates = self._of_groups(*ERRORS)
        names = rates["group"] + " " + rates["metric"].str.upper()
        undefined, loose = names[rates["value"].isna()], names[rates["high"] - rates["low"] > WIDE_INTERVAL]
        openings = {
            "No rows stand behind these rates, so they are undefined and left out of totals": undefined,
            f"Few rows stand behind these rates, whose intervals span over {WIDE_INTERVAL * 100:.0f} points": loose,
        }
        return [f"{opening}: {listing(listed)}." for opening, listed in openings.items() if len(listed)]

    def in_a_thousand(self, before: "Performance | None" = None) -> list[str]:
        """The errors in 1,000 comments with this mix of labels, and how they differ from those `before`."""
        share = self.overall("toxic_share").value
        toxic, shares = round(1000 * share), {"fpr": 1 - share, "fnr": share}
        sentences = [f"Of 1,000 comments like these, {1000 - toxic:,} are harmless and {toxic:,} toxic."]
        for rate, errors in ERRORS.items():
            new_row, old_row = self.overall(rate), (before or self).overall(rate)
            if not new_row.behind:
                continue
            new, old = (round(1000 * row.value * shares[rate]) for row in (new_row, old_row))
            if new == old:
                figures = f"{'stay at' if before else 'come to'} {new:,} ({new_row.value:.1%}"
            else:
                verb = "rise" if new > old else "fall"
                figures = f"{verb} from {old:,} to {new:,} ({old_row.value:.1%} to {new_row.value:.1%}"
            sentences.append(f"{errors.capitalize()} {figures} of the {LABELS[rate]} ones).")
        return sentences

    def figure(self) -> Figure:
        caption = f"Bars are {self.confidence * 100:g}% intervals, and dashed lines the rates of all comments."
        return Figure("Error rates of each group", caption, rates_chart(self.results, {self.variant: ""}))


@dataclass(frozen=True)
class Change:
    """A variant against the reference with which `results` was made: who gains, who pays, and what it costs."""

    results: pd.DataFrame
    variant: str
    reference: str
    confidence: float = 0.95

    @cached_property
    def before(self) -> Performance:
        return Performance(self.results, self.reference, self.confidence)

    @cached_property
    def after(self) -> Performance:
        return Performance(self.results, self.variant, self.confidence)

    def moved(self, metric: str) -> str:
        """An overall metric in its usual unit, as in "from 0.812 to 0.830 (+0.018 [+0.010, +0.026])"."""
        old, new = self.before.overall(metric), self.after.overall(metric)
        digits, scale = (1, 100) if metric in SHARES | TOTALS else (3, 1)
        start, end = (f"{row.value * scale:.{digits}f}{'%' if metric in SHARES else ''}" for row in (old, new))
        return f"from {start} to {end} ({with_interval(new.diff, new.diff_low, new.diff_high, digits, scale)})"

    def outcomes(self) -> dict[str, str]:
        """Whether each group "gains", "loses" or "trades", where that is clear. Comments in no group are a group.

        A group gains if an error rate clearly falls and neither clearly rises. If one clearly rises, the group trades
        where the other's interval shows a fall, and loses where it does not.
        """
        moves = self._moves.query("scope != 'overall'")
        gaining, paying = (moves.query(which)["group"] for which in ("clear and not rose", "clear and rose"))
        falling = set(moves.query("not rose")["group"])
        return dict.fromkeys(gaining, GAINS) | {group: TRADES if group in falling else LOSES for group in paying}

    def harmed(self) -> list[str]:
        """The groups with a clearly higher error rate: those that lose, and those that trade."""
        return [group for group, outcome in self.outcomes().items() if outcome != GAINS]

    def headline(self, start: str) -> str:
        """`start` as a sentence, and another that counts the groups that gain, trade and lose."""
        outcomes, parts = self.outcomes(), list[str]()
        rest, counts = outcomes.pop(NO_GROUP, None), Counter(outcomes.values())
        for outcome, (singular, plural) in OUTCOMES.items():
            if count := counts[outcome]:
                noun, verb = ("group", singular) if count == 1 else ("groups", plural)
                parts.append(f"{count} {verb}" if parts else f"{count} {noun} {verb}")
        sentences = [start, listing(parts), f"Comments in no group {OUTCOMES[rest][1]}" if rest else ""]
        return f"{'. '.join(filter(None, sentences))}."

    def gains(self) -> list[str]:
        """The groups whose errors clearly fall at no clear cost to them, in short."""
        return _counted(self._moves_of(GAINS).query("clear"), "fall")

    def losses(self) -> list[str]:
        """The groups whose errors rise, in short: first those that lose, then those that trade."""
        sentences, trades = _counted(self._moves_of(LOSES).query("clear"), "rise"), self._moves_of(TRADES)
        if len(rises := trades.query("rose")):
            start = f"One error is traded for the other for {listing(map(_short, rises.itertuples()))}."
            sentences.append(" ".join([start, *_counted(rises, "rise"), *_counted(trades.query("not rose"), "fall")]))
        if len(unsure := self._moves.query("rose and not clear and scope != 'overall'")):
            too = " too" if sentences else ""
            sentences.append(f"These rose{too}, but it may be chance: {_named(unsure, MOST_NAMED)}.")
        return sentences or [NOBODY_PAYS]

    def answers(self) -> dict[str, list[str]]:
        """The last two answers of a decision."""
        return {COST: self.after.in_a_thousand(self.before), WHO_PAYS: self.losses()}

    def clear_rises(self, most: int = MOST_SENTENCES) -> list[str]:
        """A sentence for each rate that clearly rose, in a group or over all comments, the largest rise first."""
        clear = self._moves.query("rose and clear")
        sentences = [self._rise(row) for row in clear[:most].itertuples()]
        return [*sentences, f"These clearly rose too: {_named(clear[most:])}."] if len(clear) > most else sentences

    def who_pays(self) -> list[str]:
        """The clear rises, and then those that may be chance."""
        sentences = self.clear_rises()
        if len(unsure := self._moves.query("rose and not clear")):
            checked = self._rates["diff_low"].count()
            sentences.append(f"These rose by no more than chance may give among {checked} rates: {_named(unsure)}.")
        return sentences or [NOBODY_PAYS]

    def rates(self) -> pd.DataFrame:
        """One row for all comments and one a group: the outcome, and each rate before and after with its change."""
        keys = ["scope", "group"]
        table = self._rates[[*keys, "rows", "toxic"]].drop_duplicates(keys)
        outcomes = table["group"].map(defaultdict(lambda: "no clear change", self.outcomes()))
        table.insert(2, "outcome", outcomes.mask(table["scope"] == "overall", ""))
        for rate in ERRORS:
            names = {"before": f"{rate}_before", "value": f"{rate}_after", **_change_columns(rate)}
            figures = self._rates.loc[self._rates["metric"] == rate, [*keys, *names]]
            table = table.merge(figures.rename(columns=names), on=keys, how="left")
        return table.drop(columns="scope")

    def table(self, title: str = "Each group's change", note: str = "", **options: Any) -> Table:
        caption = (
            "False alarms are a share of a group's harmless comments, and misses of its toxic ones. A change above "
            f"zero means more errors. Brackets hold paired {self.confidence * 100:g}% intervals. A group gains if a "
            "rate clearly falls, loses if one clearly rises, and trades if one clearly rises while the other falls. "
            f"“Clearly” allows for the number of rates, and so takes more than an interval that leaves out zero. {note}"
        )
        return Table.of(self.rates(), title, caption.strip(), **options)

    def overall_table(
        self, metrics: Sequence[str] = QUALITY, title: str = "All comments", folded: bool = False
    ) -> Table:
        """One row a metric over all comments, each in its usual unit."""
        rows = []
        for metric in metrics:
            old, new = self.before.overall(metric), self.after.overall(metric)
            figures = {"before": old.value, "after": new.value, "change": new.diff}
            figures |= {"change_low": new.diff_low, "change_high": new.diff_high}
            unit = ", %" if metric in SHARES else ", points" if metric in TOTALS else ""
            cells = formatted(pd.DataFrame([figures]), percent=figures if unit else ()).iloc[0]
            rows.append([NAMES[metric] + unit, *cells])
        return Table(title, "", ["measure", "before", "after", "change"], rows, folded)

    def figure(self, names: tuple[str, str] = ("before", "after")) -> Figure:
        chart = rates_chart(self.results, dict(zip((self.reference, self.variant), names, strict=True)))
        return Figure("Error rates before and after", self.after.figure().caption, chart)

    def blocks(self, note: str = "") -> list[Block]:
        """All of it, for a page or a card. `note` ends the table's caption."""
        sentences = [Bullets("Who gains", self.gains()), Bullets("Who pays", self.who_pays())]
        return [*sentences, self.figure(), self.table(note=note)]

    @cached_property
    def _rates(self) -> pd.DataFrame:
        keys = ["scope", "group", "metric"]
        rates = self.results[self.results["scope"].isin(list(SCOPES)) & self.results["metric"].isin(list(ERRORS))]
        before = rates.loc[rates["variant"] == self.reference, [*keys, "value"]].rename(columns={"value": "before"})
        return rates[rates["variant"] == self.variant].merge(before, on=keys)

    @cached_property
    def _moves(self) -> pd.DataFrame:
        """The rates whose intervals leave out zero, largest change first, with whether each `rose` and is `clear`."""
        moved = self._rates.query("diff_low > 0 or diff_high < 0")
        moved = moved.sort_values("diff", key=abs, ascending=False, kind="stable")
        # Among many rates some move by chance, so each margin is widened for their number.
        quantile, checked = NormalDist().inv_cdf, max(self._rates["diff_low"].count(), 1)
        widening = quantile(1 - (1 - self.confidence) / checked) / quantile((1 + self.confidence) / 2)
        rose = moved["diff_low"] > 0
        margin = (moved["diff"] - moved["diff_low"].where(rose, moved["diff_high"])).abs()
        return moved.assign(rose=rose, clear=moved["diff"].abs() > margin * widening)

    def _moves_of(self, outcome: str) -> pd.DataFrame:
        moves = self._moves.query("scope != 'overall'")
        return moves[moves["group"].map(self.outcomes()) == outcome]

    def _rise(self, row: Any) -> str:
        behind = row.toxic if row.metric == "fnr" else row.rows - row.toxic
        figures = (
            f"{ERRORS[row.metric]} rose from {row.before:.1%} to {row.value:.1%}, by {row.diff * 100:.1f} points "
            f"[{row.diff_low * 100:.1f}, {row.diff_high * 100:.1f}]. That is {row.diff * behind:,.0f} more of "
            f"{behind:,} {LABELS[row.metric]} comments."
        )
        if row.scope != "overall" and self.outcomes()[row.group] == TRADES:
            rates = self._rates[(self._rates["scope"] == row.scope) & (self._rates["group"] == row.group)]
            other = next(rates[rates["metric"] != row.metric].itertuples())
            fell, rose = ERRORS[other.metric], ERRORS[row.metric]
            start = f"The group “{row.group}” trades" if row.scope == "group" else "Comments in no group trade"
            return f"{start} {fell} for {rose}: {fell} fell from {other.before:.1%} to {other.value:.1%}, and {figures}"
        if row.scope != "group":
            return f"For {_who(row)}, {figures}"
        gap_before = row.before - self.before.overall(row.metric).value
        if abs(row.value - self.after.overall(row.metric).value) < -gap_before:
            return f"A gap narrowed because {_who(row)} is now served worse: its {figures}"
        return f"The group “{row.group}” is now served worse: its {figures}"


def _who(row: Any) -> str:
    return SCOPES[row.scope].format(row.group)


def _short(row: Any) -> str:
    return f"“{row.group}”" if row.scope == "group" else _who(row)


def _named(rates: pd.DataFrame, most: int = 8) -> str:
    return listing((f"{ERRORS[row.metric]} for {_who(row)}" for row in rates.itertuples()), most)


def _counted(rates: pd.DataFrame, verb: str) -> list[str]:
    sentences = []
    for rate, rows in rates.groupby("metric", sort=False):
        counts = (
            f"for {_short(row)} from {row.before * 1000:,.0f} to {row.value * 1000:,.0f}" for row in rows.itertuples()
        )
        named = listing(counts, MOST_NAMED + 1, "for {} more groups")
        sentences.append(f"In 1,000 of a group's {LABELS[rate]} comments, {ERRORS[rate]} {verb} {named}.")
    return sentences
