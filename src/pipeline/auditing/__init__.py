"""What an audit finds in a classifier's scores, and how it is shown."""
