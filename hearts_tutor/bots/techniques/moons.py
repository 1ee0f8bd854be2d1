"""Techniques for shooting the moon and for stopping one."""

from collections.abc import Iterator

from ...game import NO_CARDS, QUEEN, Card, Cards, Suit, View
from .situation import Plan, Situation


def plan_by_rule_of_thumb(view: View) -> Plan:
    s = Situation(view, Plan())
    losers, heart_losers = sum(_losers(s, suit) for suit in Suit), _losers(s, Suit.HEARTS)
    if view.play is None:
        return Plan(shooting=losers <= 3 and not heart_losers and len(s.hand.of(Suit.HEARTS)) > 3)
    if not any(view.points[1:]) and heart_losers <= 1 and losers <= (3 if view.points[0] else 2):
        return Plan(shooting=True)
    if not s.collector:
        return Plan()
    hearts = len(view.taken[s.collector].of(Suit.HEARTS))
    if hearts < (3 if QUEEN in view.taken[s.collector] else 5):
        return Plan()
    guarded = (c for c in s.tops(s.hand) if len(s.out.above(c)) <= len(s.hand.below(c)))
    return Plan(wary=True, stoppers=Cards(guarded))


def _losers(s: Situation, suit: Suit) -> int:
    """Cards that may be beaten when the suit is led from the top, if the rest break evenly."""
    mine, out = s.hand.of(suit)[::-1], s.out.of(suit)
    rounds = (len(out) + 1) // 2 + 1
    return sum(bool(out.above(card)) for card in mine[:rounds])


def gather_the_points(s: Situation) -> Iterator[Card]:
    if s.following and s.trick.points:
        yield from (card for card in s.takers - QUEEN if s.sure_winner(card))
        yield from (s.takers - QUEEN)[-1:]
        yield from s.takers[::-1]


def lose_a_loser(s: Situation) -> Iterator[Card]:
    """Shed a card that could be beaten, at a moment when it costs no points."""
    losers = [card for card in s.bottoms(s.harmless) if s.out.above(card)]
    if s.leading:
        cheap = (card for card in losers if s.fresh(card.suit) and card not in s.catchers)
        losers = [] if s.view.hearts_broken else list(cheap)
    if not s.trick.points:
        yield from sorted((card for card in losers if card not in s.takers), key=s.height)


def run_your_winners(s: Situation) -> Iterator[Card]:
    if s.leading:
        winners = [card for card in s.legal[::-1] if s.sure_winner(card)]
        yield from sorted(winners, key=lambda card: (card.points, -len(s.out.of(card.suit))))


def win_the_lead_to_shoot(s: Situation) -> Iterator[Card]:
    yield from (card for card in s.takers[::-1] if s.sure_winner(card) or s.height(card) >= 0.7)


def drive_out_a_stopper(s: Situation) -> Iterator[Card]:
    if s.leading:
        yield from (card for card in s.harmless[::-1] if s.out.above(card))
        yield from (card for card in s.legal.of(Suit.HEARTS) if 0.5 <= s.height(card) < 1)


def keep_your_winners(s: Situation) -> Iterator[Card]:
    if not s.leading and not s.trick.points:
        yield from sorted((card for card in s.harmless if not s.sure_winner(card)), key=s.height)


SHOOTING = {
    "gather the points": gather_the_points,
    "lose a loser": lose_a_loser,
    "run your winners": run_your_winners,
    "win the lead to shoot": win_the_lead_to_shoot,
    "drive out a stopper": drive_out_a_stopper,
    "keep your winners": keep_your_winners,
}


def stop_the_moon(s: Situation) -> Iterator[Card]:
    """Win a trick with a point in it."""
    if not s.threat:
        return
    if s.following and s.trick.points and (s.trick.winner == s.threat or s.threat in s.to_come):
        yield from (s.takers - QUEEN)[-1:]
    elif s.leading:
        yield from (card for card in s.legal.of(Suit.HEARTS)[-1:] if s.sure_winner(card))


def split_the_points(s: Situation) -> Iterator[Card]:
    """Give a heart to anyone but the shooter."""
    if s.threat and s.trick and s.trick.winner != s.threat and s.threat not in s.to_come:
        yield from (s.legal.of(Suit.HEARTS) - s.takers)[-1:]


def keep_a_stopper(s: Situation) -> Iterator[Card]:
    if s.leading or not (stopper := s.stopper) or stopper not in s.legal:
        return
    if s.following:
        yield from (s.legal - QUEEN - s.equals(stopper))[::-1]
        return
    needed = s.hand.below(stopper)[: len(s.out.above(stopper))]
    spare = s.legal - s.equals(stopper) - needed
    yield from sorted(spare, key=lambda card: (card.points > 0, s.height(card)))


def hold_back_your_hearts(s: Situation) -> Iterator[Card]:
    """Hearts given to the shooter can never go to anyone else."""
    hearts = s.legal.of(Suit.HEARTS) if s.trick and not s.following else NO_CARDS
    if hearts and s.trick.winner == s.threat:
        yield from sorted(s.harmless, key=s.height)


def take_the_lead_from_the_shooter(s: Situation) -> Iterator[Card]:
    if s.following and (s.trick.winner == s.threat or s.threat in s.to_come):
        yield from (s.takers - QUEEN)[::-1]


STOPPING = {
    "stop the moon": stop_the_moon,
    "split the points": split_the_points,
    "keep a stopper": keep_a_stopper,
    "hold back your hearts": hold_back_your_hearts,
    "take the lead from the shooter": take_the_lead_from_the_shooter,
}
