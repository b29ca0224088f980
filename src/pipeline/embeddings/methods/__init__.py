"""One file for each way to debias vectors. Each has a function `fit`, and registry.py lists them."""
