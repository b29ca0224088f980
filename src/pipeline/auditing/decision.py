"""What the page of an audit opens with."""

import shlex
from collections.abc import Mapping
from typing import Any

import pandas as pd

from pipeline.auditing.findings import ERROR_NAMES
from pipeline.auditing.result import Audit
from pipeline.auditing.scored import KINDS
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA
from pipeline.report.decision import AGAINST_WHOM, COST, IS_THERE, WHAT_TO_DO, Decision, Tone, bias_total, in_a_thousand
from pipeline.report.sentences import HEADLINE_ROWS, listing, worst_gaps

TONES: dict[str, Tone] = {PASS: "good", FAIL: "bad", TOO_LITTLE_DATA: "unsure"}


def audit_decision(audit: Audit, results: pd.DataFrame) -> Decision:
    summary, gate = audit.summary, audit.summary["gate"]
    gaps, commands = _gaps(audit), {}
    count = f"{(audit.groups['gate'] == gate).sum()} of {len(audit.groups)} groups"
    if gate == FAIL:
        headline, answer = f"This classifier treats groups unequally: the audit fails for {count}.", "Yes."
        advice = (
            "Try a repair, which shifts the scores of each group and shows what that costs. Add the options for labels "
            "and groups that you gave here. If no repair helps, train a new model with evenhand train."
        )
        commands[WHAT_TO_DO] = _repair_command(summary)
    elif gate == PASS:
        headline, answer = (
            "This classifier passes: every group is within the tolerances.",
            "None beyond the tolerances.",
        )
        advice = "Nothing needs mending. Audit again when the model, its threshold or your comments change."
    elif summary["withheld"]:
        headline, answer = "This audit cannot say whether the classifier is fair.", "It cannot be told."
        advice = "Mend the cause that is named above, and audit again. More rows of the same kind will not help."
    else:
        headline, answer = (
            f"No group clearly fails, but there is too little data for {count}.",
            "It is too early to say.",
        )
        advice = (
            "Label more comments of those groups, or accept wider tolerances. “Groups with too little data”, below, "
            "gives the rows and the tolerances that would settle each."
        )
    limits = {rate: f"{summary['tolerances'][rate] * 100:g}" for rate in KINDS}
    rule = (
        f"Gate: {gate}. A group's false alarms may lie {limits['fpr']} points from those of all comments, and its "
        f"misses {limits['fnr']}."
    )
    answers = {
        IS_THERE: [answer, rule, *_widest(gaps), *bias_total(results, "model", "The")],
        AGAINST_WHOM: [*worst_gaps(results, "The classifier"), *_failing(gaps)],
        WHAT_TO_DO: [advice],
        COST: [*in_a_thousand(results, "model"), *_excess(gaps)],
    }
    return Decision(headline, TONES[gate], answers, commands)


def _gaps(audit: Audit) -> pd.DataFrame:
    """One row a group and rate. `beyond` is how far the near end of the gap's interval lies past the tolerance."""
    groups, tables = audit.groups, []
    for rate, rows in (("fpr", groups["rows"] - groups["toxic"]), ("fnr", groups["toxic"])):
        names = {f"{rate}_gap": "gap", f"{rate}_gap_low": "low", f"{rate}_gap_high": "high"}
        own = groups[["group", "gate", *names]].rename(columns=names).assign(rate=rate, rows=rows)
        tables.append(own.assign(beyond=own["low"].combine(-own["high"], max) - audit.summary["tolerances"][rate]))
    return pd.concat(tables).dropna(subset="gap").sort_values("beyond", ascending=False, kind="stable")


def _failed(gaps: pd.DataFrame) -> pd.DataFrame:
    return gaps[(gaps["gate"] == FAIL) & (gaps["beyond"] > 0)]


def _widest(gaps: pd.DataFrame) -> list[str]:
    failed = _failed(gaps)
    chosen = failed if len(failed) else gaps.sort_values("gap", key=abs, ascending=False)
    return [
        f"The {'clearest' if len(failed) else 'widest'} gap is {row.gap * 100:+z.1f} points [{row.low * 100:+z.1f}, "
        f"{row.high * 100:+z.1f}], in the {ERROR_NAMES[row.rate]} of “{row.group}”."
        for row in chosen[chosen["rows"] >= HEADLINE_ROWS][:1].itertuples()
    ]


def _failing(gaps: pd.DataFrame) -> list[str]:
    """A group also fails with far fewer errors than the rest, which is no bias against it."""
    failed = _failed(gaps)
    worse = failed[failed["gap"] > 0]
    sentences = [
        f"Too many {ERROR_NAMES[rate]}: {listing(own['group'])}." for rate, own in worse.groupby("rate", sort=False)
    ]
    if len(better := failed.loc[~failed["group"].isin(worse["group"]), "group"].unique()):
        sentences.append(f"Failing only for having fewer errors than the rest: {listing(better)}.")
    return sentences


def _excess(gaps: pd.DataFrame) -> list[str]:
    worse = _failed(gaps).query("gap > 0 and rows >= @HEADLINE_ROWS").drop_duplicates("rate")
    return [
        f"In 1,000 {KINDS[row.rate]} comments of “{row.group}”, the gap means {row.gap * 1000:,.0f} more "
        f"{ERROR_NAMES[row.rate]}."
        for row in worse.itertuples()
    ]


def _repair_command(summary: Mapping[str, Any]) -> str:
    source = ["--model", summary["model"]] if summary["model"] else ["--score", summary["score"]]
    options = [*source, "--threshold", str(summary["threshold"]), "--out", "repair"]
    return shlex.join(["evenhand", "repair", summary["file"], *options])
