"""A walkthrough in words and figures."""

from msgspec.structs import replace

from ...coach import why_not
from ...coach.grades import BLUNDER
from ...coach.phrases import listed, points
from ...game import NAMES, View
from ...game.codes import share_code, unplayed_code
from ...game.text import signed
from ...judge import Judge
from ..shared.bars import cost_bars
from ..shared.coaching import ShownWhyNot, show_hint, show_why_not
from ..shared.felt import ShownPlay, codes, show_felt
from .contract import Moment, Outcome, ShownChapter, ShownFigure, ShownStep, Summary, Turn
from .walkthrough import Step, Walk, Walkthrough


def show_summary(both: Walkthrough) -> Summary:
    walk, review = both.own, both.own.review
    return Summary(
        verdict=review.verdict,
        figures=_figures(both),
        story=_story(walk),
        moments=[_moment(walk, walk.place_of(one.at), both.judge) for one in review.costliest],
        hand_code=share_code(review.deal, both.levels, both.moon, both.hinted),
        deal_code=unplayed_code(review.deal, both.levels),
    )


def _story(walk: Walk) -> list[ShownChapter]:
    """It opens with the plan, which is advice, and must not read as what the learner did."""
    return [
        ShownChapter(walk.place_of(one.at), one.when if number else "The plan", one.text)
        for number, one in enumerate(walk.review.story)
    ]


def _figures(both: Walkthrough) -> list[ShownFigure]:
    review = both.own.review
    friends = listed(dict.fromkeys(map(str.title, both.levels)))
    helped = any(decision.lost and decision.hinted for decision in review.decisions)
    whose = "by your choices" + ", with and without help" * helped
    figures = [
        ("Your score", review.scores[0], "low is good"),
        ("Sharp’s score", both.sharps_deal.scores()[0], f"with your cards, against {friends}"),
    ]
    if review.total_loss.win_chance is None:
        fate = "bad luck in" if review.luck < 0 else "good luck in"
        luck = f"{review.luck:+.1f}" if round(review.luck, 1) else "0.0"
        costs = [
            ("Points lost", f"{review.given_up:.1f}", whose),
            ("Luck", luck, f"{fate} the deal and the others’ play"),
        ]
    else:  # the game is at stake, so points measure neither skill nor luck
        costs = [("Winning chance lost", review.total_loss.label.lstrip("−") or "0%", whose)]
    return [ShownFigure(name, signed(value), note) for name, value, note in [*figures, *costs]]


def _moment(walk: Walk, place: int, judge: Judge) -> Moment:
    step = walk.steps[place]
    assert step.decision
    advised = codes(step.decision.hint.cards)
    return Moment(place, show_turn(walk, step), codes(step.played), advised, _why_not(step, judge))


def _why_not(step: Step, judge: Judge) -> ShownWhyNot:
    return show_why_not(why_not(step.before.view(0), step.played, judge))


def show_turn(walk: Walk, step: Step) -> Turn:
    tick, decision = step.title.split()[-1].title(), step.decision
    if decision is None:
        return Turn(step.title, tick, "none", "No real choice", "", 0)
    grade, label = decision.grade, decision.label
    unit = "points" if decision.chosen.win_lost is None else "to win"
    chip = f"{grade.label} · {label} {unit}" if label else grade.label
    full = max(BLUNDER.at_least, *(each.lost for each in walk.review.decisions))
    return Turn(step.title, tick, grade.name, chip, label, round(decision.lost / full, 2))


def show_step(walk: Walk, step: Step, player: str, face_up: bool, judge: Judge) -> ShownStep:
    view, decision = step.before.view(0), step.decision
    felt = show_felt(view, step.before.hands if face_up else None, choosing=False)
    return ShownStep(
        turn=show_turn(walk, step),
        helped=bool(decision and decision.hinted),
        did=f"{player} {'played' if view.play else 'passed'}",
        played=codes(step.played),
        remark=_remark(step),
        why_not=_why_not(step, judge) if decision and decision.lost else None,
        hint=show_hint(decision.hint) if decision else None,
        felt=replace(felt, seats=[replace(felt.seats[0], name=player), *felt.seats[1:]]),
        bars=cost_bars(view, judge) if decision and view.play else None,
        outcome=_outcome(view, walk.review.deal.view(0), [player, *NAMES[1:]]),
    )


def _remark(step: Step) -> str:
    if decision := step.decision:
        is_close = not decision.lost and set(step.played) != set(decision.hint.cards)
        return "That was as good as Sharp’s choice, or too close to call." * is_close
    if step.before.settled:
        return "Every point had been taken, so this card could not matter."
    if len(step.before.legal_cards) == 1:
        return "It was the only card that the rules allowed."
    return "No card still out lay between the legal ones, so they all came to the same."


def _outcome(view: View, end: View, names: list[str]) -> Outcome:
    if not view.play:
        giver = end.giver or 0
        plays = [ShownPlay(giver, "", card.code) for card in end.received]
        return Outcome(plays, None, f"These came from {names[giver]}.")
    trick = end.tricks[len(view.tricks)]
    plays = [ShownPlay(seat, names[seat], card.code) for seat, card in trick]
    cost = f", with {points(trick.points)}" if trick.points else ""
    return Outcome(plays, trick.winner, f"{names[trick.winner]} took it{cost}.")
