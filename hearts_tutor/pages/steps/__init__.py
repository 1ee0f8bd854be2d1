"""The place in a lesson that goes in steps, and its finish."""
