"""No mitigation: the biased model of "Toward Understanding Bias Correlations for Mitigation in NLP"."""

from pipeline.methods.base import Method


class Baseline(Method):
    """Plain cross-entropy."""
