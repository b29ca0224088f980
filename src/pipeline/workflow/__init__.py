"""Helpers for the rule files. Nothing heavy is imported here, so that dry runs stay quick."""
