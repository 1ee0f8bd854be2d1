"""Forms that tell the plan, and its changes."""

from hearts_tutor import Cards, plan
from hearts_tutor.bots.techniques.aims import earlier_turns
from hearts_tutor.game import QUEEN

from .facts import HEARTS, SPADES
from .hint_forms import shooting


def was(t, aim):
    return plan(next(earlier_turns(t.view))).aim == aim != plan(t.view).aim


def trouble(t, bare, card):
    holding = [card] if card == QUEEN else t.kept.of(card.suit) - QUEEN
    alone = len((t.hand if t.view.play else t.kept).of(card.suit)) == 1
    return card in t.kept and sum(map(t.danger, holding)) >= 0.7 and (alone or not bare)


def troubles(t, bare, card, also_bare, other):
    return trouble(t, bare, card) and (not other or trouble(t, also_bare, other)) and t.about(card)


def throw_it(t, card, suit):
    return card in t.kept and card.suit is not suit and t.out.of(suit)


def exits(t, cards, how_sure):
    lower = max(len(t.out.below(card)) for card in cards)
    return cards <= t.kept and all(map(t.out.above, cards)) and lower <= 2 * (how_sure == "should")


def worst(t):
    return max(map(t.danger, t.kept), default=0)


def stopper(t, card):
    return t.about(card) and t.out.below(card) and len(t.out.above(card)) <= len(t.hand.below(card))


def no_stopper(t):
    return not any(not t.out.above(card) and t.out.below(card) for card in t.hand - QUEEN)


def in_the_way(t, cards, mine):
    return mine in t.hand and t.about(mine) and cards == t.out.above(mine)


PLANS = {
    "your trouble [is|will be] the <bare |>CARD[ and the <bare |>CARD|]": troubles,
    "your trouble is the CARD, and this is the moment to play [it|her]": lambda t, card: (
        t.hinted == {card}
    ),
    "once the CARD has gone": lambda t, card: t.hinted == {card},
    "be rid of the CARDS in the pass": lambda t, cards: cards <= t.hinted,
    "[what you keep|this hand|the rest of your hand] is fairly safe": lambda t: worst(t) < 1,
    "none of your cards is likely to cost much": lambda t: max(map(t.danger, t.hand)) < 2,
    "this trick may cost you points": lambda t: t.may_win(t.hinted[0]),
    "the Q♠ is little danger to you": lambda t: t.about(QUEEN) and t.danger(QUEEN) < 1,
    "wins only if you lead it": lambda t: not t.out.of(t.it.suit),
    (
        "you <have|will have> no SUIT[ unless some arrive|], so throw the CARD when they are "
        "[next |]led"
    ): lambda t, tense, suit, card: (
        not (t.hand if tense == "have" else t.kept).of(suit) and throw_it(t, card, suit)
    ),
    (
        "you <are|will be> COUNT SUIT from a void[: then throw the CARD|]"
    ): lambda t, tense, n, suit, card: (
        len((t.hand if tense == "are" else t.kept).of(suit)) == n
        and (not card or throw_it(t, card, suit))
    ),
    "[wait|take your first chance] to [throw her|drop her under the CARDS]": lambda t, cards: (
        t.it == QUEEN and (cards or Cards()) == t.out.above(QUEEN)
    ),
    "try to play the CARD when you are last to a spade trick": lambda t, card: (
        card in t.kept.above(QUEEN) and t.queen_loose
    ),
    "spend the CARD early, while everybody can probably follow SUIT": lambda t, card, suit: (
        card in t.kept.of(suit) and len(t.out.of(suit)) > 5 and not t.view.void_seats(suit)
    ),
    "look for a chance to play the CARD under a higher SUIT": lambda t, card, _: t.out.above(card),
    "duck with your lower SUIT for as long as you can": lambda t, suit: any(
        map(t.out.above, t.kept.below(t.it))
    ),
    "nothing can beat the CARD, so it will win unless you can throw it": lambda t, card: (
        not t.out.above(card)
    ),
    "the CARDS <will|should> get you off lead": exits,
    "you have no safe lead to fall back on[, so try to stay off lead|]": lambda t: (
        not any(
            t.out.above(card) and not t.out.below(card)
            for card in t.kept - t.kept.of(SPADES) - t.kept.of(HEARTS) - (t.bonus or ())
        )
    ),
    # Moons
    "your chance is about PERCENT against good players": lambda t, chance: (
        abs(t.price(t.hinted).own_moon - chance) <= 0.03
    ),
    "your chance is all but certain": lambda t: t.price(t.hinted).own_moon > 0.95,
    (
        "your suits should run from the top, so <keep|win> the lead and play them out"
    ): lambda t, verb: (
        (verb == "keep") == t.leading
        and not any(t.out.above(t.kept.of(c.suit)[-1]) for c in t.kept if not t.hinted.of(c.suit))
    ),
    "in your way [is|are] the CARDS, over your CARD": in_the_way,
    "in your way are COUNT higher SUIT, over your CARD": lambda t, n, _, mine: (
        len(t.out.above(mine)) == n and t.about(mine)
    ),
    "play hearts last, and hope that the others throw their high ones first": lambda t: (
        t.it.suit is HEARTS
    ),
    (
        "keep the CARD for last, and hope that the others throw their SUIT away"
    ): lambda t, card, suit: card in t.kept.of(suit),
    "play your winners first, and leave the CARD for last": lambda t, card: (
        card in t.kept and t.out.above(card)
    ),
    "this is the moment to [risk it|be rid of it]": lambda t: t.it.suit is t.hinted[0].suit,
    "only the CARD is left to play for": lambda t, card: card == t.bonus and sum(t.points) == 26,
    "lose that trick early, before anybody can throw a heart on it": lambda t: not any(t.points),
    (
        "your best stopper is the CARD: keep it[ and its guards|] for a trick with a point in it"
    ): stopper,
    "you must hope that somebody else stops it": lambda t: t.moon_open and not t.may_win(t.it),
    "you have no good stopper": no_stopper,
    "try to throw a heart to anybody but SEAT": lambda t, seat: (
        t.has_all(seat) and t.hand.of(HEARTS)
    ),
    "take any trick with a point in it that you can": lambda t: t.moon_open,
    "you have no card that can go over another, so somebody else must stop it": lambda t: (
        not any(t.out.below(card) or t.may_win(card) for card in t.hand)
    ),
    # Changes
    "a moon is on": lambda t: shooting(t) and plan(next(earlier_turns(t.view))).aim != "shoot",
    "with the CARDS from SEAT": lambda t, cards, seat: (
        (cards, seat) == (t.view.received, t.view.giver)
    ),
    "with the CARDS gone": lambda t, cards: cards <= t.view.played,
    "your cards are strong[ enough|]": lambda t: t.price(t.hinted).own_moon >= 0.15,
    "your moon is [all but |]off": lambda t: was(t, "shoot"),
    "the pass has not left you strong enough": lambda t: not t.view.tricks,
    "you have lost the lead and may not get it back in time": lambda t: t.view.tricks[-1].winner,
    "too many of your cards can be beaten": lambda t: any(map(t.out.above, t.hand)),
    "SEAT's moon looks unlikely now, so go back to avoiding points": lambda t, seat: (
        was(t, "stop") and t.has_all(seat) and t.price(t.hinted).moon_risk < 0.1
    ),
    # The game
    "take no more points": lambda t: t.standing[0] < min(t.standing[1:]),
    "aim [every point|points] at SEAT[ and spare SEAT|]": lambda t, low, high: (
        t.standing[low] == min(t.standing) and (not high or t.standing[high] == max(t.standing))
    ),
    "above all take no points": lambda t: t.standing[0] == max(t.standing),
    "keep clean and give SEAT the points that end it": lambda t, seat: (
        t.standing[seat] == max(t.standing) and t.standing[0] < min(t.standing[1:])
    ),
    "give the others points": lambda t: len(set(t.standing[1:])) == 1,
}
