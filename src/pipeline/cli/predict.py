from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pipeline.cli.options import model_options, table_options, with_options


@with_options(table_options, model_options)
def predict(
    model: Annotated[str, Argument(help="A saved model's folder, or a transformers classifier.")],
    file: Annotated[Path, Argument(help="A table with a text column; - for standard input.")] = Path("-"),
    out: Annotated[Path | None, Option(help="A CSV file. Default: standard output.")] = None,
    lines: Annotated[bool, Option("--lines", help="The input is plain text with one comment a line.")] = False,
    **options: Any,
) -> None:
    """Stream row, score and flagged for each comment. Needs no labels."""
    from pipeline.commands.predict import load, write_decisions
    from pipeline.data.comments import stream_lines, stream_texts
    from pipeline.files import refuse_overwrite
    from pipeline.settings.comments import Layout

    if out:
        refuse_overwrite(out, file)
    layout = Layout(**{name: options.pop(name) for name in Layout.model_fields if name in options})
    texts = (stream_lines if lines else stream_texts)(file, layout)
    first = list(islice(texts, 1))  # An unreadable file should fail before a model is loaded.
    write_decisions(load(model, **options).chunks(chain(first, texts)), out)
