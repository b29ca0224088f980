from pathlib import Path

import yaml

from pipeline.data.demo_text import invented_lexicon
from pipeline.files import write_text


def main(groups: tuple[str, ...], out: Path) -> None:
    """Invent a lexicon, so that the demo runs with an identity that has none."""
    content = invented_lexicon(out.stem, groups).model_dump(mode="json", exclude_defaults=True)
    write_text(out, "# Synthetic demo data.\n" + yaml.safe_dump(content, allow_unicode=True, sort_keys=False))
