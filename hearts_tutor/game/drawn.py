"""The hook by which a value shows in a notebook. The pictures themselves are in `drawing`."""

from functools import singledispatch


@singledispatch
def picture(value: object) -> str | None:
    """HTML for a value, or None if no picture is registered for its type."""
    return None


class Drawn:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return picture(self)
