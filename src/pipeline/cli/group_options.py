"""The options that say where a table's groups come from."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from pipeline.settings.languages import LanguageCode

GROUP_ARGUMENTS = ("groups", "identities", "lexicon", "exclude", "language", "dialect_model")


def group_options(
    groups: Annotated[
        list[str] | None,
        Option(help="Group columns, comma-separated; or 'lexicon' to match words. Default: the usual columns if any."),
    ] = None,
    identities: Annotated[
        list[str] | None,
        Option(
            help="Built-in lexicons to match, comma-separated: gender, race, religion, age, orientation, "
            "gender_identity, disability, origin; or all. Also dialect, which is estimated from English text."
        ),
    ] = None,
    lexicon: Annotated[
        list[Path] | None, Option(help="A YAML file of each group's terms, to match in the text; repeatable.")
    ] = None,
    exclude: Annotated[
        list[str] | None,
        Option(metavar="PHRASE", help="A phrase in which a term does not count, such as 'straight ahead'; repeatable."),
    ] = None,
    language: Annotated[
        LanguageCode | None, Option(help="The language of every comment. Default: each comment's is detected.")
    ] = None,
    dialect_model: Annotated[
        Path | None, Option(metavar="FOLDER", help="The dialect model's two files. Default: they are downloaded.")
    ] = None,
) -> dict[str, Any]:
    return {
        "groups": ",".join(groups) if groups else None,
        "identities": ",".join(identities) if identities else None,
        "lexicon": lexicon or None,
        "exclude": exclude or None,
        "language": language,
        "dialect_model": dialect_model,
    }
