"""The hint for a pass: a reason for each card, the weightiest first."""

from ..bots.techniques import Proposal
from ..bots.techniques.passing import TECHNIQUES, pass_to_void, technique_for
from ..bots.techniques.situation import SIDE_SUITS
from ..game import QUEEN, Card, Suit
from .clauses import guarded, moon_chance, spent_early, the
from .departures import long_shot, tell_departure
from .ideas import IDEAS
from .phrases import listed, sentences
from .scene import Scene

_WEIGHT = {technique: place for place, technique in enumerate((*TECHNIQUES, None))}


def why_pass(s: Scene, usual: Proposal | None) -> str:
    moon = s.plan.shooting or long_shot(s)
    losers = s.plan.shooting or (moon and all(s.out.above(card) for card in s.hinted - QUEEN))
    named = {card: _technique(s, card, losers) for card in s.hinted[::-1]}
    sharing: dict[str, list[Card]] = {}
    for card in sorted(named, key=lambda card: _WEIGHT[named[card]]):
        sharing.setdefault(_why_give(s, card, named[card]), []).append(card)
    if len(sharing) == 1:  # all three have only just been named
        (why,) = sharing
        why = why.replace("The {} could", "Each could").replace("Without the {} you", "Then you")
        sharing = {why: list(s.hinted)}
    keeps = "a moon" if s.plan.shooting else "an outside chance of a moon"
    return sentences(
        f"Pass {the(s.hinted)}.",
        moon and f"That keeps {keeps} open: your chance is {moon_chance(s)}.",
        *(why.format(listed(sorted(same))) for why, same in sharing.items()),
        tell_departure(s, usual) if usual else not moon and (_high_spade_kept(s) or _top_kept(s)),
    )


def _technique(s: Scene, card: Card, for_a_moon: bool) -> str | None:
    if card in s.hand.above(QUEEN) and QUEEN not in s.hand - s.hinted:
        return "pass a high spade"
    if for_a_moon and card != QUEEN and s.out.above(card):
        return "pass a loser"
    return technique_for(s, card, s.hinted)


def _why_give(s: Scene, card: Card, technique: str | None) -> str:
    kept = s.hand - s.hinted
    if technique:
        return IDEAS[technique].words(s, card, kept)
    if len(kept.of(card.suit)) > 2:
        return f"The {{}} can be spared from your long {card.suit}."
    if pass_to_void(s, card, kept):
        return f"Without the {{}} you have no {card.suit}, and may get free throws."
    if card.suit is Suit.HEARTS and (left := kept.of(card.suit)):
        return f"Without the {{}} you have just the {listed(left)} in hearts, and may soon run out."
    return "The {} is the card that you will miss least."


def _high_spade_kept(s: Scene) -> str:
    kept = s.hand - s.hinted
    if QUEEN in kept:
        return f"Keep the Q♠: {guarded(QUEEN, kept)}."
    if (high := kept.above(QUEEN)) and not s.hinted.above(QUEEN) and len(kept.below(QUEEN)) > 2:
        return f"The {high[-1]} can stay: {guarded(high[-1], kept)}."
    return ""


def _top_kept(s: Scene) -> str:
    """A learner would pass the top card of a suit before a lower one."""
    for suit in SIDE_SUITS:
        given, left = s.hinted.of(suit), (s.hand - s.hinted).of(suit)
        if given and len(left) > 1 and left[-1] > given[-1] and left[-1].rank > 10:
            return f"The {left[-1]} can stay: {spent_early(s, left[-1])}."
    return ""
