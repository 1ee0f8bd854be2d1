"""A short placement, for someone who already plays."""
