import pytest

from hearts_tutor import Cards, Deal, IllegalMove, Rules, analyse, hint
from hearts_tutor.game import DECK, Suit
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.table.presenter import show_help
from hearts_tutor.pages.table.round import Round, first_round, read_seed
from hearts_tutor.pages.table.settings import Settings
from hearts_tutor.pages.table.sitting import Sitting


def seated(round, **chosen):
    return Sitting(round, Settings().changed(**chosen), shipped_judge())


def change(sitting, **changes):
    sitting.use(sitting.settings.changed(**changes))


def help_in(sitting):
    return show_help(sitting, with_example=False)


def sit(seed=7, rules=None, **chosen):
    return seated(first_round(rules or Rules(), seed, None, False), **chosen)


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
    return play_until(seated(Round(deal)))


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
    assert not sitting.turn.can_undo
    before = play_until(sitting, my_play).deal
    step(sitting)
    sitting.undo()
    assert sitting.deal == before
    play_until(sitting, lambda sitting: sitting.turn.can_undo and sitting.friend_to_play).advance()
    with pytest.raises(IllegalMove, match="until the next one falls"):
        sitting.undo()


def test_the_learner_cannot_play_for_a_friend():
    sitting = play_until(sit(), lambda sitting: sitting.friend_to_play)
    with pytest.raises(IllegalMove, match="turn"):
        sitting.move(sitting.deal.legal_cards[0])


def test_a_nudge_comes_before_the_card_and_counts_as_help():
    sitting = sit(hints="nudge")
    sitting.ask_hint()
    assert help_in(sitting).nudge and not help_in(sitting).hint
    assert sitting.round.hinted == {0}
    sitting.ask_hint(outright=True)
    assert help_in(sitting).hint.text == hint(sitting.view).reason


def test_hints_that_are_always_on_use_the_view_alone_even_with_open_hands():
    sitting = seated(first_round(Rules(), 7, None, True), hints="always")
    play_until(sitting, my_play)
    assert help_in(sitting).hint.text == hint(sitting.deal.view(0)).reason


def test_costs_are_given_only_on_request_and_count_as_help():
    sitting = sit()
    assert help_in(sitting).bars is None and not sitting.round.hinted
    change(sitting, costs=True)
    bars = help_in(sitting).bars.cards
    assert Cards(list(bars)) == sitting.view.hand
    assert [bars[card.code].share for card in hint(sitting.view).cards] == [0, 0, 0]
    assert sitting.round.hinted == {0}


def worst(view):
    return max(analyse(view), key=lambda option: option.regret)


def test_tutor_mode_stops_a_costly_choice_and_lets_it_be_made_anyway():
    sitting = sit(tutor=1.5)
    cards = worst(sitting.view).cards
    for _ in range(2):  # a double click is no answer
        sitting.move(cards)
    assert sitting.deal.phase == "passing" and "gives up about" in help_in(sitting).warning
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
    change(sitting, tutor=option.regret + 0.1)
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
    change(sitting, levels=["gentle"] * 3)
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


@pytest.mark.parametrize("passes", ["right left", "hold", "left across right hold"])
def test_a_game_follows_the_clubs_cycle_from_its_first_hand(passes):
    sitting, seen = sit(rules=Rules(passes=passes, target=500)), []
    for _ in range(5):
        seen.append(sitting.deal.passing)
        play_until(sitting).next_hand()
    assert seen == (passes.split() * 5)[:5]


def test_a_close_game_that_is_kept_alive_goes_on():
    deal = Deal([DECK.of(suit) for suit in Suit], "hold", totals=(62, 54, 60, 70))
    sitting = play_until(seated(Round(deal, theme="score")))
    sitting.next_hand()
    assert (sitting.round.number, sitting.deal.totals) == (2, (62, 80, 86, 96))


@pytest.mark.parametrize("aid", ["plan", "dangers"])
def test_the_plan_is_never_seen_for_free_and_stays_while_the_friends_play(aid):
    def shown():
        return help_in(sitting).plan or help_in(sitting).bars

    sitting = play_until(sit(), lambda each: each.turn.can_undo and each.friend_to_play)
    change(sitting, **{aid: True})
    assert not shown() and not sitting.round.hinted
    play_until(sitting, my_play)
    assert sitting.round.hinted == {len(sitting.deal.moves)}
    while sitting.deal.phase != "over":
        assert shown()
        step(sitting)
    assert not shown()
