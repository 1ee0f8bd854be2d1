"""What a lesson says about a position is held against that position."""

import re
from dataclasses import replace
from itertools import pairwise

import nbformat
import pytest

from hearts_tutor import Card, Cards
from hearts_tutor.coach import show_me
from hearts_tutor.coach.phrases import NUMBERS
from hearts_tutor.course import LESSONS, Choice, find, steps_of
from hearts_tutor.course.themed import themed_deal
from hearts_tutor.game import DECK, NAMES, QUEEN, Standings, Suit
from hearts_tutor.serving.notebooks import NOTEBOOKS
from tools.glossary import terms

WORDS = {
    "CARD": "((?:10|[2-9JQKA])[♣♦♠♥])",
    "NAME": "(Hazel|Bertie|Mabel)",
    "SUIT": "(club|diamond|spade|heart)",
    "COUNT": rf"(\d+|{'|'.join(NUMBERS)})",
}
MEANINGS = (
    {name.lower(): seat for seat, name in enumerate(NAMES)}
    | {suit.singular: suit for suit in Suit}
    | {word: number for number, word in enumerate(NUMBERS)}
    | {str(card).lower(): card for card in DECK}
)
STEPS = {
    f"{id}.{number}": step
    for lesson in LESSONS
    for id in lesson.exercise_ids
    for number, step in enumerate(steps_of(find(id)), 1)
}


def played_by(view, seat):
    return Cards(card for player, card in view.play or () if player == seat)


def leads(view, seat):
    return [one.cards[0] for one in (*view.tricks, view.trick) if one and one.leader == seat]


def sure_winners(view):
    """The cards that would win if they were led."""
    return [card for card in view.hand if all(o.rank < card.rank for o in view.out.of(card.suit))]


def winners(deal):
    scores = deal.tally().scores(deal.rules, deal.totals)
    return Standings(deal.totals, deal.rules).after(scores).winners


def guards(view):
    return len(view.hand.below(QUEEN))


# True wherever they are said.
FACTS = {
    "your CARD": lambda v, card: card in v.hand | played_by(v, 0),
    "NAME’s (?:little )?CARD": lambda v, seat, card: card in played_by(v, seat) | v.out,
    "NAME (?:played|threw(?: in)?|has thrown) the CARD": lambda v, s, c: c in played_by(v, s),
    "NAME (?:leads|led) the CARD": lambda v, seat, card: card in leads(v, seat),
    "NAME,? (?:who )?ha[sd] no SUIT": lambda v, seat, suit: seat in v.void_seats(suit),
    "you (?:are|are lowest|are close behind) on (\\d+)": lambda v, n: v.totals[0] == n,
    "NAME passed you the CARD": lambda v, seat, card: seat == v.giver and card in v.received,
    "you passed (?:him |her )?the CARD": lambda v, card: card in v.passed,
    "the others hold (?:only )?COUNT SUIT(?!s? below)": lambda v, n, s: len(v.out.of(s)) == n,
    "COUNT SUITs? (?:is|are) out": lambda v, n, suit: len(v.out.of(suit)) == n,
    "COUNT SUITs have been played": lambda v, n, suit: len(v.played.of(suit)) == n,
    "the only (?:\\w+ )?out is the CARD": lambda v, card: v.out.of(card.suit) == Cards(card),
    "the CARD (?:is (?:still )?out|has (?:still )?not been played)": lambda v, c: c not in v.played,
    "(?:the queen is (?:still )?out|nobody has played the Q♠)": lambda v: QUEEN in v.out,
    "the CARD and CARD have (?:both )?gone": lambda v, *cards: not Cards(cards) - v.played,
    "NAME has taken the Q♠": lambda v, seat: QUEEN in v.taken[seat],
    "(?:queen,? with|she ha[sd](?: only)?) COUNT guards": lambda v, n: guards(v) == n,
    "COUNT cards? that (?:is|are) bound to win": lambda v, n: len(sure_winners(v)) == n,
}
# True at the moment of asking.
SITUATIONS = {
    "you are (?:the )?last": lambda v: len(v.trick) == 3,
    "NAME,? (?:is lowest )?on (\\d+)": lambda v, seat, n: v.totals[seat] == n,
    "your lead": lambda v: v.play and not v.trick,
    "which three do you pass": lambda v: v.play is None,
    "NAME leads an? SUIT": lambda v, seat, suit: (v.trick.leader, v.trick.suit) == (seat, suit),
    "(?<!if )SUITs were led": lambda v, suit: v.trick.suit is suit,
    "NAME plays after you": lambda v, seat: seat <= 3 - len(v.trick),
    "NAME(?:’s \\S+|, on \\d+,| )(?: ?who)? ?is winning": lambda v, seat: v.trick.winner == seat,
    "CARD is winning": lambda v, card: v.trick.best == card,
    "you (?:have no|are void in) SUIT": lambda v, suit: not v.hand.of(suit),
    "you hold the queen": lambda v: QUEEN in v.hand,
    "you (?:have|hold) COUNT SUITs": lambda v, n, suit: len(v.hand.of(suit)) == n,
    "it is the first trick": lambda v: not v.tricks,
    "hearts are broken": lambda v: v.hearts_broken,
    "NAME has all (\\d+) points": lambda v, seat, n: v.points[seat] == n == sum(v.points),
    "you have all (\\d+) points": lambda v, n: v.points[0] == n == sum(v.points),
    "NAME has every point": lambda v, seat: v.points[seat] == sum(v.points) > 0,
    "no points in this trick": lambda v: not v.trick.points,
    "is the bonus card": lambda v: v.rules.bonus,
}


def claims(step):
    """Each claim that the step makes, and whether it is true."""
    replies = " ".join([step.nudge, step.why, *step.why_not.values()])
    for table, text in ((FACTS, f"{step.question} {replies}"), (SITUATIONS, step.question)):
        for pattern, holds in table.items():
            spelt = re.sub("|".join(WORDS), lambda word: WORDS[word[0]], pattern)
            for said in re.finditer(rf"\b{spelt}", text, re.IGNORECASE):
                meant = [int(w) if w.isdigit() else MEANINGS[w.lower()] for w in said.groups()]
                yield said[0], bool(holds(step.view, *meant))


@pytest.mark.parametrize("name", STEPS)
def test_what_an_exercise_says_is_true(name):
    assert not [said for said, is_true in claims(STEPS[name]) if not is_true]


@pytest.mark.parametrize(
    "falsehood",
    ["One card that is bound to win.", "You are last.", "Your Q♠.", "Hazel has no clubs."],
)
def test_a_false_claim_is_caught(falsehood):
    assert not all(holds for _, holds in claims(replace(STEPS["leading-6.1"], question=falsehood)))


def test_most_exercises_make_claims_that_are_checked():
    assert sum(any(claims(step)) for step in STEPS.values()) > 0.75 * len(STEPS)


@pytest.mark.parametrize("name", [name for name, s in STEPS.items() if isinstance(s, Choice)])
def test_the_example_for_the_tempting_answer_shows_the_lessons_own_idea(name):
    step = STEPS[name]
    example = show_me(step.view, step.tempting, theme=step.idea)
    wrong, right = (line.frames[-1].deal for line in example.lines)
    if step.idea in ("rules", "ducking", "passing", "voiding", "leading", "queen", "counting"):
        assert "moon" not in str(example)
    if re.search("game ends", " ".join(step.why_not.values())):
        assert winners(wrong) != winners(right)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_the_words_over_a_whole_hand_fit_its_deal(lesson):
    cells = nbformat.read(NOTEBOOKS / lesson.notebook, 4).cells
    words, table = next(
        (words.source, code.source)
        for words, code in pairwise(cells)
        if code.source.startswith("Table(")
    )
    if theme := re.search(r'theme="(\w+)"', table):
        for view in (themed_deal(theme[1], seed).view(0) for seed in range(2)):
            assert view.play is None or not re.search("you pass|your three cards", words)
            assert QUEEN in view.hand or "hold the queen" not in words
            assert all(Card(c) in view.hand for c in re.findall(f"hold the {WORDS['CARD']}", words))


def test_every_word_has_one_meaning():
    forms = [form for term in terms() for form in term["forms"]]
    assert len(forms) == len(set(forms)) and {"guards", "ducking", "led"} <= set(forms)
