"""The sound habits that the lessons for good players refine, each as the move that it makes.

A habit gives None where it has nothing to say. Keeping to it is what a lesson's rule is measured
against, and a position in which it has something to say may become one of that lesson's drills.
"""

from collections.abc import Callable

from hearts_tutor import Card, Cards, View
from hearts_tutor.bots.sharp import decide_by_technique, decide_with_judge
from hearts_tutor.bots.techniques import Situation
from hearts_tutor.coach.odds import PROBABLE, Odds
from hearts_tutor.game import QUEEN
from hearts_tutor.judge import shipped_judge

ENDING = 5  # tricks
UNLIKELY = 0.15


def best_pass(view: View, card: Card, *, gives: bool) -> Cards:
    """The judge's choice among the passes that give this card away, or among those that keep it."""
    prices, bit = shipped_judge().prices(view), Cards(card).mask
    passes = (mask for mask in prices if bool(mask & bit) == gives)
    return Cards.from_mask(min(passes, key=lambda mask: prices[mask].shortfall))


def _has_a_moon_in_mind(s: Situation) -> bool:
    plan = decide_with_judge(s.view, shipped_judge()).situation.plan
    return plan.shooting or plan.wary


def spend_the_last_low_card(s: Situation) -> Card | None:
    """Get out of this trick with a suit's lowest card, though it leaves a higher one exposed."""
    if not s.view.play or len(s.hand) <= ENDING:
        return None
    (card,) = decide_by_technique(s.view).cards
    gets_out = s.sure_loser(card) if s.leading else card in s.losers
    exposed = s.hand.above(card) - s.equals(card)
    spends_it = gets_out and exposed and not s.hand.below(card)
    return card if spends_it and not _has_a_moon_in_mind(s) else None


def shed_the_queen(s: Situation) -> Cards | None:
    """Pass her, or give her away at the first chance, unless it is a hand to shoot with."""
    if not s.queen_mine or decide_with_judge(s.view, shipped_judge()).situation.plan.shooting:
        return None
    if s.view.play is None:
        return best_pass(s.view, QUEEN, gives=True)
    can_go = s.trick and QUEEN in s.legal and QUEEN not in s.takers
    return Cards(QUEEN) if can_go else None


def ignore_the_tells(s: Situation) -> Card | None:
    """Go by the count alone: into a likely void, or away from a queen that can hardly come."""
    if not s.view.play or s.last:
        return None
    (card,), odds = decide_by_technique(s.view).cards, Odds(s.view, shipped_judge())
    if card in s.takers or (s.leading and not s.sure_loser(card)):
        unproved = set(s.to_come) - set(s.voids_to_come(card.suit))
        has_tell = any(PROBABLE <= odds.void(seat, card.suit) < 1 for seat in unproved)
    else:
        queen_to_come = sum(odds.holds(seat, QUEEN) for seat in s.to_come)
        has_tell = bool(s.takers) and 0 < queen_to_come < UNLIKELY
    return card if has_tell and not _has_a_moon_in_mind(s) else None


def finish_by_rule_of_thumb(s: Situation) -> Cards | None:
    is_ending = s.view.play and len(s.hand) <= ENDING and not _has_a_moon_in_mind(s)
    return decide_by_technique(s.view).cards if is_ending else None


HABITS: dict[str, Callable[[Situation], Cards | Card | None]] = {
    "planning": spend_the_last_low_card,
    "keeping": shed_the_queen,
    "tells": ignore_the_tells,
    "ending": finish_by_rule_of_thumb,
}
