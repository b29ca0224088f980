"""Blindness (Garg et al. 2019): one token takes the place of every identity word, in training and in use."""

from pipeline.methods.base import Method, Search
from pipeline.methods.baseline import RECIPES


class Masking(Method):
    """Plain cross-entropy on masked text. With the prefix `masking-`, any other method reads such text too."""

    overlaps = "Every identity word of a row is masked, however many groups it names. Other rows are unchanged."
    search: Search = RECIPES
    mask: bool = True
