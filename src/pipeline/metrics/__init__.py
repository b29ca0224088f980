"""Rates, AUCs and intervals. NumPy and pandas only, so that an audit never imports torch."""
