"""The hint: Sharp's own move, with the reason that it was chosen."""

from dataclasses import dataclass
from html import escape

from ..bots.players import require_choice
from ..bots.sharp import FORCED, NOTHING_LEFT, Decision, decide_with_judge
from ..bots.techniques import Plan, Situation, proposals
from ..bots.techniques.passing import technique_for
from ..game import NAMES, TWO_OF_CLUBS, Card, Cards, Suit, View
from ..judge import Judge, shipped_judge
from . import reasons  # noqa: F401
from .expectations import cost_in_words, main_difference
from .ideas import IDEAS
from .phrases import listed, percent, sentences


@dataclass(frozen=True)
class Hint:
    cards: tuple[Card, ...]
    reason: str
    technique: str | None
    title: str
    nudge: str  # names the idea, never the card
    theme: str

    def __str__(self) -> str:
        return self.reason

    def _repr_html_(self) -> str:
        return f"{Cards(self.cards)._repr_html_()}<p><b>{self.title}.</b> {escape(self.reason)}</p>"


def hint(view: View, judge: Judge | None = None) -> Hint:
    """What Sharp would do with this view, and why."""
    require_choice(view)
    cards, technique, s = decision = decide_with_judge(view, judge or shipped_judge())
    if technique in (FORCED, NOTHING_LEFT):
        title, nudge, theme = "No real choice", "Nothing hangs on this choice.", _plain_theme(s)
    elif technique:
        title, nudge, theme = IDEAS[technique].title, IDEAS[technique].nudge, IDEAS[technique].theme
    else:
        title, theme = "Sharp's judgement", _plain_theme(s)
        nudge = "No rule of thumb settles this one. Think about how the rest of the hand will go."
    reason = _why_play(decision) if view.play else _why_pass(decision)
    return Hint(tuple(cards), reason, technique, title, nudge, theme)


def _plain_theme(s: Situation) -> str:
    if s.plan.shooting or s.plan.wary:
        return "shooting" if s.plan.shooting else "stopping"
    if s.view.play is None:
        return "passing"
    return "leading" if s.leading else "ducking" if s.following else "voiding"


def _why_play(decision: Decision) -> str:
    (card,), technique, s = decision
    opening = f"{'Lead' if s.leading else 'Play' if s.following else 'Throw'} the {card}."
    twins = s.equals(card) - card
    if technique == FORCED:
        return sentences(opening, _why_forced(s, card))
    if technique == NOTHING_LEFT:
        return f"{opening} All the points have been taken, so any card will do."
    why = IDEAS[technique].words(s, card) if technique else _by_judgement(s, decision.cards)
    return sentences(opening, why, twins and f"The {listed(twins, 'or')} would do just as well.")


def _why_forced(s: Situation, card: Card) -> str:
    if len(s.legal) > 1:
        return f"No card in play lies between your {listed(s.legal)}, so they are all as good."
    if card == TWO_OF_CLUBS:
        return "It opens every hand."
    if len(s.hand) == 1:
        return "It is your last card."
    if s.following:
        return f"You must follow suit, and it is your only {card.suit.singular}."
    if s.leading:
        return "Hearts are not broken yet, and it is your only other card."
    return "No heart and no Q♠ may fall on the first trick, and it is your only other card."


def _by_judgement(s: Situation, cards: Cards) -> str:
    """Set the choice against the usual rule's, or else against the next best."""
    priced = s.prices
    mine = priced[cards.mask]
    usual = next(proposals(Situation(s.view, Plan())), None)
    if usual and usual.technique and priced[usual.cards.mask] != mine:
        other = usual.cards
        setup = f"The usual rule, “{usual.technique}”, would choose the {listed(other)}. Here Sharp"
    else:
        rest = (mask for mask, price in priced.items() if price is not mine)
        other = Cards.from_mask(min(rest, key=lambda mask: priced[mask].shortfall))
        setup = f"No rule of thumb covers this. The next best is the {listed(other)}, and Sharp"
    difference = main_difference(mine, priced[other.mask])
    return (
        f"{setup} expects that to {cost_in_words(mine, priced[other.mask])}"
        f"{f': {difference}' if difference else ''}."
    )


def _why_pass(decision: Decision) -> str:
    cards, _, s = decision
    parts = [f"Pass the {listed(cards)} to {NAMES[s.view.receiver or 0]}."]
    if s.plan.shooting:
        chance = percent(s.prices[cards.mask].own_moon)
        parts.append(f"That keeps a moon open: Sharp puts your chance at about {chance}.")
    sharing: dict[str, list[Card]] = {}
    for card in sorted(cards, key=lambda card: card.suit is not Suit.SPADES):
        sharing.setdefault(_why_give(s, card, cards), []).append(card)
    return sentences(*parts, *(why.format(listed(same)) for why, same in sharing.items()))


def _why_give(s: Situation, card: Card, cards: Cards) -> str:
    if technique := technique_for(s, card, cards):
        return IDEAS[technique].words(s, card, s.hand - cards)
    priced = s.prices
    swaps = {other: priced[(cards - card | other).mask] for other in s.hand - cards}
    other = min(swaps, key=lambda other: swaps[other].shortfall)
    cost = cost_in_words(priced[cards.mask], swaps[other])
    return f"The {{}} is Sharp's own choice: it expects the next best, the {other}, to {cost}."
