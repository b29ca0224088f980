"""The cnn and attention classifiers, which read BPE pieces."""
