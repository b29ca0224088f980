"""What scores a comment. `loader` opens a saved model by its `kind`."""
