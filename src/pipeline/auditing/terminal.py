"""An audit as the terminal shows it."""

from pathlib import Path

from pipeline.auditing.findings import causes, needs, withheld
from pipeline.auditing.result import Audit
from pipeline.report.tables import displayed
from pipeline.report.views import HEADERS


def terminal_text(audit: Audit, out: Path, allow_little_data: bool) -> str:
    summary = audit.summary
    shown = audit.groups.filter(regex="^(group|rows|f[pn]r(_low|_high)?|gate)$")
    gate = f"Gate: {summary['gate']}"
    if "comparison" in summary:
        # The groups' own outcomes do not decide a comparison.
        shown, gate = shown.drop(columns="gate"), f"{gate}, against {summary['against']}"
        details = summary["comparison"]["findings"]
    else:
        details = needs(audit)
    if audit.exit_code(allow_little_data) != audit.exit_code():
        gate += ", which --allow-little-data lets through"
    blocks = [
        [displayed(shown, HEADERS).to_string(index=False)],
        causes(audit),
        details,
        [*withheld(summary), gate, f"Report: {out / 'audit.html'}"],
    ]
    return "\n\n".join("\n".join(lines) for lines in blocks if lines)
