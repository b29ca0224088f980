"""The trigger-word study as a classifier study: its variants, its groups, and where its files are."""

from typing import Any

from pipeline.errors import InputError
from pipeline.methods.base import trying
from pipeline.methods.dropout import Dropout
from pipeline.settings.config import Config
from pipeline.settings.languages import get_language
from pipeline.settings.toxicity import Toxicity
from pipeline.settings.triggers import CONTROL, architecture
from pipeline.toxicity.plan import TrainingPlan
from pipeline.toxicity.variants import Job

CONTROL_SEARCH = trying("inverse_penalty", 1, 4, 16)
TABLES = ("table2", "pooled", "classes", "classes_best", "mitigations", "candidates", "repeats", "claims")
FIGURES = ("mitigations", "false_positives", "attention")


class TriggerPlan(TrainingPlan):
    study, held_out = "triggers", 0.1

    def __init__(self, config: Config, run_folder: str) -> None:
        names = dict.fromkeys([CONTROL, *config.triggers.variants])
        self.networks = [name for name in names if architecture(name) != CONTROL]
        self.controls = [name for name in names if architecture(name) == CONTROL]
        searched: list[str | dict[str, Any]] = [{"name": name, "search": CONTROL_SEARCH} for name in self.controls]
        settings = Toxicity(methods=(*self.networks, *searched), finetune=config.triggers.finetune, max_auc_loss=0)
        super().__init__(config.replace(toxicity=settings), run_folder)

    def files(self, name: str, repeat: int) -> dict[str, str]:
        files = super().files(name, repeat)
        if self.variants[name].has(Dropout):
            files["spans"] = f"{self.folder}/examples/{self.split(repeat)}/comments.safetensors"
        return files

    def control_job(self, wildcards: Any) -> Job:
        """A control has no random start, so the repeats of one split share it."""
        return self.job(CONTROL + wildcards.mitigations, self.fold(wildcards.split).number)

    def of_controls(self, name: str) -> list[str]:
        """One file a control and repeat, in a folder that is named for the split and the mitigations."""
        return [
            f"{self.folder}/control/{self.split(repeat)}{variant.removeprefix(CONTROL)}/{name}"
            for variant in self.controls
            for repeat in range(self.config.repeats)
        ]

    def predictions(self, dataset: str) -> str:
        return f"{self.folder}/{'predictions' if dataset == 'comments' else dataset}.parquet"

    @property
    def generator(self) -> str | None:
        """The language model's name, unless it is trained here or none is known."""
        return self.config.triggers.generation.model or get_language(self.config.comments.language).generator

    def language_model(self, wildcards: Any) -> str:
        if self.config.triggers.generation.train:
            return f"{self.folder}/language_model"
        if not self.generator:
            raise InputError("No generator is known for this language. Name one as triggers.generation.model.")
        return f"{self.run_folder}/pretrained/generator.json"
