"""Every address that the server answers, and who is asking."""
