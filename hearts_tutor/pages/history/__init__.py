"""Past hands and games."""
