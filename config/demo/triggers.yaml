triggers:
  pretraining: {vocabulary: 1000, dimensions: 32}
  training: {epochs: 2, batch_size: 64, learning_rate: 0.005, perturbation: 0}
  generation: {share: 0.06, max_words: 8}
