"""The table: one hand against three friends, with the coach beside it."""
