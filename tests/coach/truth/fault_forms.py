"""Forms that say what is wrong with a choice, and what it costs."""

from hearts_tutor.game import QUEEN
from hearts_tutor.judge import end_is_near

from .facts import HEARTS, SPADES
from .hint_forms import ends_the_game

MOON = "your [outside chance of a |]moon"


def of_the_choice(check):
    """The subject is the card played."""
    return lambda t, *slots: check(t, t.played(), *slots)


def kept_card(check):
    """The subject is a card that the choice leaves in the hand, or the hint if it were kept."""
    return lambda t, *slots: check(t, t.it, *slots)


def leaves(t, card):
    t.played()
    return card in t.kept and t.about(card)


def leaves_the_hint(t, suit=None):
    t.played()
    return t.hinted <= t.kept and suit in (None, t.hinted[0].suit) and t.about(t.hinted)


def gives_away(t, cards):
    return cards <= t.cards - t.hinted and t.about(cards)


def hurts_my_moon(t):
    return not any(t.points[1:]) and t.price().own_moon < t.price(t.hinted).own_moon


def helps_a_moon(t, seat=None):
    return (t.has_all(seat) if seat else t.moon_open) and t.price().moon_risk > t.price(
        t.hinted
    ).moon_risk


def for_my_moon(check):
    return lambda t, *slots: check(t, t.played(), *slots) and hurts_my_moon(t)


def for_their_moon(check):
    return lambda t, *slots: check(t, t.played(), *slots) and helps_a_moon(t)


def shields(t, card, suit, high):
    return suit is card.suit is high.suit and high in t.kept and (card < high or high == QUEEN)


def moves(field):
    def check(t, way, now, then):
        said = getattr(t.price(t.hinted), field), getattr(t.price(), field)
        close = abs(said[0] - now) < 0.006 and abs(said[1] - then) < 0.006
        return close and (way == "rises") == (then > now)

    return check


def costs(t, points, error):
    near = end_is_near(t.view.totals, t.view.rules)
    return not near and abs(t.price().shortfall - points) <= error


def costs_the_game(t, chance, error=0.006):
    return abs(t.price(t.hinted).win_chance - t.price().win_chance - chance) <= error


def sure_exits(t):
    return [
        card
        for card in t.kept - t.kept.above(QUEEN) - QUEEN - (t.bonus or ())
        if t.out.above(card) and not t.out.below(card)
        if t.view.hearts_broken or card.suit is not HEARTS
    ]


def gives_points(t, card):
    return t.trick and not t.goes_ahead(card)


FAULTS = {
    # This trick
    "<would|could> win the trick": of_the_choice(lambda t, card, mood: t.will(mood, card)),
    "cost you her 13 points": lambda t: t.it == QUEEN,
    "with the Q♠ in it": lambda t: QUEEN in t.trick.cards,
    "would win a trick of hearts": of_the_choice(
        lambda t, card: card.suit is HEARTS and t.wins(card)
    ),
    "put you on lead": lambda t: t.following,
    "<would|could> <keep|put> you on lead": of_the_choice(
        lambda t, card, mood, verb: t.will(mood, card) and t.leading == (verb == "keep")
    ),
    "no safe card to get off it": lambda t: not sure_exits(t),
    # How a card comes to win points
    "could win a trick of hearts": kept_card(
        lambda t, card: card.suit is HEARTS and t.out.of(HEARTS) | t.trick.cards
    ),
    "the Q♠ with them": lambda t: t.queen_loose,
    "could catch the Q♠[ or put you on lead|]": kept_card(
        lambda t, card: card in t.hand.above(QUEEN) and t.queen_loose
    ),
    (
        "could be forced out by spade leads, with [only |]COUNT other spade[s|] to guard her"
    ): kept_card(
        lambda t, card, n: card == QUEEN and t.guards(card, t.kept) == n < len(t.out.of(SPADES))
    ),
    "could be left in your hand, to win a late trick herself": lambda t: t.it == QUEEN,
    "would win if you had to lead it": kept_card(lambda t, card: not t.out.of(card.suit)),
    "could win a [later|late] trick": kept_card(lambda t, card: t.out.of(card.suit)),
    "could put you on lead at a bad moment": kept_card(lambda t, card: t.out.below(card)),
    # What the choice does to the rest of the hand
    "[would |]leave you the CARD": leaves,
    "[would |]leave you a SUIT that could win [points|the Q♠] later": leaves_the_hint,
    "would leave you a card that could cost you 13 points later": lambda t: (
        t.hinted == {QUEEN} and leaves_the_hint(t)
    ),
    "would leave you [another|a] card that": leaves_the_hint,
    "would miss the chance to be rid of the Q♠": lambda t: QUEEN in t.legal and leaves(t, QUEEN),
    "would spend a SUIT that you need later": of_the_choice(
        lambda t, card, suit: card in t.hand.of(suit).below(t.hinted[0])
    ),
    "would risk this trick": of_the_choice(lambda t, card: t.may_win(card)),
    "would waste the free trick": of_the_choice(
        lambda t, card: not t.view.tricks and card in t.hand.below(t.hinted[0])
    ),
    "would give up your only way off lead": of_the_choice(
        lambda t, card: t.higher(card) >= 0.7 and not sure_exits(t)
    ),
    "would give up your lowest SUIT, which you need for losing a later trick": of_the_choice(
        lambda t, card, suit: card == t.hand.of(suit)[0] and t.higher(card) >= 0.5
    ),
    "that leaves you on lead, and then the CARD": lambda t, card: (
        t.may_win(t.cards[0]) and card in t.kept and t.about(card)
    ),
    "would waste a free throw on a card that is little danger": of_the_choice(
        lambda t, card: t.throwing and (t.higher(card) >= 0.6 or not t.out.of(card.suit))
    ),
    "would let the Q♠'s holder off a round of spades": of_the_choice(
        lambda t, card: t.leading and QUEEN in t.out and card.suit is not SPADES is t.hinted[0].suit
    ),
    "would start a round of spades, which costs your CARD a guard": of_the_choice(
        lambda t, card, high: t.leading and shields(t, card, SPADES, high) and high >= QUEEN
    ),
    "would use up a SUIT that guards your CARD": of_the_choice(shields),
    "would put off running out of SUIT, on which you could throw the CARD": of_the_choice(
        lambda t, card, suit, danger: (
            card.suit is not suit is t.hinted[0].suit
            and len(t.hand.of(suit)) < 3
            and danger in t.kept
            and danger.suit is not suit
        )
    ),
    "would use up a card that you need later, for getting off lead": of_the_choice(
        lambda t, card: t.higher(card) >= 0.7
    ),
    "would give up a card that could have lost you the lead later": of_the_choice(
        lambda t, card: t.higher(card) >= 0.5
    ),
    "would give up the lead, and with it the choice of the next suit": of_the_choice(
        lambda t, card: t.wins(t.hinted[0]) and (t.out.above(card) or not t.goes_ahead(card))
    ),
    "would leave the others fewer SUIT to follow your CARD with": of_the_choice(
        lambda t, card, suit, other: t.leading and card.suit is suit and other in t.kept.of(suit)
    ),
    "would put off the CARD, which gets you off lead only while others have SUIT": of_the_choice(
        lambda t, card, exit, suit: t.hinted == {exit} and exit.suit is suit and not t.may_win(exit)
    ),
    "would put off the SUIT, which are safer played early": of_the_choice(
        lambda t, card, suit: card.suit is not suit is t.hinted[0].suit
    ),
    "would do less for your CARD": lambda t, card: t.played() and card in t.kept,
    "would leave you worse placed for the rest of the hand": of_the_choice(
        lambda t, card: t.gap() > 0
    ),
    # The pass
    "that pass": lambda t: not t.view.play,
    "would keep the CARDS": lambda t, cards: cards <= t.hinted - t.cards and t.about(cards),
    "would give away the CARDS": gives_away,
    "guard[s|] your CARD": lambda t, high: all(
        shields(t, card, card.suit, high) for card in t.them
    ),
    "you need safe spades in case you are passed the Q♠, K♠ or A♠": lambda t: (
        t.them <= t.hand.below(QUEEN)
    ),
    "you need low cards for ducking and for getting off lead": lambda t: all(
        card.rank < 8 for card in t.them
    ),
    "would miss the chance to run out of SUIT": lambda t, suit: (
        t.played() and t.kept.of(suit) and t.hand.of(suit) <= t.hinted
    ),
    "it is a stopper, but moons are too rare to pay for keeping it": lambda t: (
        t.it.suit is HEARTS and t.price().moon_risk < t.price(t.hinted).moon_risk
    ),
    "from a long suit": lambda t: all(len(t.hand.of(card.suit)) > 3 for card in t.them),
    "it might even start one for SEAT": lambda t, seat: seat == t.view.receiver,
    "would give SEAT fewer hearts, and a heart that can be beaten spoils a moon": lambda t, seat: (
        seat == t.view.receiver and len(t.cards.of(HEARTS)) < len(t.hinted.of(HEARTS))
    ),
    "would give SEAT the CARDS, which could help a moon": lambda t, seat, cards: (
        seat == t.view.receiver and gives_away(t, cards)
    ),
    # Your moon
    f"{MOON} needs[ later|]": hurts_my_moon,
    f"would let somebody else take a point, which ends {MOON}": for_my_moon(
        lambda t, card: t.stake and not t.may_win(card) and t.price().own_moon == 0
    ),
    f"could be beaten with points in the trick, and that ends {MOON}": for_my_moon(
        lambda t, card: t.stake and t.out.above(card)
    ),
    "it loses to the CARDS": lambda t, cards: cards <= t.out.above(t.it),
    "<would|could> give up the lead": for_my_moon(
        lambda t, card, mood: t.out.above(card) if mood == "could" else not t.may_win(card)
    ),
    "would [spend|give up] a winner": for_my_moon(lambda t, card: t.higher(card) <= 0.4),
    "to lose a trick later": lambda t: t.out.above(t.it),
    f"could lose a trick and spoil {MOON}": lambda t: (
        all(map(t.out.above, t.them)) and hurts_my_moon(t)
    ),
    f"would take points early, and warn the others of {MOON}": for_my_moon(
        lambda t, card: card.points and not any(t.points)
    ),
    f"could lose the lead too soon for {MOON}": for_my_moon(
        lambda t, card: t.leading and t.out.above(card)
    ),
    "would give up one of your long SUIT": for_my_moon(
        lambda t, card, suit: card.suit is suit and len(t.hand.of(suit)) > 2
    ),
    f"would do less for {MOON}": for_my_moon(lambda t, card: True),
    "would leave you stuck with the CARD if your moon fails": of_the_choice(
        lambda t, card, risked: risked in t.kept
    ),
    "would give up a low card that you need if your moon fails": of_the_choice(
        lambda t, card: t.higher(card) >= 0.6
    ),
    "could bring you <points|the Q♠>": of_the_choice(
        lambda t, card, what: (
            t.may_win(card) and (what == "points" or QUEEN in t.out | t.trick.cards)
        )
    ),
    "would put off drawing the SUIT that could beat your CARD": for_my_moon(
        lambda t, card, suit, loser: card.suit is not suit is loser.suit and t.out.above(loser)
    ),
    "would spend a winner that you may need for getting the lead back": for_my_moon(
        lambda t, card: not t.out.above(card) and any(map(t.out.above, t.kept))
    ),
    "<would|could> win you her 13 points": of_the_choice(
        lambda t, card, mood: card == QUEEN and t.will(mood, card)
    ),
    "too soon, while your moon may still fail": lambda t: t.price().own_moon < 1,
    # Theirs
    "would let SEAT <go on collecting every point|take the first points>": for_their_moon(
        lambda t, card, seat, takes: (
            any(t.points) != ("first" in takes)
            and t.has_all(seat)
            and t.trick.winner == seat
            and t.trick.points
            and t.may_win(t.hinted[0])
        )
    ),
    "you could stop a moon now": lambda t: t.trick.points and t.may_win(t.hinted[0]),
    "would miss the chance to give SEAT a point": for_their_moon(
        lambda t, card, seat: (
            t.trick.winner == seat and not t.has_all(seat) and t.hinted.points and not t.stake
        )
    ),
    "would miss a sure chance to take a point": for_their_moon(
        lambda t, card: t.wins(t.hinted[0]) and t.trick.points + t.hinted.points
    ),
    "[stop|stops|could stop|helps] [a moon|SEAT's moon]": helps_a_moon,
    "would give away 13 points that [a moon|SEAT's moon] needs": for_their_moon(
        lambda t, card, _: card == QUEEN
    ),
    "while you hold her, nobody can shoot without winning her from you": lambda t: QUEEN in t.hand,
    "would give up a card that": for_their_moon(
        lambda t, card: t.out.below(card) or not t.out.of(card.suit)
    ),
    "it may win a trick with a point in it": lambda t: t.points_loose,
    "would use up a guard of your CARD": for_their_moon(
        lambda t, card, high: shields(t, card, card.suit, high) and t.out.above(high)
    ),
    "would hand SEAT a heart, which could stop a moon if somebody else got it": for_their_moon(
        lambda t, card, seat: card.suit is HEARTS and t.trick.winner == seat and t.has_all(seat)
    ),
    "would leave the lead to others": for_their_moon(
        lambda t, card: t.out.above(card) or not t.goes_ahead(card)
    ),
    "could hand SEAT the lead, and that helps a moon": for_their_moon(
        lambda t, card, seat: t.has_all(seat) and t.view.possible[seat].above(card)
    ),
    "would let SEAT throw away a loser on the way to a moon": for_their_moon(
        lambda t, card, seat: t.has_all(seat) and not t.hands[seat].of(card.suit)
    ),
    "would make a moon easier for somebody else": for_their_moon(lambda t, card: True),
    # The bonus card and the game
    "<would|could> give somebody else the 10 points off": of_the_choice(
        lambda t, card, mood: card == t.bonus and (mood == "could" or not t.may_win(card))
    ),
    "would pass up a chance of 10 points off your score": of_the_choice(
        lambda t, card: t.bonus in (*t.trick.cards, *t.hinted) and t.may_win(t.hinted[0])
    ),
    "would spend a diamond that you need for winning the CARD and its 10 points off": of_the_choice(
        lambda t, card, bonus: bonus == t.bonus and card in t.hand.above(bonus)
    ),
    (
        "would use up a diamond that guards your chance of the CARD and its 10 points off"
    ): of_the_choice(lambda t, card, bonus: bonus == t.bonus and card in t.hand.below(bonus)),
    (
        "would give up the lead, which you need for winning the CARD and its 10 points off"
    ): of_the_choice(lambda t, card, bonus: bonus == t.bonus and t.may_win(t.hinted[0])),
    "would do less for your chance of 10 points off": of_the_choice(
        lambda t, card: t.bonus and t.gap() > 0
    ),
    "could take SEAT to COUNT and end the game with somebody else lowest": of_the_choice(
        lambda t, card, seat, target: (
            (after := ends_the_game(t, card))
            and t.standing[seat] < target <= after[seat]
            and after[0] > min(after)
        )
    ),
    "would miss the chance to take SEAT to COUNT while you are lowest": of_the_choice(
        lambda t, card, seat, target: (
            (after := ends_the_game(t, t.hinted[0]))
            and after[seat] >= target
            and after[0] == min(after)
            and not ends_the_game(t, card)
        )
    ),
    "would spend points on SEAT": of_the_choice(
        lambda t, card, seat: card.points and gives_points(t, card) and t.trick.winner == seat
    ),
    "would let SEAT off points": of_the_choice(
        lambda t, card, seat: (
            t.trick.winner == seat
            and gives_points(t, t.hinted[0])
            and t.trick.points + t.hinted.points
        )
    ),
    "would do less to end the game while you are ahead": lambda t: (
        t.played() and t.standing[0] < min(t.standing[1:])
    ),
    "would give up on a moon, which could decide the game": for_my_moon(
        lambda t, card: t.price().win_chance is not None
    ),
    "would do less to steer points to SEAT and away from SEAT": lambda t, low, high: (
        t.played() and t.standing[low] == min(t.standing) < t.standing[high] == max(t.standing)
    ),
    "would do less to keep you in the game": lambda t: (
        t.played() and t.standing[0] >= min(t.standing[1:])
    ),
    # The verdict
    "that is just what Sharp would choose": lambda t: t.cards == t.hinted,
    "nothing is wrong with it: Sharp rates it as highly as the CARDS": lambda t, cards: (
        cards == t.hinted and t.gap() < 0.05
    ),
    "it is a fair choice, and the difference is small": lambda t: t.gap() < 1,
    "against the CARDS": lambda t, cards: cards == t.hinted,
    "gives up about COST point[s|]": lambda t, points: costs(t, points, 0.5),
    "gives up about half a point": lambda t: costs(t, 0.5, 0.25),
    "gives up a fraction of a point": lambda t: costs(t, 0.2, 0.2),
    "gives up about PERCENT in your chance of winning": costs_the_game,
    "gives up under 1% in your chance of winning": lambda t: costs_the_game(t, 0, 0.01),
    "among good players, your chance of a moon <rises|falls> from PERCENT to PERCENT": moves(
        "own_moon"
    ),
    "among good players, the chance of that moon <rises|falls> from PERCENT to PERCENT": moves(
        "moon_risk"
    ),
    (
        "among good players, your chance of taking the queen <rises|falls> from PERCENT to PERCENT"
    ): moves("queen_risk"),
}
