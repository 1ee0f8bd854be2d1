"""What the browser is shown of a sitting. A right answer is sent only once it is earned."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from ...coach.phrases import listed, tell_passes, tell_trick
from ...course import LESSONS, Choice, Reading
from ...course.checking import REAL_MISTAKE
from ...course.passes import Pattern, patterns
from ...game import NAMES, STANDARD, Cards, Trick, View
from ...game.text import signed
from ...game.tricks import Play
from ..shared.bars import cost_bars
from ..shared.coaching import ShownExample, show_example
from ..shared.felt import ShownFelt, codes, show_felt
from ..shared.knowledge import show_tricks
from ..shared.reel import Still
from .contract import ExerciseSnapshot, ShownChoice, ShownHelp, ShownVerdict
from .sitting import Sitting, Verdict


def present(
    sitting: Sitting, label: str, standing: str | None, done: bool, can_restart: bool
) -> ExerciseSnapshot:
    step, place, verdict = sitting.step, sitting.place, sitting.verdict
    reading = step if isinstance(step, Reading) else None
    from_memory = reading and reading.watch and step.view.tricks and not sitting.right
    marked = None if verdict else sitting.solution
    passed = verdict.answer if verdict and step.kind == "pass" else place.picked
    solution = sitting.solution and str(sitting.solution)
    has_bars = sitting.right and step.kind == "card" and step.theme != "rules"
    felt = _felt(sitting)
    if step.id in LESSONS[0].exercise_ids and step.view.trick:
        felt = structs.replace(felt, broken=None)  # a newcomer first meets it when they lead
    return ExerciseSnapshot(
        showing=f"{place.number} {place.step}",
        label=label,
        standing=standing,
        done=done,
        question=step.asks,
        setting=" ".join(filter(None, (tell_passes(step.view), *_stakes(step.view)))),
        felt=felt,
        bars=cost_bars(step.view, sitting.judge) if has_bars else None,
        tricks=show_tricks(step.view) if step.view.tricks and not from_memory else None,
        holding=f"You hold {step.view.hand}.",
        picked=codes(Cards(passed)),
        marked=codes(marked) if isinstance(marked, Cards) else [],
        watch=list(_history(step.view)) if from_memory else None,
        watched=place.watched,
        choices=[_choice(text, verdict) for text in reading.choices] if reading else [],
        help=ShownHelp(sitting.nudge, solution or None) if sitting.nudge else None,
        verdict=_verdict(sitting, verdict, can_restart) if verdict else None,
        example=_example(sitting) if place.shows_example else None,
    )


def _can_show(sitting: Sitting) -> bool:
    """A whole deal face up is too much for the first lesson."""
    step, is_wrong = sitting.step, sitting.verdict is not None and not sitting.right
    return is_wrong and isinstance(step, Choice) and step.id not in LESSONS[0].exercise_ids


def _example(sitting: Sitting) -> ShownExample | None:
    """Without Sharp's way, which would give the answer away."""
    if not (sitting.verdict and _can_show(sitting)):
        return None
    step = sitting.step
    return show_example(step.view, sitting.verdict.answer, sitting.judge, step.idea, both=False)


def _stakes(view: View) -> Iterator[str]:
    """Every rule and total that can change the right answer."""
    rules = view.rules
    if any(view.totals):
        scores = ", ".join(
            map("{} {}".format, ("you", *NAMES[1:]), map(signed, view.totals), strict=True)
        )
        yield f"The game is to {rules.target}: {scores}."
        rules = replace(rules, target=STANDARD.target)
    yield from rules.unusual


def _choice(text: str, verdict: Verdict | None) -> ShownChoice:
    if verdict and verdict.answer == text:
        return ShownChoice(text, "right" if verdict.correct else "wrong")
    return ShownChoice(text, None)


def _felt(sitting: Sitting) -> ShownFelt:
    verdict, later, view = sitting.verdict, sitting.next_step, sitting.step.view
    if not (verdict and isinstance(verdict.answer, Cards) and view.play):
        return show_felt(view, choosing=isinstance(sitting.step, Choice) and not verdict)
    card = verdict.answer[0]
    if verdict.correct and later and card not in later.view.hand:
        return list(_history(later.view))[len(view.tricks)].felt
    after = replace(view, hand=view.hand - card, play=view.play.after(card))
    return show_felt(after, trick=after.trick or after.tricks[-1], choosing=False)


def _history(view: View) -> Iterator[Still]:
    """The finished tricks, as the learner saw them."""
    play = Play(Trick(view.tricks[0].leader))
    hand = view.hand | [card for seat, card in view.play or () if seat == 0]
    for trick in view.tricks:
        for card in trick.cards:
            play, hand = play.after(card), hand - card
        felt = show_felt(replace(view, hand=hand, play=play), trick=trick, choosing=False)
        yield Still(felt, tell_trick(trick))


def _verdict(sitting: Sitting, verdict: Verdict, can_restart: bool) -> ShownVerdict:
    step, later = sitting.step, sitting.next_step
    if not verdict.correct:
        close = isinstance(step, Choice) and verdict.regret < REAL_MISTAKE
        headline = "Close, but there is better." if close else "Not this time."
        return ShownVerdict(
            False, headline, verdict.reason, None, [], None, False, _can_show(sitting)
        )
    aside = None
    if later and later.view.hand & verdict.answer:
        card = dict(later.view.tricks[len(step.view.tricks)])[0]
        aside = f"The {card} is as good, and this hand goes on from there."
    passes = step.accept if isinstance(step, Choice) and not step.view.play else frozenset()
    hand = step.view.hand
    return ShownVerdict(
        correct=True,
        headline="Yes, this is the exception." if step.breaks_rule else "Yes.",
        reason=verdict.reason,
        aside=aside,
        good_passes=[_tell(one, hand) for one in patterns(passes, hand)] if len(passes) > 1 else [],
        onward="Play on" if later else None if sitting.finished else "Next",
        can_restart=can_restart and sitting.finished,
        can_show=False,
    )


def _tell(pattern: Pattern, hand: Cards) -> str:
    if pattern[0] == pattern[1]:
        return f"any three of {pattern[0]}"
    return " + ".join("any other card" if slot == hand else listed(slot, "or") for slot in pattern)
