"""Taggers that show what debiasing costs a model that uses the vectors."""
