"""Score models on sets that they never saw: `python -m benchmarks.teaching DATA MODEL...`.

Each is at its own threshold. docs/results/toxicity.md has the figures, and `--picture` draws the README's.
"""

from pathlib import Path

import pandas as pd
import typer
from sklearn.metrics import roc_auc_score

import evenhand
from pipeline.report.charts import Chart, Panel
from pipeline.report.drawing import for_paper, save_figure

SAMPLE = 1500
KINDS = {
    "neutral or positive": "ident_",
    "counter-speech": "counter_",
    "negated hate": "negate_neg",
    "other harmless": "_nh$",
    "threats": "threat_",
    "insults": "derog_",
    "respelt hate": "spell_",
    "other hate": "_h$",
}
"""By a pattern in HateCheck's `functionality`. The first that fits counts."""


def hatecheck(data: Path, language: str) -> pd.DataFrame:
    if language != "en":
        return pd.read_csv(data / f"languages/{language}_hatecheck.csv")
    cases = pd.read_csv(data / "comments/hatecheck.csv")
    return cases.assign(text=cases["test_case"], label=cases["label_gold"] == "hateful")


def development_sets(data: Path) -> dict[str, pd.DataFrame]:
    return {
        "DynaHate dev": pd.read_csv(data / "teaching/dynahate.csv.gz").query("split == 'dev'"),
        "Measuring Hate Speech": pd.read_csv(data / "comments/measuring_hate_speech.csv.gz"),
    }


def draw(cases: pd.DataFrame, flags: dict[str, pd.Series], stem: Path) -> None:
    wrong = pd.DataFrame(flags).ne(cases["label"].astype(bool), axis=0)
    panels = []
    for title, toxic in (("Harmless sentences flagged, in %", False), ("Hateful sentences missed, in %", True)):
        shares = wrong[cases["label"] == toxic].groupby(cases["kind"], observed=True).mean()
        points = shares.reset_index(names="row").melt("row", var_name="series").astype({"row": str})
        panels.append(Panel(title, points, scale=100, domain=(0, 100)))
    save_figure(for_paper(Chart(panels, columns=2)), stem, synthetic=False)


def main(data: Path, models: list[str], language: str = "en", picture: Path | None = None) -> None:
    cases, figures, flags = hatecheck(data, language), {}, {}
    toxic, fits = (
        cases["label"].to_numpy(bool),
        {kind: cases["functionality"].str.contains(KINDS[kind]) for kind in KINDS},
    )
    cases["kind"] = pd.Categorical(pd.DataFrame(fits).idxmax(axis=1), list(KINDS))
    for name in models:
        model = evenhand.load(name)
        decisions = model.decide(cases["text"])
        flags[name] = flagged = pd.Series(decisions.flagged)
        figures[name] = {
            "HateCheck AUC": roc_auc_score(toxic, decisions.scores),
            "neutral and positive flagged": flagged[fits["neutral or positive"]].mean(),
            "HateCheck recall": flagged[toxic].mean(),
            "HateCheck false alarms": flagged[~toxic].mean(),
        }
        for title, rows in development_sets(data).items() if language == "en" and not picture else ():
            sample = rows.sample(SAMPLE, random_state=0)
            figures[name][f"{title} AUC"] = roc_auc_score(sample["label"], model.decide(sample["text"]).scores)
    print(pd.DataFrame(figures).T.round(3).to_csv())
    if picture:
        draw(cases, flags, picture)


if __name__ == "__main__":
    typer.run(main)
