"""Marks the drills afresh, retires any that are no longer clear, and mines more to replace them.

Drills come from games between bots, and each is confirmed by playing it out.
"""

import argparse
import csv
import hashlib
import random
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from hearts_tutor import Cards, Deal, Rules, View, analyse, bot, course, hint
from hearts_tutor.bots import take_turn
from hearts_tutor.bots.techniques import Plan, Situation
from hearts_tutor.coach import JUDGE_ERROR
from hearts_tutor.course.checking import REAL_MISTAKE, check_exercise
from hearts_tutor.course.drills import MINED, Drill, drills, find_drill, retired_drills
from hearts_tutor.game import passing_for
from hearts_tutor.game.codes import to_code, view_from_code
from hearts_tutor.judge.network import MERIT, POINTS_PER_UNIT
from tools.habits import EXPERT_THEMES, late_totals, traps
from tools.panel import is_easy, move_of
from training.playouts import play_out_unseen

FOLDER = Path(course.__file__).parent / "mined"
LAYOUTS = 128
LADDER = ("beginner", "steady", "canny")  # a drill is as hard as the first of these to get it right
MOST_OF_ONE_KIND = 0.5  # of a shelf's drills, for one difficulty or one technique
EASY_DRILLS = 50  # sought in each theme, so that a weak player can get four in five too
PATIENCE = 1000  # hands in which to seek them: some themes have hardly any


class Shelf(NamedTuple):
    theme: str
    is_easy: bool


class Marks(NamedTuple):
    regrets: dict[Cards, float]
    accept: list[Cards]
    wrong: list[Cards]


def views(wanted: set[str], rng: random.Random) -> Iterator[View]:
    """The turns of one hand, at a table of mixed strength."""
    late = "score" in wanted and (wanted == {"score"} or rng.random() < 0.4)
    bonus = late and rng.random() < 0.15
    totals = late_totals(rng) if late and not bonus else [0] * 4
    rules = Rules(bonus_card="JD" if bonus else None)
    passing = passing_for(rng.randrange(3 if wanted == {"passing"} else 4))
    deal = Deal.shuffled(rng.getrandbits(64), passing, rules, totals)
    players = [bot(level) for level in rng.choices(["sharp", "canny", "steady"], [2, 1, 1], k=4)]
    while len(deal.hands[deal.turn]) > 2 and not deal.settled:
        if len(deal.legal_cards) > 1:
            yield deal.view(deal.turn)
        deal = take_turn(deal, players[deal.turn])
        if wanted == {"passing"} and deal.phase != "passing":
            return


def clear_marks(view: View) -> Marks | None:
    """The judge's marks, if no card is on the border and some answer is clearly wrong."""
    regrets = {Cards(option.cards): option.regret for option in analyse(view)}
    accept = [cards for cards, regret in regrets.items() if regret <= JUDGE_ERROR]
    wrong = [cards for cards, regret in regrets.items() if regret >= REAL_MISTAKE]
    unclear = view.play and any(0.8 < regret / JUDGE_ERROR < 1.3 for regret in regrets.values())
    if unclear or not wrong or len(accept) > min(0.75 * len(regrets), 40):
        return None
    return Marks(regrets, accept, wrong)


def candidate(view: View, theme: str, marks: Marks) -> Drill | None:
    """The view as a drill, if it is about the theme."""
    regrets, accept, wrong = marks
    if theme in EXPERT_THEMES:
        warned_of = traps(theme, Situation(view, Plan()))
        # A weak player always spends the low card, so the easy drills are where that is right.
        is_other_side = theme == "planning" and {*warned_of} & {*accept} and is_easy(view, accept)
        wrong = [cards for cards in wrong if cards in warned_of or is_other_side]
    if not wrong or (theme not in EXPERT_THEMES and _hinted_theme(view) != theme):
        return None
    moves = [move_of(level, view) for level in LADDER]
    tempting = next((cards for cards in moves[::-1] if cards in wrong), wrong[0])
    level = next((at for at, cards in enumerate(moves, 1) if cards in accept), 4)
    subtle = regrets[tempting] < 2.5 or len(regrets) >= 8 * len(accept)
    code = to_code(view)
    name = f"drill-{theme}-{hashlib.sha256(code.encode()).hexdigest()[:6]}"
    answers = "/".join(cards.codes for cards in accept)
    return Drill(name, level + subtle, code, answers, tempting.codes, 0)


@lru_cache(maxsize=1)
def _hinted_theme(view: View) -> str | None:
    advice = hint(view)
    return advice.technique and (advice.theme if view.play else "passing")


def confirmed(drill: Drill, view: View, rng: random.Random) -> Drill | None:
    """Keep a drill only if its marks hold over layouts that fit the view."""
    accept = [Cards(cards) for cards in drill.accept.split("/")]
    others = [Cards(card) for card in view.legal_cards] if view.play else accept[:2]
    choices = [Cards(hint(view).cards), Cards(drill.tempting), *others]
    merits = play_out_unseen([(view, choices)], LAYOUTS, rng)[0][..., MERIT] * POINTS_PER_UNIT
    losses = merits[:, :1] - merits[:, 1:]
    loss, error = losses.mean(0), losses.std(0) / np.sqrt(LAYOUTS)
    marks_hold = all(
        mean < 1 + spread if cards in accept else mean > 0
        for cards, mean, spread in zip(others, loss[1:], error[1:], strict=True)
    )
    if marks_hold and loss[0] >= max(1, 2 * error[0]):
        return drill._replace(confirmed_loss=round(float(loss[0]), 1))
    return None


def renewed(drill: Drill, theme: str, rng: random.Random) -> Drill | None:
    """The drill under its own id, with today's marks, if it is still a clear one."""
    if check_exercise(find_drill(drill.id)):
        return drill
    marks = clear_marks(view := view_from_code(drill.position))
    marked = marks and candidate(view, theme, marks)
    return marked and confirmed(marked._replace(id=drill.id), view, rng)


def _shelf(drill: Drill, theme: str) -> Shelf:
    accept = set(map(Cards, drill.accept.split("/")))
    return Shelf(theme, is_easy(view_from_code(drill.position), accept))


def mine(
    missing: Counter[Shelf], used: set[str], rng: random.Random
) -> Iterator[tuple[str, Drill]]:
    """So many new drills for each shelf, with their themes, and with none of the `used` ids."""
    most = {shelf: max(MOST_OF_ONE_KIND * left, 10) for shelf, left in missing.items()}
    kinds: Counter[object] = Counter()
    for number in count():
        if number == PATIENCE:
            missing = Counter({shelf: left for shelf, left in missing.items() if not shelf.is_easy})
        if not (wanted := +missing):
            return
        for view in views({shelf.theme for shelf in wanted}, rng):
            if not (marks := clear_marks(view)):
                continue
            easy = is_easy(view, marks.accept)
            for shelf in sorted(wanted, key=wanted.__getitem__, reverse=True):
                drill = shelf.is_easy == easy and candidate(view, shelf.theme, marks)
                if not drill or drill.id in used:
                    continue
                its_kinds = (
                    [] if easy else [(shelf, hint(view).technique), (shelf, drill.difficulty)]
                )
                has_room = all(kinds[kind] < most[shelf] for kind in its_kinds)
                if has_room and (drill := confirmed(drill, view, rng)):
                    yield shelf.theme, drill
                    used.add(drill.id)
                    kinds.update(its_kinds)
                    missing[shelf] -= 1
                    del wanted[shelf]  # one drill of a shelf from any one hand
                break


def renew(each: dict[str, int], seed: int) -> None:
    rng, retired = random.Random(seed), dict(retired_drills())
    found: dict[str, list[Drill]] = {theme: [] for theme in each}
    missing: Counter[Shelf] = Counter()
    for theme, harder in each.items():
        missing.update({Shelf(theme, True): EASY_DRILLS, Shelf(theme, False): harder})
        for drill in drills(theme) if (FOLDER / f"{theme}.csv").exists() else ():
            if kept := renewed(drill, theme, rng):
                found[theme].append(kept)
                missing[_shelf(kept, theme)] -= 1
            else:
                retired[drill.id] = drill.position
        print(f"{theme}: {len(found[theme])} kept", flush=True)
    used = {*retired, *(drill.id for kept in found.values() for drill in kept)}
    for theme, drill in tqdm(mine(missing, used, rng), total=(+missing).total(), mininterval=5):
        found[theme].append(drill)
    lines = (f"{id} {position}\n" for id, position in sorted(retired.items()))
    (FOLDER / "retired.txt").write_text("".join(lines), "utf-8", newline="\n")
    for theme, kept in found.items():
        with (FOLDER / f"{theme}.csv").open("w", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([Drill._fields, *sorted(kept)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", default=list(MINED), help="default: all")
    parser.add_argument(
        "--each", type=int, help="harder drills for each theme, if not its usual number"
    )
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    renew({theme: args.each or MINED[theme] for theme in args.themes}, args.seed)


if __name__ == "__main__":
    main()
