"""Whole games at the table, with a review after each hand: `Table` and `Practice`."""
