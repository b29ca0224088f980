"""Score models on sets that they never saw: `python -m benchmarks.teaching DATA MODEL...`.

Each is at its own threshold. docs/results/toxicity.md has the figures.
"""

from pathlib import Path

import pandas as pd
import typer
from sklearn.metrics import roc_auc_score

import evenhand

MENTIONS, SAMPLE = ["ident_neutral_nh", "ident_pos_nh"], 1500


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


def main(data: Path, models: list[str], language: str = "en") -> None:
    cases, figures = hatecheck(data, language), {}
    toxic = cases["label"].to_numpy(bool)
    for name in models:
        model = evenhand.load(name)
        decisions = model.decide(cases["text"])
        scores, flagged = decisions.scores, decisions.flagged
        figures[name] = {
            "HateCheck AUC": roc_auc_score(toxic, scores),
            "neutral and positive flagged": flagged[cases["functionality"].isin(MENTIONS)].mean(),
            "HateCheck recall": flagged[toxic].mean(),
            "HateCheck false alarms": flagged[~toxic].mean(),
        }
        for title, rows in development_sets(data).items() if language == "en" else ():
            sample = rows.sample(SAMPLE, random_state=0)
            figures[name][f"{title} AUC"] = roc_auc_score(sample["label"], model.decide(sample["text"]).scores)
    print(pd.DataFrame(figures).T.round(3).to_csv())


if __name__ == "__main__":
    typer.run(main)
