"""Where the trigger-word study's files are, for its rules."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pipeline.data.lexicons import built_in_lexicon
from pipeline.settings.config import Config
from pipeline.settings.identities import Identity
from pipeline.settings.languages import get_language
from pipeline.triggers.lexicon import choose_lexicon, with_words
from pipeline.triggers.variants import CONTROL, FINETUNED, architecture, uses
from pipeline.workflow.step import as_json

GENERATORS = {"en": "distilbert/distilgpt2", "ru": "ai-forever/rugpt3small_based_on_gpt2"}
CORPUS, HOLDOUT = "corpus", "holdout"
TABLES = ("table2", "pooled", "classes", "classes_best", "mitigations", "candidates", "repeats", "claims")
FIGURES = ("mitigations", "false_positives", "attention")


@dataclass(frozen=True)
class TriggerFiles:
    config: Config
    run_folder: str

    @property
    def folder(self) -> str:
        return f"{self.run_folder}/triggers"

    @property
    def generator(self) -> str:
        return self.config.triggers.generation.model or GENERATORS[self.config.comments.language]

    @property
    def encoder(self) -> str:
        default = get_language(self.config.comments.language).encoder
        return self.config.triggers.finetune.model or default

    def variants(self, *architectures: str) -> tuple[str, ...]:
        return tuple(name for name in self.config.triggers.variants if architecture(name) in architectures)

    @property
    def language_model(self) -> str:
        if self.config.triggers.generation.train:
            return f"{self.folder}/language_model"
        return f"{self.run_folder}/pretrained/generator.json"

    def lexicon_identities(self) -> Sequence[Identity]:
        """Identities that supply no words must not retrain anything when they change."""
        config = self.config
        has_file = config.triggers.lexicon or built_in_lexicon("triggers", config.comments.language).is_file()
        return () if has_file else with_words(config.identities, config.comments.language)

    def lexicon_digest(self) -> str:
        """Changes with the terms alone, and not with the other word lists in their files."""
        config = self.config
        lexicon = choose_lexicon(config.triggers.lexicon, config.comments.language, config.identities)
        return hashlib.sha256(as_json([lexicon.language, list(lexicon.terms.items())]).encode()).hexdigest()[:16]

    def split(self, repeat: int | str) -> str:
        """Holdout repeats share one split, and so all that is made from it."""
        return f"fold{repeat}" if self.config.folds else HOLDOUT

    def fold(self, wildcards: Any) -> tuple[int, int | None]:
        """The fold that a split tests on, and how many there are."""
        split = wildcards.trigger_split
        return (int(split.removeprefix("fold")), self.config.folds) if split.startswith("fold") else (0, None)

    def pretrained(self, split: str, name: str) -> str:
        """A corpus serves all splits. Without one, each split pre-trains on its own training rows."""
        return f"{self.folder}/pretraining/{CORPUS if self.config.triggers.corpus else split}/{name}"

    def generated(self, variant: str, split: str, suffix: str = "parquet") -> dict[str, str | list[str]]:
        """The split's generated rows and the record of their form, for a variant that uses them."""
        stem = f"{self.folder}/examples/{split}/generated"
        return {"generated": f"{stem}.{suffix}", "form": f"{stem}.json"} if uses(variant, "generated") else {}

    def training_inputs(self, variant: str, repeat: int | str) -> dict[str, str | list[str]]:
        split = self.split(repeat)
        examples = f"{self.folder}/examples/{split}"
        return {
            "examples": f"{examples}/comments.safetensors",
            **self.generated(variant, split, "safetensors"),
            "tokenizer": self.pretrained(split, "tokenizer.json"),
            "vectors": self.pretrained(split, "vectors.safetensors"),
        }

    def identity_dropout(self, variant: str) -> float:
        """0 for the other variants, which a changed setting must not retrain."""
        return self.config.triggers.identity_dropout if uses(variant, "dropout") else 0

    def of_models(self, pattern: str, variants: tuple[str, ...] | None = None) -> list[str]:
        return [
            f"{self.folder}/{pattern.format(variant=variant, repeat=repeat)}"
            for variant in (self.variants("cnn", "attention", FINETUNED) if variants is None else variants)
            for repeat in range(self.config.repeats)
        ]

    @property
    def weights(self) -> list[str]:
        return [
            *self.of_models("models/{variant}/{repeat}/weights.safetensors", self.variants("cnn", "attention")),
            *self.of_models("models/{variant}/{repeat}/encoder", self.variants(FINETUNED)),
        ]

    def of_controls(self, name: str) -> list[str]:
        """One file a tfidf variant and repeat, in a folder that is named for the split and the mitigations."""
        return [
            f"{self.folder}/control/{self.split(repeat)}{variant.removeprefix(CONTROL)}/{name}"
            for variant in dict.fromkeys([CONTROL, *self.variants(CONTROL)])
            for repeat in range(self.config.repeats)
        ]

    def predictions(self, dataset: str) -> str:
        return f"{self.folder}/{'predictions' if dataset == 'comments' else dataset}.parquet"

    def evaluations(self, name: str) -> list[str]:
        datasets = ["comments", *(f"outside/{outside.name}" for outside in self.config.comments.outside)]
        return [f"{self.folder}/evaluation/{dataset}/{name}.parquet" for dataset in datasets]
