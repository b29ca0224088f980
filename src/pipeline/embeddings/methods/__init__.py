"""Each file is a way to debias vectors, under its name with - for _. `subspaces.VectorMethod` says what it defines."""
