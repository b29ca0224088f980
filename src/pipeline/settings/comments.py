"""Where labelled comments are, and how to read them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self, TypedDict

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from pipeline.settings.base import FolderName, Settings, Sha256
from pipeline.settings.languages import DEFAULT_LANGUAGE, LanguageCode


def _keys_as_text(mapping: Any) -> Any:
    # YAML turns the keys 2 and yes into a number and a truth value.
    return {str(key): value for key, value in mapping.items()} if isinstance(mapping, Mapping) else mapping or {}


def _as_list(names: Any) -> Any:
    return [name.strip() for name in names.split(",")] if isinstance(names, str) else names or ()


class Layout(Settings):
    """How to read a table of comments."""

    text: str | None = None
    """The text column. By default the one named comment_text, text, comment or alike."""
    label: str | tuple[str, ...] | None = None
    """The label column; or several, of which any makes a comment toxic. By default the one named target, toxicity,
    toxic, label or alike."""
    labels: Annotated[dict[str, bool | Literal["drop"]], BeforeValidator(_keys_as_text)] = Field(default_factory=dict)
    """Label names, such as {hateful: 1, non-hateful: 0, unsure: drop}, where "*" stands for all others. 0/1,
    fractions, true/false and yes/no need none."""
    label_from: float | None = None
    """For labels on a scale: a comment is toxic from this number up."""
    label_lists: Literal["any", "majority"] | None = None
    """A cell that lists labels is toxic if any of them is, or if most are. By default numbers and repeated names are
    raters' votes, and a list that could be either is an error."""
    score_map: Annotated[dict[str, float | Literal["drop"]], BeforeValidator(_keys_as_text)] = Field(
        default_factory=dict
    )
    """Scores given as names, and marks of failure, such as {unsafe: 1, safe: 0, -1: drop}."""
    separator: str | None = None
    """What stands between several labels or groups in a cell. By default a comma, semicolon, bar, # or line break."""
    categories: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ()
    """Columns whose cells name a comment's group, or list several."""
    id: str | None = None
    """A column of your own identifiers, which every per-row output then carries."""
    encoding: str | None = None
    """The file's encoding. By default whichever of UTF-8, UTF-16, Windows-1251 and -1252 fits."""
    member: str | None = None
    """The file to read in a zip archive, the sheet of a workbook, or a pattern for the files of a folder."""
    header: bool = True
    """False for a table without a header. Its columns are then called 1, 2, 3 and so on."""
    quoted: bool | None = None
    """False for delimited text in which a quotation mark is an ordinary character. By default marks quote cells,
    and a quoted cell that looks like several rows is an error; true accepts it."""
    unannotated: Literal["drop", "absent"] = "drop"
    """An empty group cell means "not annotated" and drops the row, or (absent) "not in this group"."""


class LayoutOptions(TypedDict, total=False):
    """`Layout` as the keyword arguments of the Python API."""

    text: str | None
    label: str | Sequence[str] | None
    labels: Mapping[Any, int | str]
    label_from: float | None
    label_lists: Literal["any", "majority"] | None
    score_map: Mapping[Any, float | str]
    separator: str | None
    categories: str | Sequence[str]
    id: str | None
    encoding: str | None
    member: str | None
    header: bool
    quoted: bool | None
    unannotated: Literal["drop", "absent"]


class CommentFile(Layout):
    path: str | None = None
    """CSV, TSV, JSON, JSON Lines, Parquet, Arrow or xlsx, also compressed; or a folder of part files."""
    url: str | None = None
    """An address to download in place of `path`."""
    sha256: Sha256 | None = None
    """The download's checksum."""
    max_rows: PositiveInt | None = None
    """Use a seeded sample of at most this many rows."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.path and self.url:
            raise ValueError("give path or url, not both; write `url: null` to override a preset's")
        return self

    @property
    def layout(self) -> Layout:
        return Layout(**{key: getattr(self, key) for key in Layout.model_fields})


class OutsideSet(CommentFile):
    """Labelled comments that trained models are scored on, and never trained on."""

    name: FolderName
    groups: Literal["columns", "lexicon"] = "lexicon"

    @model_validator(mode="after")
    def _has_source(self) -> Self:
        if not (self.path or self.url):
            raise ValueError("an outside set needs a path or a url")
        return self


class Comments(CommentFile):
    groups: Literal["columns", "lexicon"] = "columns"
    """Groups come from one column each and from `categories`, or from identity words in the text."""
    language: LanguageCode = DEFAULT_LANGUAGE
    """Chooses the built-in lexicons, and how words are matched."""
    other_languages: tuple[LanguageCode, ...] = ()
    """Of a mixed file. A comment that is clearly in one of these is matched with that language's lexicons."""
    dialect_model: str | None = None
    """For the identity dialect, a folder with the model's two files. By default they are downloaded."""
    split: Literal["holdout", "crossfit", "column"] = "holdout"
    """holdout tests all repeats on the same rows. crossfit tests repeat i on fold i, and so scores all rows.
    column takes your own split from `split_column`."""
    split_column: str = "split"
    """With `split: column`, the column that says train; dev, val or validation; or test."""
    scores: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ()
    """Columns of other models' scores, to compare with. A row that lacks one is dropped."""
    each_label: bool = False
    """Give each fine-tuned model an output and a threshold for each column in `label`, besides that for any of them.
    A row then needs only one of the labels."""
    outside: tuple[OutsideSet, ...] = ()
    """Other labelled sets to score the trained models on. Each has a name, and the keys from text to groups."""
