"""Make a random BERT learn in as few steps as a pretrained one."""

import torch


def sum_up_in_first_token(model):
    """A classifier reads the first token's state, which in a random network next to ignores the text."""
    attention = model.encoder.layer[0].attention
    for layer, gain in [(attention.self.value, 1), (attention.output.dense, 3), (model.pooler.dense, 0.5)]:
        layer.weight.data = gain * torch.eye(model.config.hidden_size)
    return model
