"""The networks that a method's objective can train."""
