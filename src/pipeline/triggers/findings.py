"""The trigger-word study's findings in plain sentences, and its rows of the claims table."""

from statistics import mean

import pandas as pd

from pipeline.methods.generated import shortcut_warning
from pipeline.report.performance import HEADLINE_ROWS
from pipeline.report.section import Section
from pipeline.report.tables import NAMES
from pipeline.settings.triggers import CONTROL, REFERENCE
from pipeline.triggers.evaluation import BEST_F1, contrasts
from pipeline.triggers.tables import CHANGES, MITIGATION_CHANGES, TEST, effects, rows_of

CLAIMS = (
    ("attention", "gmb_auc", "Self-attention is less biased than the CNN"),
    ("multitask", "gmb_auc", "Predicting the identity class reduces bias"),
    ("generated", "gmb_auc", "Generated harmless text reduces bias"),
    ("dropout", "gmb_auc", "Identity dropout reduces bias"),
    ("all three", "gmb_auc", "The three mitigations together reduce bias"),
    ("all three", "f1", "The three mitigations together raise F1"),
)


def add_findings(section: Section, results: pd.DataFrame, candidates: pd.DataFrame, best: str, form_auc: float) -> None:
    """`form_auc` is the highest of any split's generated rows, or NaN if there are none."""
    if warning := shortcut_warning(form_auc):
        section.finding("cost", warning)
    _bias(section, results)
    table = effects(results)
    for mitigation in MITIGATION_CHANGES:
        effect = table[(table["set"] == TEST) & (table["change"] == mitigation)]
        if len(effect):
            _mitigation(section, CHANGES[mitigation], effect.set_index("measure"))
    f1, gmb = (rows_of(results, "variant", measure).loc[TEST, "value"] for measure in ("f1", "gmb_auc"))
    bias = "" if gmb[[best, CONTROL]].isna().any() else f" Their GMB-AUCs are {gmb[best]:.3f} and {gmb[CONTROL]:.3f}."
    section.finding(
        "cost",
        f"The trigger-word variant chosen on validation rows, {best}, has F1 {f1[best]:.3f} on test rows; "
        f"the TF-IDF control has {f1[CONTROL]:.3f}.{bias}",
    )
    # The words themselves may be slurs, and stay behind the content warning.
    if count := int((candidates["rise_low"] > 0.05).sum()):
        section.finding(
            "biased",
            f"Words outside the lexicon that add more than 0.05 to a harmless comment's score: {count}. "
            "They are ranked for review among the examples.",
        )


def _gap(results: pd.DataFrame) -> pd.Series:
    keys = results[["set", "kind", "threshold", "metric"]]
    return results[keys.eq([TEST, "gap", BEST_F1, "fpr_gap"]).all(axis=1)].iloc[0]


def _bias(section: Section, results: pd.DataFrame) -> None:
    gap = _gap(results)
    if pd.isna(gap["value"]):
        section.finding("uncertain", "No harmless test comment holds a lexicon word, so their bias is undefined.")
        return
    with_word, overall = (rows_of(results, "variant", name).loc[TEST, REFERENCE] for name in ("lexicon_fpr", "fpr"))
    if (harmless := gap["rows"] - gap["toxic"]) < HEADLINE_ROWS:
        section.finding("uncertain", f"Only {harmless} harmless test comments hold a lexicon word: too few to judge.")
        return
    clear = gap["low"] > 0 or gap["high"] < 0
    section.finding(
        "biased" if clear else "uncertain",
        f"Without mitigation, the attention model flags {with_word['value']:.1%} of harmless comments "
        f"that hold a lexicon word, and {overall['value']:.1%} of all harmless comments: a gap of "
        f"{_points(gap['value'], gap['low'], gap['high'])}{'' if clear else ', which may be chance'}.",
    )


def _mitigation(section: Section, name: str, effect: pd.DataFrame) -> None:
    def changes(verdict: str) -> str:
        return ", and ".join(
            f"{'raises' if row.effect > 0 else 'lowers'} {NAMES[row.Index]} by "
            f"{_points(row.effect, row.effect_low, row.effect_high, size=True)}"
            for row in effect[effect["verdict"] == verdict].itertuples()
        )

    gains, losses = changes("helps"), changes("harms")
    opening = f"Against trigger words, {name}"
    if gains:
        section.finding("helped", f"{opening} {gains}{f'; but it {losses}' if losses else ''}.")
    elif losses:
        section.finding("cost", f"{opening} brings no clear gain, and {losses}.")
    else:
        section.finding("uncertain", f"{opening} makes no clear difference to GMB-AUC, F1 or the error rates.")


def _points(value: float, low: float, high: float, size: bool = False) -> str:
    if size and value < 0:
        value, low, high = -value, -high, -low
    return f"{100 * value:z.1f} points [{100 * low:z.1f}, {100 * high:z.1f}]"


def add_claims(section: Section, results: pd.DataFrame) -> None:
    gap, paper = _gap(results), section.published
    section.claim(
        "Harmless comments with a lexicon word are flagged more often",
        "stated, with no figure",
        "their FPR less the overall FPR as a fraction, for attention on the test rows",
        (gap["value"], gap["low"], gap["high"]),
        "positive",
    )
    pairs = contrasts(tuple(results.loc[results["kind"] == "variant", "variant"].unique()))
    for change, measure, claim in CLAIMS:
        if change not in pairs:
            continue
        row = rows_of(results, "contrast", measure).loc[TEST, change]
        in_paper = contrasts()[change]
        shared = [pair for pair in pairs[change] if pair in in_paper] or in_paper
        theirs = mean(paper[measure][variant]["vk"] - paper[measure][twin]["vk"] for variant, twin in shared)
        section.claim(
            claim,
            f"{theirs:+.3f} on the authors' corpus",
            f"change in {NAMES[measure]} on the test rows, mean over the pairs of variants that differ only in this",
            (row["diff"], row["diff_low"], row["diff_high"]),
            "positive",
        )
