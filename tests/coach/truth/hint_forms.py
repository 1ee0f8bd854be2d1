"""Forms that say what to do, and what is so of the card advised."""

from hearts_tutor import plan
from hearts_tutor.game import QUEEN, TWO_OF_CLUBS

from .facts import HEARTS, SPADES


def verb_fits(t, verb):
    return {"lead": t.leading, "play": t.following, "throw": t.throwing}[verb]


def usually(check=lambda t, card: True):
    def usual(t, card):
        return t.choose(card) and t.usual == {card} and t.gap() > 0.3 and check(t, card)

    return usual


def ducks_with(t, which, suit):
    under = t.hand.below(t.trick.best) - ((t.bonus or ()) if "spare" in which else ())
    return under[-1] == t.it and (which != "only" or len(under) == 1)


def keeps(t, card):
    return card in t.hand - t.hinted


def guard(t, count, suit, card):
    """Counted in the hand as it is, or as the advice leaves it."""
    return suit is card.suit and count in (
        t.guards(card, t.hand),
        t.guards(card, t.hand - t.hinted),
    )


def lowest_but_the_queen(t):
    return t.it == (t.legal - QUEEN or t.legal)[0]


def shooting(t):
    return not any(t.points[1:]) and plan(t.view).aim == "shoot"


def ends_the_game(t, card):
    after = list(t.standing)
    after[t.trick.winner] += t.trick.points + card.points
    return max(after) >= t.view.rules.target and not t.goes_ahead(card) and after


def lose_the_game(t):
    return any((after := ends_the_game(t, card)) and after[0] >= min(after[1:]) for card in t.legal)


def beaten_by(t, cards, suit):
    return t.out.above(t.it) == cards if cards else suit is t.it.suit and t.out.above(t.it)


def each(check):
    return lambda t: all(check(t, card) for card in t.them)


def others_are_worse(t):
    return all(t.gap(card) > -0.2 for card in t.legal)


def gives(t, cards):
    return cards <= t.hinted and t.about(cards)


HINTS = {
    "<lead|play|throw> the CARD": lambda t, verb, card: (
        t.choose(card) and t.hinted == {card} and verb_fits(t, verb)
    ),
    "pass the CARDS": lambda t, cards: t.choose(cards) and cards == t.hinted,
    "[the|your|then the] CARDS": lambda t, cards: t.about(cards),
    "she": lambda t: t.it == QUEEN,
    # No choice
    "[any|any card|either] will do": lambda t: (
        sum(t.points) == 26 or len({t.price(c) for c in t.legal}) == 1
    ),
    "it opens every hand": lambda t: t.it == TWO_OF_CLUBS,
    "it is your last card": lambda t: len(t.hand) == 1,
    "you must follow suit": lambda t: t.following,
    "it is your [only|last] SUIT": lambda t, suit: t.hand.of(suit) == {t.it},
    "it is your only other card": lambda t: len(t.legal) == 1 < len(t.hand),
    "nothing hangs on this choice": lambda t: (
        sum(t.points) == 26 or len({t.price(c) for c in t.legal}) == 1
    ),
    "little hangs on this choice": lambda t: max(map(t.gap, t.legal)) < 0.5,
    # Following
    "it is your <only|highest|highest spare> SUIT under": ducks_with,
    "under": lambda t: t.following and not t.goes_ahead(t.hinted[0]),
    "you stay out of[ the trick|]": lambda t: t.following and not t.goes_ahead(t.it),
    "spend your <highest|spare> SUIT": lambda t, which, suit: (
        suit is t.it.suit and (which == "spare" or not t.hand.above(t.it))
    ),
    "spend your highest spade apart from the Q♠": lambda t: t.hand.above(t.it) == {QUEEN},
    "[you |]keep the CARD for later": lambda t, card: keeps(t, card) and card in t.hand.below(t.it),
    "she fits under": lambda t: t.it == QUEEN and QUEEN in t.hand.below(t.trick.best),
    "[her 13 points go to|it is a point for] SEAT": lambda t, seat: t.it.points and t.goes_to(seat),
    "[her 13 points go to|it is a point for] whoever wins this trick": lambda t: (
        t.it.points and not t.goes_ahead(t.it)
    ),
    "this is your chance": lambda t: t.it == QUEEN and t.throwing,
    "this is your highest spade below her, so it cannot catch her": lambda t: (
        t.hand.below(QUEEN)[-1] == t.it
    ),
    "could catch her[ later|]": lambda t: t.it in t.hand.above(QUEEN) and QUEEN in t.out,
    "winning it costs nothing": lambda t: (
        not t.view.tricks and not t.view.rules.points_on_first_trick
    ),
    "winning it is free": lambda t: t.wins(t.it) and len(t.trick) == 3 and not t.stake,
    "go as low as you safely can": lowest_but_the_queen,
    "[you |]may win this trick": lambda t: t.may_win(t.it),
    (
        "[wins this trick|this wins|nobody can beat it in this trick|nobody can beat this "
        "card|nobody can beat it|wins it]"
    ): lambda t: t.wins(t.it),
    "it cannot win this trick": lambda t: not t.may_win(t.it),
    "[could win a worse trick later|pay now]": lambda t: t.may_win(t.it) and t.trick.points <= 3,
    "it saves the CARD, your best card for losing a later round of SUIT": lambda t, card, suit: (
        keeps(t, card) and card == t.hand.of(suit)[0] and t.out.above(card)
    ),
    "it is a risk": lambda t: t.may_win(t.it),
    "could soon be forced out at a worse moment": lambda t: t.guards(t.it, t.hand) < 3,
    "there is no hurry to spend the CARD": lambda t, card: keeps(t, card) and t.about(card),
    "it may win you the lead when you want it": lambda t: t.higher(t.it) <= 0.5,
    "it could stop a moon": lambda t: t.price(t.it).moon_risk > t.price(t.hinted).moon_risk,
    "it is a close call": lambda t: any(t.gap(card) < 0.75 for card in t.legal - t.hinted),
    "is nearly as good": lambda t: keeps(t, t.it) and 0 < t.gap(t.it) < 0.75,
    "keep the Q♠ until she can go to somebody else": lambda t: keeps(t, QUEEN),
    "[only |]COUNT lower SUIT to play instead": lambda t, n, suit: (
        suit is t.it.suit and len(t.hand.below(t.it) - QUEEN) == n
    ),
    "[only |]COUNT safe spade[s|] to play instead": lambda t, n: (
        n == len((t.hand if t.them <= t.cards else t.kept).below(QUEEN))
    ),
    "nothing lower to play instead": lambda t: not t.hand.below(t.it) - QUEEN,
    # Throwing
    "you have no SUIT": lambda t, suit: not t.hand.of(suit),
    "[could be forced to win a trick|might win a trick later]": lambda t: t.out.below(t.it),
    "[from now on you can throw what you like when SUIT are led]": lambda t, suit: (
        not t.kept.of(suit) and t.out.of(suit)
    ),
    "your <highest|only> heart goes": lambda t, which: (
        t.it == t.hand.of(HEARTS)[-1] and (which == "only") == (len(t.hand.of(HEARTS)) == 1)
    ),
    "that leaves you COUNT SUIT, and a void brings free throws": lambda t, n, suit: (
        len(t.kept.of(suit)) == n
    ),
    "can never get you off lead": lambda t: not t.out.of(t.it.suit),
    # Leading
    "somebody else has to [win this trick|take her]": lambda t: t.leading and not t.may_win(t.it),
    "you have no spade above her": lambda t: not t.hand.above(QUEEN),
    "each round of spades costs her holder a guard": lambda t: (
        t.it in t.hand.below(QUEEN) and QUEEN in t.out
    ),
    "it leaves you only the CARD": lambda t, card: t.kept.of(t.it.suit) == {card},
    "[after that|next time] you can throw what you like on SUIT": lambda t, suit: (
        suit is t.it.suit and t.out.of(suit)
    ),
    "[after that|next time] you can throw the CARD on SUIT": lambda t, card, suit: (
        keeps(t, card) and card.suit is not suit is t.it.suit
    ),
    "somebody else may well win the trick": lambda t: t.higher(t.it) >= 0.5,
    "it is likely to win a trick[ of hearts|] some time, so spend it now": lambda t: (
        t.higher(t.it) < 0.5
    ),
    "it [may|can] be beaten": lambda t: t.out.above(t.it),
    "it will win now or later, and it should cost less": lambda t: not t.out.above(t.it),
    "it will win now or later, and waiting gains nothing": lambda t: (
        not t.out.above(t.it) and others_are_worse(t)
    ),
    "you have no safe lead left": lambda t: all(
        t.may_win(card) or card in t.hand.above(QUEEN) | QUEEN | (t.bonus or ()) for card in t.legal
    ),
    "it keeps the Q♠ out of the trick": lambda t: keeps(t, QUEEN),
    "your Q♠ can spare it": lambda t: (
        t.it.suit is SPADES and t.about(QUEEN) and t.guards(QUEEN, t.kept) > 1
    ),
    "it costs your Q♠ a guard": lambda t: t.it.suit is SPADES and keeps(t, QUEEN),
    "your CARD is still safe from the Q♠": lambda t, card: (
        t.about(card) and len(t.kept.below(QUEEN)) > 1
    ),
    "it costs your CARD a guard, but the Q♠'s holder may lose one too": lambda t, card: (
        t.it in t.hand.below(QUEEN) and card in t.kept.above(QUEEN) and QUEEN in t.out
    ),
    "other leads are no better": others_are_worse,
    # Moons
    (
        "[you are going for the moon|think moon|go for every point|that keeps a moon open|this "
        "hand is strong]"
    ): shooting,
    "you must win it": lambda t: t.may_win(t.it),
    "be rid of this loser": lambda t: t.out.above(t.it) and not t.stake,
    "[you have|that keeps] an outside chance of a moon[ open|]": lambda t: (
        not any(t.points[1:]) and t.price(t.hinted).own_moon >= 0.025
    ),
    "your cards are high": lambda t: t.price(t.hinted).own_moon >= 0.025,
    "[this card does most for it|this is the card that it needs least]": lambda t: (
        t.price().own_moon > 0 and others_are_worse(t)
    ),
    "every card that you hold is a winner, so play them out and the moon is yours": lambda t: (
        t.leading and t.has_all(0) and not any(map(t.out.above, t.hand))
    ),
    "keeps the lead": lambda t: t.leading and t.wins(t.it),
    "draws SUIT that could beat your CARD": lambda t, suit, card: (
        suit is card.suit is t.it.suit and keeps(t, card) and t.out.above(card)
    ),
    "gives the others time to throw what beats your CARD": lambda t, card: (
        keeps(t, card) and t.out.above(card) and card.suit is not t.it.suit
    ),
    "[needs the lead|you need to be on lead]": lambda t: t.may_win(t.it),
    "try for it over": lambda t: t.may_win(t.it) and t.higher(t.it) <= 0.3,
    "the trick may hold no points": lambda t: not t.stake,
    "drive out [the CARDS|a higher SUIT] now": lambda t, cards, suit: (
        not t.it.points and beaten_by(t, cards, suit)
    ),
    "whoever holds [the CARDS|a higher SUIT] may still duck": lambda t, cards, suit: (
        t.out.below(t.it) and beaten_by(t, cards, suit)
    ),
    "risk it now": lambda t: t.out.above(t.it),
    "keep your winners": lambda t: not t.stake,
    "keep the Q♠, as your moon needs her": lambda t: keeps(t, QUEEN) and shooting(t),
    "you take a point and stop it": lambda t: t.wins(t.it) and t.it.points,
    "winning this trick costs you COUNT point[s|][ or more|] and stops it": lambda t, n: (
        t.wins(t.it) and t.stake == n
    ),
    "if this card wins, you take points and stop it": lambda t: t.may_win(t.it) and t.stake,
    "giving it a heart stops the moon": lambda t: (
        t.it.suit is HEARTS
        and not t.goes_ahead(t.it)
        and any(t.points)
        and not t.has_all(t.trick.winner)
    ),
    "keep the CARD, which may win a trick with a point in it": lambda t, card: (
        keeps(t, card) and (t.out.below(card) or not t.out.of(card.suit))
    ),
    "keep your hearts for one that somebody else wins": lambda t: (
        t.kept.of(HEARTS) and not t.it.points
    ),
    "go over": lambda t: t.goes_ahead(t.it),
    "if you win, any point in the trick is yours, and so is the lead": lambda t: t.may_win(t.it),
    # The bonus card and the game
    "is your best try for it": lambda t: t.it == (t.legal - QUEEN)[-1],
    "keep the CARD until it can win a trick": lambda t, card: card == t.bonus and keeps(t, card),
    "keep your high diamonds to catch it": lambda t: t.kept.above(t.bonus),
    "these points can end the game while your score is the lowest": lambda t: (
        (after := ends_the_game(t, t.it)) and after[0] < min(after[1:])
    ),
    "more points could end the game with somebody else lowest": lose_the_game,
    "<hold them back|take the trick yourself> and keep the game alive": lambda t, cure: (
        t.goes_ahead(t.it) == ("take" in cure)
    ),
    "the Q♠ is well guarded, so keep her in the hope of giving her to SEAT": lambda t, seat: (
        keeps(t, QUEEN) and t.guards(QUEEN, t.kept) > 2 and t.standing[seat] == min(t.standing)
    ),
    # The pass
    "could lose a trick, and that would spoil it": each(lambda t, card: t.out.above(card)),
    (
        "has [only |]COUNT safe spade[s|] to guard her, so spade leads could force her out"
    ): lambda t, n: t.it == QUEEN and len(t.hand.below(QUEEN)) == n < 5,
    "could catch the queen": each(
        lambda t, card: card in t.hand.above(QUEEN) and QUEEN not in t.kept
    ),
    "even with COUNT safe spades to play instead": lambda t, n: n == len(t.hand.below(QUEEN)) > 3,
    "[without the CARDS|then] you have no SUITS, and may get free throws": lambda t, cards, suits: (
        gives(t, cards or t.hinted)
        and {card.suit for card in t.them} == set(suits)
        and not any(map(t.kept.of, suits))
    ),
    "[without the CARDS|then] you have just the CARDS in SUIT": lambda t, cards, left, suit: (
        gives(t, cards or t.hinted) and t.kept.of(suit) == left
    ),
    "may soon run out": lambda t: len(t.kept.of(t.it.suit)) < 3,
    "spend it early, and you are void": lambda t: len(t.kept.of(t.it.suit)) == 1,
    "you can probably spend it on an early trick": lambda t: (
        keeps(t, t.it) and t.it.suit not in (HEARTS, SPADES)
    ),
    "running out of SUIT is worth more": lambda t, suit: (
        t.hand.of(suit) <= t.hinted and t.hand.of(suit) - t.usual and t.gap(t.usual) > 0.3
    ),
    "can stay": lambda t: keeps(t, t.it),
    "could win a trick full of hearts": each(
        lambda t, card: card.suit is HEARTS and t.out.below(card)
    ),
    (
        "you keep the CARD to beat the CARDS, which makes a moon hard for the receiver"
    ): lambda t, top, cards: gives(t, cards) and top in t.kept.above(cards[-1]),
    "could win a late trick with points in it": each(lambda t, card: card.rank >= 9),
    "would have to open the hand, and you would rather lose the CARD then": lambda t, card: (
        t.it == TWO_OF_CLUBS and card == t.kept.of(t.it.suit)[-1]
    ),
    "you can probably spend it on the first trick": lambda t: (
        keeps(t, t.it) and t.it.suit is TWO_OF_CLUBS.suit and not keeps(t, TWO_OF_CLUBS)
    ),
    "which goes on the first trick": lambda t: len(t.kept.of(TWO_OF_CLUBS.suit)) == 1,
    "could be too high to duck with": each(lambda t, card: card.rank >= 7),
    (
        "you keep no high spade for the CARDS to guard, and short spades may bring free throws"
    ): lambda t, cards: gives(t, cards) and t.kept.of(SPADES) == t.kept.below(QUEEN),
    "[is the card|are the cards] that you will miss least": lambda t: t.them <= t.hinted,
    "keep the Q♠": lambda t: keeps(t, QUEEN) and t.about(QUEEN),
    # Against another choice
    "usually you would <lead|play|throw> the CARD": lambda t, verb, card: (
        verb_fits(t, verb) and usually()(t, card)
    ),
    "usually you would pass the CARDS": lambda t, cards: (
        t.about(cards) and not cards & t.hinted and t.suppose_the_usual_pass(cards)
    ),
    "usually you would [duck with|drop] the CARD": usually(
        lambda t, card: t.following and not t.goes_ahead(card)
    ),
    "usually you would [win|go for the lead|stop the moon|stay low] with the CARD": usually(
        lambda t, card: t.may_win(card)
    ),
    "usually you would [empty a suit|clear a short suit] with the CARD": usually(
        lambda t, card: len(t.hand.of(card.suit)) < 3
    ),
    "usually you would spend the CARD [early|on the free trick]": usually(
        lambda t, card: not t.trick.points
    ),
    "usually you would shed the CARD while it is safe": usually(
        lambda t, card: not t.queen_with(t.to_come)
    ),
    "usually you would take a clean trick with the CARD": usually(
        lambda t, card: t.wins(card) and not t.stake
    ),
    "usually you would [stay under|hunt] the queen with the CARD": usually(
        lambda t, card: card in t.hand.below(QUEEN) and QUEEN in t.out
    ),
    "usually you would get off lead with the CARD": usually(lambda t, card: not t.may_win(card)),
    "usually you would lead low, with the CARD": usually(lambda t, card: t.higher(card) >= 0.5),
    "usually you would be rid of a loser, the CARD": usually(lambda t, card: t.out.above(card)),
    "usually you would run a winner, the CARD": usually(lambda t, card: t.wins(card)),
    "the usual rule does not fit here": lambda t: t.usual,
    "COUNT [lower |]SUIT [still |]guard[s|] [it|her]": lambda t, n, suit: guard(t, n, suit, t.it),
    "only COUNT SUIT guard[s|] the CARD": guard,
    "nothing guards the CARD": lambda t, card: not t.guards(card, t.hand),
    "you will need it more later": lambda t: t.cards == t.usual and t.higher(t.it) >= 0.5,
    "a moon is too unlikely to be worth the points": lambda t: (
        t.gap(t.usual) > 0.3 and t.price(t.hinted).moon_risk < 0.5
    ),
    "empties a suit": lambda t: len(t.hand.of(t.it.suit)) == 1,
    "is better kept, to win the lead when you want it": lambda t: t.higher(t.it) < 0.5,
    "is better kept, to lose a later trick": lambda t: t.higher(t.it) >= 0.5,
    "save the CARD for a later trick": lambda t, card: card in t.kept.above(t.it),
    "keep a stopper": lambda t: t.moon_open,
    "can be spared from your long SUIT": lambda t, suit: (
        t.them <= t.hinted.of(suit) and len(t.hand.of(suit)) > 3
    ),
    "is less use to keep": lambda t: t.them == t.hinted,
    "is the greater danger": lambda t: (
        t.them <= t.hinted and sum(map(t.danger, t.kept.of(t.it.suit))) > 0
    ),
    "you need your low cards": lambda t: min(card.rank for card in t.them) < 12,
    "your [outside chance of a |]moon needs [them|the CARDS]": lambda t, _: (
        t.price().own_moon < t.price(t.hinted).own_moon
    ),
    "keeping [them|the CARDS] leaves a moon possible, if you are passed high cards": lambda t, _: (
        t.price().own_moon < t.price(t.hinted).own_moon
    ),
    "would do about as well": lambda t: (
        not t.them & t.hinted and all(t.gap(card) < 0.75 for card in t.them)
    ),
    "would put off that void": lambda t: t.it.suit is not t.hinted[0].suit,
    "can wait": lambda t: keeps(t, t.it),
    "it is low enough to lose a later trick": lambda t: t.higher(t.it) >= 0.6,
    "it is less likely to win points": lambda t: t.gap(t.it) > 0,
    "puts your CARD at risk": lambda t, card: card in t.kept and t.danger(card) > 0,
}

# These claim nothing about the position.
ADVICE = """look at the scores|look at the spade that is winning|count your spades|use it|\
count the spades that are still out|make life hard for them|make use of that|keep the damage small|\
think about how the rest of the hand will go|one point stops a moon|there is no good way out|\
a small trick now can save a big one later|middle cards neither duck well nor win well|\
one high club can go for nothing|one of your cards will win some time|\
a point or two is cheap against 26|they win once the others have run out|\
the others will play lower spades if they have them|any trick that you win could hold her"""
