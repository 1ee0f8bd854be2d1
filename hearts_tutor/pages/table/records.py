"""Turns a finished deal into the record that the store keeps of it."""

from collections.abc import Collection, Sequence

from ...coach.review import Decision, review_hand
from ...game import Deal
from ...game.codes import to_code
from ...game.scoring import add_scores
from ...judge import Judge
from ...progress import Decision as StoredDecision
from ...progress import Hand, daily

CLASS_PREFIX, SHARED_PREFIX = "class-", "shared-"  # of the `game` of a hand that stands alone
_OCCASIONS = {
    daily.PREFIX: "Deal of the day",
    CLASS_PREFIX: "A class deal",
    SHARED_PREFIX: "A shared deal",
}


def occasion_of(hand: Hand) -> str | None:
    """What to call a hand that was no part of a game."""
    return next((name for mark, name in _OCCASIONS.items() if hand.game.startswith(mark)), None)


def hand_record(
    deal: Deal,
    *,
    game: str,
    number: int,
    levels: Sequence[str],
    hinted: Collection[int] = (),
    moon: str | None = None,
    winners: Sequence[int] = (),
    judge: Judge | None = None,
) -> Hand:
    """The hand, graded. Storing it puts its real mistakes on the practice schedule."""
    review = review_hand(deal, hinted, moon, judge)
    return Hand(
        game=game,
        number=number,
        text=to_code(deal),
        level=" ".join(levels),
        scores=review.scores,
        totals=add_scores(deal.totals, review.scores),
        winners=tuple(winners),
        decisions=tuple(map(_stored, review.decisions)),
        hinted=tuple(sorted(hinted)),
    )


def _stored(decision: Decision) -> StoredDecision:
    return StoredDecision(
        regret=round(decision.counted, 2),
        theme=decision.hint.theme,
        technique=decision.hint.technique,
        hinted=decision.hinted,
        mistake=to_code(decision.view) if decision.mistake else None,
    )
