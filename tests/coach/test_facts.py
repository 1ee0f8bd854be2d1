"""Reads the coach's finished sentences, and holds each statement against the real deal."""

import random
import re
from collections import Counter

from hearts_tutor import Card, Cards, analyse, why_not
from hearts_tutor.game import NAMES, QUEEN, Suit

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()
A_CARD = "(?:10|[2-9JQKA])[♣♦♠♥]"
A_NAME = "(?:Hazel|Bertie|Mabel)"
SLOTS = {
    "CARDS": (
        f"{A_CARD}(?:(?:, | and | or ){A_CARD})*",
        lambda text: Cards(re.findall(A_CARD, text)),
    ),
    "CARD": (A_CARD, Card),
    "SEATS": (
        f"{A_NAME}(?:(?:, | and | or ){A_NAME})*",
        lambda text: [NAMES.index(n) for n in re.findall(A_NAME, text)],
    ),
    "SEAT": (A_NAME, NAMES.index),
    "SUIT": ("(?:club|diamond|spade|heart)s?", lambda text: Suit("cdsh".index(text[0].lower()))),
    "COUNT": (
        r"\d+|" + "|".join(NUMBERS[::-1]),
        lambda text: int(text) if text.isdigit() else NUMBERS.index(text.lower()),
    ),
}
GUESS = re.compile(
    r"\b(may|might|could|probably|likely|hope|chance|expects|estimate|rates|would|if)\b", re.I
)
SPECIFIC = re.compile(
    rf"{A_NAME}|\d|[JQKA][♣♦♠♥]|\b({'|'.join(NUMBERS[2:])}|nobody|only|last|highest)\b", re.I
)


class Truth:
    """The real deal, with the seats counted from the player, who chooses `cards`."""

    def __init__(self, deal, cards):
        self.view = deal.view(deal.turn)
        self.hands = deal.hands[deal.turn :] + deal.hands[: deal.turn]
        self.hand, self.out = self.hands[0], self.hands[1] | self.hands[2] | self.hands[3]
        self.cards, self.card, self.trick = Cards(cards), cards[0], self.view.trick
        self.to_come = range(1, 4 - len(self.trick))
        self.points = [taken.points for taken in self.view.taken]
        self.standing = [a + b for a, b in zip(self.view.totals, self.points, strict=True)]

    def unbeaten(self, card):
        return not any(self.hands[seat].above(card) for seat in self.to_come)

    def wins(self):
        return (not self.trick or self.card in self.hand.above(self.trick.best)) and self.unbeaten(
            self.card
        )

    def goes_to(self, seat):
        return self.trick.winner == seat and self.unbeaten(self.trick.best) and not self.wins()

    def split(self, suit):
        return len(self.out.above(self.card)), len(self.out.of(suit))

    def queen_with(self, seats):
        return any(QUEEN in self.hands[seat] for seat in seats)

    def touches(self, cards):
        low, *_, high = sorted([*cards, self.card, self.card])
        between = self.out.above(low).below(high)
        return cards <= self.view.legal_cards and not between


STATEMENTS = {
    "^(?:Play|Lead|Throw) the CARD": lambda t, card: card == t.card,
    "^Pass the CARDS to SEAT": lambda t, cards, seat: (
        cards == t.cards and seat == {"left": 1, "across": 2, "right": 3}[t.view.passing]
    ),
    "The CARDS would do just as well": lambda t, cards: t.touches(cards),
    "No card in play lies between your CARDS": lambda t, cards: t.touches(cards),
    "it is your only SUIT\\.": lambda t, suit: t.hand.of(suit) == t.cards,
    "It is your last card": lambda t: len(t.hand) == 1,
    "it is your only other card": lambda t: len(t.view.legal_cards) == 1 < len(t.hand),
    "is your last SUIT": lambda t, suit: t.hand.of(suit) == t.cards,
    "All the points have been taken": lambda t: sum(t.points) == 26,
    "your (?:highest|only) SUIT under": lambda t, suit: t.hand.below(t.trick.best)[-1] == t.card,
    "your highest spare SUIT under": lambda t, suit: (
        (t.hand.below(t.trick.best) - t.view.rules.bonus)[-1] == t.card
    ),
    "your highest spade below her": lambda t: t.hand.below(QUEEN)[-1] == t.card,
    "your (?:highest|only) (?:club|heart|card)(?! but| under)": lambda t: not t.hand.above(t.card),
    "your highest (?:other spade|card but the queen)": lambda t: not t.hand.above(t.card) - QUEEN,
    "You cannot get under": lambda t: not t.hand.below(t.trick.best),
    "SEAT's CARD": lambda t, seat, card: (seat, card) == (t.trick.winner, t.trick.best),
    "SEAT is winning this trick": lambda t, seat: t.trick.winner == seat,
    "the trick is yours whatever": lambda t: t.unbeaten(t.view.legal_cards[0]),
    "you stay out of": lambda t: t.card < t.trick.best,
    "(?:which|This trick) holds COUNT points?": lambda t, count: t.trick.points == count,
    "no points in this trick": lambda t: not t.trick.points,
    "with COUNT points? in it": lambda t, count: t.trick.points + t.card.points == count,
    "Winning this trick gives you COUNT points?": lambda t, count: (
        t.wins() and t.trick.points + t.card.points == count
    ),
    "(?:her 13 points go to|a point for) SEAT": lambda t, seat: t.goes_to(seat),
    "her 13 points go to whoever": lambda t: t.card == QUEEN and not t.wins(),
    "You play last": lambda t: len(t.trick) == 3,
    "(?:keep|saves|hurry to be rid of) the CARD": lambda t, card: card in t.hand - t.cards,
    "leaves you only the CARD": lambda t, card: t.hand.of(card.suit) - t.cards == {card},
    "That leaves you COUNT SUIT": lambda t, count, suit: len((t.hand - t.cards).of(suit)) == count,
    "(?:^|\\. )You have no SUIT": lambda t, suit: not t.hand.of(suit) and t.trick.suit is suit,
    "Without the CARDS you have no SUIT": lambda t, cards, suit: t.hand.of(suit) <= t.cards,
    "Without the CARDS you have just the CARDS": lambda t, _, left: (
        (t.hand - t.cards).of(left[0].suit) == left
    ),
    "The CARDS [a-z ,]*?(?:only )?COUNT lower spades? to": lambda t, _, count: (
        len(t.hand.below(QUEEN)) == count
    ),
    "(?:and with|But it has) (?:only )?COUNT lower spades?": lambda t, count: (
        len(t.hand.below(QUEEN)) == count
    ),
    "keeps the CARDS with (?:only )?COUNT lower spades?": lambda t, cards, count: (
        cards <= t.hand - t.cards and len((t.hand - t.cards).below(QUEEN)) == count
    ),
    "(?:gives away|Give|to beat|no high spade for) the CARDS": lambda t, cards: cards <= t.cards,
    "SEATS (?:has|have) no SUIT": lambda t, seats, suit: (
        not any(t.hands[seat].of(suit) for seat in seats)
    ),
    "Nobody else has any SUIT": lambda t, suit: not t.out.of(suit),
    "\\bCOUNT of the COUNT SUIT still out (?:is|are) higher": lambda t, higher, total, suit: (
        t.split(suit) == (higher, total)
    ),
    "none of the COUNT SUIT still out is higher": lambda t, total, suit: (
        t.split(suit) == (0, total)
    ),
    "it beats COUNT of the COUNT SUIT": lambda t, lower, total, suit: (
        t.split(suit) == (total - lower, total)
    ),
    "it beats every SUIT": lambda t, suit: t.out.of(suit) and not t.out.above(t.card),
    "neither of the two SUIT still out is higher": lambda t, suit: t.split(suit) == (0, 2),
    "all COUNT SUIT still out are higher": lambda t, total, suit: t.split(suit) == (total, total),
    "both SUIT still out are higher": lambda t, suit: t.split(suit) == (2, 2),
    "the only SUIT still out is higher": lambda t, suit: t.split(suit) == (1, 1),
    "the only SUIT still out is lower": lambda t, suit: t.split(suit) == (0, 1),
    "The only spades? still out (?:is|are) the CARDS": lambda t, cards: (
        t.out.of(Suit.SPADES) == cards
    ),
    "COUNT SUIT (?:is|are) still out": lambda t, count, suit: len(t.out.of(suit)) == count,
    "somebody else has to (?:win|take her)": lambda t: (
        t.out.above(t.card) and not t.out.below(t.card)
    ),
    "Nobody can beat|^It wins|\\. It wins|This card wins it|so (?:it|this) wins": lambda t: (
        t.wins()
    ),
    "the CARD is still out": lambda t, card: card in t.out,
    "The CARD is in this trick": lambda t, card: card in t.trick.cards,
    "the Q♠ has gone": lambda t: QUEEN in t.view.played,
    "(?:give away|can throw) the Q♠|Q♠ is well guarded|Q♠ stays out": lambda t: QUEEN in t.hand,
    "you hold (?:the Q♠|her)(?:, so nobody can drop her)?": lambda t: QUEEN in t.hand,
    "SEATS has the Q♠": lambda t, seats: t.queen_with(seats),
    "you passed the Q♠ to SEAT": lambda t, seat: QUEEN in t.view.passed and t.queen_with([seat]),
    "SEATS cannot have her": lambda t, seats: not t.queen_with(seats),
    "so she cannot fall on it": lambda t: not t.queen_with(t.to_come),
    "you have no spade above her": lambda t: not t.hand.above(QUEEN),
    "guard your CARD": lambda t, card: card in t.hand,
    "SEAT has all COUNT points so far": lambda t, seat, count: (
        t.points[seat] == count == sum(t.points)
    ),
    "SEAT has the only point": lambda t, seat: t.points[seat] == 1 == sum(t.points),
    "It lets SEAT go on collecting": lambda t, seat: t.points[seat] == sum(t.points),
    "You have all the points so far \\(COUNT\\)": lambda t, count: (
        t.points[0] == count == sum(t.points)
    ),
    "Nobody has taken a point yet": lambda t: not sum(t.points),
    "SEAT has already played": lambda t, seat: seat not in t.to_come,
    "and is on COUNT with the game to COUNT": lambda t, total, target: (
        (t.standing[t.trick.winner], t.view.rules.target) == (total, target)
    ),
    "SEAT is on COUNT and is the one to catch": lambda t, seat, total: (
        t.standing[seat] == total == min(t.standing)
    ),
    "(?:takes|worth|a sure) 10 points off": lambda t: t.view.rules.bonus,
    "the Q♠ are barred from the first trick|no Q♠ may fall on the first trick": lambda t: (
        not t.view.tricks and not t.view.rules.points_on_first_trick
    ),
    "all three can throw": lambda t: not t.out.of(t.card.suit),
    "you take her 13 points yourself|need only play lower": lambda t: (
        t.out.below(QUEEN) or not t.out.above(QUEEN)
    ),
}


def compiled(statement):
    slots = re.findall("|".join(SLOTS), statement)
    pattern = re.sub("|".join(SLOTS), lambda slot: f"({SLOTS[slot[0]][0]})", statement)
    return re.compile(pattern, re.I), [SLOTS[slot][1] for slot in slots]


CHECKS = {statement: compiled(statement) for statement in STATEMENTS}


def check(text, truth, used):
    unchecked = list(text)
    for statement, (pattern, readers) in CHECKS.items():
        for match in pattern.finditer(text):
            values = [read(group) for read, group in zip(readers, match.groups(), strict=True)]
            assert STATEMENTS[statement](truth, *values), (match[0], text, truth.view)
            used[statement] += 1
            unchecked[slice(*match.span())] = re.sub(r"[^.]", "_", match[0])
    for sentence in "".join(unchecked).split(". "):
        specifics = SPECIFIC.search(sentence.replace(str(truth.card), ""))
        assert not specifics or GUESS.search(sentence), f"an unchecked fact: {sentence!r} in {text}"


def test_every_fact_is_true_and_everything_else_is_worded_as_a_guess(hinted_turns):
    rng, used = random.Random(0), Counter()
    for deal, advice in hinted_turns:
        check(advice.reason, Truth(deal, advice.cards), used)
        if advice.technique != "forced":
            view = deal.view(deal.turn)
            other = rng.choice(analyse(view)).cards
            check(why_not(view, other).drawback, Truth(deal, other), used)
    assert len(hinted_turns) > 5000
    assert len(used) > 0.9 * len(STATEMENTS)
