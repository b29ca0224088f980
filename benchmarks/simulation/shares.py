"""Write a share of draws."""

from collections.abc import Iterator

import numpy as np

Table = Iterator[dict[str, str]]


def percent(outcomes: np.ndarray) -> str:
    """With one standard error."""
    share = np.mean(outcomes)
    return f"{100 * share:.1f} ± {100 * np.sqrt(share * (1 - share) / len(outcomes)):.1f}"
