"""Write an export and check it. An int8 one is first tried with a smaller network."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np

from pipeline.data.behaviours import behaviour_cases
from pipeline.data.teaching import taught_languages, teaching_sentences
from pipeline.errors import InputError
from pipeline.exporting.check import Check, behaviour_changes, long_comments
from pipeline.exporting.formats import Format
from pipeline.exporting.held_out import CheckRows
from pipeline.exporting.pruning import can_be_pruned, pruned
from pipeline.exporting.recovery import recover
from pipeline.metrics.cohort import Decisions
from pipeline.models.scorer import ModelScorer
from pipeline.progress import progress

USUAL_SHARE, FEWEST_ROWS = 0.55, 2000
"""So much is pruned unasked, if there are so many comments to learn from, and as many others for the check."""
MOST_COMMENTS, TEXTS_TO_CHOOSE_BY = 8000, 1500
SENTENCES_A_COMMENT = 0.25
log = logging.getLogger(__name__)


class FailedCheck(InputError):
    pass


@dataclass(frozen=True)
class Passed:
    share: float
    """Of the network's work, that was pruned."""
    rows: CheckRows
    checks: dict[str, Check]
    """One for each output."""
    notes: list[str]


@dataclass(frozen=True)
class Trial:
    form: Format
    original: ModelScorer
    rows: CheckRows
    language: str
    write: Callable[[], ModelScorer]
    """Writes `form`, and opens the result."""

    def run(self, share: float | None) -> Passed:
        """With no `share`, the check decides between the usual one and none."""
        notes, whole = [], self.form.model
        comments, others = self.rows.set_aside(MOST_COMMENTS)
        has_rows = min(len(comments), len(others.texts)) >= FEWEST_ROWS
        if share or (share is None and self.form.int8 and can_be_pruned(whole) and has_rows):
            try:
                return self._pruned(share or USUAL_SHARE, comments, others)
            except FailedCheck as failure:
                if share:
                    raise _refusal(others, failure, "Give --prune a smaller share.") from None
                self.form.model = whole
                notes.append(f"A smaller network failed the check, so this one is whole: {failure}.")
                log.info("%s", *notes)
        try:
            return Passed(0, self.rows, self._check(self.write(), self.rows, False), notes)
        except FailedCheck as failure:
            advice = "Export it without --int8." if self.form.int8 else "Serve the model with `evenhand.load`."
            raise _refusal(self.rows, failure, advice) from None

    def _pruned(self, share: float, comments: list[str], rows: CheckRows) -> Passed:
        texts = [*comments, *_sentences(self.language, int(SENTENCES_A_COMMENT * len(comments)))]
        texts, whole = self.form.mask.apply(texts) if self.form.mask else texts, self.form.model
        Random(0).shuffle(texts)
        log.info("Removing %.0f%% of the network, and training the rest on %s texts.", share * 100, f"{len(texts):,}")
        self.form.model = smaller = pruned(whole, texts[:TEXTS_TO_CHOOSE_BY], share)
        recover(smaller.network, whole.network, texts)  # type: ignore[union-attr]
        checks = self._check(exported := self.write(), rows, True)
        cases, threshold = behaviour_cases(self.language), next(iter(checks.values())).threshold
        before, after = self.original.decide(cases["text"]), exported.decide(cases["text"], threshold)
        changes, is_worse = behaviour_changes(cases, before.flagged, after.flagged)
        if is_worse:
            raise FailedCheck(changes[0].lower() + changes[1:].removesuffix("."))
        note = f"It does {share:.0%} less work than the whole network, which --prune 0 keeps."
        return Passed(share, rows, checks, [changes, note])

    @cached_property
    def _scores(self) -> dict[str, np.ndarray]:
        """The model's, by text."""
        texts = self.rows.texts
        scores = self.original.score(progress(texts, "comments scored by the model", len(texts)))
        return dict(zip(texts, scores, strict=True))

    def _check(self, exported: ModelScorer, rows: CheckRows, is_pruned: bool) -> dict[str, Check]:
        form, original, count = self.form, self.original, len(rows.texts)
        thresholds, reader = original.model.output_thresholds, original.model.reader
        log.info("Checking the export on %s: %s comments.", rows.origin, f"{count:,}")
        before = np.array([self._scores[text] for text in rows.texts])
        after = exported.score(progress(rows.texts, "comments scored by the export", count))
        after, checks = form.on_models_scale(after, thresholds), {}
        assert reader
        for column, (output, threshold) in enumerate(thresholds.items()):
            long = long_comments(rows.texts, before[:, column], reader)
            distances = np.abs(form.on_models_scale(exported.score(long), thresholds) - original.score(long))[:, column]
            places, judged = rows.of_label(output) if column else (np.arange(count), rows)
            decisions = Decisions.at(before[places, column], threshold)
            checks[output] = Check.of(judged, decisions, after[places, column], threshold, distances, len(thresholds))
            if refusal := checks[output].refusal(form.int8, is_pruned):
                raise FailedCheck(f"for the output {output!r}, {refusal}" if len(thresholds) > 1 else refusal)
        return checks


def _refusal(rows: CheckRows, failure: FailedCheck, advice: str) -> InputError:
    return InputError(f"The export failed its check on {rows.origin}, and was not written: {failure}. {advice}")


def _sentences(language: str, count: int) -> list[str]:
    """Teaching sentences, since what a model was taught shows in few comments; and twice as many splices of two.

    The model is sure of the sentences themselves, so only the splices show where it draws the line.
    """
    taught = [text for code in taught_languages(language)[:1] for text in teaching_sentences(code, count, 0)["text"]]
    random, splices = Random(0), []
    for text in taught * 2:
        start, end = text.split(), random.choice(taught).split()
        splices.append(" ".join(start[: random.randint(1, len(start))] + end[random.randrange(len(end)) :]))
    return [*taught, *splices]
