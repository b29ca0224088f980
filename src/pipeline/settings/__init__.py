"""Frozen settings objects. They are also the schema that a config is checked against."""
