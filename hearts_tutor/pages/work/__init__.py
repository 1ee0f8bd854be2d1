"""Exercises or deals that the teacher has set."""
