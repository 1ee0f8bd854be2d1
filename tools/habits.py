"""The sound habits that the lessons for good players refine.

Keeping to a habit is what a lesson's rule is measured against. A position in which a move that the
lesson warns of is a real mistake may become one of its drills.
"""

import random
from collections.abc import Callable

from hearts_tutor import Card, Cards, View
from hearts_tutor.bots.sharp import decide_by_technique, decide_with_judge
from hearts_tutor.bots.techniques import Situation
from hearts_tutor.coach.odds import PROBABLE, Odds
from hearts_tutor.game import QUEEN
from hearts_tutor.judge import shipped_judge

ENDING = 5  # tricks
UNLIKELY = 0.15


def late_totals(rng: random.Random) -> list[int]:
    """The totals of a game that this hand may end."""
    return rng.sample([rng.randint(84, 99), *(rng.randint(50, 90) for _ in range(3))], 4)


def best_pass(view: View, card: Card, *, gives: bool) -> Cards:
    """The judge's choice among the passes that give this card away, or among those that keep it."""
    prices, bit = shipped_judge().prices(view), Cards(card).mask
    passes = (mask for mask in prices if bool(mask & bit) == gives)
    return Cards.from_mask(min(passes, key=lambda mask: prices[mask].shortfall))


def _has_a_moon_in_mind(s: Situation) -> bool:
    plan = decide_with_judge(s.view, shipped_judge()).situation.plan
    return plan.shooting or plan.wary


def _spends_the_last_low_card(s: Situation, card: Card) -> bool:
    """It gets out of this trick with a suit's lowest card, but leaves a higher one exposed."""
    gets_out = s.sure_loser(card) if s.leading else card in s.losers
    exposed = s.hand.above(card) - s.equals(card)
    return bool(len(s.hand) > ENDING and gets_out and exposed and not s.hand.below(card))


def _ignores_a_tell(s: Situation, card: Card) -> bool:
    """It runs into a likely void, or away from a queen that can hardly come."""
    if s.last:
        return False
    odds = Odds(s.view, shipped_judge())
    if card in s.takers or (s.leading and not s.sure_loser(card)):
        unproved = set(s.to_come) - set(s.voids_to_come(card.suit))
        return any(PROBABLE <= odds.void(seat, card.suit) < 1 for seat in unproved)
    return bool(s.takers) and 0 < sum(odds.holds(seat, QUEEN) for seat in s.to_come) < UNLIKELY


_WARNED_OF: dict[str, Callable[[Situation, Card], bool]] = {
    "planning": _spends_the_last_low_card,
    "tells": _ignores_a_tell,
    "ending": lambda s, _: len(s.hand) <= ENDING,
}
EXPERT_THEMES = (*_WARNED_OF, "keeping")


def by_rule_of_thumb(theme: str, s: Situation) -> Card | None:
    """Canny's card, where it is one that the theme's lesson warns of."""
    if not s.view.play:
        return None
    (card,) = decide_by_technique(s.view).cards
    return card if _WARNED_OF[theme](s, card) and not _has_a_moon_in_mind(s) else None


def shed_the_queen(s: Situation) -> Cards | None:
    """Pass her, or give her away at the first chance, unless it is a hand to shoot with."""
    if not s.queen_mine or decide_with_judge(s.view, shipped_judge()).situation.plan.shooting:
        return None
    if s.view.play is None:
        return best_pass(s.view, QUEEN, gives=True)
    can_go = s.trick and QUEEN in s.legal and QUEEN not in s.takers
    return Cards(QUEEN) if can_go else None


def traps(theme: str, s: Situation) -> list[Cards]:
    """The moves here that the theme's lesson warns of, whether or not they cost anything."""
    if theme == "keeping":
        if not (shed := shed_the_queen(s)):
            return []
        kept = (
            map(Cards, s.legal - QUEEN) if s.view.play else [best_pass(s.view, QUEEN, gives=False)]
        )
        return [shed, *kept]
    found = [Cards(card) for card in s.legal if s.view.play and _WARNED_OF[theme](s, card)]
    return found if found and not _has_a_moon_in_mind(s) else []
