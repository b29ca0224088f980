"""Readers, splits, downloads, mention matching and demo generators."""
