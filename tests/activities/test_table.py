from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tutor import Cards, Deal, HeartsError, IllegalMove, Rules, analyse, hint
from hearts_tutor.activities.table import Sitting
from hearts_tutor.activities.table_keeping import Keeper, PracticeKeeper
from hearts_tutor.activities.table_round import Round, first_round, read_seed
from hearts_tutor.activities.table_settings import Settings
from hearts_tutor.game import DECK, Suit
from hearts_tutor.progress import Store


def sit(seed=7, rules=None, **chosen):
    return Sitting(first_round(rules or Rules(), seed, None, False), Settings().changed(**chosen))


def step(sitting):
    if sitting.friend_to_play:
        sitting.advance()
    else:
        sitting.move(sitting.view.legal_cards[-1 if sitting.view.play else -3 :])


def play_until(sitting, done=lambda sitting: sitting.deal.phase == "over"):
    while not done(sitting):
        step(sitting)
    return sitting


def my_play(sitting):
    return sitting.view.play and sitting.view.my_turn


def all_clubs(rules, totals=(0, 0, 0, 0)):
    """A hand in which the learner cannot help shooting the moon."""
    deal = Deal([DECK.of(suit) for suit in Suit], "hold", rules, totals)
    return play_until(Sitting(Round(deal), Settings()))


def test_a_game_cycles_the_passes_and_carries_the_totals_to_a_winner():
    sitting, passes, totals = sit(), [], (0, 0, 0, 0)
    while True:
        assert sitting.deal.totals == totals
        passes.append(sitting.deal.passing)
        standings = play_until(sitting).round.standings()
        totals = standings.totals
        sitting.next_hand()
        if standings.winners:
            break
    assert passes == (["left", "right", "across", "hold"] * 9)[: len(passes)]
    assert max(totals) >= 100
    assert (sitting.round.number, sitting.deal.totals) == (1, (0, 0, 0, 0))


def test_a_seed_fixes_every_deal_whatever_is_played():
    one, other = sit(7), sit(7, levels=["gentle"] * 3)
    for sitting in (one, other):
        assert sitting.deal == Deal.shuffled(7)
        play_until(sitting).next_hand()
    assert one.deal.dealt == other.deal.dealt == Deal.shuffled(one.round.seed).dealt


def test_the_seed_of_an_unseeded_hand_does_not_foretell_the_next():
    finished = play_until(sit(None)).round
    assert finished.following(False).seed != finished.following(False).seed


@pytest.mark.parametrize("typed", ["1234", " 1234\n", "1,234", "1 234", "１２３４"])
def test_a_seed_is_read_as_people_type_it(typed):
    assert read_seed(typed) == 1234


def test_undo_lasts_until_the_next_card_falls_and_a_pass_is_final():
    sitting = sit()
    step(sitting)
    assert not sitting.can_undo
    before = play_until(sitting, my_play).deal
    step(sitting)
    sitting.undo()
    assert sitting.deal == before
    play_until(sitting, lambda sitting: sitting.can_undo and sitting.friend_to_play).advance()
    with pytest.raises(IllegalMove, match="until the next one falls"):
        sitting.undo()


def test_the_learner_cannot_play_for_a_friend():
    sitting = play_until(sit(), lambda sitting: sitting.friend_to_play)
    with pytest.raises(IllegalMove, match="turn"):
        sitting.move(sitting.deal.legal_cards[0])


def test_a_nudge_comes_before_the_card_and_counts_as_help():
    sitting = sit(hints="nudge")
    sitting.ask_hint()
    assert sitting.help.nudge and not sitting.help.hint
    assert sitting.round.hinted == {0}
    sitting.ask_hint()
    assert sitting.help.hint == hint(sitting.view)


def test_hints_that_are_always_on_use_the_view_alone_even_with_open_hands():
    sitting = Sitting(first_round(Rules(), 7, None, True), Settings(hints="always"))
    play_until(sitting, my_play)
    assert sitting.help.hint == hint(sitting.deal.view(0))


def test_costs_are_given_only_on_request_and_count_as_help():
    sitting = sit()
    assert sitting.costs() is None and not sitting.round.hinted
    sitting.change(costs=True)
    assert set(sitting.costs()) == set(sitting.view.hand)
    assert [sitting.costs()[card] for card in hint(sitting.view).cards] == [0, 0, 0]
    assert sitting.round.hinted == {0}


def worst(view):
    return max(analyse(view), key=lambda option: option.regret)


def test_tutor_mode_stops_a_costly_choice_and_lets_it_be_made_anyway():
    sitting = sit(tutor=1.5)
    cards = worst(sitting.view).cards
    for _ in range(2):  # a double click is no answer
        sitting.move(cards)
    assert sitting.deal.phase == "passing" and sitting.help.warning.regret >= 1.5
    sitting.move(cards, anyway=True)
    assert sitting.view.passed == Cards(cards)
    assert not sitting.round.hinted  # the choice was still the learner's own


def test_thinking_again_counts_as_help_and_the_hint_is_never_stopped():
    sitting = sit(tutor=0.75)
    sitting.move(worst(sitting.view).cards)
    sitting.move(hint(sitting.view).cards)
    assert (sitting.deal.phase, sitting.round.hinted) == ("playing", {0})


def test_tutor_mode_lets_through_what_is_under_the_threshold():
    sitting = sit()
    option = worst(sitting.view)
    sitting.change(tutor=option.regret + 0.1)
    sitting.move(option.cards)
    assert sitting.deal.phase == "playing"


def test_a_hand_can_be_finished_once_every_point_has_fallen():
    with pytest.raises(IllegalMove, match="every point"):
        sit().finish()
    settled = (play_until(sit(seed), lambda each: each.deal.settled) for seed in range(99))
    sitting = next(each for each in settled if each.can_finish)
    tally = sitting.deal.tally()
    sitting.finish()
    assert sitting.round.scored and sitting.deal.tally() == tally


def test_a_replay_deals_the_same_cards_and_leaves_the_score_alone():
    sitting = play_until(sit())
    first = sitting.round
    sitting.replay()
    assert sitting.deal == first.deal.restarted()
    sitting.change(levels=["gentle"] * 3)
    assert play_until(sitting).deal.scores() != first.deal.scores()
    sitting.next_hand()
    assert (sitting.round.number, sitting.deal.totals) == (2, first.deal.scores())


def test_a_themed_hand_sets_the_game_aside():
    sitting = play_until(sit(), my_play)
    game = sitting.round
    sitting.new_game(Rules(), 1, "queen")
    play_until(sitting).next_hand()
    assert sitting.round.theme == "queen"
    sitting.resume()
    assert sitting.round == game


@pytest.mark.parametrize(
    ("moon", "totals"), [("others", (0, 26, 26, 26)), ("shooter", (-26, 0, 0, 0))]
)
def test_the_learner_chooses_how_their_moon_scores(moon, totals):
    sitting = all_clubs(Rules(moon="choice"))
    with pytest.raises(IllegalMove, match="not been scored"):
        sitting.next_hand()
    sitting.choose_moon(moon)
    sitting.next_hand()
    assert sitting.deal.totals == totals


def test_a_tie_for_lowest_plays_on():
    sitting = all_clubs(Rules(), totals=(36, 10, 50, 90))
    sitting.next_hand()
    assert sitting.deal.totals == (36, 36, 76, 116) and sitting.round.target_reached


WHIMS = ["advance", "undo", "finish", "ask_hint", "think_again", "next_hand", "replay", "resume"]


@settings(max_examples=15, deadline=None)
@given(st.integers(0, 999), st.lists(st.tuples(st.integers(0, 30), st.sampled_from(WHIMS))))
def test_any_order_of_requests_leaves_a_legal_hand_that_resumes(seed, script):
    keeper = PracticeKeeper(Store(None))
    sitting = keeper.sitting
    sitting.new_game(Rules(), seed)
    for steps, whim in script:
        for _ in range(steps):
            if sitting.deal.phase != "over":
                step(sitting)
        with suppress(HeartsError):
            getattr(sitting, whim)()
    keeper.keep()
    resumed = PracticeKeeper(keeper.store).sitting
    assert (resumed.round, resumed.shelved) == (sitting.round, sitting.shelved)


def test_practice_resumes_its_settings_and_its_first_deal(tmp_path):
    keeper = PracticeKeeper(Store(tmp_path))
    assert PracticeKeeper(Store(tmp_path)).sitting.deal == keeper.sitting.deal
    keeper.sitting.change(levels=["sharp", "gentle", "canny"], pace="quick", tutor=2)
    keeper.keep()
    assert PracticeKeeper(Store(tmp_path)).sitting.settings == keeper.sitting.settings


def test_a_stale_tab_takes_up_the_game_instead_of_overwriting_it(tmp_path):
    ahead, stale = PracticeKeeper(Store(tmp_path)), PracticeKeeper(Store(tmp_path))
    play_until(ahead.sitting, lambda sitting: len(sitting.view.tricks) == 3)
    ahead.keep()
    step(stale.sitting)
    stale.keep()
    assert "another tab" in stale.notice
    assert stale.sitting.deal == ahead.sitting.deal == PracticeKeeper(ahead.store).sitting.deal


@pytest.mark.parametrize("state", [{}, {"version": 1, "rounds": []}, {"version": 99}])
def test_an_unreadable_game_and_odd_settings_give_a_fresh_start(state):
    store = Store(None)
    store.save_practice(state, 0)
    store.save_settings({"pace": "warp", "one_tap": True})
    keeper = PracticeKeeper(store)
    assert "could not be read" in keeper.notice
    assert keeper.sitting.settings == Settings(one_tap=True)


def test_a_finished_hand_is_recorded_once_with_its_hinted_moves_and_a_replay_is_not():
    keeper = Keeper(Store(None), sit())
    sitting = keeper.sitting
    sitting.ask_hint()
    scores = play_until(sitting).deal.scores()
    keeper.keep()
    sitting.replay()
    sitting.change(levels=["gentle"] * 3)
    play_until(sitting)
    keeper.keep()
    [hand] = keeper.store.hands()
    assert (hand.scores, hand.hinted) == (scores, (0,))


def test_a_game_stored_in_the_first_format_still_opens():
    stored = {
        "deal": "deal1-mowaxgdsktgaf24fhs5227uq3ck6obqyp4mo5cqfnu",
        "game": "g", "number": 2, "seed": 7, "seeded": False, "theme": None, "open_handed": False,
        "replay": False, "target_reached": False, "hinted": [0], "moon": None,
    }  # fmt: skip
    store = Store(None)
    store.save_practice({"version": 1, "rounds": [stored]}, 0)
    assert PracticeKeeper(store).sitting.deal == Deal.shuffled(7, "right", totals=(3, 4, 5, 14))
