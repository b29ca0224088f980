"""How well and how fast groups and languages are found: `python -m benchmarks.lexicons DATA [--rows N]`.

With --rows it also times whole audits of so many real comments, whose scores are made up.
"""

import argparse
import logging
import time
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline import audit
from pipeline.commands.grouping import read_with_groups
from pipeline.settings.comments import Layout

HATECHECK = {"en": "comments/hatecheck.csv", "de": "languages/de_hatecheck.csv", "es": "languages/es_hatecheck.csv"}
COMMENTS = {"en": "comments/wikipedia.csv.gz", "de": "languages/de_gahd.csv.gz", "es": "languages/es_hateval.csv.gz"}
GROUPS_OF_TARGET = {
    "women": ["female"],
    "trans people": ["transgender"],
    "gay people": ["gay", "lesbian"],
    "black people": ["black"],
    "disabled people": ["physical", "mental"],
    "muslims": ["muslim"],
    "immigrants": ["immigrant"],
    "refugees": ["refugee"],
    "jews": ["jewish"],
    "indigenous people": ["indigenous"],
}


def read_texts(data: Path, files: dict[str, str]) -> pd.DataFrame:
    names = {"test_case": "text", "comment_text": "text"}
    parts = (pd.read_csv(data / file).rename(columns=names).assign(language=code) for code, file in files.items())
    return pd.concat(parts, ignore_index=True).dropna(subset="text")


def hatecheck_cases(data: Path) -> pd.DataFrame:
    """The three languages as one file, with each case's `detected` language and whether its target was `found`."""
    cases = read_texts(data, HATECHECK)
    cases = cases[cases["target_ident"].notna() & ~cases["functionality"].str.startswith(("slur", "spell"))]
    cases = cases.assign(target=cases["target_ident"].str.lower()).reset_index(drop=True)
    mixed = read_with_groups(cases[["text"]].assign(label=0), Layout(), identities="all")
    cases["found_in_mixed_file"] = _found(cases, mixed.groups)
    cases["detected"] = pd.DataFrame(mixed.languages).idxmax(axis=1) == cases["language"]
    for _, part in cases.groupby("language"):
        alone = read_with_groups(part[["text"]].assign(label=0), Layout(), identities="all")
        cases.loc[part.index, "found"] = _found(part, alone.groups).astype(float)
    return cases


def _found(cases: pd.DataFrame, groups: dict[str, np.ndarray]) -> np.ndarray:
    wanted = map(GROUPS_OF_TARGET.__getitem__, cases["target"])
    return np.array([any(groups[group][row] for group in names) for row, names in enumerate(wanted)])


def time_audits(data: Path, rows: int) -> None:
    texts, random = read_texts(data, COMMENTS), np.random.default_rng(0)
    files = {"English": texts[texts["language"] == "en"], "three languages": texts}
    for name, pool in files.items():
        # The number keeps an audit from merging the repeats.
        drawn = [f"{text} {row}" for row, text in enumerate(pool["text"].sample(rows, replace=True, random_state=0))]
        labels = random.random(rows) < 0.2
        table = pd.DataFrame({"text": drawn, "label": labels, "score": (random.random(rows) + 0.5 * labels) / 1.5})
        start = time.process_time()
        read_with_groups(table, Layout())
        searched = time.process_time()
        audit(table)
        print(f"{name}: reading, detection and matching {searched - start:.1f} s,", end=" ")
        print(f"the whole audit {time.process_time() - searched:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", type=int)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    shares = hatecheck_cases(arguments.data).groupby(["language", "target"])
    print(shares[["found", "found_in_mixed_file", "detected"]].mean().map("{:.1%}".format))
    if arguments.rows:
        time_audits(arguments.data, arguments.rows)


if __name__ == "__main__":
    main()
