"""The hint: Sharp's own move, with the reason that it was chosen."""

from dataclasses import dataclass, field
from functools import cached_property
from html import escape

from ..bots.sharp import FORCED, NOTHING_LEFT
from ..bots.techniques import Proposal
from ..bots.techniques.aims import aim, earlier_turns
from ..bots.techniques.moons import SHOOTING
from ..game import QUEEN, TWO_OF_CLUBS, Card, Cards, Suit, View
from ..judge import Judge
from . import reasons  # noqa: F401
from .causes import cause_of
from .clauses import (
    for_the_moon,
    gets,
    guarded,
    guards_of,
    moon_warning,
    stay_out,
    the,
    winning_card,
)
from .contrast import why_not
from .departures import departure, long_shot, tell_departure
from .ideas import IDEAS
from .options import JUDGE_ERROR
from .passes import why_pass
from .phrases import listed, sentences
from .plans import moon_is_off
from .readings import guesses
from .rivals import close_call, queen_could_go, rival, tell_rival
from .scene import Scene, scene

TRIFLE = 0.25  # points between the best card and the worst
MOST_WORDS = 58  # past this, a departure speaks alone, and the technique's words are one tap away
MOST_ALTERNATIVES = 3


@dataclass(frozen=True)
class Hint:
    cards: tuple[Card, ...]
    reason: str
    technique: str | None
    title: str
    nudge: str  # names the idea, never the card
    topic: str  # the heading for the nudge
    theme: str
    usual: tuple[Card, ...]  # the rule of thumb's choice, where Sharp leaves it for a real gain
    _scene: Scene = field(compare=False, repr=False)

    @cached_property
    def more(self) -> tuple[str, ...]:
        """What is one tap away, in short paragraphs."""
        return _more(self._scene, self.reason)

    def __str__(self) -> str:
        return self.reason

    def _repr_html_(self) -> str:
        return f"{Cards(self.cards)._repr_html_()}<p><b>{self.title}.</b> {escape(self.reason)}</p>"


def hint(view: View, judge: Judge | None = None) -> Hint:
    """What Sharp would do with this view, and why."""
    s = scene(view, judge)
    usual, idea = departure(s), IDEAS.get(s.technique or "")
    topic, theme = _topic(s)
    if not s.real_choice:
        nudge = "Nothing hangs on this choice."
    elif long_shot(s):
        nudge = "Your cards are high. Could you keep a moon open?"
    else:
        nudge = idea.nudge if idea else "Think about how the rest of the hand will go."
    return Hint(
        cards=tuple(s.hinted),
        reason=sentences(_moon_news(s), _why_play(s, usual) if view.play else why_pass(s, usual)),
        technique=s.technique,
        title=_title(s),
        nudge=sentences(usual and "The usual rule does not fit here.", nudge),
        topic=topic,
        theme=idea.theme if idea else theme,
        usual=tuple(usual.cards) if usual else (),
        _scene=s,
    )


def _title(s: Scene) -> str:
    if not s.real_choice:
        return "No real choice"
    if long_shot(s):
        return "Keep a moon open"
    return IDEAS[s.technique].title if s.technique else "Look ahead"


def _topic(s: Scene) -> tuple[str, str]:
    """What kind of choice this is, and its theme if no technique gives one."""
    if s.view.play is None:
        topic, theme = "The pass", "passing"
    elif s.leading:
        topic, theme = "Your lead", "leading"
    else:
        topic, theme = ("Following suit", "ducking") if s.following else ("A free throw", "voiding")
    return topic, "shooting" if s.plan.shooting else "stopping" if s.plan.wary else theme


def _moon_news(s: Scene) -> str:
    """A hint stands alone, except that it says when a moon is given up."""
    before = next(earlier_turns(s.view), None)
    if not before or any(before.points[1:]) or aim(before, s.judge) != "shoot" or s.aim == "shoot":
        return ""
    return moon_is_off(s, before)


def _why_play(s: Scene, usual: Proposal | None) -> str:
    (card,) = s.hinted
    opening = f"{'Lead' if s.leading else 'Play' if s.following else 'Throw'} the {card}."
    if s.technique == FORCED:
        return sentences(opening, _why_forced(s, card))
    if s.technique == NOTHING_LEFT:
        return f"{opening} All the points have been taken, so any card will do."
    why, spades = _technique_words(s), _spade_lead(s, card)
    against = _against(s, usual, why)
    if usual and len(f"{opening} {why} {against} {spades}".split()) > MOST_WORDS:
        why = why[: why.index(".") + 1]
    return sentences(opening, why, "Q♠" not in why and spades, against)


def _against(s: Scene, usual: Proposal | None, why: str) -> str:
    """The comparison with what a learner would play instead."""
    if s.only_winners:
        return ""
    if usual:
        queen = queen_could_go(s) and QUEEN not in usual.cards
        return sentences(tell_departure(s, usual), queen and tell_rival(s, QUEEN))
    other = rival(s)
    close = "" if s.plan.shooting or long_shot(s) else close_call(s)
    if s.technique == "keep a winner" or any(str(c) in close and str(c) in why for c in s.legal):
        close = ""
    if other != QUEEN and s.gap(Cards(s.alternatives[-1])) < TRIFLE:
        return close if close and not s.technique else "Little hangs on this choice."
    if not (other or close or s.technique):
        other = s.alternatives[-1]
    return sentences(close, other and str(other) not in close and tell_rival(s, other))


def _technique_words(s: Scene) -> str:
    (card,) = s.hinted
    if long_shot(s):
        return _for_a_long_shot(s, card)
    if (
        s.bonus
        and sum(s.view.points) == 26
        and not (s.technique and IDEAS[s.technique].theme == "score")
    ):
        return f"Only the {s.bonus} is left to play for. {_in_brief(s, card)}"
    return sentences(IDEAS[s.technique].words(s, card)) if s.technique else _in_brief(s, card)


def _for_a_long_shot(s: Scene, card: Card) -> str:
    """The words of the moon technique that would play this card."""
    for technique, offers in SHOOTING.items():
        if any(offered in s.equals(card) for offered in offers(s)):
            return IDEAS[technique].words(s, card)
    return _for_a_moon(s, card)


def _for_a_moon(s: Scene, card: Card) -> str:
    if s.may_win(card):
        return f"{for_the_moon(s)}, and this card does most for it."
    return f"{for_the_moon(s)}, and this is the card that it needs least."


def _in_brief(s: Scene, card: Card) -> str:
    """Where no technique has words: the aim, if it is a moon, or else what the card does."""
    if s.plan.shooting:
        return _for_a_moon(s, card)
    if s.threat:
        return sentences(moon_warning(s))
    if s.leading and not s.out.of(card.suit):
        return f"Nobody else has any {card.suit}, so this wins."
    if s.following and s.clean_trick and card in s.takers:
        return "No points can fall on the first trick, so winning it costs nothing."
    if s.following and s.sure_winner(s.legal[0]):
        return "The trick is yours whatever you play."
    if s.last and card in s.takers and not s.trick.points + card.points:
        return "You play last and this trick holds no points, so winning it is free."
    if s.may_win(card):
        return "It wins this trick." if s.sure_winner(card) else "It may win this trick."
    if s.following:
        return sentences(f"{stay_out(s)}, under {winning_card(s)}.")
    if s.trick and card.suit is Suit.HEARTS:
        return f"It is a point for {gets(s)}."
    return "It is the card that you will miss least." if s.trick else "It cannot win this trick."


def _spade_lead(s: Scene, card: Card) -> str:
    """The course says not to lead spades from a high one, so such a lead needs a word."""
    kept = s.hand - card
    if not s.leading or card.suit is not Suit.SPADES or card == QUEEN or s.plan.shooting:
        return ""
    if s.queen_mine:
        if len(guards_of(QUEEN, kept)) > 2:
            return f"Your Q♠ can spare it: {guarded(QUEEN, kept, 'still guard')}."
        return "It costs your Q♠ a guard, but other leads are no better."
    if not (high := s.catchers - card):
        return ""
    if len(guards_of(high[-1], kept)) > 1:
        return f"Your {high[-1]} is still safe from the Q♠: {guarded(high[-1], kept)}."
    return f"It costs your {high[-1]} a guard, but the Q♠'s holder may lose one too."


def _why_forced(s: Scene, card: Card) -> str:
    if len(s.legal) > 1:
        which = "either" if len(s.legal) == 2 else "any"
        return f"The others hold nothing between your {listed(s.legal)}, so {which} will do."
    if card == TWO_OF_CLUBS:
        return "It opens every hand."
    if len(s.hand) == 1:
        return "It is your last card."
    if s.following:
        return f"You must follow suit, and it is your only {card.suit.singular}."
    if s.leading:
        return "Hearts are not broken yet, and it is your only other card."
    return "No heart and no Q♠ may fall on the first trick, and it is your only other card."


def _more(s: Scene, reason: str) -> tuple[str, ...]:
    if not s.real_choice:
        return ()
    paragraphs = []
    if s.view.play:
        if (words := _technique_words(s)) not in reason:
            paragraphs.append(words)
        close = [card for card in s.legal - s.hinted if s.gap(Cards(card)) < JUDGE_ERROR / 3]
        if close:
            paragraphs.append(sentences(f"{the(close, 'or')} would do about as well."))
    for cards in _worth_asking_about(s):
        paragraphs.append(f"Why not {the(cards)}? {why_not(s.view, cards, s.judge).reason}")
    said = " ".join((reason, *paragraphs))
    for reading in guesses(s.view, s.judge):
        if reading.text.rstrip(".") in said:
            paragraphs.append(str(reading))
    return tuple(paragraphs)


def _worth_asking_about(s: Scene) -> list[Cards]:
    """The most tempting choices that are really worse, one of a kind."""
    tempting = [offer.cards for offer in s.book]
    tempting += map(Cards, s.alternatives if s.view.play else ())
    kinds: dict[object, Cards] = {}
    for cards in tempting:
        if s.gap(cards) >= JUDGE_ERROR and len(kinds) < MOST_ALTERNATIVES:
            kinds.setdefault((cards[0].suit, cause_of(s, cards)), cards)
    return list(kinds.values())
