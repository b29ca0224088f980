import numpy as np
import pytest
from planted_bias import CPU, planted

from pipeline.errors import InputError
from pipeline.methods.base import Method, Run, trying
from pipeline.methods.registry import BUILT_IN, Variant, configured
from pipeline.metrics.thresholds import OperatingPoint
from pipeline.models.base import Model
from pipeline.settings.config import Config
from pipeline.toxicity.training import best_trial, describe, run_trials
from pipeline.training.checkpoints import Checkpoint

TASK, SEARCHING = planted(18_000), Config(toxicity={"search": True})


class Leaning(Method):
    """Scores that lean on the planted groups by a known amount. At about 1.2 they are the most accurate."""

    lean: float = 0

    def fit(self, train, validation, run):
        class Scorer(Model):
            def score(_, rows):
                signal = np.random.default_rng(0).normal(1.6 * rows.cohort.labels)
                return 1.6 * signal + self.lean * (rows.cohort.groups["a"] * 1.0 + rows.cohort.groups["c"])

        return Scorer()


class Control(Leaning):
    mitigates = False


def variant_of(method):
    return Variant("leaning", (method,), method.search)


def trials_of(method, point=("recall", 0.7), checkpoint=None):
    rows = TASK.rows(TASK.split.test)
    return run_trials(
        variant_of(method), rows, rows, Run(0, CPU, 0.7, checkpoint=checkpoint, point=OperatingPoint(*point))
    )


@pytest.mark.parametrize(
    ("kind", "max_auc_loss", "lean"), [(Leaning, 0.05, 0), (Leaning, 0.01, 0.6), (Leaning, 0, 1.2), (Control, 1, 1.2)]
)
def test_the_least_biased_candidate_that_is_accurate_enough_wins(kind, max_auc_loss, lean):
    method = kind(search=trying("lean", 0.6, 1.2, 0, 5))
    trials = trials_of(method)
    best = best_trial(trials, max_auc_loss)
    assert best.variant.methods[0].lean == lean
    assert [row["settings"] for row in describe(variant_of(method), trials, best) if row["chosen"]] == [{"lean": lean}]


def test_a_candidate_that_cannot_reach_the_operating_point_is_passed_over():
    trials = trials_of(Leaning(search=trying("lean", 1e30, 0)), ("precision", 0.9))
    assert np.isnan(trials[0].eq1)
    assert best_trial(trials, 1).variant.methods[0].lean == 0


def test_each_candidate_has_a_checkpoint_of_its_own(tmp_path):
    trials = trials_of(Leaning(search=trying("lean", 0, 1, 2)), checkpoint=Checkpoint(tmp_path / "0.checkpoint", ""))
    assert len({trial.checkpoint.path for trial in trials}) == 3


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_method_tries_three_settings_when_asked_and_says_how_it_treats_overlaps(name):
    method = configured(name, {}, SEARCHING)
    assert len({repr(candidate) for candidate in method.candidates()}) == 3
    assert len(configured(name, {}, Config()).candidates()) == 1
    assert method.methods[0].overlaps


def test_a_search_leaves_alone_what_the_entry_sets_and_what_fine_tuning_does_not_read():
    assert [one.methods[0].step for one in configured("groupdro", {"step": 0.5}, SEARCHING).candidates()] == [0.5]
    for name in ("finetuned", "finetuned-masking", "finetuned-uniform"):
        assert len(configured(name, {}, SEARCHING).candidates()) == 1


def test_an_entrys_own_search_is_checked_before_any_job():
    assert len(configured("jtt", {"search": [{"weight": 3}, {"weight": 9}]}, Config()).candidates()) == 2
    with pytest.raises(InputError, match="nearest valid one is 'weight'"):
        configured("jtt", {"search": [{"wieght": 3}]}, Config())
