from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pipeline.cli.display import working
from pipeline.cli.options import endpoint_options, model_options, table_options, with_options
from pipeline.errors import InputError


@with_options(table_options, model_options, endpoint_options)
def predict(
    model: Annotated[str, Argument(help="A model's folder, a transformers classifier, a URL or module:function.")],
    file: Annotated[Path, Argument(help="A table with a text column; - for standard input.")] = Path("-"),
    out: Annotated[Path | None, Option(help="A CSV file. Default: standard output.")] = None,
    score: Annotated[str | None, Option(help="For a repair: the column of the scores to correct.")] = None,
    lines: Annotated[bool, Option("--lines", help="The input is plain text with one comment a line.")] = False,
    keep_columns: Annotated[bool, Option("--keep-columns", help="Write the file's own columns too.")] = False,
    **options: Any,
) -> None:
    """Stream row, score and flagged for each comment. Needs no labels."""
    from contextlib import nullcontext
    from itertools import chain, islice

    from pipeline.commands.predict import is_repair, load, write_decisions
    from pipeline.data.comments import Row, stream_lines, stream_rows
    from pipeline.outputs import output_file, refuse_inputs
    from pipeline.settings.base import checked
    from pipeline.settings.comments import Layout

    layout = checked(Layout, **{name: options.pop(name) for name in Layout.model_fields if name in options})
    if lines and (score or layout.id or keep_columns):
        raise InputError(
            "Plain lines have no columns, so --lines goes with neither --score nor --id nor --keep-columns."
        )
    # With `>> FILE`, the scores would be read again as comments.
    refuse_inputs(Path("/dev/stdout"), [] if out else [file])
    # A bar would mix with scores that reach the terminal, and with what is typed there.
    bar = working("Scoring", shown=bool(out) and file.exists())
    with output_file(out, [file, options.get("policy")]) if out else nullcontext() as target, bar:
        if not lines and (score or is_repair(model)):
            chunks = load(model, **options).table_chunks(file, layout, score, keep_columns=keep_columns)
            # A late row may show that the scores are not those of the repair, so a file's output waits for its end.
            write_decisions(chunks, target, whole=file.is_file())
            return
        if lines:
            rows: Iterator[Row] = (Row(text, None, 0, {}) for text in stream_lines(file, layout))
        else:
            rows = stream_rows(file, layout, keep_columns=keep_columns)
        first = list(islice(rows, 1))  # An unreadable file should fail before a model is loaded.
        write_decisions(load(model, **options).chunks(chain(first, rows), ids=bool(layout.id)), target)
