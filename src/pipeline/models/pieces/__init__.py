"""The trigger-word study's classifiers, which read BPE pieces."""
