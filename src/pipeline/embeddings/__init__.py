"""The word-embedding study: subspaces, debiasing, association measures and analogies."""
