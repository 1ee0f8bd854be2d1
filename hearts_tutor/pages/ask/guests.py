"""The pages that Ask gives its place to: a table for a deal, and a review for a finished hand."""

import random
from collections.abc import Collection

from msgspec import Struct

from ...game import Deal, View
from ...game.codes import Shared, deal_from_code, share_code, to_code, unplayed_code
from ...judge import Judge
from ...progress.records import id_from
from ..page import AnyPage, Context
from ..review.page import ReviewPage
from ..table.page import OneHandPage
from ..table.records import SHARED_PREFIX, hand_record

USUAL_LEVELS = ("steady",) * 3


class Guest(Struct):
    code: str  # of the deal that it shows, which may hold hidden cards
    address: dict[str, str]
    note: str
    levels: tuple[str, ...]
    records: bool = False  # the hand goes into the learner's history
    finished: str | None = None  # its code, once it has been played out here


def playing_on(view: View, judge: Judge, rng: random.Random) -> Guest:
    """The unseen cards lie in a way that fits the view, and that the play makes likely."""
    deal = next(judge.imagined_deals(view, rng))
    deal = deal.pass_cards(view.passed) if view.passed and not view.play else deal
    note = "The cards that you could not see are dealt in one way that fits."
    return Guest(to_code(deal), {"code": to_code(view), "play": "on"}, note, ("sharp",) * 3)


def opening(shared: Shared, deal: Deal) -> Guest:
    levels = shared.levels or USUAL_LEVELS
    if deal.phase == "over":
        code = share_code(deal, *shared[1:])
        return Guest(code, {"code": code}, "A shared hand. “You” is whoever played it.", levels)
    # An older link carries its sharer's totals, which are no part of this learner's game.
    code = to_code(deal) if deal.moves else unplayed_code(deal, shared.levels)
    note = "A shared deal. See how you fare with these cards."
    return Guest(code, {"code": code}, note, levels, records=not deal.moves)


def reviewing(played: Guest, finished: str) -> Guest:
    return Guest(finished, {"code": finished}, "", played.levels)


def page_for(guest: Guest, context: Context) -> AnyPage:
    deal = deal_from_code(guest.code)
    if deal.phase == "over":
        return ReviewPage(context, guest.code)

    def on_over(deal: Deal, hinted: Collection[int], moon: str | None) -> None:
        guest.finished = share_code(deal, guest.levels, moon, hinted)
        if guest.records:
            hand = hand_record(
                deal,
                game=SHARED_PREFIX + id_from(guest.code),
                number=1,
                levels=guest.levels,
                hinted=hinted,
                moon=moon,
                judge=context.judge,
            )
            context.store.add_hand(hand)

    return OneHandPage(context, deal, guest.levels, on_over=on_over)
