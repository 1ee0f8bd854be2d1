"""A deal of a few cards, which teaches one rule."""
