"""Sets the hint against the choice that a learner would most likely make instead."""

from ..bots.techniques import Proposal
from ..game import QUEEN, Card, Cards, Suit
from .causes import Cause, cause_of
from .clauses import guarded, the, way_it_wins
from .drawbacks import Fault, faults
from .ideas import IDEAS
from .options import JUDGE_ERROR
from .scene import Scene

COSTLY = 2.0  # a reason must tell the hint from a card that costs this much more
WORTH_A_WORD = 0.3


def departure(s: Scene) -> Proposal | None:
    """The rule of thumb's choice, if Sharp leaves it for a real gain."""
    usual = next(iter(s.book), None) if s.real_choice else None
    return usual if usual and s.gap(usual.cards) >= JUDGE_ERROR else None


def tell_departure(s: Scene, usual: Proposal) -> str:
    cause = cause_of(s, usual.cards)
    fault = next(faults(s, usual.cards, cause))
    if s.view.play is None:
        given = usual.cards - s.hinted
        habit = f"Usually you would pass {the(given)}."
        if QUEEN in given and not s.plan.shooting and len(s.hand.of(Suit.SPADES) - s.hinted) > 3:
            return f"{habit} Here {guarded(QUEEN, s.hand - s.hinted)}."
        if cause.kind == "card" and fault.culprit and fault.culprit in s.hinted:
            return f"{habit} Here the {fault.culprit} is the greater danger."
        return f"{habit} Here that {fault.what}."
    (card,), (hinted,) = usual.cards, s.hinted
    habit = f"Usually you would {_habit(s, usual)}."
    if not _is_about_the_hint(s, cause, fault):
        return f"{habit} Here that {fault.what}."
    if card.suit is not hinted.suit and _guards(s, card) > _guards(s, hinted) + 1:
        exposed = guarded(hinted, s.hand).removesuffix(" it").removesuffix(" her")
        return (
            f"{habit} Here {guarded(card, s.hand)}, and "
            f"{'only ' * bool(_guards(s, hinted))}{exposed} the {hinted}."
        )
    return (
        f"{habit} Here the {hinted} is the danger: kept, it "
        f"{way_it_wins(s, hinted, s.hand - card, cause.by_the_queen)}."
    )


def _habit(s: Scene, usual: Proposal) -> str:
    verb = "lead" if s.leading else "play" if s.following else "throw"
    return IDEAS[usual.technique or ""].habit.format(verb=verb, card=usual.cards[0])


def rival(s: Scene) -> Card | None:
    """The card to answer for: a queen that could go, a costly look-alike, or another lead."""
    hinted = s.hinted[0]
    tempting = [offer.cards[0] for offer in s.book if offer.cards[0] not in s.equals(hinted)]
    tempting += s.alternatives
    if s.trick and QUEEN in s.legal - s.takers - hinted:
        return QUEEN
    costly = [card for card in tempting if s.gap(Cards(card)) >= COSTLY and _alike(s, card, hinted)]
    if s.leading:
        elsewhere = [card for card in tempting if card.suit is not hinted.suit]
        worse = [card for card in elsewhere if s.gap(Cards(card)) >= WORTH_A_WORD]
        return next(iter(costly + worse), None)
    return next(iter(costly), None)


def _alike(s: Scene, card: Card, hinted: Card) -> bool:
    """Whether the technique's words might be as true of this card as of the hint."""
    if s.technique and IDEAS[s.technique].singles_out:
        return False
    if s.leading and s.sure_winner(hinted) != s.sure_winner(card):
        return False
    return s.may_win(card) == s.may_win(hinted)


def tell_rival(s: Scene, card: Card) -> str:
    cards = Cards(card)
    cause = cause_of(s, cards)
    fault = next(faults(s, cards, cause))
    if card == QUEEN and s.trick and card not in s.takers:
        if s.plan.shooting:
            return "Keep the Q♠, as a moon needs her."
        if cause.kind == "card" or s.gap(cards) < WORTH_A_WORD:
            return (
                f"The Q♠ can wait: {guarded(card, s.hand - s.hinted)}."
                if _guards(s, card) > 1
                else "The Q♠ would do about as well."
            )
    if not _is_about_the_hint(s, cause, fault):
        return f"The {card} {fault.what}."
    if not s.out.of(card.suit):
        return f"The {card} can wait, as nobody else has {card.suit} to lead."
    if s.height(card) <= 0.35:
        return f"The {card} can wait: it should lose a trick whenever you need it to."
    if _guards(s, card) > _guards(s, s.hinted[0]):
        return f"The {card} can wait: {guarded(card, s.hand)}."
    return f"The {card} is less of a danger to keep."


def _is_about_the_hint(s: Scene, cause: Cause, fault: Fault) -> bool:
    """Whether all that is wrong with the other card is that it leaves you the hinted one."""
    return cause.kind == "card" and fault.culprit in s.equals(s.hinted[0])


def _guards(s: Scene, card: Card) -> int:
    return len((s.hand.of(card.suit) if card == QUEEN else s.hand.below(card)) - QUEEN)
