"""Renews everything that rests on the judge, after new weights: python -m tools.renew"""

import argparse
import subprocess
import sys
from pathlib import Path

STEPS = {
    "weights": ["training.calibrate"],
    "lessons": ["tools.mark_lessons"],
    "drills": ["tools.mine_drills"],
    "rule-costs": ["tools.rule_costs"],
    "odds": ["tools.lesson_odds"],
    "ladder": ["tools.ladder"],
    "calibration": ["tools.calibration"],
    "error": ["tools.judge_error"],
    "notebooks": ["tools.execute", *map(str, sorted(Path("notebooks").glob("*.ipynb")))],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", choices=STEPS, default="weights", help="go on from this step")
    for name in list(STEPS)[list(STEPS).index(parser.parse_args().start) :]:
        print(f"== {name}", flush=True)
        if subprocess.run([sys.executable, "-m", *STEPS[name]], check=False).returncode:
            sys.exit(f"Mend that, and go on with: python -m tools.renew --start {name}")


if __name__ == "__main__":
    main()
