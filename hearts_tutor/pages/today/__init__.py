"""Today’s practice."""
