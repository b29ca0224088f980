"""Write a model in a format that runs without Evenhand, and check what was written. A format is one file."""
