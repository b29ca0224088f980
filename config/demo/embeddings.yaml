vectors:
  word2vec: {epochs: 8}
