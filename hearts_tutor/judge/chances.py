"""Where the unseen cards probably are, as a value."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ..drawing import draw_table
from ..game import NAMES, Card

Chances = tuple[float, float, float]


@dataclass(frozen=True, slots=True, init=False, repr=False, eq=False)
class Whereabouts(Mapping[Card, Chances]):
    """For each unseen card, the chance that it is on the left, across and on the right."""

    _by_card: dict[Card, Chances]

    def __init__(self, chances: Iterable[tuple[Card, Chances]]) -> None:
        object.__setattr__(self, "_by_card", dict(chances))

    def __getitem__(self, card: Card | str) -> Chances:
        return self._by_card[Card(card) if isinstance(card, str) else card]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._by_card)

    def __len__(self) -> int:
        return len(self._by_card)

    def __hash__(self) -> int:
        return hash(frozenset(self._by_card.items()))

    def __repr__(self) -> str:
        return repr(self._by_card)

    def _repr_html_(self) -> str:
        rows = ([card, *map(_chance, chances)] for card, chances in self.items())
        return draw_table("Who holds each card, among good players.", ["Card", *NAMES[1:]], rows)


def _chance(chance: float) -> str:
    """0% and 100% are kept for what is proved."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"
