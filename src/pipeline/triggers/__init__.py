"""The trigger-word study of Zueva et al. (2020): two classifiers and three mitigations."""
