"""Making a position into an exercise, with no Python."""
