"""An export's README.md: how to run it, what its check found, and the card of the model that it came from."""

import re

import pandas as pd
import yaml

from pipeline.exporting.formats import Format
from pipeline.report.tables import displayed, markdown, markdown_text

HEADERS = {f"{rate}_{when}": f"{rate.upper()} {when}" for rate in ("fpr", "fnr") for when in ("before", "after")}


def shown(groups: pd.DataFrame) -> pd.DataFrame:
    return displayed(groups.drop(columns="moved", errors="ignore"), HEADERS)


def export_card(
    form: Format, title: str, language: str | None, threshold: float, finding: str, groups: pd.DataFrame, original: str
) -> str:
    about = {"library_name": form.library, "pipeline_tag": "text-classification", "tags": ["toxicity", "evenhand"]}
    return "\n".join(
        [
            f"---\n{yaml.safe_dump(about | ({'language': language} if language else {}))}---\n",
            f"# {markdown_text(title)}\n",
            # The warning of a model that learnt from the demo belongs on the first screen here too.
            *(f"{warning}\n" for warning in re.findall(r"^\*\*.*\*\*$", original, re.M)),
            "A toxicity classifier, exported by Evenhand. In this example, FOLDER is this folder.\n",
            f"```python\n{form.usage}```\n",
            *(f"- {markdown_text(note)}" for note in form.notes(threshold)),
            f"\n## Check of the export\n\n{markdown_text(finding)}\n",
            markdown(shown(groups)),
            "## The model that it came from\n\nWhat follows describes the model before the export.\n" * bool(original),
            re.sub(r"^#", "###", original, flags=re.M),
        ]
    )
