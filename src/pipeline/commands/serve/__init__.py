"""`evenhand serve`: a model behind the wire formats that moderation clients speak. Each format is one file."""
