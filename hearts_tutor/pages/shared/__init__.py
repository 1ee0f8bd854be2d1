"""Pieces of snapshots and events that several pages use."""
