tagging:
  training: {epochs: 3, learning_rate: 0.008}
