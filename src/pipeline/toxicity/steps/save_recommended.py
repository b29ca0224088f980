"""Copy the recommended variant's first repeat. Choosing the best repeat as well would flatter it."""

import shutil
from pathlib import Path

from pipeline.files import atomic, read_json, write_text
from pipeline.report.tables import markdown_text


def main(choice: Path, models: list[Path], out: Path) -> None:
    chosen = read_json(choice)
    model = next(folder for folder in models if folder.parent.name == chosen["variant"])
    why = f"## Why this model\n\n{markdown_text(chosen['reason'])}\n\nThe rule: {markdown_text(chosen['rule'])}\n"
    with atomic(out) as folder:
        shutil.copytree(model, folder, ignore=shutil.ignore_patterns(".*"))
        write_text(folder / "README.md", (folder / "README.md").read_text(encoding="utf-8") + "\n" + why)
