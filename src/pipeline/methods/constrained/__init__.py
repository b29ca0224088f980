"""What the methods that bound the gaps between groups share."""
