from pathlib import Path

from pipeline.data.demo_comments import generate_comments
from pipeline.files import write_text


def main(rows: int, seed: int, extra_groups: dict[str, list[str]], out: Path) -> None:
    write_text(out, generate_comments(rows, seed, extra_groups=extra_groups).to_csv(index=False))
