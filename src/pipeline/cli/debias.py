from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from pipeline.cli.options import Member


def debias(
    vectors: Annotated[Path, Argument(help="word2vec, GloVe or fastText vectors.")],
    out: Annotated[Path, Argument(help="word2vec binary format; or text, if it ends in .txt or .vec.")],
    identities: Annotated[
        str, Option(help="Built-in lexicons or YAML files, comma-separated.")
    ] = "gender,race,religion",
    neutralize: Annotated[
        Literal["vocabulary", "lexicon"], Option(help="All neutral words, or only the attributes.")
    ] = "vocabulary",
    normalize: Annotated[Literal["first", "late"], Option(help="Make unit vectors before or after the fit.")] = "first",
    member: Member = None,
    encoding: Annotated[str | None, Option(help="The encoding of the words. Default: UTF-8.")] = None,
) -> None:
    """Debias word vectors for several identities jointly."""
    from pipeline.commands.debias import debias as run_debias
    from pipeline.report.tables import displayed

    names = [name.strip() for name in identities.split(",")]
    table = run_debias(
        vectors, out, identities=names, neutralize=neutralize, normalize=normalize, member=member, encoding=encoding
    )
    print(displayed(table).to_string(index=False))
    print(f"\nWrote {out}. Retrain any model that was built on the old vectors.")
