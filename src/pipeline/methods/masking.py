"""Blindness (Garg et al. 2019): one token takes the place of every identity word, in training and in use."""

from pipeline.methods.base import Method


class Masking(Method):
    """Plain cross-entropy on masked text. With the prefix `masking-`, any other method reads such text too."""

    mask: bool = True
