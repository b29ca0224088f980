"""The README.md of a saved transform or of a debiased sentence model."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from pipeline.report.tables import displayed, markdown, markdown_text

TRANSFORM_USE = """Apply it to other vectors of the same model:

```sh
evenhand debias NEW_VECTORS OUT --transform THIS_FOLDER
```

Without Evenhand, read `weights` and `biases` from transform.safetensors. For each step in turn, scale a vector to
length 1, compute `vector @ weights[step] + biases[step]`, and scale the result to length 1. The `words` of
transform.json are specific to an identity, and take their rows of `results` instead.
"""
MODEL_USE = """Load it with `SentenceTransformer(THIS_FOLDER)`. Its last layers are the transform, and its embeddings
have length 1. The original model's licence applies. To convert embeddings that the original model made:

```sh
evenhand debias OLD.npy NEW.npy --transform THIS_FOLDER/transform
```
"""
LIMITS = """## Limits

- The transform is linear. Wherever a probe's accuracy is above chance, the groups can still be told apart.
- It was fitted for the listed identities and their listed groups alone.
- It also removes what a text rightly says about a group, so a search for that group may get worse.
- Never compare debiased vectors with the old ones. Rebuild any index, and retrain any model that reads them.
"""


def card(facts: Mapping[str, Any], measures: pd.DataFrame, use: str) -> str:
    settings = ", ".join(f"{key} {value}" for key, value in facts["method"].items() if key != "name")
    listed = {
        "fitted on": facts["source"],
        "method": facts["method"]["name"],
        "identities": ", then ".join(" + ".join(step) for step in facts["steps"]),
        "settings": settings,
    }
    return "\n".join(
        [
            f"# Debiasing of {markdown_text(facts['source'])}\n",
            use,
            markdown(displayed(pd.DataFrame(listed.items(), columns=["item", "value"]))),
            "## Before and after\n\nEvenhand's docs/embeddings.md explains each measure.\n",
            markdown(displayed(measures)),
            LIMITS,
        ]
    )
