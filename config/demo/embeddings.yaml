vectors:
  word2vec: {epochs: 10}
