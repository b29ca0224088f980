triggers:
  pretraining: {vocabulary: 1000, dimensions: 32}
  training: {epochs: 4, batch_size: 64, learning_rate: 0.005, perturbation: 0}
  generation: {share: 0.15, max_words: 8}
