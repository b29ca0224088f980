"""Several small bidirectional LSTMs over the same input, as one batched product a word.

At 20 units, torch's CPU kernel spends most of its time outside the arithmetic, and does so once for each task and
direction. This one works in NumPy, on arrays that stay in the processor's cache. The tests hold it to `nn.LSTM`.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn


def read_together(lstms: Sequence[nn.LSTM], vectors: Tensor) -> Tensor:
    """From (position, sentence, dimension) to (LSTM, position × sentence, 2 × units). `vectors` gets no gradient."""
    return _Lstms.apply(vectors, *(weight for lstm in lstms for weight in lstm.parameters()))


class _Lstms(torch.autograd.Function):
    """A chain is one direction of one LSTM. An array's last axes are chain, unit and sentence.

    The gates are in torch's order: input, forget, cell and output. All pass through one call of NumPy's quick tanh,
    since sigmoid(x) = (1 + tanh(x / 2)) / 2.
    """

    @staticmethod
    def forward(context: Any, vectors: Tensor, *parameters: Tensor) -> Tensor:
        length, sentences, width = vectors.shape
        for_input, for_state, bias, second_bias = (torch.stack(parameters[kind::4]).numpy() for kind in range(4))
        chains, _, units = for_state.shape
        weights = np.concatenate([for_state, for_input, (bias + second_bias)[..., None]], axis=2)
        for sigmoids in (slice(2 * units), slice(3 * units, None)):
            weights[:, sigmoids] *= 0.5

        # What a step multiplies by the weights: the last state, the word, and a 1 for the bias.
        inputs = np.empty((length + 1, chains, units + width + 1, sentences), weights.dtype)
        words = vectors.numpy().transpose(0, 2, 1).copy()[:, None]
        inputs[:-1, 0::2, units:-1], inputs[:-1, 1::2, units:-1], inputs[:, :, -1] = words, words[::-1], 1
        gates = np.empty((length, 4, chains, units, sentences), weights.dtype)
        cells, squashed = np.empty((2, length + 1, chains, units, sentences), weights.dtype)
        inputs[0, :, :units] = cells[0] = 0
        sums = np.empty((chains, 4 * units, sentences), weights.dtype)
        sums_by_gate = _by_gate(sums)
        for step, gate in enumerate(gates):
            np.matmul(weights, inputs[step], out=sums)
            enter, keep, news, show = np.tanh(sums_by_gate, out=gate)
            for sigmoid in (gate[:2], show):
                sigmoid += 1
                sigmoid *= 0.5
            cell = np.multiply(keep, cells[step], out=cells[step + 1])
            cell += enter * news
            np.multiply(show, np.tanh(cell, out=squashed[step]), out=inputs[step + 1, :, :units])
        states = inputs[:, :, :units].swapaxes(2, 3).copy()
        context.arrays = for_state, vectors.numpy(), states, gates, cells, squashed
        both = np.concatenate([states[1:, 0::2].swapaxes(0, 1), states[:0:-1, 1::2].swapaxes(0, 1)], axis=3)
        return torch.from_numpy(both).flatten(1, 2)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        for_state, words, states, gates, cells, squashed = context.arrays
        length, _, chains, units, sentences = gates.shape
        given = gradient.numpy().reshape(chains // 2, length, sentences, 2, units).transpose(3, 1, 0, 4, 2)
        d_states = np.empty_like(cells[1:])
        d_states[:, 0::2], d_states[:, 1::2] = given[0], given[1, ::-1]
        # A step's inputs again, now one row a sentence: BLAS has its quickest kernel for that layout.
        inputs = np.ones((chains, sentences, units + words.shape[2] + 1), gates.dtype)
        d_weights = np.zeros((chains, 4 * units, inputs.shape[2]), gates.dtype)
        d_sums = np.empty((chains, 4 * units, sentences), gates.dtype)
        d_cell, d_gates = np.zeros_like(cells[0]), np.empty_like(gates[0])
        d_enter, d_keep, d_news, d_show = d_gates
        d_sums_by_gate, back = _by_gate(d_sums), for_state.swapaxes(1, 2).copy()
        for step in reversed(range(length)):
            gate, tanh, d_state = gates[step], squashed[step], d_states[step]
            enter, keep, news, show = gate
            # A sigmoid's slope is g(1 − g) and a tanh's (1 + g)(1 − g). The shared factor comes last.
            d_state *= show
            np.multiply(d_state, tanh, out=d_show)
            d_cell += d_state
            d_cell -= d_show * tanh
            np.multiply(d_cell, enter, out=d_news)
            np.multiply(d_news, news, out=d_enter)
            d_news += d_enter
            d_cell *= keep
            np.multiply(d_cell, cells[step], out=d_keep)
            d_gates *= 1 - gate
            d_sums_by_gate[:] = d_gates
            inputs[..., :units] = states[step]
            inputs[0::2, :, units:-1], inputs[1::2, :, units:-1] = words[step], words[-1 - step]
            d_weights += d_sums @ inputs
            if step:
                d_states[step - 1] += back @ d_sums
        parts = (slice(units, -1), slice(units), -1, -1)
        return None, *(torch.from_numpy(chain[:, part].copy()) for chain in d_weights for part in parts)


def _by_gate(sums: np.ndarray) -> np.ndarray:
    return sums.reshape(len(sums), 4, -1, sums.shape[-1]).swapaxes(0, 1)
