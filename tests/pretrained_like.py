"""Make a random BERT learn in as few steps as a pretrained one."""

import torch


def sum_up_in_first_token(model):
    """A classifier reads the first token's state, which in a random network next to ignores the text."""
    attention = model.encoder.layer[0].attention
    for layer, gain in [(attention.self.value, 1), (attention.output.dense, 3), (model.pooler.dense, 0.5)]:
        layer.weight.data = gain * torch.eye(model.config.hidden_size)
    return model


def spread_weights(model):
    """Turn those identities by rotations that cancel, so that no weight dwarfs its row, as none does in a real encoder.

    Beside one large weight, int8 rounds all that fine-tuning adds to 0, and the export rightly fails its check.
    """
    attention, size = model.encoder.layer[0].attention, model.config.hidden_size
    rotation = torch.linalg.qr(torch.randn(size, size, generator=torch.Generator().manual_seed(0))).Q
    attention.self.value.weight.data = rotation @ attention.self.value.weight
    attention.output.dense.weight.data = attention.output.dense.weight @ rotation.T
    model.pooler.dense.weight.data = rotation @ model.pooler.dense.weight
    return model
