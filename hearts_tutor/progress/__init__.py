"""What the learner has done: the store, the practice schedule and the progress file."""

from .database import StoreError
from .keyed import Conflict
from .records import Answer, Decision, Due, Hand, Kind, Saved, new_id
from .store import Store, data_folder, open_store

__all__ = [
    "Answer", "Conflict", "Decision", "Due", "Hand", "Kind", "Saved", "Store", "StoreError",
    "data_folder", "new_id", "open_store",
]  # fmt: skip
