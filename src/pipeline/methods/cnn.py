"""The convolutional network of Zueva et al. (2020): filters of widths 1 to 3 over the vectors of word pieces."""

from pipeline.methods.backbones.pieces import PieceNetwork


class CNN(PieceNetwork):
    architecture = "cnn"
