"""Why each technique chose its card, in a learner's words. Importing this fills the register."""

from . import discarding, following, leading, moons, passing, scoring

__all__ = ["discarding", "following", "leading", "moons", "passing", "scoring"]
