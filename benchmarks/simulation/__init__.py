"""How often the statistics are wrong, on invented data whose truth is known."""
