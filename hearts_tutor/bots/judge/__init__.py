"""Sharp's learned judgement: the price of every legal choice, from a view alone."""

from .prices import Price, prices
from .stakes import end_is_near

__all__ = ["Price", "end_is_near", "prices"]
