"""Forms that state what is on the table, who holds what, and the score."""

from hearts_tutor.game import OTHERS, QUEEN

from .facts import HEARTS, SPADES


def all_follow(t, seats):
    out = t.out.of(t.it.suit)
    chance = 1 - sum(t.chance_of_none(seat, out) for seat in seats)
    return t.guess("follow", chance, all(t.hands[seat] & out for seat in seats))


def probably_void(t, seat, suit):
    return t.guess("void", t.chance_of_none(seat, t.out.of(suit)), not t.hands[seat].of(suit))


def out_of(t, seat, how_sure, suit):
    if how_sure == "is probably":
        return probably_void(t, seat, suit)
    return t.chance_of_none(seat, t.out.of(suit)) >= 0.29


def passed_you(t, seat, count, suit):
    return seat == t.view.giver and len(t.view.received.of(suit)) == count


def none_of(t, seat, cards):
    return t.guess("gap", t.chance_of_none(seat, cards), not t.hands[seat] & cards)


def turn(check):
    """A claim about one seat's card in a numbered trick, the last slot."""
    return lambda t, seat, *slots: check(t, *t.turn(seat, slots[-1]), *slots[:-1])


def threw(card, before):
    return before and card.suit is not before.suit


def ducked(card, before):
    return before and card.suit is before.suit and card < before.best


def went_over(t, card, before, best=None):
    return (
        card.suit is before.suit and card > before.best == (best or before.best) and before.points
    )


def never_led_spades(t, seat, suit, number):
    led = [
        trick.cards[0].suit for trick in (*t.view.tricks, t.trick) if trick and trick.leader == seat
    ]
    card, before = t.turn(seat, number)
    return SPADES not in led and not before and card.suit is suit


def is_rival(t, seat):
    return t.standing[seat] == min(t.standing[1:])


def can_throw(t, what):
    return QUEEN in t.out if what == "the q♠" else t.points_loose


TABLE = {
    # This trick
    "[this trick|the trick|which|a trick that] holds COUNT point[s|]": lambda t, n: (
        t.trick.points == n
    ),
    "[already|so far]": lambda t: t.trick,
    "no points here yet": lambda t: not t.trick.points,
    "you play last": lambda t: len(t.trick) == 3,
    "SEAT's CARD": lambda t, seat, card: (seat, card) == (t.trick.winner, t.trick.best),
    "SEAT is winning this trick": lambda t, seat: t.trick.winner == seat and t.naming(seat),
    "SEAT is winning the first points": lambda t, seat: (
        t.trick.winner == seat and t.trick.points and not any(t.points)
    ),
    "SEAT cannot win this trick": lambda t, seat: seat not in (*t.to_come, t.trick.winner),
    "you cannot [get under|duck]": lambda t: t.following and not t.hand.below(t.trick.best),
    "you cannot follow suit": lambda t: t.throwing,
    "you cannot win this trick, and it has points in it": lambda t: (
        t.trick.points and not any(map(t.goes_ahead, t.legal))
    ),
    "[the|this] trick is yours whatever you play": lambda t: all(map(t.wins, t.legal)),
    "the CARD is in this trick": lambda t, card: card in t.trick.cards,
    (
        "[hearts and the Q♠ are barred from|no heart and no Q♠ may fall on|no points can fall "
        "on] the first trick"
    ): lambda t: not t.view.tricks and not t.view.rules.points_on_first_trick,
    "hearts are not broken yet": lambda t: not t.view.hearts_broken,
    # The unseen cards
    "COUNT SUIT [is|are] still out": lambda t, n, suit: len(t.out.of(suit)) == n,
    "COUNT of the COUNT SUIT still out [is|are] higher": lambda t, n, of, suit: (
        t.split(suit) == (n, of)
    ),
    "none of the COUNT SUIT still out is higher": lambda t, of, suit: t.split(suit) == (0, of),
    "neither of the two SUIT still out is higher": lambda t, suit: t.split(suit) == (0, 2),
    "all COUNT SUIT still out are higher": lambda t, n, suit: t.split(suit) == (n, n),
    "both SUIT still out are higher": lambda t, suit: t.split(suit) == (2, 2),
    "the only SUIT still out is <higher|lower>": lambda t, suit, way: (
        t.split(suit) == (way == "higher", 1)
    ),
    "it beats COUNT of the COUNT SUIT still out": lambda t, n, of, suit: (
        t.split(suit) == (of - n, of)
    ),
    "it beats every SUIT still out": lambda t, suit: t.out.of(suit) and t.split(suit)[0] == 0,
    "the only [spade still out is|spades still out are] the CARDS": lambda t, cards: (
        t.out.of(SPADES) == cards
    ),
    "the CARD is still out": lambda t, card: card in t.out,
    "nobody else has any SUIT[ to lead|]": lambda t, suit: not t.out.of(suit),
    "no SUIT left, the others can throw <points|the Q♠> on it": lambda t, suit, what: (
        not t.out.of(suit) and can_throw(t, what)
    ),
    "SEATS [has|have] no SUIT": lambda t, seats, suit: not any(t.hands[s].of(suit) for s in seats),
    "SEAT <is probably|may be> out of SUIT": out_of,
    (
        "SEAT, who passed you COUNT SUIT, <is probably|may be> out of SUIT"
    ): lambda t, seat, n, suit, sure, same: (
        passed_you(t, seat, n, suit) and out_of(t, seat, sure, same)
    ),
    "could throw <points|the Q♠> on it": can_throw,
    "somebody with no SUIT [could throw|throws] <points|the Q♠> on it": lambda t, suit, what: (
        suit is t.it.suit and (t.queen_loose if what != "points" else t.points_loose)
    ),
    "SEATS can probably follow": all_follow,
    "everyone can probably follow": lambda t: all_follow(t, OTHERS),
    "SEATS may have to go over you": lambda t, seats: all(
        seat in t.to_come and t.view.possible[seat].above(t.it) for seat in seats
    ),
    "the others hold nothing between your CARDS": lambda t, cards: (
        cards == t.legal and not t.out.above(cards[0]).below(cards[-1])
    ),
    # The queen
    (
        "you hold the [Q♠|queen][, so nobody can drop her on this trick|, so nobody can drop her "
        "on you|]"
    ): lambda t: QUEEN in t.hand,
    "the Q♠ has gone": lambda t: QUEEN in t.view.played,
    "the Q♠ is on the table": lambda t: QUEEN in t.trick.cards,
    "SEATS took the Q♠": lambda t, seats: QUEEN in t.view.taken[seats[0]],
    "[somebody else has the queen|while she is out]": lambda t: QUEEN in t.out,
    "SEATS has the Q♠": lambda t, seats: t.queen_with(seats) and t.naming(seats[0]),
    "you passed the Q♠ to SEAT": lambda t, seat: (
        QUEEN in t.view.passed & t.hands[seat] and t.naming(seat)
    ),
    "SEAT probably has the Q♠": lambda t, seat: (
        t.naming(seat) and t.guess("queen", t.chance(seat, QUEEN), t.queen_with([seat]))
    ),
    "SEAT is the likeliest to have the Q♠": lambda t, seat: (
        seat == max(OTHERS, key=lambda other: t.chance(other, QUEEN))
    ),
    "the Q♠ is probably not with those still to play": lambda t: t.guess(
        "queen", 1 - sum(t.chance(seat, QUEEN) for seat in t.to_come), not t.queen_with(t.to_come)
    ),
    "has yet to play": lambda t: t.named in t.to_come,
    "SEATS may have her, and could drop her on it": lambda t, seats: all(
        seat in t.to_come and QUEEN in t.view.possible[seat] for seat in seats
    ),
    "SEATS cannot have her": lambda t, seats: not t.queen_with(seats),
    "she cannot fall on it now": lambda t: not t.queen_with(t.to_come),
    "only hearts can fall on it": lambda t: QUEEN not in t.out,
    # Points and the score
    "all the points have been taken": lambda t: sum(t.points) == 26,
    "nobody has taken a point yet": lambda t: not any(t.points),
    "SEATS [has|have] all COUNT points so far": lambda t, seats, n: (
        t.points[seats[0]] == n == sum(t.points)
    ),
    "SEATS [has|have] the only point so far": lambda t, seats: (
        t.points[seats[0]] == 1 == sum(t.points)
    ),
    "one player has every point": lambda t: any(t.points) and t.moon_open,
    "SEATS have taken points, so nobody can shoot now": lambda t, seats: (
        len(seats) > 1 and all(t.points[seat] for seat in seats)
    ),
    "SEAT has taken a heart": lambda t, seat: len(t.view.taken[seat].of(HEARTS)) == 1,
    "SEAT has taken COUNT hearts": lambda t, seat, n: len(t.view.taken[seat].of(HEARTS)) == n,
    "SEAT has taken the Q♠": lambda t, seat: QUEEN in t.view.taken[seat],
    "SEAT has shot the moon": lambda t, seat: t.points[seat] == 26,
    (
        "[may be shooting the moon|could shoot the moon|somebody could still shoot the "
        "moon|somebody may be shooting|somebody may shoot the moon|the danger now is a moon]"
    ): lambda t: t.moon_open,
    "a moon would cost you 26 against SEAT": lambda t, seat: t.has_all(seat),
    "is on COUNT with the game to COUNT": lambda t, total, target: (
        (t.standing[t.named], t.view.rules.target) == (total, target)
    ),
    "SEATS [is|are] on COUNT in a game to COUNT": lambda t, seats, total, target: (
        t.standing[seats[0]] == total == max(t.standing) and t.view.rules.target == target
    ),
    "SEAT is on COUNT and is the one to catch": lambda t, seat, total: (
        t.standing[seat] == total == min(t.standing)
    ),
    "SEAT is the one to beat": is_rival,
    "you are level with SEAT": lambda t, seat: (
        is_rival(t, seat) and t.standing[seat] == t.standing[0]
    ),
    "you lead SEAT by COUNT": lambda t, seat, n: (
        is_rival(t, seat) and t.standing[seat] - t.standing[0] == n
    ),
    "you are COUNT behind SEAT": lambda t, n, seat: (
        is_rival(t, seat) and t.standing[0] - t.standing[seat] == n
    ),
    "this should be the last hand": lambda t: max(t.standing) >= t.view.rules.target,
    (
        "[takes 10 points off the winner's score|takes 10 points off your score|is worth 10 "
        "points off|one card is worth 10 points off|a chance of 10 points off]"
    ): lambda t: t.bonus,
    # Readings, and their evidence
    "SEAT still holds the CARDS": lambda t, seat, cards: cards <= t.hands[seat] & t.view.passed,
    "you passed [it|them]": lambda t: t.view.passed & t.out,
    "you passed her": lambda t: QUEEN in t.view.passed,
    "SEAT probably has one SUIT at most": lambda t, seat, suit: t.guess(
        "short",
        sum(t.chance_of_none(seat, t.out.of(suit) - card) for card in t.out.of(suit)),
        len(t.hands[seat].of(suit)) < 2,
    ),
    "SEAT probably has no SUIT between the CARD and the CARD": lambda t, seat, _, low, high: (
        none_of(t, seat, t.out.above(low).below(high) - QUEEN)
    ),
    "SEAT probably has no SUIT under the CARD": lambda t, seat, _, card: none_of(
        t, seat, t.out.below(card)
    ),
    "SEAT threw the CARD on SUIT in trick COUNT": turn(
        lambda t, card, before, said, suit: card == said and card.suit is not suit is before.suit
    ),
    "SEAT threw the CARD in trick COUNT, and a low throw often empties a suit": turn(
        lambda t, card, before, said: card == said and threw(card, before) and card.rank < 10
    ),
    "SEAT ducked with the CARD in trick COUNT, and good players duck as high as they can": turn(
        lambda t, card, before, said: card == said and ducked(card, before)
    ),
    "SEAT ducked the CARD with only the CARD in trick COUNT": turn(
        lambda t, card, before, best, said: (
            (card, before.best) == (said, best) and ducked(card, before)
        )
    ),
    "SEAT went over it in trick COUNT, with points at stake": turn(went_over),
    "SEAT went over the CARD in trick COUNT, with points at stake": turn(went_over),
    "SEAT played the CARD in trick COUNT, with no fear of her falling on it": turn(
        lambda t, card, before, said: (
            card == said > QUEEN and len(before) < 3 and not threw(card, before)
        )
    ),
    "SEAT played the Q♠ over the CARD in trick COUNT, which nobody does by choice": turn(
        lambda t, card, before, best: card == QUEEN > best == before.best and best.suit is SPADES
    ),
    "SEAT could have thrown her in trick COUNT, and threw the CARD": lambda t, seat, number, said: (
        number > 1 and t.turn(seat, number)[0] == said and threw(*t.turn(seat, number))
    ),
    "SEAT did not drop her under the CARD in trick COUNT": turn(
        lambda t, card, before, best: card < QUEEN < best == before.best and best.suit is SPADES
    ),
    "SEAT led spades in trick COUNT, which the queen's holder seldom does": turn(
        lambda t, card, before: card.suit is SPADES and not before
    ),
    "SEAT led SUIT in trick COUNT, and has never led spades": never_led_spades,
    (
        "you did not pass her to SEAT, and a player who is dealt her often passes her on"
    ): lambda t, seat: seat == t.view.receiver and t.view.passed and QUEEN not in t.view.passed,
    "SEAT passed you the CARDS, perhaps to run out of them": lambda t, seat, cards: (
        seat == t.view.giver and cards == t.view.received.of(cards[0].suit)
    ),
}
