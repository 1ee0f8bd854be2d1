"""The process behind each open page: starting it, whose it is, and ending it."""
