"""Asks Sharp about a position from a real table, and opens shared links."""
