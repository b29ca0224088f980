"""Write the classes and terms that the trigger-word study uses."""

import logging
from pathlib import Path

from pipeline.settings.identities import Identity
from pipeline.triggers.lexicon import choose_lexicon


def main(lexicon: str | None, language: str, identities: tuple[Identity, ...], out: Path) -> None:
    chosen = choose_lexicon(lexicon, language, identities)
    logging.getLogger("pipeline").info("%d terms in the classes %s", len(chosen.words), ", ".join(chosen.terms))
    chosen.save(out)
