"""The class, as its teacher sees it."""
