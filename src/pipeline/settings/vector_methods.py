"""The names of the files in embeddings/methods/. --help lists them, so this module imports no pydantic."""

from typing import TYPE_CHECKING, Literal

from pipeline.paths import PACKAGE

METHOD_NAMES = tuple(sorted(path.stem.replace("_", "-") for path in PACKAGE.glob("embeddings/methods/[a-z]*.py")))
if TYPE_CHECKING:
    MethodName = str
else:
    MethodName = Literal[METHOD_NAMES]
HARD: MethodName = "hard"
