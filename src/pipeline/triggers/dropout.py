"""Identity dropout on text, for the models that split it up themselves."""

from collections.abc import Sequence

import numpy as np

from pipeline.data.mentions import Matcher


class TermDropout:
    def __init__(self, texts: Sequence[str], matcher: Matcher, chance: float) -> None:
        self.texts, self.chance = texts, chance
        self.spans = {row: spans for row, text in enumerate(texts) if chance and (spans := matcher.spans(text))}

    def draw(self, token: str, random: np.random.Generator) -> list[str]:
        """The texts, in which each term has become `token` by chance."""
        texts = list(self.texts)
        for row, spans in self.spans.items():
            for start, end in reversed(spans):
                if random.random() < self.chance:
                    # SentencePiece would make a piece of its own of a space before the token.
                    texts[row] = texts[row][:start].removesuffix(" ") + token + texts[row][end:]
        return texts
