"""Sets the hint against the choice that a learner would most likely make instead."""

from ..game import QUEEN, Card, Cards
from .causes import cause_of
from .clauses import could_stop, guard_count, guarded
from .departures import long_shot
from .drawbacks import faults
from .ideas import IDEAS
from .options import JUDGE_ERROR, WORTH_A_WORD
from .scene import Scene

COSTLY = 2.0  # a reason must tell the hint from a card that costs this much more
TOSS_UP = 0.15
_FOR_A_VOID = ("clear a short suit", "make a void", "shorten a suit")


def rival(s: Scene) -> Card | None:
    """The card to answer for: a queen that could go, a costly look-alike, or another lead."""
    hinted = s.hinted[0]
    if queen_could_go(s):
        return QUEEN
    offered = [offer.cards[0] for offer in s.book if offer.cards[0] not in s.equals(hinted)]
    tempting = offered + s.alternatives
    costly = [card for card in tempting if s.gap(Cards(card)) >= COSTLY and _alike(s, card, hinted)]
    if not s.leading:
        return next(iter(costly), None)
    worse = [card for card in offered if s.gap(Cards(card)) >= WORTH_A_WORD]
    elsewhere = (card for card in worse + s.alternatives if card.suit is not hinted.suit)
    return next(iter(costly), None) or next(elsewhere, None)


def close_call(s: Scene) -> str:
    """A word on the higher card that a learner would spend, where the hint is barely better."""
    (hinted,) = s.hinted
    pool = s.losers if s.following and hinted in s.losers else s.legal
    higher = pool.above(hinted) - s.equals(hinted) - QUEEN - (s.bonus or ())
    if s.leading or not higher or s.gap(Cards(top := higher[-1])) >= JUDGE_ERROR:
        return ""
    if s.gap(Cards(top)) >= 0.05 and could_stop(s, top):
        return f"The {top} is nearly as good, but it could stop a moon."
    return f"It is a close call: the {top} would do about as well."


def queen_could_go(s: Scene) -> bool:
    return bool(s.trick) and QUEEN in s.legal - s.takers - s.hinted


def _alike(s: Scene, card: Card, hinted: Card) -> bool:
    """Whether the technique's words might be as true of this card as of the hint."""
    if s.technique and IDEAS[s.technique].singles_out and not long_shot(s):
        return False
    if s.technique == "keep an exit" and card in s.equals(s.legal[0]):  # its words name that card
        return False
    if s.leading and (s.sure_winner(hinted) or s.sure_winner(card)):
        return s.sure_winner(hinted) == s.sure_winner(card)
    if s.leading and (card == QUEEN or card in s.catchers):  # nobody takes these for ordinary
        return False
    return s.technique == "keep a winner" or s.may_win(card) == s.may_win(hinted)


def tell_rival(s: Scene, card: Card) -> str:
    cards, hinted = Cards(card), s.hinted[0]
    cause = cause_of(s, cards)
    found = list(faults(s, cards, cause))
    # The words for a hunt have said what it is for, so give the other card's own drawback.
    fresh = (each for each in found if each.sort not in ("no hunt", "vague"))
    fault = next(fresh, found[0]) if s.technique == "hunt the queen" else found[0]
    if card == QUEEN and not s.may_win(card):
        if s.plan.shooting:
            return "Keep the Q♠, as your moon needs her."
        if s.technique == "keep the game alive":
            return "Keep the Q♠."
        if s.gap(cards) < TOSS_UP:
            return "It is a close call: the Q♠ would do about as well."
        if guard_count(s, card) > 2 and (cause.kind == "card" or s.gap(cards) < WORTH_A_WORD):
            return f"The Q♠ can wait: {guarded(card, s.hand - hinted)}."
    if s.gap(cards) < WORTH_A_WORD:
        return f"The {card} would do about as well."
    if fault.sort == "vague" and s.gap(cards) < COSTLY and card != QUEEN:
        return ""
    if s.technique in _FOR_A_VOID and fault.sort == "no void":
        return f"The {card} would put off that void."
    if fault.sort != "leaves the hint":
        return f"The {card} {fault.in_brief}."
    if s.leading and s.gap(cards) < JUDGE_ERROR:  # "can wait" would claim more than is known
        return f"The {card} would do about as well."
    if not s.out.of(card.suit):
        return f"The {card} can wait, as nobody else has any {card.suit} to lead."
    if s.height(card) <= 0.35:
        return f"The {card} can wait: it is low enough to lose a later trick."
    if guard_count(s, card) > guard_count(s, hinted):
        return f"The {card} can wait: {guarded(card, s.hand - hinted)}."
    return f"The {card} can wait: it is less likely to win points."
