"""Debias a sentence-transformers model: its sentences, its measures, and the model that is written."""
