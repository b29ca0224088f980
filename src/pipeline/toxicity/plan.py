"""What the rules of a classifier study need to know before any job runs."""

import hashlib
import inspect
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from pipeline.data.lexicons import known_terms
from pipeline.data.masks import Mask
from pipeline.errors import InputError
from pipeline.methods.base import Method
from pipeline.methods.constrained.method import Constrained
from pipeline.methods.distillation import Distillation
from pipeline.methods.dropout import Dropout
from pipeline.methods.generated import Generated
from pipeline.methods.individual import Individual
from pipeline.methods.joint import Joint
from pipeline.methods.masking import Masking
from pipeline.methods.offsets import Offsets
from pipeline.methods.registry import Variant, configured
from pipeline.methods.teaching import Teaching
from pipeline.methods.uniform import Uniform
from pipeline.metrics.thresholds import OperatingPoint
from pipeline.settings.config import Config
from pipeline.settings.languages import get_language
from pipeline.settings.toxicity import HELD_OUT
from pipeline.toxicity.variants import Fold, Job, Roles
from pipeline.workflow.code import Module, code_hash

LONG_TABLES = ("predictions", "metrics", "repeats", "history", "curves", "contrasts")
TABLES = ("data", "models", "bias", "spillover", "groups", "intersections", "aucs", "frontier", "repeats", "claims")
TABLES_OF_THE_CHOICE = ("recommendation", "who_pays", "behaviours")
SIDE_BY_SIDE = ("methods", "against_recommended", "search")
FIGURES = ("identities", "training", "intersections", "spillover", "rates", "curves", "frontier")


class TrainingPlan:
    """The variants of `config.toxicity.methods`, and the job that trains each."""

    study: ClassVar[str]
    held_out: ClassVar[float]
    """The share of rows to validate on."""
    each_label = False

    def __init__(self, config: Config, run_folder: str = "") -> None:
        finetune = config.toxicity.finetune
        encoder = finetune.model or get_language(config.comments.language).encoder
        self.settings = config.toxicity.replace(finetune=finetune.replace(model=encoder))
        self.config = config.replace(toxicity=self.settings)
        self.run_folder, self.folder = run_folder, f"{run_folder}/{self.study}"
        self.variants: dict[str, Variant] = {}
        listed = list(self.listed_variants())
        by_name = {variant.name: variant for variant in listed}
        for variant in listed:
            if base := variant.base:
                self._add_base(variant.name, base, by_name.get(base.name))
            if variant.name in self.variants:
                raise InputError(f"toxicity.methods makes the variant {variant.name!r} twice. List each method once.")
            self.variants[variant.name] = variant

    def listed_variants(self) -> Iterator[Variant]:
        names = [identity.name for identity in self.config.identities]
        for entry in self.settings.methods:
            given = {"name": entry} if isinstance(entry, str) else dict(entry)
            variant = configured(given.pop("name"), given, self.config)
            named = (method.identities for method in variant.methods if isinstance(method, Constrained | Offsets))
            if not set().union(*named) <= set(names):
                raise InputError(f"toxicity.methods: {entry} names an identity that is not among {', '.join(names)}.")
            yield from variant.expanded(names).values()

    def _add_base(self, name: str, base: Variant, listed: Variant | None) -> None:
        """A base that is listed too is trained once, with the settings of its own entry."""
        same = listed or self.variants.setdefault(base.name, base)
        if same.finetune != base.finetune or any(same.given.get(key) != value for key, value in base.given.items()):
            raise InputError(f"{name} builds on {base.name}, so give both the same `finetune` and other settings.")

    @property
    def reference(self) -> str:
        return next(iter(self.variants))

    @cached_property
    def finetuned(self) -> dict[str, str]:
        """For each variant that is trained end to end, the encoder that it begins as."""
        return {name: str(variant.finetune.model) for name, variant in self.variants.items() if variant.finetune}

    def role(self, name: str) -> str:
        """Under which name the variant's encoder is fetched."""
        model = self.finetuned.get(name)
        return f"finetune-{hashlib.sha256(model.encode()).hexdigest()[:8]}" if model else "encoder"

    def variant(self, name: str) -> Variant:
        if name not in self.variants:
            raise InputError(f"There is no variant {name!r}. This config has: {', '.join(self.variants)}.")
        return self.variants[name]

    def split(self, repeat: int | str) -> str:
        """Holdout repeats share one split, and so all that is made from it."""
        return f"fold{repeat}" if self.config.folds else "holdout"

    def fold(self, split: str) -> Fold:
        if split.startswith("fold"):
            return Fold(self.held_out, int(split.removeprefix("fold")), self.config.folds)
        return Fold(self.held_out)

    def files(self, name: str, repeat: int) -> dict[str, str]:
        variant, places = (
            self.variant(name),
            {"run": self.run_folder, "study": self.folder, "split": self.split(repeat)},
        )
        files = {key: path.format(**places) for method in variant.methods for key, path in method.inputs().items()}
        if variant.recipe.augment:
            files["lexicon"] = f"{self.folder}/lexicon.json"
        if variant.finetune or variant.recipe.backbone.reads_features:
            files["encoder"] = f"{self.run_folder}/pretrained/{self.role(name)}.json"
        return files

    def feature_files(self, variant: Variant) -> list[str]:
        return []

    def job(self, name: str, repeat: int) -> Job:
        """It holds only what this variant reads, so that a change to any other setting does not train it again."""
        config, variant, point = self.config, self.variant(name), self.settings.operating_point
        features = self.feature_files(variant)
        return Job(
            variant=name,
            methods=list(map(_described, variant.methods)),
            search=variant.search,
            max_auc_loss=self.settings.max_auc_loss if variant.search else 0,
            point=OperatingPoint(*point) if point else None,
            fold=Fold(self.held_out, repeat, config.folds),
            seed=config.seed,
            device=config.device,
            language=config.comments.language,
            files={key: Path(path) for key, path in self.files(name, repeat).items()},
            features=list(map(Path, features)),
            precision=self.settings.encoder.precision if features else "auto",
            cache=Path(config.cache).expanduser() if features and variant.recipe.augment else None,
            each_label=self.each_label,
        )

    def job_of(self, wildcards: Any) -> Job:
        return self.job(wildcards.variant, int(wildcards.repeat))


class ToxicityPlan(TrainingPlan):
    study, held_out = "toxicity", HELD_OUT

    def __init__(self, config: Config, run_folder: str = "") -> None:
        super().__init__(config, run_folder)
        self.identities = [(identity.name, identity.groups) for identity in config.identities]
        self.bases = {name: variant.base.name for name, variant in self.variants.items() if variant.base}
        self.each_label = config.comments.each_label and "toxicity" in config.active_studies
        self._check()

    def listed_variants(self) -> Iterator[Variant]:
        listed = list(super().listed_variants())
        yield from listed
        if self.settings.teach and self.settings.teaching_sets and not any(variant.has(Teaching) for variant in listed):
            first = self.settings.methods[0]
            given = {"name": first} if isinstance(first, str) else dict(first)
            taught = configured(f"{given.pop('name')}-teaching", given, self.config)
            yield from taught.expanded([identity.name for identity in self.config.identities]).values()

    def _check(self) -> None:
        if not self.variants:
            raise InputError("toxicity.methods makes no variant. A joint model needs two identities.")
        if self.reference in self.bases:
            raise InputError(f"{self.reference} builds on {self.bases[self.reference]}. List that one first.")
        if self.variants[self.reference].needs_recall and not self.settings.recall:
            raise InputError(
                f"The first method is the reference, whose recall all others match, but {self.reference} needs one "
                "to train for. List baseline first, or set toxicity.recall."
            )
        jobs = len(self.variants) * self.config.repeats
        if jobs > self.settings.max_jobs and "toxicity" in self.config.active_studies:
            raise InputError(
                f"{len(self.identities)} identities and {self.config.repeats} repeats need {jobs:,} training jobs, and "
                f"toxicity.max_jobs is {self.settings.max_jobs}. Set `toxicity: {{joint: largest}}`, or raise that cap."
            )
        for name, variant in self.variants.items():
            if variant.has((Masking, Dropout, Generated)) and not self.terms:
                raise InputError(f"{name} needs identity words. Give each identity a `lexicon` of its `mentions`.")
            if self.each_label and (variant.recipe.post or not variant.recipe.backbone.learns_each_label):
                raise InputError(
                    f"{name} gives one score, so it cannot learn an output for each label. Use fine-tuned methods "
                    "that leave the trained model as it is, such as finetuned, finetuned-teaching and "
                    "finetuned-masking, or leave out `each_label` (--each-label)."
                )
            if variant.has(Distillation) and not self.settings.teacher_scores:
                raise InputError(f"{name} needs another model's scores. Give --teacher, or toxicity.teacher_scores.")
            if variant.has(Masking) and (variant.rewrites or variant.has(Dropout)):
                raise InputError(f"{name} would change identity words that it has masked. Leave out masking-.")
            if variant.rewrites and len(self.terms) < 2:
                raise InputError(
                    f"{name} needs words for two groups. Give each identity a `lexicon` of its `mentions`."
                )

    @cached_property
    def terms(self) -> dict[str, tuple[str, ...]]:
        return known_terms(self.config.identities, self.config.comments.language)

    @property
    def mask(self) -> Mask:
        return Mask(self.terms, self.config.comments.language)

    def files(self, name: str, repeat: int) -> dict[str, str]:
        files = super().files(name, repeat)
        if name != self.reference and (self.variants[name].needs_recall or not self.settings.operating_point):
            files["reference"] = f"{self.folder}/trained/{self.reference}/{repeat}.json"
        if name in self.bases:
            files["base"] = f"{self.folder}/trained/{self.bases[name]}/{repeat}"
        return files

    def feature_files(self, variant: Variant) -> list[str]:
        return self.features("comments", variant.has(Masking)) if variant.recipe.backbone.reads_features else []

    def shards(self, dataset: str) -> int:
        return 1 if dataset.removeprefix("masked/") == "swaps" else self.settings.encoder.shards

    def features(self, dataset: str, masked: bool, suffix: str = "safetensors") -> list[str]:
        """The shards of the frozen encoder's embeddings; none if no variant reads them."""
        readers = (variant for variant in self.variants.values() if variant.recipe.backbone.reads_features)
        if not any(variant.has(Masking) == masked for variant in readers):
            return []
        folder = f"{self.folder}/features/{'masked/' if masked else ''}{dataset}"
        return [f"{folder}/{shard}.{suffix}" for shard in range(self.shards(dataset))]

    def scoring_inputs(self, dataset: str) -> dict[str, str | list[str]]:
        features = {"features": self.features(dataset, False), "masked_features": self.features(dataset, True)}
        return {"comments": f"{self.run_folder}/data/{dataset}.parquet", **features}

    def reference_files(self, wildcards: Any) -> list[str]:
        """The scores and the record of the reference, for any other variant."""
        stem = f"{self.folder}/trained/{self.reference}/{wildcards.repeat}"
        return [] if wildcards.variant == self.reference else [f"{stem}.parquet", f"{stem}.json"]

    @cached_property
    def roles(self) -> Roles:
        # The paper's findings compare models that differ from the reference in their constraints alone.
        def rest(variant: Variant) -> tuple[object, ...]:
            return variant.finetune, set(variant.label.split("-")) - {"baseline", "individual", "joint", "uniform"}

        paper = {
            name: method
            for name, variant in self.variants.items()
            for method in variant.methods
            if isinstance(method, Constrained) and rest(variant) == rest(self.variants[self.reference])
        }
        individual = {name: method.identities[0] for name, method in paper.items() if type(method) is Individual}
        joint = [name for name, method in paper.items() if type(method) is Joint]
        swept = {name: method.constraints for name, method in paper.items() if type(method) is Uniform}
        return Roles(
            trained=tuple(self.variants),
            individual=individual,
            joint=joint[-1] if joint else next(iter(individual), None) if len(self.identities) == 1 else None,
            frontier=tuple((name, bounds.fnr_tolerance, bounds.fpr_tolerance) for name, bounds in swept.items()),
            unmitigated=tuple(name for name, variant in self.variants.items() if not variant.mitigates),
            given=self.config.comments.scores,
            equal=self.settings.operating_point[0] if self.settings.operating_point else "recall",
        )

    @property
    def tables(self) -> list[str]:
        outside = ["outside"] if self.config.comments.outside else []
        labels = ["labels"] if self.each_label else []
        return [f"toxicity_{name}" for name in (*TABLES, *TABLES_OF_THE_CHOICE, *SIDE_BY_SIDE, *outside, *labels)]


def _described(method: Method) -> tuple[str, dict[str, Any], str]:
    kind = type(method)
    file = Path(inspect.getfile(kind))
    module = Module(kind.__module__, file.parents[kind.__module__.count(".") + (file.stem == "__init__")])
    settings = method.model_dump(mode="json", exclude={"search"})
    return f"{kind.__module__}:{kind.__name__}", settings, code_hash(module, kind.__name__)
