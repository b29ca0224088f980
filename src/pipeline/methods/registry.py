"""From a name such as finetuned-masking-uniform to its methods, and so to a recipe.

Each other module of this folder is a built-in method, named after its file.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from pipeline.errors import InputError
from pipeline.methods.backbones.encoders import Finetuned, Frozen
from pipeline.methods.base import Method, Search, defines
from pipeline.methods.baseline import Baseline
from pipeline.methods.dropout import Dropout
from pipeline.methods.offsets import Offsets, UniformOffsets
from pipeline.methods.recipe import Augmenter, Backbone, Recipe
from pipeline.methods.tfidf import Tfidf
from pipeline.methods.uniform import Uniform
from pipeline.plugins import find_class
from pipeline.settings.base import explain, merged
from pipeline.settings.config import Config
from pipeline.settings.toxicity import Finetuning

BUILT_IN = sorted({path.stem for path in Path(__file__).parent.glob("[!_]*.py")} - {"base", "recipe", "registry"})
FINETUNED = "finetuned"
# The name of a user's module may hold hyphens itself.
WORD = re.compile(rf"(?:^|-)((?:{'|'.join([FINETUNED, *BUILT_IN])})(?=-|$)|[^:]+:\w+|[^-]+)")


@dataclass(frozen=True)
class Variant:
    """The methods that one name combines."""

    label: str
    methods: tuple[Method, ...]
    search: Search = ()
    suffix: str = ""
    """What tells it from the other variants of these methods, such as its identities."""
    given: Mapping[str, Any] = field(default_factory=dict)
    """The settings in its entry."""
    base: "Variant | None" = None
    """If it has post-processors, the variant without them, which is trained apart."""

    @cached_property
    def recipe(self) -> Recipe:
        recipes = [method.recipe() for method in self.methods]
        chosen = [recipe.backbone for recipe in recipes if not isinstance(recipe.backbone, Frozen | Finetuned)]
        if len(chosen) > 1:
            raise InputError("It names two kinds of model. Choose one.")
        return Recipe(
            chosen[0] if chosen else recipes[-1].backbone,
            tuple(part for recipe in recipes for part in recipe.augment),
            tuple(part for recipe in recipes for part in recipe.objectives),
            tuple(part for recipe in recipes for part in recipe.post),
        )

    @property
    def name(self) -> str:
        return self.label + self.suffix

    @property
    def finetune(self) -> Finetuning | None:
        return self.methods[0].finetune

    @property
    def mitigates(self) -> bool:
        return any(method.mitigates for method in self.methods)

    @property
    def needs_recall(self) -> bool:
        return any(method.needs_recall for method in self.methods)

    @property
    def rewrites(self) -> bool:
        return any(defines(method, "rewrite") for method in self.methods)

    @property
    def runs_encoder(self) -> bool:
        """Whether its training fine-tunes the encoder, or embeds texts that are not among the comments."""
        adds = any(type(part).added_rows is not Augmenter.added_rows for part in self.recipe.augment)
        rewords = adds or self.rewrites or self.has(Dropout)
        return not self.base and bool(self.finetune or (self.recipe.backbone.reads_features and rewords))

    def has(self, kind: type | tuple[type, ...]) -> bool:
        return any(isinstance(method, kind) for method in self.methods)

    def expanded(self, identities: Sequence[str]) -> dict[str, Self]:
        """The models to train, by what each adds to the name."""
        variants, bases = {}, self.base.expanded(identities) if self.base else {}
        for choice in product(*(method.variants(identities).items() for method in self.methods)):
            suffix, methods = "".join(suffix for suffix, _ in choice), tuple(method for _, method in choice)
            base = bases.get("".join(suffix for suffix, method in choice if not method.recipe().post))
            variants[suffix] = replace(self, suffix=suffix, methods=methods, base=base)
        return variants

    def candidates(self) -> list[Self]:
        """One for each entry of `search`."""
        kinds, settings = list(map(type, self.methods)), [method.model_dump() for method in self.methods]
        return [replace(self, methods=_built(kinds, settings, tried), search=()) for tried in self.search] or [self]


def find_method(name: str) -> type[Method]:
    if ":" in name:
        return find_class(name, Method)
    if name not in BUILT_IN:
        raise InputError(
            f"toxicity.methods: there is no method {name!r}. The built-in ones are {', '.join(BUILT_IN)}. "
            "Join several with hyphens, after finetuned- to train the encoder too; finetuned alone has no mitigation. "
            "Name your own as package.module:Class."
        )
    module = import_module(f"pipeline.methods.{name}")
    return next(value for key, value in vars(module).items() if key.lower() == name and isinstance(value, type))


def configured(name: str, given: Mapping[str, Any], config: Config) -> Variant:
    """`given` are the settings in the name's entry. Each goes to those of its methods that have such a setting."""
    words, given = WORD.findall(name) or [name], dict(given)
    finetuned = FINETUNED in words
    kinds = [find_method(word) for word in dict.fromkeys(words) if word != FINETUNED]
    if given.get("finetune") is not None and not finetuned:
        raise InputError(f"toxicity.methods: to give {name} `finetune` settings, call it finetuned-{name}.")
    if Offsets in kinds and given.get("base") == "tfidf":
        kinds.append(Tfidf)
    label = _label(kinds, finetuned)
    if Uniform in kinds and _solved_by_offsets(given.pop("solver", None), finetuned):
        kinds[kinds.index(Uniform)] = UniformOffsets
    if name in ("offsets", "masking-offsets") and not given.get("base") and _reference(config) == "tfidf":
        kinds.append(Tfidf)
    try:
        return _variant(label, kinds, finetuned, given, config)
    except ValidationError as error:
        raise InputError(f"The settings of the method {name} are not valid.\n{explain(error)}") from None
    except InputError as error:
        raise InputError(f"toxicity.methods: there is no {name}. {error}") from None


def _solved_by_offsets(solver: object, finetuned: bool) -> bool:
    """Fine-tuning is too short for the Lagrangian's multipliers, so the name finetuned-uniform stands for offsets."""
    if solver not in (None, "lagrangian", "offsets"):
        raise InputError(f"toxicity.methods: the `solver` of uniform is lagrangian or offsets, not {solver!r}.")
    return solver == "offsets" if solver else finetuned


def _reference(config: Config) -> str:
    first = config.toxicity.methods[0]
    return first if isinstance(first, str) else first["name"]


def _label(kinds: Sequence[type[Method]], finetuned: bool) -> str:
    words = [kind.__name__.lower() for kind in kinds if kind is not Baseline]
    return "-".join([FINETUNED, *words] if finetuned else words) or "baseline"


def _variant(
    label: str, kinds: Sequence[type[Method]], finetuned: bool, given: Mapping[str, Any], config: Config
) -> Variant:
    kinds, study = kinds or [Baseline], config.toxicity
    defaults = [kind.defaults(config) for kind in kinds]
    training = next((values["training"] for values in defaults if "training" in values), study.training)
    without_encoder = [kind for kind in kinds if issubclass(kind, Backbone) and not kind.reads_features]
    if finetuned and without_encoder:
        raise InputError(f"{_label(without_encoder, False)} has no encoder to fine-tune.")
    has_head = not (finetuned or without_encoder)
    # A change to the head's training must not train any other backbone again.
    shared = {"training": training} if has_head else {"finetune": study.finetune if finetuned else None}
    settings = [{key: value for key, value in values.items() if key != "training"} | shared for values in defaults]
    methods = _built(kinds, to_jsonable_python(settings), given)
    variant = Variant(label, methods, given=given)
    if variant.recipe.post:
        trained = [type(method) for method in methods if not method.recipe().post]
        known = {key for kind in trained or [Baseline] for key in kind.model_fields} - {"search"}
        inherited = {key: value for key, value in given.items() if key in known}
        variant = replace(variant, base=_variant(_label(trained, finetuned), trained, finetuned, inherited, config))
    if "search" in given:
        variant = replace(variant, search=methods[0].search)
    elif study.search:
        variant = replace(
            variant, search=_open_to_search(variant, {*given, *(() if has_head else ("training", "head"))})
        )
    variant.candidates()
    return variant


def _built(
    kinds: Sequence[type[Method]], settings: Sequence[Mapping[str, Any]], changes: Mapping[str, Any]
) -> tuple[Method, ...]:
    """A key that no method knows goes to the last, which names the mistake."""
    known = {key for kind in kinds for key in kind.model_fields}
    unknown = {key: value for key, value in changes.items() if key not in known}
    methods = []
    for kind, values in zip(kinds, settings, strict=True):
        taken = {key: value for key, value in changes.items() if key in kind.model_fields}
        methods.append(kind.model_validate(merged(values, taken | unknown if kind is kinds[-1] else taken)))
    return tuple(methods)


def _open_to_search(variant: Variant, fixed: set[str]) -> Search:
    """The candidates of the last method that has any, less those that would change a fixed setting."""
    methods = [method for method in variant.methods if method.recipe().post or not variant.base]
    searches = (tuple(tried for tried in method.search if not fixed & set(tried)) for method in reversed(methods))
    return next(filter(None, searches), ())
