"""A method is a name, its settings, and the parts that it adds to a recipe."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pipeline.methods.backbones.encoders import Finetuned, Frozen
from pipeline.methods.recipe import Augmenter, Backbone, Fitted, Fitter, Recipe, Run, fit, reworded
from pipeline.settings.base import Settings
from pipeline.settings.toxicity import UNIFORM_TRAINING, Finetuning, Training
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    from pipeline.data.mentions import Matcher
    from pipeline.models.base import Model, Rows
    from pipeline.settings.config import Config

Search = tuple[dict[str, Any], ...]


class Method(Settings):
    """A subclass's fields are its settings.

    It defines `objective`, `rewrite` or `fit`, or it is also a subclass of `Augmenter`, `Fitter` or `Backbone`.
    """

    needs_recall: ClassVar[bool] = False
    """Whether it must know the recall to operate at before it trains."""
    mitigates: ClassVar[bool] = True
    """False for a control, which the others must clearly beat to be recommended."""
    overlaps: ClassVar[str] = ""
    """A sentence for the model card: how it treats rows in several groups, and rows in none."""
    search: Search = ()
    """Changes to the other settings. The workflow trains with each, and keeps the best on the validation rows."""
    training: Training = Training()
    finetune: Finetuning | None = None
    """If given, the encoder is trained end to end, and otherwise a head on the frozen one."""

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        """The settings that it takes from the config, unless its entry in `toxicity.methods` gives them."""
        return {}

    def inputs(self) -> Mapping[str, str]:
        """The files that the workflow must make first, by their names in `run.files`.

        In a path, {run} is the run's folder, {study} the study's folder and {split} the name of the split.
        """
        return {}

    def variants(self, identities: Sequence[str]) -> Mapping[str, Self]:
        """The models to train, by what each adds to the method's name."""
        return {"": self}

    def notes(self, run: Run) -> list[str]:
        """Sentences for the model card."""
        return [self.overlaps] if self.overlaps else []

    def rewrite(self, texts: Sequence[str], words: Matcher, identities: Mapping[str, Sequence[str]]) -> list[str]:
        """Another wording of each text, which training then has as `train.rewritten`. `words` finds identity words."""
        return list(texts)

    def objective(self, train: Rows, run: Run) -> Objective:
        return Objective()

    def fit(self, train: Rows, validation: Rows, run: Run) -> Model:
        """Train the method's recipe. The workflow then sets the model's threshold, on the validation rows."""
        # A subclass's `fit` is called with rows that are augmented already, and may call this one.
        recipe = Recipe(_encoder(self), objectives=(self.objective,)) if defines(self, "fit") else self.recipe()
        return fit(recipe, train, validation, run).model

    def recipe(self) -> Recipe:
        backbone = self if isinstance(self, Backbone) else _encoder(self)
        if defines(self, "fit"):
            backbone = Custom(self.fit) if self.finetune else CustomOnFeatures(self.fit)
        augment: list[Augmenter] = [self] if isinstance(self, Augmenter) else []
        if defines(self, "rewrite"):
            augment.append(Rewriting(self))
        objectives = (self.objective,) if defines(self, "objective") and not defines(self, "fit") else ()
        return Recipe(backbone, tuple(augment), objectives, (self,) if isinstance(self, Fitter) else ())


class TunedMethod(Method):
    """A method whose head trains as that of `uniform` does, so that the two differ in their mitigation alone."""

    training: Training = UNIFORM_TRAINING

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        return {"training": config.toxicity.uniform}


@dataclass(frozen=True)
class Rewriting(Augmenter):
    """Gives the training rows a method's other wording, unless they come with one."""

    method: Method

    def transform(self, train: Rows, run: Run) -> Rows:
        if train.rewritten:
            return train
        texts = self.method.rewrite(train.texts, run.matcher, train.cohort.identities)
        return replace(train, rewritten=reworded(train, texts, run))


@dataclass(frozen=True)
class Custom(Backbone):
    """A method's own `fit`."""

    function: Callable[[Rows, Rows, Run], Model]

    def train(self, objective: Objective, train: Rows, validation: Rows, run: Run) -> Fitted:
        return Fitted(self.function(train, validation, run))


class CustomOnFeatures(Custom):
    reads_features = True


def defines(method: Method, name: str) -> bool:
    return getattr(type(method), name) is not getattr(Method, name)


def trying(setting: str, *values: object) -> Search:
    return tuple({setting: value} for value in values)


def _encoder(method: Method) -> Backbone:
    return Finetuned(method.finetune) if method.finetune else Frozen(method.training)
