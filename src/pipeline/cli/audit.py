from pathlib import Path
from typing import Annotated, Any

from typer import Exit, Option

from pipeline.cli.options import group_options, label_options, model_options, table_options, with_options

GATE_CODES = {"pass": 0, "fail": 1, "too little data": 3}


@with_options(table_options, label_options, group_options, model_options)
def audit(
    file: Path,
    out: Annotated[Path, Option(help="Folder for groups.csv, summary.json and audit.html.")],
    score: Annotated[str | None, Option(help="The score column. Default: score.")] = None,
    threshold: Annotated[
        float | None, Option(help="Flag from this score up. Default: the model's own, or 0.5.")
    ] = None,
    model: Annotated[
        str | None, Option(help="Score the text first: our model's folder, or a transformers classifier.")
    ] = None,
    gate: Annotated[
        bool, Option("--gate", help="Exit with 1 if a group fails, else 3 if one has too little data.")
    ] = False,
    fpr_tolerance: Annotated[float, Option(help="Largest allowed gap from the overall FPR.")] = 0.03,
    fnr_tolerance: Annotated[float, Option(help="Largest allowed gap from the overall FNR.")] = 0.02,
    **options: Any,
) -> None:
    """Audit any classifier, from a table of labels and scores."""
    from pipeline.commands.audit import audit as run_audit
    from pipeline.report.tables import displayed
    from pipeline.report.views import HEADERS

    options |= {"fpr_tolerance": fpr_tolerance, "fnr_tolerance": fnr_tolerance}
    result = run_audit(file, out, score=score, threshold=threshold, model=model, **options)
    shown = result.groups.filter(regex="^(group|rows|f[pn]r(_low|_high)?|gate)$")
    print(displayed(shown, HEADERS).to_string(index=False))
    print(f"\nGate: {result.summary['gate']}\nReport: {out / 'audit.html'}")
    raise Exit(GATE_CODES[result.summary["gate"]] if gate else 0)
