"""Lin et al.'s structured self-attention, straight over the vectors of word pieces, as in Zueva et al. (2020)."""

from pipeline.methods.backbones.pieces import PieceNetwork


class Attention(PieceNetwork):
    architecture = "attention"
