"""An exercise: a position, a question, and what comes of each answer."""
