"""Faster kernels for a bf16 transformer on an x86 CPU.

torch has no public way to pack a weight once and keep dense inputs, so this file alone calls its private operators.
"""

from collections.abc import Callable

import torch

# Plain attention holds a score for each pair of tokens, which is too much memory for longer texts.
MOST_TOKENS_FOR_PLAIN_ATTENTION = 512


def can_pack_weights() -> bool:
    return torch.backends.mkldnn.is_available() and torch.ops.mkldnn._is_mkldnn_bf16_supported()


def prefers_plain_attention(token_limit: int, backwards: bool = False) -> bool:
    """In bf16, torch's fused attention beats two plain matrix products only with AMX, and then only forwards."""
    fused_is_quick = torch.cpu.get_capabilities().get("amx_tile") and not backwards
    return token_limit <= MOST_TOKENS_FOR_PLAIN_ATTENTION and not fused_is_quick


def tune_for_cpu(model: torch.nn.Module, token_limit: int, tokens_per_batch: int) -> None:
    from transformers import PreTrainedModel  # Training a head needs this file, and must not wait for that library.

    if not can_pack_weights():
        return
    plain_attention = prefers_plain_attention(token_limit)
    for module in model.modules():
        if type(module) is torch.nn.Linear:
            # The layer keeps its own weight, which some models read.
            module.forward = _packed_forward(module, tokens_per_batch)  # type: ignore[method-assign,assignment]
        elif plain_attention and isinstance(module, PreTrainedModel):
            module.set_attn_implementation("eager")


def _packed_forward(layer: torch.nn.Linear, rows: int) -> Callable[[torch.Tensor], torch.Tensor]:
    """oneDNN would otherwise copy the weight into its own layout for every batch."""
    weight, bias = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), rows), layer.bias
    return lambda inputs: torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
