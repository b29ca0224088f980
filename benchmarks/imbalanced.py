"""Write the two imbalanced sets of docs/results/toxicity.md: `python -m benchmarks.imbalanced DATA FOLDER`."""

from pathlib import Path

import pandas as pd
import typer

TOXIC_SHARE = 0.12
SKEWED_GROUPS = ["black", "jewish", "muslim"]


def _share(rows: pd.DataFrame, share: float) -> pd.DataFrame:
    return rows.sample(frac=share, random_state=0)


def main(data: Path, folder: Path) -> None:
    talk, posts = (pd.read_csv(data / "comments" / name) for name in ("wikipedia.csv.gz", "hatexplain.csv"))
    harmless, toxic = talk[talk["target"] == 0], talk[talk["target"] == 1]
    hateful, skewed = posts["target"] == 1, posts[SKEWED_GROUPS].any(axis=1)
    sets = {
        "wikipedia": [harmless, _share(toxic, len(harmless) / len(toxic) * TOXIC_SHARE / (1 - TOXIC_SHARE))],
        "mixed": [
            posts[~hateful],
            _share(posts[hateful & skewed], 0.5),
            _share(posts[hateful & ~skewed], 0.12),
            _share(harmless, 0.25),
            _share(toxic, 0.01),
        ],
    }
    for name, parts in sets.items():
        rows = pd.concat(parts)[["comment_text", "target"]]
        rows.to_csv(folder / f"{name}.csv", index=False)
        print(f"{name}.csv: {len(rows):,} rows, {rows['target'].mean():.1%} toxic")


if __name__ == "__main__":
    typer.run(main)
