"""What the methods that erase the groups from a representation share."""
