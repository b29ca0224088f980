"""Padded batches, cut on the device from one upload of all pieces."""

from collections.abc import Iterator

import numpy as np
import torch

from pipeline.models.pieces.tokenizer import PADDING, Pieces

BATCHES_PER_POOL = 16


def batches(
    pieces: Pieces, size: int, device: torch.device, random: np.random.Generator | None = None
) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """Each batch's rows and ids. Texts of like length share one; with `random`, within shuffled pools."""
    count = len(pieces.lengths)
    order = random.permutation(count) if random else np.arange(count)
    pool = np.arange(count) // (size * BATCHES_PER_POOL if random else max(count, 1))
    order = order[np.lexsort((pieces.lengths[order], pool))]
    ids, rows, starts, lengths = (
        torch.tensor(array, device=device) for array in (pieces.ids, order, pieces.starts, pieces.lengths)
    )
    firsts = np.arange(0, count, size)
    for first in random.permutation(firsts) if random else firsts:
        # The host knows each width, so that no step waits for the device.
        steps = torch.arange(pieces.lengths[order[first : first + size]].max(), device=device)
        chosen = rows[first : first + size]
        places = (starts[chosen, None] + steps).clamp(max=len(ids) - 1)
        yield chosen, ids[places].masked_fill(steps >= lengths[chosen, None], PADDING)
