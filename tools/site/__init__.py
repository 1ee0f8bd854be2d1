"""Builds the whole tutor as static files. docs/site.md describes the result."""
