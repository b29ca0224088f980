"""The embedding study's tables, as views of its long results."""

from collections.abc import Sequence
from itertools import combinations, permutations, product

import numpy as np
import pandas as pd
from scipy.linalg import subspace_angles

from pipeline.data.vector_variants import BIASED, CONTROLS, by_method, identities_of, sequential, steps_of
from pipeline.embeddings.results import Results
from pipeline.metrics.changes import Change
from pipeline.metrics.evaluation import verdict
from pipeline.report.tables import NAMES

NORMALISATIONS = ("first", "late")
PAPERS_MEASURES = {"mac": "mac", "held_out_gap": "gap"}
"""Each with the short name that starts a column's."""
PROBES = {
    "linear_probe_accuracy": "linear probe",
    "unseen_probe_accuracy": "linear probe, unseen words",
    "probe_accuracy": "non-linear probe",
}


def _with_interval(column: str, change: Change) -> dict[str, float]:
    return {column: change.change, f"{column}_low": change.change_low, f"{column}_high": change.change_high}


def _sequences(results: Results) -> dict[str, tuple[str, ...]]:
    """The variants of several steps, each with its order of identities."""
    return {variant: identities_of(variant) for variant in results.variants if len(steps_of(variant)) > 1}


def table3(results: Results) -> pd.DataFrame:
    rows = []
    for target, other in permutations(results.identities, 2):
        variants = (sequential(other), sequential(target), sequential(other, target), results.joint(other, target))
        rows.append([target, other, *(results.value("mac", variant, target) for variant in (BIASED, *variants))])
    columns = ["target", "other", "biased", "other_alone", "target_alone", "other_then_target", "joint"]
    return pd.DataFrame(rows, columns=columns)


def table4(results: Results) -> pd.DataFrame:
    rows = []
    for target, (variant, order) in product(results.identities, _sequences(results).items()):
        if order[-1] == target:
            compared = (sequential(target), variant, results.joint(*order))
            cells = [results.value(metric, name, target) for name in compared for metric in ("mac", "mac_p")]
            rows.append([target, " → ".join(order), *cells])
    columns = ["target", "order", "alone", "alone_p", "sequential", "sequential_p", "joint", "joint_p"]
    return pd.DataFrame(rows, columns=columns)


def table5(results: Results) -> pd.DataFrame:
    """The paper's variants for each identity: alone, last of two and last of all, and the joint ones."""
    rows = []
    for target in results.identities:
        others = [identity for identity in reversed(results.identities) if identity != target]
        orders = [[*others[:size], target] for size in (0, 1, len(others))]
        variants = [BIASED, *(name for order in orders for name in (sequential(*order), results.joint(*order)))]
        analogies = results.analogies[results.analogies["identity"] == target]
        for (a, x), of_pair in analogies.groupby(["a", "x"], sort=False):
            for variant in dict.fromkeys(variants):
                if len(top := of_pair[of_pair["variant"] == variant]):
                    pairs = " ".join(f"({b}, {y})" for b, y in zip(top["b"], top["y"], strict=True))
                    rows.append([f"{a}, {x}", variant, pairs, int((top["b"] != top["y"]).sum())])
    return pd.DataFrame(rows, columns=["pair", "variant", "analogies", "unequal"])


def spillover(results: Results, variants: Sequence[str], confidence: float) -> pd.DataFrame:
    """What each variant does to each identity's held-out gap."""
    rows = []
    for variant, identity in product(variants, results.identities):
        change = results.change("held_out_gap", [(identity, variant, BIASED)], confidence)
        before, after = (results.value("held_out_gap", name, identity) for name in (BIASED, variant))
        p_before, p_after = (results.value("stereotype_p", name, identity) for name in (BIASED, variant))
        rows.append(
            {"debiased": variant, "measured": identity, "before": before, "after": after}
            | _with_interval("change", change)
            | {"stereotype_p_before": p_before, "stereotype_p_after": p_after}
            | {"verdict": spillover_verdict(change, p_before, p_after, confidence)}
        )
    return pd.DataFrame(rows)


def spillover_verdict(change: Change, p_before: float, p_after: float, confidence: float) -> str:
    """A smaller gap helps only if there was a stereotype, and a larger one harms only if there is one.

    Words also lean by chance, and a projection removes that just as well. Where the test for a stereotype cannot be
    made (NaN), the interval decides alone.
    """
    by_interval = verdict(change.change_low, change.change_high)
    p = {"helps": p_before, "harms": p_after}.get(by_interval, np.nan)
    return "unclear" if p > 1 - confidence else by_interval


def by_variant(results: Results, variants: Sequence[str], confidence: float) -> pd.DataFrame:
    rows = []
    for identity, variant in product(results.identities, variants):
        row: dict[str, object] = {"identity": identity, "variant": variant}
        for metric, name in PAPERS_MEASURES.items():
            row[metric] = results.value(metric, variant, identity)
            row |= _with_interval(f"{name}_change", results.change(metric, [(identity, variant, BIASED)], confidence))
        row |= {metric: results.value(metric, variant, identity) for metric in ("mac_p", "component", "probe_accuracy")}
        rows.append(row | {"probe_chance": 1 / results.facts["identities"][identity]["groups"]})
    return pd.DataFrame(rows)


def side_by_side(methods: Sequence[Results], confidence: float) -> pd.DataFrame:
    """The first of the `methods` is hard debiasing, whose results also hold the biased vectors and the controls."""
    hard, rows = methods[0], []
    variants = [(hard, BIASED), *((method, method.joint()) for method in methods), *((hard, name) for name in CONTROLS)]
    for identity, (results, variant) in product(hard.identities, variants):
        effects = results.measures.query("metric == 'weat_effect' and variant == @variant and identity == @identity")
        rows.append(
            {"identity": identity, "variant": by_method(results.method, variant)}
            | {metric: results.value(metric, variant, identity) for metric in PAPERS_MEASURES}
            | _with_interval("gap_change", results.change("held_out_gap", [(identity, variant, BIASED)], confidence))
            | {"weat": effects["value"].abs().mean()}
            | {metric: results.value(metric, variant, identity) for metric in PROBES}
            | {"probe_chance": 1 / results.facts["identities"][identity]["groups"]}
            | {name: results.value("similarity", variant, test=name) for name in results.facts["pairs"]}
            | {"neighbours_kept": results.value("neighbours_kept", variant)}
        )
    return pd.DataFrame(rows)


def normalisations(results: Results) -> pd.DataFrame:
    words, rows = results.words, []
    keys = [words[key] for key in ("metric", "normalize", "identity", "variant")]
    means = (words["value"] * words["weight"]).groupby(keys).sum(min_count=1).to_dict()
    for target in results.identities:
        after_others = [sequential(other, target) for other in results.identities if other != target]
        for variant in dict.fromkeys([BIASED, sequential(target), *after_others, results.joint()]):
            cells = {
                f"{name}_{normalize}": means.get((metric, normalize, target, variant), np.nan)
                for (metric, name), normalize in product(PAPERS_MEASURES.items(), NORMALISATIONS)
            }
            rows.append({"identity": target, "variant": variant, **cells})
    return pd.DataFrame(rows)


def contrasts(results: Results, confidence: float) -> pd.DataFrame:
    rows = []
    for (name, pairs), metric in product(results.contrasts.items(), PAPERS_MEASURES):
        row: dict[str, object] = {"contrast": name, "measure": NAMES[metric]}
        for normalize in NORMALISATIONS:
            row |= _with_interval(normalize, results.change(metric, pairs, confidence, normalize))
        rows.append(row)
    return pd.DataFrame(rows)


def contrasts_by_method(methods: Sequence[Results], confidence: float) -> pd.DataFrame:
    rows = []
    for (name, pairs), results in product(methods[0].contrasts.items(), methods):
        row: dict[str, object] = {"contrast": name, "method": results.method}
        for metric in PAPERS_MEASURES:
            row |= _with_interval(metric, results.change(metric, pairs, confidence))
        rows.append(row)
    return pd.DataFrame(rows)


def restored(results: Results) -> pd.DataFrame:
    rows = []
    for variant, order in _sequences(results).items():
        for step, identity in enumerate(order[:-1], 1):
            stages = (BIASED, sequential(*order[:step]), variant, results.joint(*order))
            rows.append([identity, variant, *(results.value("component", stage, identity) for stage in stages)])
    table = pd.DataFrame(rows, columns=["identity", "variant", "biased", "after_own_step", "at_the_end", "joint"])
    return table.sort_values("identity", key=lambda names: names.map(results.identities.index), kind="stable")


def angles(results: Results) -> pd.DataFrame:
    """Principal angles in degrees. 90 means that two subspaces have nothing in common."""
    rows = []
    for first, second in combinations(results.identities, 2):
        degrees = np.degrees(subspace_angles(results.subspaces[first].T, results.subspaces[second].T))
        rows.append([first, second, degrees.min(), degrees.max()])
    return pd.DataFrame(rows, columns=["first", "second", "smallest", "largest"])


def weat(results: Results) -> pd.DataFrame:
    tests, rows = results.measures.query("metric == 'weat_effect'")[["identity", "test"]].drop_duplicates(), []
    for identity, test in tests.itertuples(index=False):
        cells = product((BIASED, sequential(identity), results.joint()), ("weat_effect", "weat_p"))
        rows.append([identity, test, *(results.value(metric, variant, identity, test) for variant, metric in cells)])
    columns = ["identity", "test", "biased", "biased_p", "alone", "alone_p", "joint", "joint_p"]
    return pd.DataFrame(rows, columns=columns)


def similarity(results: Results, variants: Sequence[str]) -> pd.DataFrame:
    table = pd.DataFrame({"variant": variants})
    for benchmark in results.facts["pairs"]:
        table[benchmark] = [results.value("similarity", variant, test=benchmark) for variant in variants]
    return table


def coverage(results: Results) -> pd.DataFrame:
    rows = []
    for identity, facts in results.facts["identities"].items():
        covered = facts["coverage"]
        counts = {name: covered[name] for name in ("defining_sets", "attributes", "targets")}
        rows.append(
            {"identity": identity, **counts, "probe_words": facts["probe_words"]}
            | {"missing": ", ".join(covered["missing"]), "in_another_case": ", ".join(covered["other_case"].values())}
        )
    return pd.DataFrame(rows)
