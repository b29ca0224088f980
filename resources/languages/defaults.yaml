# The language of a command or config that names none, and of the built-in lists for word vectors.
language: en
# What `train` fine-tunes for a language that names no encoder, or has no folder here.
encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
