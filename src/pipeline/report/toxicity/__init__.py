"""The toxicity study's tables, figures, findings and claims."""
