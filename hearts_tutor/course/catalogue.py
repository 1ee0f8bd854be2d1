"""The lessons, in order."""

from dataclasses import dataclass

from ..game import HeartsError


@dataclass(frozen=True)
class Lesson:
    id: str  # also the name of its notebook and of its file of exercises
    part: str
    title: str
    theme: str
    length: int  # how many exercises it has
    blurb: str

    @property
    def number(self) -> int:
        return int(self.id[:2])

    @property
    def notebook(self) -> str:
        return f"{self.id}.ipynb"

    @property
    def exercise_ids(self) -> tuple[str, ...]:
        return tuple(f"{self.id[3:]}-{number}" for number in range(1, self.length + 1))

    def is_done(self, solved: set[str]) -> bool:
        return solved.issuperset(self.exercise_ids)


LESSONS = (
    Lesson("01-first-hand", "Start", "Your first hand", "rules", 6,
           "Learn the rules by playing them, one card at a time."),
    Lesson("02-scoring", "Start", "Scoring", "rules", 6,
           "What the cards cost, how a game ends, and why one bad hand is no disaster."),
    Lesson("03-ducking", "Basics", "Ducking", "ducking", 8,
           "Lose tricks on purpose, and lose your high cards with them."),
    Lesson("04-passing", "Basics", "Passing", "passing", 6,
           "Choose the three cards that you are best off without."),
    Lesson("05-voiding", "Basics", "Voiding", "voiding", 8,
           "Run out of a suit, then throw your worst cards at other people."),
    Lesson("06-leading", "Basics", "Leading", "leading", 6,
           "Start a trick so that somebody else wins it."),
    Lesson("07-queen", "Basics", "The queen", "queen", 6,
           "Hold her, dodge her and hunt her: half the points are on one card."),
    Lesson("08-counting", "Reading", "Counting", "counting", 6,
           "Four small things to keep track of, and no need for a good memory."),
    Lesson("09-reading-the-pass", "Reading", "Reading the pass", "reading", 6,
           "The three cards that you were given are a message."),
    Lesson("10-stopping-a-moon", "Moons", "Stopping a moon", "stopping", 8,
           "Spot the player who wants every point, and take just one."),
    Lesson("11-shooting-the-moon", "Moons", "Shooting the moon", "shooting", 6,
           "When to go for all 26 points, and when to give up."),
    Lesson("12-playing-the-score", "Winning", "Playing the score", "score", 6,
           "Win the game, which is not always the same as winning the hand."),
    Lesson("13-planning-a-hand", "Expert", "Planning a hand", "planning", 6,
           "Find the cards that will be forced to win, and choose when they do."),
    Lesson("14-keeping-the-queen", "Expert", "When to keep the queen", "keeping", 6,
           "With enough guards, she is safer with you than with anyone else."),
    Lesson("15-reading-the-table", "Expert", "Reading the table", "tells", 6,
           "What a lead, a duck and a discard give away, with the odds."),
    Lesson("16-the-last-five-tricks", "Expert", "The last five tricks", "ending", 6,
           "Count it out, and leave somebody else on lead."),
)  # fmt: skip

EXERCISE_IDS = frozenset(id for lesson in LESSONS for id in lesson.exercise_ids)
PARTS = tuple(dict.fromkeys(lesson.part for lesson in LESSONS))
THEMES = tuple(dict.fromkeys(lesson.theme for lesson in LESSONS))


def lesson_for(theme: str) -> Lesson:
    """The first lesson that teaches this theme."""
    for lesson in LESSONS:
        if lesson.theme == theme:
            return lesson
    raise HeartsError(f"The theme must be one of {', '.join(THEMES)}, not {theme!r:.40}.")
