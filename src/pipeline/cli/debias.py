from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Context, Option

from pipeline.cli.options import Member
from pipeline.settings.vector_methods import HARD, MethodName


def debias(
    context: Context,
    vectors: Annotated[
        str, Argument(help="word2vec, GloVe or fastText vectors; or a sentence-transformers folder or OWNER/NAME.")
    ],
    out: Annotated[
        Path, Argument(help="word2vec binary format, or text if it ends in .txt or .vec. For a model, a new folder.")
    ],
    identities: Annotated[
        str, Option(help="Built-in lexicons or YAML files, comma-separated.")
    ] = "gender,race,religion",
    method: Annotated[MethodName, Option(help="docs/embeddings.md compares them.")] = HARD,
    sequential: Annotated[
        bool, Option("--sequential", help="Remove the identities one after another, and not jointly.")
    ] = False,
    directions: Annotated[
        int | None, Option(min=1, help="How many to remove for each identity. Default: 2, and 8 for inlp.")
    ] = None,
    neutralize: Annotated[
        Literal["vocabulary", "lexicon"], Option(help="All neutral words, or only the attributes.")
    ] = "vocabulary",
    normalize: Annotated[Literal["first", "late"], Option(help="Make unit vectors before or after the fit.")] = "first",
    sentences: Annotated[
        Path | None, Option(help="For a model: your own texts, as lines of a .txt file or a table. Default: templates.")
    ] = None,
    prefix: Annotated[str, Option(help="For a model: what goes before each text, such as 'query: ' for e5.")] = "",
    save_transform: Annotated[Path | None, Option(metavar="DIR", help="Keep what was fitted in this folder.")] = None,
    transform: Annotated[
        Path | None, Option(metavar="DIR", help="Apply a saved transform, also to a .npy or Parquet file.")
    ] = None,
    check_space: Annotated[bool, Option(help="Refuse to apply a transform to the vectors of another model.")] = True,
    member: Member = None,
    encoding: Annotated[str | None, Option(help="The encoding of the words. Default: UTF-8.")] = None,
) -> None:
    """Debias word vectors or a sentence encoder for several identities."""
    from pipeline.commands.debias import debias as run_debias
    from pipeline.report.document import Document, Table

    options: dict[str, Any] = context.params | {"identities": [name.strip() for name in identities.split(",")]}
    table = run_debias(**options)
    probes = "Bias remains wherever a probe beats chance, which is 0.5 for two groups and 0.33 for three."
    advice = f"Wrote {out}. Retrain any model, and rebuild any index, that was built on the old vectors."
    print(Document("", [Table.of(table), "" if transform else probes, advice]).text())
