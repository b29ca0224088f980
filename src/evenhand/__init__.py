"""Evenhand measures and removes several social biases at once. These names are its public API."""

from typing import TYPE_CHECKING

from evenhand import _namesake  # noqa: F401
from pipeline.plugins import imported_names, on_first_use

if TYPE_CHECKING:
    from pipeline.commands.audit import audit as audit
    from pipeline.commands.debias import debias as debias
    from pipeline.commands.export import export as export
    from pipeline.commands.predict import load as load
    from pipeline.commands.predict import predict as predict
    from pipeline.commands.repair import repair as repair
    from pipeline.commands.sample import sample as sample
    from pipeline.commands.train import train as train
    from pipeline.errors import InputError as InputError
    from pipeline.methods.base import Method as Method
    from pipeline.methods.recipe import Augmenter as Augmenter
    from pipeline.methods.recipe import Backbone as Backbone
    from pipeline.methods.recipe import Fitted as Fitted
    from pipeline.methods.recipe import Fitter as Fitter
    from pipeline.methods.recipe import Recipe as Recipe
    from pipeline.methods.recipe import Run as Run
    from pipeline.methods.recipe import fit as fit
    from pipeline.models.base import Model as Model
    from pipeline.models.base import Rows as Rows
    from pipeline.models.loader import as_scorer as as_scorer
    from pipeline.models.scorer import ModelInfo as ModelInfo
    from pipeline.models.scorer import Scorer as Scorer
    from pipeline.training.objective import Objective as Objective
else:
    __all__ = list(imported_names(__file__))
    __getattr__ = on_first_use(imported_names(__file__))
