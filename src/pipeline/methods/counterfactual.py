"""Counterfactual augmentation and logit pairing (Garg et al. 2019): a comment should score alike whomever it names."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pydantic import NonNegativeFloat

from pipeline.methods.base import Run, Search, TunedMethod, trying
from pipeline.settings.languages import get_language
from pipeline.training.objective import Batch, Objective, Output

if TYPE_CHECKING:
    from torch import Tensor

    from pipeline.data.mentions import Matcher
    from pipeline.models.base import Rows


class Counterfactual(TunedMethod):
    overlaps = (
        "In a row's counterfactual, each group that it names gives way to another of the same identity. A row that "
        "holds no identity word is its own counterfactual."
    )
    search: Search = trying("pairing", 0, 0.3, 1)
    augment: bool = True
    """Whether the counterfactual is trained on too, with the row's label. The two then share the row's weight."""
    pairing: NonNegativeFloat = 1.0
    """The paper's λ: the penalty for each unit between the logits of a row and its counterfactual."""
    pair_toxic: bool = True
    """Whether toxic rows are paired too. Their counterfactuals are the likelier to deserve another label."""

    def rewrite(self, texts: Sequence[str], words: Matcher, identities: Mapping[str, Sequence[str]]) -> list[str]:
        from pipeline.data.lexicons import included
        from pipeline.data.swaps import swap_words
        from pipeline.data.words import unstyled

        plural_endings = get_language(words.language).plural_endings
        forms = {group: swap_words(group, included(terms), words.language) for group, terms in words.terms.items()}
        siblings = {group: groups for groups in identities.values() for group in groups}
        # A group that is alone in its identity gives way to any other.
        others = {
            group: [other for other in siblings.get(group, ()) if other != group and forms.get(other)]
            or [other for other in forms if other != group and forms[other]]
            for group in forms
        }

        def swapped(text: str) -> str:
            # Seeded by the text, so that every fold and run finds the same wording in the embedding cache.
            rng, stand_ins, pieces, done = random.Random(text), {}, [], 0
            for start, end, group in sorted(words.find(text), key=lambda term: (term.start, -term.end)):
                if start >= done and others[group]:
                    if group not in stand_ins:
                        stand_ins[group] = rng.choice(forms[rng.choice(others[group])])
                    old, new = text[start:end], stand_ins[group]
                    word = new["many" if unstyled(old).endswith(plural_endings) else "word"]
                    pieces += [text[done:start], _cased_like(old, word)]
                    done = end
            return "".join([*pieces, text[done:]])

        return list(map(swapped, texts))

    def objective(self, train: Rows, run: Run) -> Objective:
        return PairedLoss(self)


class PairedLoss(Objective):
    def __init__(self, settings: Counterfactual) -> None:
        self._settings = settings

    def loss(self, output: Output, batch: Batch) -> Tensor:
        from torch.nn.functional import binary_cross_entropy_with_logits

        settings, other, loss = self._settings, output.rewritten_logits, output.cross_entropy
        assert other is not None
        if settings.augment:
            loss = (loss + binary_cross_entropy_with_logits(other, batch.labels.expand_as(other), reduction="none")) / 2
        paired = 1 if settings.pair_toxic else 1 - batch.labels
        return loss + settings.pairing * paired * (output.logits - other).abs()


def _cased_like(old: str, word: str) -> str:
    """Otherwise a model could tell a counterfactual by its capitals."""
    return word.upper() if old.isupper() else word.lower() if old.islower() else word[0].upper() + word[1:]
