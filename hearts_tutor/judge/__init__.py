"""Sharp's learned judgement: the price of every legal choice, from a view alone."""

from .prices import Judge, Price, shipped_judge
from .stakes import end_is_near

__all__ = ["Judge", "Price", "end_is_near", "shipped_judge"]
