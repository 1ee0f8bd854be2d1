"""Trains Sharp's judge by self-play: `python -m training`."""
