"""The errors that bad input raises. Each message names its cause."""


class HeartsError(ValueError):
    """Something that Hearts Tutor cannot accept."""


class NotationError(HeartsError):
    """Text that cannot be read."""


class IllegalMove(HeartsError):
    """A move that a rule forbids."""


class ImpossiblePosition(HeartsError):
    """Facts that contradict each other."""
