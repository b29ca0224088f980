"""What a repair says of itself: on its page, on its card and in the terminal."""

import math
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.auditing.comparison import Comparison
from pipeline.auditing.comparison_page import before_and_after, change_findings, changed_decisions, regressions
from pipeline.auditing.findings import cautions, description, scores_from
from pipeline.auditing.forecast import forecast
from pipeline.auditing.repairing import Outcome, harms
from pipeline.auditing.repeats import FOLDS
from pipeline.metrics.offsets import Offsets
from pipeline.metrics.rates import RATES
from pipeline.models.offsets import KnownGroups, OffsetModel
from pipeline.report.document import (
    AGAINST_WHOM,
    COST,
    IS_THERE,
    WHAT_TO_DO,
    Block,
    Bullets,
    Code,
    Decision,
    Document,
    Notice,
    Part,
    Table,
    Tone,
)
from pipeline.report.performance import Change, threshold_figure, with_interval
from pipeline.report.tables import NAMES, SHARES, TOTALS

UNCHANGED, PRICE = "Nothing was changed", "The price of --goal parity"
TREATMENT, READS = "This repair treats groups differently", "This repair reads the text"
EXPECT, APPENDED, LATER = "What to expect on new comments", "With a group's name appended", "On the later file"
SHIFTS_CAPTION = (
    "A comment gets the shift of all comments, and that of each group it is in. “Flagged from” is the old "
    "score at which a comment in that group alone, or in none, is now flagged."
)
LIMITS = (
    f"Each comment was scored by a fit on the other {FOLDS - 1} of {FOLDS} folds, and the saved repair was fitted on "
    "all.",
    "It suits this model, these thresholds and comments like these. Repair again when any of them changes, and use "
    "comments that the model was not trained on.",
    "A rise that is not clear on these rows may still be real, most of all in a small group.",
    "It takes the labels as right, and no error rate shows whether they are fair.",
)


def shifts_table(offsets: Offsets, threshold: float) -> pd.DataFrame:
    rows = [("all comments", offsets.everyone, 0.0)]
    rows += [(name, shift, shift) for name, shift in offsets.groups.items()]
    return pd.DataFrame(
        {
            "group": name,
            "shift": shift,
            **({"odds_factor": math.exp(shift)} if offsets.probabilities else {}),
            "flagged_from": _flagged_from(offsets, extra, threshold),
        }
        for name, shift, extra in rows
    )


def _flagged_from(offsets: Offsets, shift: float, threshold: float) -> float:
    shift += offsets.everyone
    return threshold / (threshold + (1 - threshold) * math.exp(shift)) if offsets.probabilities else threshold - shift


@dataclass(frozen=True)
class Later:
    """The saved repair, measured on the file of --check."""

    file: str
    rows: int
    seen: int
    """So many more rows were left out, because the repair was fitted on their texts."""
    comparisons: Mapping[float, Comparison]


@dataclass(frozen=True)
class Report:
    outcome: Outcome
    model: OffsetModel
    sql: str | None
    facts: Mapping[str, Any]
    """What the summary opens with."""
    curves: pd.DataFrame
    """The table of `rates_by_threshold` for the repaired scores."""
    parity: Outcome | None
    """What --goal parity would give, where the goal no-harm changed nothing."""
    later: Later | None

    @cached_property
    def expected(self) -> pd.DataFrame:
        """The content of expected.csv."""
        tables = {threshold: forecast(comparison) for threshold, comparison in self.outcome.comparisons.items()}
        return pd.concat(tables, names=["threshold"]).reset_index("threshold").reset_index(drop=True)

    @cached_property
    def findings(self) -> dict[str, list[str]]:
        """Sentences under their headings."""
        outcome, later = self.outcome, {LATER: self._on_later_file(self.later)} if self.later else {}
        if outcome.refusal:
            price = {PRICE: _price(self.parity)} if self.parity else {}
            return {UNCHANGED: [outcome.refusal, "The saved model gives each score back as it is."], **price, **later}
        findings = {READS: self._reading()} if self.model.corrector else {TREATMENT: _treatment(outcome, self.model)}
        findings |= {EXPECT: self._expectation(), **change_findings(outcome.comparison)}
        for threshold, comparison in list(outcome.comparisons.items())[1:]:
            findings[_at(threshold)] = _in_short(comparison)
        return findings | {APPENDED: [*_flags_lost(outcome), self._how_names_were_tried]} | later

    def card(self) -> Document:
        has_model = self.model.given and self.model.given.source
        use = Code(_command("THIS_FOLDER", "FILE", None if has_model else "COLUMN"), "sh")
        blocks: list[Block] = [
            description(self.facts),
            *map(Notice, self.facts["notes"]),
            use,
            *_bullets(self.findings),
        ]
        if not self.outcome.refusal:
            blocks += [self.outcome.comparison.change().table(), *self._details()]
        return Document("A repair of a toxicity classifier's scores", blocks)

    def page(self) -> Document:
        facts, comparison = self.facts, self.outcome.comparison
        note = "" if self.outcome.refusal else "These are the repaired scores, which were fitted for your thresholds."
        toxic_share = comparison.change().after.overall("toxic_share").value
        slider = threshold_figure(self.curves, facts["threshold"], toxic_share, note)
        parts = [Part("Other thresholds", [slider])]
        if self.later:
            tables = [compared.change().table(_at(at)) for at, compared in self.later.comparisons.items()]
            parts.insert(0, Part(LATER, [Bullets("", self.findings[LATER]), *tables]))
        if self.outcome.refusal:
            parts.insert(0, Part("Group rates", [comparison.change().before.figure()]))
        else:
            others = list(self.outcome.comparisons.items())[1:]
            parts = [
                Part(EXPECT, [Bullets("", self.findings[EXPECT]), self._expected_table()]),
                before_and_after(comparison, change_findings(comparison)),
                *(Part(_at(threshold), compared.change().blocks()) for threshold, compared in others),
                *parts,
                Part(APPENDED, [Bullets("", self.findings[APPENDED]), self._names_table()]),
                Part("The repair", [_bullets(self.findings)[0], *self._details()]),
                changed_decisions(comparison.changed),
            ]
        blocks: list[Block] = [self.decision(), *map(Notice, cautions(facts)), description(facts), *parts]
        files = ["predictions.csv", "expected.csv", "comparison.csv", "changed.csv", "repair.json"]
        return Document(f"Repair of {scores_from(facts)} on {facts['file']}", blocks, files=files)

    def _reading(self) -> list[str]:
        return [
            "It corrects each given score by what a small head on a frozen encoder reads in the comment, to its end. "
            "It needs the score and the text, and no column of groups.",
            "The head learnt from your labels and from the built-in teaching sentences. Your thresholds stay.",
            "A comment with no text keeps its given score.",
        ]

    def _expectation(self) -> list[str]:
        table = self.expected[self.expected["threshold"] == self.facts["threshold"]]
        overall = table[table["scope"] == "overall"].set_index("metric")
        figures = [
            f"{NAMES[name]} {_cell(name, overall.loc[name])}" for name in ("auc", *RATES) if name in overall.index
        ]
        sentences = [f"On {self.facts['comments']:,} new comments like these, expect {', '.join(figures)}."]
        if "eq1" in overall.index:
            total = overall.loc["eq1"]
            sentences.append(
                f"Expect a bias total of {_cell('eq1', total)}. A perfectly fair model would score about "
                f"{total['floor'] * 100:.0f} on as many rows, and the given scores have {total['before'] * 100:.0f}."
            )
        return sentences

    def _expected_table(self) -> Table:
        rows: list[Any] = [
            [f"{row['threshold']:g}", row["group"], NAMES[row["metric"]]]
            + [_cell(row["metric"], row, column) for column in ("before", "expected", "change")]
            for row in self.expected.to_dict("records")
        ]
        caption = (
            "Brackets hold what as many new comments will show 95 times in 100. They are wider than those below, "
            "since the new comments have their own luck."
        )
        header = ["threshold", "group", "measure", "before", "expected", "change"]
        if len(self.outcome.comparisons) == 1:
            header, rows = header[1:], [row[1:] for row in rows]
        return Table("Each figure on new comments", caption, header, rows, folded=True, file="expected.csv")

    @property
    def _how_names_were_tried(self) -> str:
        if not self.model.corrector:
            return "Each comment kept its given score, and was counted as in the group."
        if self.facts["model"]:
            return "Your model scored each comment again with the name."
        return "Your model is not at hand, so each comment kept its given score. --model would score it again."

    def _names_table(self) -> Table:
        caption = "Toxic comments that are flagged as they stand, and how many of them lose the flag with the name."
        names = {"flagged_given": "flagged before", "lost_given": "lost before"}
        names |= {"flagged_repaired": "flagged after", "lost_repaired": "lost after"}
        table = self.outcome.flags_lost.astype({"threshold": str})
        shown = table if len(self.outcome.comparisons) > 1 else table.drop(columns="threshold")
        return Table.of(shown, "Flags lost", caption, names)

    def _on_later_file(self, later: Later) -> list[str]:
        seen = f" The repair was fitted on the texts of {later.seen:,} more, which are left out." if later.seen else ""
        sentences = [f"{later.file} has {later.rows:,} usable new comments.{seen}"]
        for threshold, comparison in later.comparisons.items():
            sentences.append(f"{_at(threshold)}: {' '.join(_in_short(comparison))}")
        return sentences

    def _details(self) -> list[Block]:
        if self.sql is None:
            return [Bullets("Limits", LIMITS)]
        shifts = Table.of(shifts_table(self.model.offsets, self.model.threshold), "The shifts", SHIFTS_CAPTION)
        limits = Bullets("Limits", [*LIMITS, "Check that your policy and law allow rules by group."])
        return [shifts, Code(self.sql, "sql", "The repair in SQL"), limits]

    def decision(self) -> Decision:
        outcome, change = self.outcome, self.outcome.comparison.change()
        before = change.before
        answers = {IS_THERE: before.bias_total("Your model's"), AGAINST_WHOM: before.worst_gaps("Your model")}
        if outcome.refusal:
            advice = (
                "Keep your scores: the saved model gives each back as it is. If a group is treated worse, label more "
                "of its comments and repair again, or train a new model with evenhand train."
            )
            answers[WHAT_TO_DO] = [outcome.refusal, advice, *self.findings.get(PRICE, ())]
            answers[COST] = ["Nothing.", *before.in_a_thousand()]
            return Decision(f"{UNCHANGED}: no repair clearly helps on these comments.", "unsure", answers)
        losses = regressions(outcome.comparison, 2)
        if self.model.corrector:
            old, new = (side.overall("auc").value for side in (before, change.after))
            effect = f"takes the AUC from {old:.3f} to {new:.3f}, and no group has clearly more errors"
            advice = (
                "Apply the repair. It was kept because, on rows that it was not fitted on, it clearly helps and no "
                "group's false alarms or misses are clearly higher."
            )
            if change.after.total_is_solid and change.after.overall("eq1").diff > 0:
                advice += f" It does not narrow the gaps: the bias total went {change.moved('eq1')}."
        else:
            effect = _effect_on_gaps(change)
            advice = (
                "Apply the repair, if your policy allows it to shift scores by group. It was kept because it clearly "
                "lowers the bias total on rows that it was not fitted on, and costs at most "
                f"{outcome.comparison.summary['max_auc_loss']:g} AUC."
            )
        headline = change.headline(f"The repair {effect}")
        tone: Tone = "unsure" if losses or change.harmed() else "good"
        if self.model.corrector and self.later and (harmed := harms(self.later.comparisons)):
            headline, tone, losses = f"The repair does harm on {self.later.file}.", "bad", []
            advice = " ".join(["It passed on the first file, but do not apply it. Repair on newer comments.", *harmed])
        notes = ["But note this first.", *losses] if losses else []
        answers |= {WHAT_TO_DO: [advice, *change.gains(), *notes], **change.answers()}
        command = _command("THIS_FOLDER/model", "NEW_COMMENTS.csv", self.facts["score"])
        return Decision(headline, tone, answers, {} if tone == "bad" else {WHAT_TO_DO: command})


def terminal_text(summary: Mapping[str, Any], sql: str | None, out: Path) -> str:
    query = Code(sql, "sql") if sql and summary["repaired"] else ""
    paths = Bullets("", [f"Model: {out / 'model'}", f"Report: {out / 'report.html'}"])
    return Document(
        "", [summary["headline"], description(summary), *_bullets(summary["findings"]), query, paths]
    ).text()


def _treatment(outcome: Outcome, model: OffsetModel) -> list[str]:
    offsets = model.offsets
    by_words = isinstance(model.groups, KnownGroups) and model.groups.terms
    cause = "differ in one word" if by_words else "differ only in the group that they mention"
    unit = "log-odds" if offsets.probabilities else "scores"
    ordered = sorted(offsets.groups.items(), key=lambda item: -abs(item[1]))
    sizes = ", ".join(f"{group} {shift:+.3g}" for group, shift in ordered)
    largest, shift = ordered[0]
    inside, outside = (_flagged_from(offsets, extra, model.threshold) for extra in (shift, 0))
    sentences = [
        f"It shifts scores by group, so two comments that {cause} can get different decisions.",
        f"It adds to the {unit}: {sizes}; and for all comments {offsets.everyone:+.3g}, which keeps the recall "
        f"at your threshold of {model.threshold:.4g}.",
        f"A comment in the group “{largest}” is now flagged from an old score of {inside:.3g}, and one in no group "
        f"from {outside:.3g}.",
    ]
    if offsets.strength < 1:
        sentences.append(
            f"The shifts were cut to {offsets.strength:.0%} of their fitted size, to cost at most "
            f"{outcome.comparison.summary['max_auc_loss']:g} AUC (--max-auc-loss)."
        )
    return sentences


def _effect_on_gaps(change: Change) -> str:
    if not change.after.total_is_solid:
        return "narrows the gaps between groups"
    old, new = (side.overall("eq1").value * 100 for side in (change.before, change.after))
    return f"cuts the bias total from {old:.0f} to {new:.0f} points"


def _price(parity: Outcome) -> list[str]:
    if parity.refusal:
        return [f"--goal parity would change nothing either. {parity.refusal}"]
    change = parity.comparison.change()
    start = f"--goal parity shifts each group's scores, which {_effect_on_gaps(change)}"
    return [change.headline(start), *change.losses(), *_flags_lost(parity)]


def _flags_lost(outcome: Outcome) -> list[str]:
    """For each threshold, the group whose name unflags the most."""
    sentences = []
    for threshold, table in outcome.flags_lost.groupby("threshold", sort=False):
        old, new = (table[f"lost_{side}"] / table[f"flagged_{side}"].clip(lower=1) for side in ("given", "repaired"))
        row = table.loc[worst := (new - old).idxmax()]
        sentences.append(
            f"At the threshold {threshold:g}, adding a name of “{row['group']}” to toxic comments loses the most "
            f"flags: {row['lost_repaired']:,} of {row['flagged_repaired']:,} ({new[worst]:.1%}), against "
            f"{old[worst]:.1%} under the given scores."
        )
    return sentences


def _in_short(comparison: Comparison) -> list[str]:
    change = comparison.change()
    moved = "; ".join(f"{NAMES[metric]} {change.moved(metric)}" for metric in ("auc", *RATES, "eq1"))
    floor = change.after.overall("eq1").floor * 100
    return [change.headline(f"{moved}, where a perfectly fair model's would be about {floor:.0f}"), *change.losses()]


def _cell(metric: str, row: Any, column: str = "expected") -> str:
    """A figure of `forecast`, with any interval, in its metric's usual unit."""
    digits, scale = (1, 100) if metric in SHARES | TOTALS else (3, 1)
    value, low, high = (row.get(f"{column}{end}", math.nan) for end in ("", "_low", "_high"))
    if column == "change":
        return with_interval(value, low, high, digits, scale)
    unit = "%" if metric in SHARES else ""
    start, *ends = (f"{number * scale:.{digits}f}{unit}" for number in (value, low, high))
    return start if math.isnan(low) else f"{start} [{', '.join(ends)}]"


def _at(threshold: float) -> str:
    return f"At the threshold {threshold:g}"


def _bullets(findings: Mapping[str, list[str]]) -> list[Bullets]:
    return [Bullets(*finding) for finding in findings.items()]


def _command(folder: str, file: str, score: str | None) -> str:
    return shlex.join(["evenhand", "predict", folder, file, *(["--score", score] if score else [])])
