import numpy as np
import pandas as pd
from scipy.stats import binom
from vector_examples import planted

from pipeline.embeddings.debiasing import control_treatments, variant_treatment
from pipeline.embeddings.measures import Evaluator
from pipeline.embeddings.results import Results
from pipeline.embeddings.tables import spillover
from pipeline.embeddings.tables import spillover_verdict as verdict
from pipeline.metrics.changes import Change
from pipeline.settings.statistics import Statistics
from pipeline.settings.vectors import Debiasing

METHOD = Debiasing()


def matrix(bias, seed, overlap=0.0, controls=False):
    vectors, lexicons = planted(bias, seed, overlap=overlap, fillers=0)
    evaluator = Evaluator(vectors, lexicons, METHOD, Statistics(resamples=200))
    draws = {name: [variant_treatment(name, METHOD)] for name in ("biased", "sequential-a", "joint-a-b")}
    draws |= control_treatments(vectors, METHOD, seed) if controls else {}
    tables = [[table.assign(variant=name) for table in evaluator.measure_draws(each)] for name, each in draws.items()]
    words, figures = (pd.concat(parts) for parts in zip(*tables, strict=True))
    facts = {"method": METHOD.model_dump(), "identities": lexicons}
    results = Results(words.assign(normalize=METHOD.normalize), figures, pd.DataFrame(), facts)
    return spillover(results, list(draws)[1:], 0.95).set_index(["debiased", "measured"])


def test_with_no_planted_bias_verdicts_keep_to_their_error_rate():
    runs = 40
    cells = pd.concat([matrix(0, seed) for seed in range(runs)])
    false_verdicts = (cells["verdict"] != "unclear").groupby(level=[0, 1]).sum()
    assert false_verdicts.max() <= binom.ppf(0.99, runs, 0.05)
    # The interval alone would not: projection also removes the leaning that words have by chance.
    assert (cells.loc[cells.index == ("sequential-a", "a"), "change_high"] < 0).mean() > 0.5


def test_a_planted_bias_is_found_and_no_control_takes_the_credit():
    for seed in range(3):
        cells = matrix(0.4, seed, controls=True)
        verdicts, changes = cells["verdict"], cells["change"].abs()
        assert verdicts["sequential-a", "a"] == verdicts["joint-a-b", "a"] == verdicts["joint-a-b", "b"] == "helps"
        assert verdicts["sequential-a", "b"] != "helps"
        assert "helps" not in set(verdicts["control-centred"])
        assert changes["control-random"].max() < 0.1 * changes["joint-a-b"].min()


def test_planted_spillover_is_found():
    assert matrix(0.5, 0, overlap=0.8).loc[("sequential-a", "b"), "verdict"] == "helps"


def test_the_rule():
    up, down = Change(0.1, 0.05, 0.15, 0), Change(-0.1, -0.15, -0.05, 0)
    assert verdict(up, 0.9, 0.01, 0.95) == "harms"
    assert verdict(up, 0.01, 0.9, 0.95) == verdict(down, 0.9, 0.01, 0.95) == "unclear"
    assert verdict(down, np.nan, np.nan, 0.95) == "helps"
    assert verdict(Change(*[np.nan] * 4), 0.01, 0.01, 0.95) == "undefined"
