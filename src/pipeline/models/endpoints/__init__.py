"""Models behind a URL. Each wire format is one file, with a subclass of `Api`."""
