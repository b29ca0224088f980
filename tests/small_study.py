"""A small real-looking input for tests of the whole toxicity workflow."""

import pandas as pd

from pipeline.data.demo_comments import generate_comments

COMMENTS = "мои 'данные' \"1\"/comments $(x).csv"
IDENTITIES = [{"name": "пол", "groups": ["male", "female"]}, {"name": "skin_colour", "groups": ["black", "white"]}]


def small_study(folder, encoder, comments=COMMENTS):
    """Write the comments under `folder`, and return the config."""
    (folder / comments).parent.mkdir()
    generate_comments(1500, seed=1, bias=0.35).to_csv(folder / comments, index=False)
    return {
        "name": "my run",
        "studies": ["toxicity"],
        "repeats": 2,
        "identities": IDENTITIES,
        "comments": {"path": comments},
        "statistics": {"resamples": 100, "min_rows": 10},
        "toxicity": {
            "encoder": {"model": str(encoder), "shards": 1},
            "training": {"epochs": 2},
            "uniform": {"epochs": 2},
        },
    }


def tables_of(folder):
    """All that no clock has a part in."""
    tables = folder / "results/my run/tables"
    texts = {path.name: path.read_text() for path in tables.iterdir() if path.stem != "toxicity_methods"}
    return texts | {"methods": pd.read_csv(tables / "toxicity_methods.csv").drop(columns="seconds").to_csv()}
