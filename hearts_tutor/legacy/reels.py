"""Tricks shown one at a time: a play-out, or the hand so far. A frame is a felt and a caption."""

from dataclasses import replace
from typing import TypedDict

from ..coach import Example
from ..coach.phrases import tell_trick
from ..game import NAMES, Card, Deal, Trick, View
from ..game.tricks import Play
from .base import Snapshot
from .felt import felt_snapshot


class Frame(TypedDict):
    felt: Snapshot
    caption: str


def play_out_reel(example: Example) -> list[Frame]:
    """From just after the learner's move until the harm is done, with all hands face up."""
    return [_frame(frame.deal.view(0), frame.deal) for frame in example.lines[0].frames]


def history_reel(view: View) -> list[Frame]:
    """The finished tricks, as the learner saw them."""
    play, frames = Play(Trick(view.tricks[0].leader)), []
    hand = view.hand | [card for seat, card in view.play or () if seat == 0]
    for trick in view.tricks:
        for card in trick.cards:
            play, hand = play.after(card), hand - card
        frames.append(_frame(replace(view, hand=hand, play=play)))
    return frames


def after_playing(view: View, card: Card) -> Snapshot:
    """The felt with the learner's card on it."""
    assert view.play
    after = replace(view, hand=view.hand - card, play=view.play.after(card))
    return felt_snapshot(after, trick=after.trick or after.tricks[-1], choosing=False)


def _frame(view: View, deal: Deal | None = None) -> Frame:
    trick = view.trick or (view.tricks[-1] if view.tricks else None)
    if view.trick:
        caption = f"You play the {view.trick.cards[-1]}."
    elif trick:
        caption = tell_trick(trick)
    else:
        caption = f"The passes are made, and {NAMES[view.giver or 0]} gives you {view.received}."
    felt = felt_snapshot(view, deal.hands if deal else None, trick=trick, choosing=False)
    return {"felt": felt, "caption": caption}
