from hearts_tutor.bots.techniques import discarding, following, leading, moons, passing, scoring
from hearts_tutor.coach import title_of
from hearts_tutor.coach.ideas import IDEAS

# Learners' records hold these. Add to the list, but never rename or remove one.
STORED_IDS = """
cash a winner, clear a short suit, drive out a stopper, drop the queen, duck, dump a danger,
dump a high heart, dump a high spade, dump the queen, end the game, exit safely,
gather the points, give a heart, guard the queen, hold back your hearts, hope to be beaten,
hunt the queen, keep a club for the free trick, keep a stopper, keep a winner, keep an exit,
keep the game alive, keep the top card, keep your winners, lead a middle card, lead high early,
lead low, lead the queen, lose a loser, make a void, pass a heart you can beat,
pass a high card, pass a high heart, pass a high spade, pass a loser, pass a middle card,
pass a spare spade, pass the opening lead, pass the queen, pass to shorten, pass to void,
pay a little now, play high early, risk a high spade, run your winners, save her for the leader,
shed a high spade, shorten a suit, split the points, stay low, stay under the queen,
stop the moon, take a clean trick, take the lead, take the lead from the shooter,
take what is left, throw a dead card, throw high, use the free trick, wait for the bonus,
win high, win the bonus, win the lead to shoot
"""
TABLES = (
    *(group.TECHNIQUES for group in (following, discarding, leading, passing)),
    *(moons.SHOOTING, moons.STOPPING, scoring.BONUS, scoring.NEAR_THE_END),
)


def test_the_ids_are_those_that_learners_have_stored():
    stored = sorted(id.strip() for id in STORED_IDS.split(","))
    assert sorted(id for table in TABLES for id in table) == stored == sorted(IDEAS)


def test_an_id_from_a_later_version_still_has_a_title():
    assert title_of("some new idea") == "Some new idea"
