"""ONNX graphs: how an encoder becomes one, and how one is run."""
