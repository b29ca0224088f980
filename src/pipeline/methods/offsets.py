"""One offset a group on a trained model's logits: the correction of `evenhand repair`, after Hardt et al. (2016)."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, model_validator

from pipeline.methods.base import Method, Run, Search, trying
from pipeline.settings.toxicity import Toxicity

if TYPE_CHECKING:
    from pipeline.models.base import Model, Rows


class Offsets(Method):
    overlaps = "A row in several groups gets the sum of their offsets, and a row in none gets no offset."
    search: Search = trying("strength", 0.75, 1, 1.25)
    base: Literal["baseline", "tfidf"] | None = None
    """The unmitigated model whose scores are corrected, if that is not the reference."""
    reference: Literal["baseline", "tfidf"] = "baseline"
    """Follows from the config's first method."""
    strength: float = Field(default=1.0, ge=0, le=2)
    """The factor on the fitted offsets."""

    @model_validator(mode="after")
    def _tfidf_has_no_encoder(self) -> Self:
        if self.finetune and self.base == "tfidf":
            raise ValueError("tfidf has no encoder to fine-tune, so leave out finetuned- or `base`")
        return self

    @property
    def label(self) -> str:
        return super().label + "-tfidf" * (self.base == "tfidf")

    @property
    def builds_on_baseline(self) -> bool:
        return True

    @property
    def baseline_name(self) -> str:
        is_on_tfidf = not self.finetune and (self.base or self.reference) == "tfidf"
        return "tfidf" if is_on_tfidf else super().baseline_name

    @property
    def reads_features(self) -> bool:
        return self.baseline_name != "tfidf" and super().reads_features

    @property
    def groups_in_use(self) -> str:
        return "guessed"

    @classmethod
    def defaults(cls, study: Toxicity) -> dict[str, Any]:
        first = study.methods[0]
        return {"reference": "tfidf"} if (first if isinstance(first, str) else first["name"]) == "tfidf" else {}

    def fit(self, train: Rows, validation: Rows, run: Run) -> Model:
        from scipy.special import expit, logit

        from pipeline.methods.constrained.offsets import fit_shifted

        assert run.base
        model = fit_shifted(run.base, list(train.cohort.identities), train, validation, run)
        before, after = logit(validation.base_scores), logit(run.scores["validation"])
        # Where a score is exactly 0 or 1, both logits are the same infinity.
        moved = before != after
        before[moved] += self.strength * (after[moved] - before[moved])
        run.scores["validation"] = expit(before)
        return replace(model, offsets=[self.strength * offset for offset in model.offsets])
