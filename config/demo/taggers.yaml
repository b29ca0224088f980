tagging:
  training: {epochs: 5, learning_rate: 0.005}
