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
from pathlib import Path

import numpy as np
from tqdm import tqdm

from hearts_tutor import Cards, Deal, Rules, View, analyse, bot, course, hint
from hearts_tutor.bots import take_turn
from hearts_tutor.bots.techniques import Plan, Situation
from hearts_tutor.coach import JUDGE_ERROR
from hearts_tutor.course.checking import REAL_MISTAKE, check_exercise
from hearts_tutor.course.drills import MINED, Drill, drills, find_drill, retired_drills
from hearts_tutor.game import QUEEN, passing_for
from hearts_tutor.game.codes import to_code, view_from_code
from hearts_tutor.judge import shipped_judge
from hearts_tutor.judge.network import MERIT, POINTS_PER_UNIT
from tools.habits import HABITS, best_pass
from training.playouts import play_out_unseen

FOLDER = Path(course.__file__).parent / "mined"
LAYOUTS = 128
LADDER = ("beginner", "steady", "canny")  # a drill is as hard as the first of these to get it right
MOST_OF_ONE_KIND = 0.5  # of a theme's drills, for one difficulty or one technique


def views(wanted: set[str], rng: random.Random) -> Iterator[View]:
    """The turns of one hand, at a table of mixed strength."""
    late = "score" in wanted and (wanted == {"score"} or rng.random() < 0.4)
    bonus = late and rng.random() < 0.15
    totals = rng.sample([rng.randint(84, 99), *(rng.randint(50, 90) for _ in range(3))], 4)
    rules = Rules(bonus_card="JD" if bonus else None)
    passing = passing_for(rng.randrange(3 if wanted == {"passing"} else 4))
    deal = Deal.shuffled(
        rng.getrandbits(64), passing, rules, totals if late and not bonus else [0] * 4
    )
    players = [bot(level) for level in rng.choices(["sharp", "canny", "steady"], [2, 1, 1], k=4)]
    while len(deal.hands[deal.turn]) > 2 and not deal.settled:
        if len(deal.legal_cards) > 1:
            yield deal.view(deal.turn)
        deal = take_turn(deal, players[deal.turn])


def candidate(view: View, theme: str) -> Drill | None:
    """The view as a drill, if its right answers are few and its wrong ones are clearly wrong."""
    regrets = {Cards(option.cards): option.regret for option in analyse(view)}
    accept = [cards for cards, regret in regrets.items() if regret <= JUDGE_ERROR]
    wrong = [cards for cards, regret in regrets.items() if regret >= REAL_MISTAKE]
    unclear = view.play and any(0.8 < regret / JUDGE_ERROR < 1.3 for regret in regrets.values())
    if unclear or not wrong or len(accept) > min(0.6 * len(regrets), 30):
        return None
    moves = [Cards(_move(level, view)) for level in LADDER]
    habitual = [_trap(view, theme), *moves[::-1]]
    tempting = next((cards for cards in habitual if cards and cards in wrong), wrong[0])
    level = next((at for at, cards in enumerate(moves, 1) if cards in accept), 4)
    subtle = regrets[tempting] < 2.5 or len(regrets) >= 8 * len(accept)
    code = to_code(view)
    name = f"drill-{theme}-{hashlib.sha256(code.encode()).hexdigest()[:6]}"
    answers = "/".join(cards.codes for cards in accept)
    return Drill(name, level + subtle, code, answers, tempting.codes, 0)


def _move(level: str, view: View) -> object:
    return bot(level).choose_card(view) if view.play else bot(level).choose_pass(view)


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
    view = view_from_code(drill.position)
    marked = candidate(view, theme) if _is_about(view, theme) else None
    return marked and confirmed(marked._replace(id=drill.id), view, rng)


def _trap(view: View, theme: str) -> Cards | None:
    """An Expert theme's tempting mistake: its habit, or keeping a queen who should be passed."""
    if theme not in HABITS or not (move := HABITS[theme](Situation(view, Plan()))):
        return None
    moves = [Cards(move)] if view.play else [Cards(move), best_pass(view, QUEEN, gives=False)]
    prices = shipped_judge().prices(view)
    return next((cards for cards in moves if prices[cards.mask].shortfall >= REAL_MISTAKE), None)


@lru_cache(maxsize=1)
def _hinted_theme(view: View) -> str | None:
    advice = hint(view)
    return advice.technique and (advice.theme if view.play else "passing")


def _is_about(view: View, theme: str) -> bool:
    return bool(_trap(view, theme)) if theme in HABITS else _hinted_theme(view) == theme


def mine(
    found: dict[str, list[Drill]], each: dict[str, int], used: set[str], rng: random.Random
) -> None:
    """Fill each theme of `found` up to its number in `each`, with none of the `used` ids."""
    kinds: Counter[object] = Counter()
    for theme, kept in found.items():
        kinds.update((theme, drill.difficulty) for drill in kept)
    missing = sum(max(0, each[theme] - len(kept)) for theme, kept in found.items())
    with tqdm(total=missing, mininterval=5) as bar:
        while wanted := {theme for theme, kept in found.items() if len(kept) < each[theme]}:
            open_themes = set(wanted)  # one drill of a theme from any one hand
            for view in views(wanted, rng):
                theme = next((one for one in sorted(open_themes) if _is_about(view, one)), None)
                if not theme or not (drill := candidate(view, theme)) or drill.id in used:
                    continue
                its_kinds: list[object] = [(theme, hint(view).technique)]
                if theme not in HABITS:  # whose drills are nearly all hard
                    its_kinds.append((theme, drill.difficulty))
                if max(kinds[kind] for kind in its_kinds) >= MOST_OF_ONE_KIND * each[theme]:
                    continue
                if drill := confirmed(drill, view, rng):
                    found[theme].append(drill)
                    used.add(drill.id)
                    kinds.update(its_kinds)
                    open_themes.remove(theme)
                    bar.update()


def renew(each: dict[str, int], seed: int) -> None:
    rng, retired = random.Random(seed), dict(retired_drills())
    found: dict[str, list[Drill]] = {theme: [] for theme in each}
    for theme in each:
        for drill in drills(theme) if (FOLDER / f"{theme}.csv").exists() else ():
            if kept := renewed(drill, theme, rng):
                found[theme].append(kept)
            else:
                retired[drill.id] = drill.position
        print(f"{theme}: {len(found[theme])} kept", flush=True)
    mine(found, each, {*retired, *(drill.id for kept in found.values() for drill in kept)}, rng)
    lines = (f"{id} {position}\n" for id, position in sorted(retired.items()))
    (FOLDER / "retired.txt").write_text("".join(lines), "utf-8", newline="\n")
    for theme, kept in found.items():
        with (FOLDER / f"{theme}.csv").open("w", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows([Drill._fields, *sorted(kept)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", default=list(MINED), help="default: all")
    parser.add_argument("--each", type=int, help="drills for each theme, if not its usual number")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    renew({theme: args.each or MINED[theme] for theme in args.themes}, args.seed)


if __name__ == "__main__":
    main()
