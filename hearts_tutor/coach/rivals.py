"""Sets the hint against the choice that a learner would most likely make instead."""

from ..bots.techniques import Proposal
from ..game import QUEEN, Card, Cards, Suit
from .causes import Cause, cause_of
from .clauses import guarded, guards_of, the, way_it_wins, your_moon
from .drawbacks import Fault, faults
from .drawbacks.passes import NEED_LOW_CARDS, NEED_SPADES
from .drawbacks.plays import NO_HUNT
from .ideas import IDEAS
from .options import JUDGE_ERROR
from .phrases import some
from .scene import Scene

COSTLY = 2.0  # a reason must tell the hint from a card that costs this much more
WORTH_A_WORD = 0.5
_FOR_A_VOID = ("clear a short suit", "make a void", "shorten a suit")


def departure(s: Scene) -> Proposal | None:
    """The rule of thumb's choice, if Sharp leaves it for a real gain."""
    usual = next(iter(s.book), None) if s.real_choice else None
    return usual if usual and s.gap(usual.cards) >= JUDGE_ERROR else None


def tell_departure(s: Scene, usual: Proposal) -> str:
    cause = cause_of(s, usual.cards)
    fault = next(faults(s, usual.cards, cause))
    if s.view.play is None:
        return _tell_other_pass(s, usual.cards, cause, fault)
    (card,), (hinted,) = usual.cards, s.hinted
    verb = "lead" if s.leading else "play" if s.following else "throw"
    habit = f"Usually you would {IDEAS[usual.technique or ''].habit.format(verb=verb, card=card)}."
    if card == QUEEN and cause.kind == "card" and not s.may_win(card) and _guards(s, card) > 2:
        return f"{habit} Here {guarded(card, s.hand - hinted)}, and {_exposed(s, hinted, card)}."
    if not _is_about_the_hint(s, cause, fault):
        return f"{habit} Here that {_in_a_word(fault)}."
    if card.suit is not hinted.suit and _guards(s, card) > _guards(s, hinted) + 1:
        return f"{habit} Here {guarded(card, s.hand - hinted)}, and {_exposed(s, hinted, card)}."
    if s.height(hinted) < s.height(card) or (s.may_win(hinted) and cause.rise < WORTH_A_WORD):
        use = "win the lead when you want it" if s.height(card) > 0.5 else "lose a later trick"
        return f"{habit} Here the {card} is better kept, to {use}."
    return f"{habit} Here the {hinted} is the greater danger{_if_kept(s, card, cause)}."


def _tell_other_pass(s: Scene, usual: Cards, cause: Cause, fault: Fault) -> str:
    given, kept = usual - s.hinted, s.hand - s.hinted
    habit = f"Usually you would pass {the(given)}."
    if cause.kind == "your moon" and fault.culprit in given:
        return f"{habit} Here {your_moon(s)} needs {'them' if len(given) > 1 else the(given)}."
    if QUEEN in given and len(kept.of(Suit.SPADES)) > 3:
        return f"Usually you would pass the Q♠. Here {guarded(QUEEN, kept)}."
    for spade in given.above(QUEEN) if QUEEN not in kept else ():
        if len(kept.below(QUEEN)) > 2:
            return f"Usually you would pass the {spade}. Here {guarded(spade, kept)}."
    if cause.kind == "card" and fault.what == f"would keep the {fault.culprit}":
        return f"{habit} Here the {fault.culprit} is the greater danger."
    if fault.how.startswith((NEED_SPADES, NEED_LOW_CARDS)):
        return f"{habit} Here you need your low cards."
    return f"{habit} Here that {fault.what}."


def _exposed(s: Scene, hinted: Card, other: Card) -> str:
    """Why the hinted card is the one to lose."""
    if len(s.hand.of(hinted.suit)) == 1 and s.height(hinted) < 0.6:
        return f"the {hinted} empties a suit"
    if (count := _guards(s, hinted)) < _guards(s, other) and s.height(hinted) >= 0.5:
        guards = f"only {some(count, hinted.suit.singular)}" if count else "nothing"
        return f"{guards} guard{'s' * (count < 2)} the {hinted}"
    return f"the {hinted} is less use to keep"


def _if_kept(s: Scene, other: Card, cause: Cause) -> str:
    if s.technique and IDEAS[s.technique].theme in ("queen", "voiding"):
        return ""  # their own words say how
    return (
        ": kept, it "
        f"{way_it_wins(s, s.hinted[0], s.hand - other, cause.by_the_queen).split(':')[0]}"
    )


def rival(s: Scene) -> Card | None:
    """The card to answer for: a queen that could go, a costly look-alike, or another lead."""
    hinted = s.hinted[0]
    if s.trick and QUEEN in s.legal - s.takers - hinted:
        return QUEEN
    offered = [offer.cards[0] for offer in s.book if offer.cards[0] not in s.equals(hinted)]
    tempting = offered + s.alternatives
    costly = [card for card in tempting if s.gap(Cards(card)) >= COSTLY and _alike(s, card, hinted)]
    if not s.leading:
        return next(iter(costly), None)
    worse = [card for card in offered if s.gap(Cards(card)) >= WORTH_A_WORD]
    elsewhere = (card for card in worse + s.alternatives if card.suit is not hinted.suit)
    return next(iter(costly), None) or next(elsewhere, None)


def _alike(s: Scene, card: Card, hinted: Card) -> bool:
    """Whether the technique's words might be as true of this card as of the hint."""
    if s.technique and IDEAS[s.technique].singles_out:
        return False
    if s.leading and (s.sure_winner(hinted) or s.sure_winner(card)):
        return s.sure_winner(hinted) == s.sure_winner(card)
    if s.leading and (card == QUEEN or card in s.catchers):  # nobody takes these for ordinary
        return False
    return s.may_win(card) == s.may_win(hinted)


def tell_rival(s: Scene, card: Card) -> str:
    cards, hinted = Cards(card), s.hinted[0]
    cause = cause_of(s, cards)
    found = list(faults(s, cards, cause))
    # The words for a hunt have said what it is for, so give the other card's own drawback.
    fresh = (
        each for each in found if each.what != NO_HUNT and not each.what.startswith("would do")
    )
    fault = next(fresh, found[0]) if s.technique == "hunt the queen" else found[0]
    if card == QUEEN and not s.may_win(card):
        if s.plan.shooting:
            return "Keep the Q♠, as your moon needs her."
        if s.technique == "keep the game alive":
            return "Keep the Q♠."
        if _guards(s, card) > 1 and (cause.kind == "card" or s.gap(cards) < WORTH_A_WORD):
            return f"The Q♠ can wait: {guarded(card, s.hand - hinted)}."
    if s.gap(cards) < WORTH_A_WORD:
        return f"The {card} would do about as well."
    if s.technique in _FOR_A_VOID and fault.what.startswith("would put off running out"):
        return f"The {card} would put that off."
    if not _is_about_the_hint(s, cause, fault):
        return f"The {card} {_in_a_word(fault)}."
    if not s.out.of(card.suit):
        return f"The {card} can wait, as nobody else has any {card.suit} to lead."
    if s.height(card) <= 0.35:
        return f"The {card} can wait: it is low enough to lose a later trick."
    if _guards(s, card) > _guards(s, hinted):
        return f"The {card} can wait: {guarded(card, s.hand - hinted)}."
    return f"The {card} can wait: it is less likely to win points."


def _in_a_word(fault: Fault) -> str:
    """The fault without its second sentence, but still with the card that suffers."""
    unnamed = fault.how.startswith("Then") and str(fault.culprit) not in fault.what
    if unnamed and fault.what.endswith("on lead"):
        return f"{fault.what}, and that puts your {fault.culprit} at risk"
    return fault.what


def _is_about_the_hint(s: Scene, cause: Cause, fault: Fault) -> bool:
    """Whether all that is wrong with the other card is that it leaves you the hinted one."""
    return cause.kind == "card" and fault.what.endswith(f" the {s.hinted[0]}")


def _guards(s: Scene, card: Card) -> int:
    return len(guards_of(card, s.hand - s.hinted))
