from hearts_tutor import Rules, ScorePad

HAND = {"hearts": [3, 10, 0], "queen": 2}
MOON = {"hearts": [13, 0, 0], "queen": 0}


def started(**rules):
    pad = ScorePad()
    assert pad.dispatch("start", names=["Ann", "Bo", "Cy"], rules=rules)
    return pad


def test_a_game_is_stored_as_it_goes_and_old_ones_reopen():
    pad = started()
    pad.dispatch("save_hand", hand=HAND)
    assert repr(ScorePad()) == "ScorePad(3 players, totals (3, 10, 13))"
    pad.dispatch("rematch")
    assert [game["hands"] for game in pad.snapshot["games"]] == [0, 1]
    pad.dispatch("open_game", id=pad.snapshot["games"][1]["id"])
    assert pad.sheet.totals == (3, 10, 13)
    pad.dispatch("delete_game")
    assert [game["hands"] for game in pad.snapshot["games"]] == [0]


def test_players_given_in_a_notebook_start_a_game_that_is_stored_with_its_first_hand():
    pad = ScorePad(["Ann", "Bo", "Cy"], Rules(target=50))
    assert (pad.snapshot["games"], pad.snapshot["game"]["target"]) == ([], 50)
    pad.dispatch("save_hand", hand=HAND)
    assert ScorePad().sheet == pad.sheet


def test_a_stale_tab_catches_up_and_loses_no_hand():
    first, second = started(), ScorePad()
    first.dispatch("save_hand", hand=HAND)
    assert not second.dispatch("save_hand", hand=MOON)
    assert "another tab" in second.error
    assert second.dispatch("save_hand", hand=MOON)
    assert ScorePad().sheet.totals == (3, 36, 39)


def test_a_moon_is_previewed_by_the_house_rule():
    def outcomes(pad, hand):
        found = pad.dispatch("preview", hand=hand)
        return found and [outcome["totals"] for outcome in found["outcomes"]]

    assert outcomes(started(), MOON) == [(0, 26, 26)]
    assert outcomes(started(moon="choice"), MOON) == [(0, 26, 26), (-26, 0, 0)]
    assert outcomes(started(), MOON | {"queen": 1}) is None
