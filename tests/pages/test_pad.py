import pytest

from hearts_tutor import Rules, ScorePad
from hearts_tutor.pages.pad import contract as do
from hearts_tutor.pages.pad.page import ScorePadPage
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.progress import open_store


@pytest.fixture
def reload(open_page):
    return lambda *arguments: open_page(ScorePadPage, *arguments)


@pytest.fixture
def start(reload):
    def started(names="Ann Bo Cy", **typed):
        pad = reload()
        typed |= {f"name{seat}": name for seat, name in enumerate(names.split())}
        for name, value in (typed | {"players": len(names.split())}).items():
            pad.send(Fill(name, str(value)))
        assert pad.send(do.Start()).error is None
        return pad

    return started


def enter(pad, hearts, queen=None):
    for player, count in hearts.items():
        pad.send(do.Count(pad.snapshot.entry.form, player, str(count)))
    if queen is not None:
        pad.send(do.Take(pad.snapshot.entry.form, "queen", queen))


def save(pad, hearts=None, queen=None):
    enter(pad, hearts or {}, queen)
    return pad.send(do.SaveHand(pad.snapshot.entry.form)).error


def counts(pad):
    return [player.hearts for player in pad.snapshot.entry.players]


def test_a_game_is_stored_as_it_goes_and_old_ones_reopen(start):
    pad = start()
    save(pad, {0: 3, 1: 10}, queen=2)
    assert repr(ScorePad()) == "ScorePad(3 players, totals (3, 10, 13))"
    pad.send(do.Rematch())
    assert [game.about for game in pad.snapshot.games] == [
        "0 hands · Unfinished",
        "1 hand · Unfinished",
    ]
    pad.send(do.OpenGame(pad.snapshot.games[1].id))
    assert ScorePad().sheet.totals == (3, 10, 13)


def test_players_given_in_a_notebook_start_a_game_that_is_stored_with_its_first_hand(reload):
    given = ["Ann", "Bo", "Cy"], Rules(target=50)
    pad = reload(*given)
    assert (pad.snapshot.games, pad.snapshot.game.target) == ([], 50)
    save(pad, {0: 3, 1: 10}, queen=2)
    assert ScorePad().sheet == reload(*given).page.sheet == pad.page.sheet


def test_hearts_are_called_out_in_any_order(start):
    pad = start("A B C D E")
    enter(pad, {3: 3}, queen=0)
    assert (counts(pad), pad.snapshot.entry.players[0].rest) == (list("00030"), 10)
    assert "10 still to place" in save(pad)
    enter(pad, {4: 1, 0: 2, 2: 0})
    assert counts(pad) == list("27031")


@pytest.mark.parametrize(("typed", "cause"), [("21", "0 to 13, not 21"), ("-2", "not “-2”")])
def test_a_count_that_cannot_be_is_kept_as_typed_and_refused(start, typed, cause):
    pad = start()
    assert cause in save(pad, {0: typed}, queen=0)
    assert (counts(pad)[0], pad.snapshot.entry.moon) == (typed, None)


def test_half_entered_forms_survive_a_reload_a_correction_and_another_game(start, reload):
    pad = start()
    save(pad, {0: 3, 1: 10}, queen=2)
    enter(pad, {1: 4}, queen=1)
    pad.send(do.Correct(0))
    enter(pad, {0: 2})
    pad = reload()
    assert counts(pad) == ["2", "10", "0"]
    pad.send(do.Cancel())
    pad.send(do.NewGame())
    pad.send(Fill("name0", "Di"))
    (pad := reload()).send(do.Start())
    assert pad.page.sheet.names == ("Di", "Bo", "Cy")
    pad.send(do.OpenGame(pad.snapshot.games[1].id))
    assert (counts(pad), pad.snapshot.entry.prizes[0].taker) == (["0", "4", "0"], 1)


def test_a_save_counts_once_however_it_is_repeated(start, reload):
    pad = start()
    enter(pad, {0: 3, 1: 10}, queen=2)
    event = {"do": "SaveHand", "form": pad.snapshot.entry.form}
    message = {"type": "Do", "id": "save", "seen": pad.frame.actions, "path": [], "event": event}
    errors = [pad.receive(message).error, reload().receive(message).error]
    errors += [pad.receive(message | {"id": "second tap"}).error, save(pad)]
    assert (errors, len(pad.page.sheet.entries)) == ([None] * 4, 1)


def test_a_correction_never_lands_on_another_hand(reload):
    pad = reload(["Ann", "Bo"])
    for hearts in (1, 2, 3):
        save(pad, {0: hearts}, queen=0)
    pad.send(do.Correct(1))
    enter(pad, {0: 9, 1: 4})
    other = reload()
    other.send(do.Correct(0))
    other.send(do.RemoveHand(other.snapshot.entry.form))
    assert "another tab" in save(pad)
    assert "still to place" in save(pad)
    assert [entry.tally.hearts[0] for entry in pad.page.sheet.entries] == [2, 3]


def test_removing_and_deleting_can_be_undone(start, reload):
    pad = start()
    save(pad, {0: 3, 1: 10}, queen=2)
    sheet = pad.page.sheet
    pad.send(do.Correct(0))
    pad.send(do.RemoveHand(pad.snapshot.entry.form))
    assert (pad.snapshot.done, pad.page.sheet.entries) == ("Hand 1 is removed.", ())
    for hands, label in [(1, "Redo"), (0, "Undo"), (1, "Redo")]:
        pad.send(do.Undo())
        assert (len(pad.page.sheet.entries), pad.snapshot.undo_label) == (hands, label)
    pad.send(do.DeleteGame())
    assert (pad.page.sheet, pad.snapshot.games) == (None, [])
    (pad := reload()).send(do.Undo())
    assert (pad.page.sheet, pad.snapshot.deleted) == (sheet, [])
    pad.send(do.DeleteGame())
    pad.send(do.Start())
    pad.send(do.OpenGame(pad.snapshot.deleted[0].id))
    assert pad.page.sheet == sheet


@pytest.mark.parametrize(
    ("moon", "totals"), [("others", [[0, 26, 26]]), ("choice", [[0, 26, 26], [-26, 0, 0]])]
)
def test_a_moon_is_previewed_by_the_house_rule(start, moon, totals):
    pad = start(moon=moon)
    enter(pad, {0: 13}, queen=0)
    assert [way.totals for way in pad.snapshot.entry.moon.ways] == totals
    enter(pad, {}, queen=1)
    assert pad.snapshot.entry.moon is None


def test_the_rules_that_clubs_play(start):
    pad = start(target=25, passes="hold", halve_on_target="on", spare_cards="removed")
    briefing = pad.snapshot.entry.briefing
    assert (briefing.before, briefing.after) == ("Take the 2♦ out of the deck. ", "")
    assert briefing.passing == "Nobody passes this hand."
    save(pad, {0: 12, 1: 1}, queen=0)
    assert pad.snapshot.game.hands[0][0] == do.Score(25, 12, shot=False, halved=True)


def test_a_damaged_game_is_listed_as_such_and_breaks_nothing(reload):
    open_store().save("pad:bad", {"names": ["Ann"]})
    pad = reload()
    assert (pad.snapshot.games[0].names, pad.frame.error) == ("A damaged game", None)
    assert "cannot be read" in pad.send(do.OpenGame("bad")).error
