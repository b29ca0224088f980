"""The embedding study's tables, as views of its long results."""

from collections.abc import Sequence
from itertools import combinations, permutations, product

import numpy as np
import pandas as pd

from pipeline.data.vector_variants import BIASED, CONTROLS, by_method, identities_of, joint, sequential, steps_of
from pipeline.embeddings.comparisons import Pair, contrast, joint_against_second, joint_of, second_against_alone
from pipeline.embeddings.results import Results
from pipeline.embeddings.subspaces import principal_angles
from pipeline.report.tables import NAMES

NORMALISATIONS = ("first", "late")
CONTRASTS = {"second − alone": second_against_alone, "joint − second": joint_against_second}
PAPERS_MEASURES = ("mac", "held_out_gap")
PROBES = {
    "linear_probe_accuracy": "linear probe",
    "unseen_probe_accuracy": "linear probe, unseen words",
    "probe_accuracy": "non-linear probe",
}


class Measures:
    """Looks up one figure. That of a variant which was not made is NaN."""

    def __init__(self, results: Results) -> None:
        self.values = results.measures.set_index(["metric", "variant", "identity", "test"])["value"].to_dict()
        self.variants = list(results.measures["variant"].unique())

    def __call__(self, metric: str, variant: str, identity: str = "", test: str = "") -> float:
        return self.values.get((metric, variant, identity, test), np.nan)


def table3(results: Results) -> pd.DataFrame:
    figure, identities = Measures(results), results.identities
    rows = []
    for target, other in permutations(identities, 2):
        variants = (
            BIASED,
            sequential(other),
            sequential(target),
            sequential(other, target),
            joint_of((other, target), identities),
        )
        rows.append([target, other, *(figure("mac", variant, target) for variant in variants)])
    columns = ["target", "other", "biased", "other_alone", "target_alone", "other_then_target", "joint"]
    return pd.DataFrame(rows, columns=columns)


def table4(results: Results) -> pd.DataFrame:
    figure, identities = Measures(results), results.identities
    rows = []
    for target in identities:
        for variant in figure.variants:
            order = identities_of(variant)
            if len(steps_of(variant)) > 1 and order[-1] == target:
                compared = (sequential(target), variant, joint_of(order, identities))
                cells = [figure(metric, name, target) for name in compared for metric in ("mac", "mac_p")]
                rows.append([target, " → ".join(order), *cells])
    columns = [f"{name}{part}" for name in ("alone", "sequential", "joint") for part in ("", "_p")]
    return pd.DataFrame(rows, columns=["target", "order", *columns])


def table5(results: Results) -> pd.DataFrame:
    """The paper's variants for each identity: alone, last of two and last of all, and the joint ones."""
    identities, rows = results.identities, []
    for target in identities:
        others = [identity for identity in reversed(identities) if identity != target]
        orders = [[*others[:size], target] for size in (0, 1, len(others))]
        variants = [BIASED, *(name for order in orders for name in (sequential(*order), joint_of(order, identities)))]
        analogies = results.analogies[results.analogies["identity"] == target]
        for (a, x), of_pair in analogies.groupby(["a", "x"], sort=False):
            for variant in dict.fromkeys(variants):
                top = of_pair[of_pair["variant"] == variant]
                if len(top):
                    pairs = " ".join(f"({b}, {y})" for b, y in zip(top["b"], top["y"], strict=True))
                    rows.append([f"{a}, {x}", variant, pairs, int((top["b"] != top["y"]).sum())])
    return pd.DataFrame(rows, columns=["pair", "variant", "analogies", "unequal"])


def _change(name: str, words: pd.DataFrame, metric: str, pairs: Sequence[Pair], confidence: float) -> dict[str, float]:
    """The cells NAME, NAME_low and NAME_high."""
    value, low, high, _ = contrast(words, metric, pairs, confidence)
    return {name: value, f"{name}_low": low, f"{name}_high": high}


def _by_identity(table: pd.DataFrame, results: Results) -> pd.DataFrame:
    return table.sort_values("identity", key=lambda names: names.map(results.identities.index), kind="stable")


def by_variant(results: Results, variants: Sequence[str], confidence: float) -> pd.DataFrame:
    figure, words, rows = Measures(results), results.words_under(), []
    for identity in results.identities:
        its_words = words[words["identity"] == identity]
        for variant in variants:
            row: dict[str, object] = {"identity": identity, "variant": variant}
            for metric, change in zip(PAPERS_MEASURES, ("mac_change", "gap_change"), strict=True):
                row[metric] = figure(metric, variant, identity)
                row |= _change(change, its_words, metric, [(identity, variant, BIASED)], confidence)
            row |= {metric: figure(metric, variant, identity) for metric in ("mac_p", "component", "probe_accuracy")}
            rows.append(row | {"probe_chance": 1 / results.facts["identities"][identity]["groups"]})
    return pd.DataFrame(rows)


def side_by_side(methods: Sequence[Results], confidence: float) -> pd.DataFrame:
    """The first of the `methods` is hard debiasing, whose results also hold the biased vectors and the controls."""
    hard, rows = methods[0], []
    variants = [
        (hard, BIASED),
        *((method, joint(*method.identities)) for method in methods),
        *((hard, name) for name in CONTROLS),
    ]
    for results, variant in variants:
        figure, words = Measures(results), results.words_under()
        effects = results.measures.query("metric == 'weat_effect' and variant == @variant")
        for identity, facts in results.facts["identities"].items():
            rows.append(
                {"identity": identity, "variant": by_method(results.method, variant)}
                | {metric: figure(metric, variant, identity) for metric in PAPERS_MEASURES}
                | _change("gap_change", words, "held_out_gap", [(identity, variant, BIASED)], confidence)
                | {"weat": np.abs(effects.loc[effects["identity"] == identity, "value"]).mean()}
                | {metric: figure(metric, variant, identity) for metric in PROBES}
                | {"probe_chance": 1 / facts["groups"]}
                | {name: figure("similarity", variant, test=name) for name in results.facts["pairs"]}
                | {"neighbours_kept": figure("neighbours_kept", variant)}
            )
    return _by_identity(pd.DataFrame(rows), hard)


def normalisations(results: Results) -> pd.DataFrame:
    words, identities = results.words, results.identities
    keys = [words[key] for key in ("metric", "normalize", "identity", "variant")]
    means = (words["value"] * words["weight"]).groupby(keys).sum(min_count=1).to_dict()
    rows = []
    for target in identities:
        after_others = [sequential(other, target) for other in identities if other != target]
        for variant in dict.fromkeys([BIASED, sequential(target), *after_others, joint(*identities)]):
            cells = {
                f"{name}_{normalize}": means.get((metric, normalize, target, variant), np.nan)
                for metric, name in (("mac", "mac"), ("held_out_gap", "gap"))
                for normalize in NORMALISATIONS
            }
            rows.append({"identity": target, "variant": variant, **cells})
    return pd.DataFrame(rows)


def contrasts(results: Results, confidence: float) -> pd.DataFrame:
    rows = []
    for (name, pairs), metric in product(CONTRASTS.items(), PAPERS_MEASURES):
        row: dict[str, object] = {"contrast": name, "measure": NAMES[metric]}
        for normalize in NORMALISATIONS:
            row |= _change(normalize, results.words_under(normalize), metric, pairs(results.identities), confidence)
        rows.append(row)
    return pd.DataFrame(rows)


def contrasts_by_method(methods: Sequence[Results], confidence: float) -> pd.DataFrame:
    rows = []
    for (name, pairs), results in product(CONTRASTS.items(), methods):
        row: dict[str, object] = {"contrast": name, "method": results.method}
        for metric in PAPERS_MEASURES:
            row |= _change(metric, results.words_under(), metric, pairs(results.identities), confidence)
        rows.append(row)
    return pd.DataFrame(rows)


def restored(results: Results) -> pd.DataFrame:
    figure, rows = Measures(results), []
    for variant in figure.variants:
        order = identities_of(variant) if len(steps_of(variant)) > 1 else ()
        for step, identity in enumerate(order[:-1], 1):
            stages = (BIASED, sequential(*order[:step]), variant, joint_of(order, results.identities))
            rows.append([identity, variant, *(figure("component", stage, identity) for stage in stages)])
    table = pd.DataFrame(rows, columns=["identity", "variant", "biased", "after_own_step", "at_the_end", "joint"])
    return _by_identity(table, results)


def subspaces(results: Results) -> dict[str, np.ndarray]:
    return {identity: np.array(facts["subspace"]) for identity, facts in results.facts["identities"].items()}


def angles(results: Results) -> pd.DataFrame:
    bases = subspaces(results)
    rows = [
        [first, second, *principal_angles(bases[first], bases[second])[[0, -1]]]
        for first, second in combinations(bases, 2)
    ]
    return pd.DataFrame(rows, columns=["first", "second", "smallest", "largest"])


def weat(results: Results) -> pd.DataFrame:
    figure, measures = Measures(results), results.measures
    tests = measures.loc[measures["metric"] == "weat_effect", ["identity", "test"]].drop_duplicates()
    rows = []
    for identity, test in tests.itertuples(index=False):
        variants = (BIASED, sequential(identity), joint(*results.identities))
        cells = [
            figure(metric, variant, identity, test) for variant in variants for metric in ("weat_effect", "weat_p")
        ]
        rows.append([identity, test, *cells])
    columns = [f"{name}{part}" for name in ("biased", "alone", "joint") for part in ("", "_p")]
    return pd.DataFrame(rows, columns=["identity", "test", *columns])


def similarity(results: Results, variants: Sequence[str]) -> pd.DataFrame:
    figure = Measures(results)
    scores = {
        name: [figure("similarity", variant, test=name) for variant in variants] for name in results.facts["pairs"]
    }
    return pd.DataFrame({"variant": variants, **scores})


def coverage(results: Results) -> pd.DataFrame:
    rows = []
    for identity, facts in results.facts["identities"].items():
        covered = facts["coverage"]
        counts = {name: covered[name] for name in ("defining_sets", "attributes", "targets")}
        listed = {
            "missing": ", ".join(covered["missing"]),
            "in_another_case": ", ".join(covered["other_case"].values()),
        }
        rows.append({"identity": identity, **counts, "probe_words": facts["probe_words"], **listed})
    return pd.DataFrame(rows)
