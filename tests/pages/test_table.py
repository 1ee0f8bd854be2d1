import random
import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tutor import Card, Cards, Deal, HeartsError, Rules, Table, analyse, bot
from hearts_tutor.bots import take_turn
from hearts_tutor.game import DECK, Suit
from hearts_tutor.game.codes import read_shared, view_from_code
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.practice.page import PracticePage, TablePage
from hearts_tutor.pages.review.contract import Retry
from hearts_tutor.pages.runner import Runner
from hearts_tutor.pages.shared.felt import codes
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.pages.table import contract as do
from hearts_tutor.pages.table.page import OneHandPage
from hearts_tutor.pages.table.settings import Settings
from hearts_tutor.progress import Store

ALL_CLUBS = [DECK.of(suit) for suit in Suit]  # the learner cannot help shooting the moon


def act(table, *events):
    for event in events:
        assert not table.send(event).error
    return table.snapshot


def next_event(table):
    hand = table.snapshot.felt.hand
    legal = [card for card in hand.cards if card not in hand.objections]
    return do.Move(legal[: hand.choose], anyway=True) if hand.choose else do.Advance()


def play(table, until=lambda snapshot: snapshot.result):
    while not until(table.snapshot):
        act(table, next_event(table))
    return table.snapshot


def fill(table, kind, **fields):
    act(table, do.OpenMenu(kind), *(Fill(name, value) for name, value in fields.items()))
    return act(table, do.NewGame() if kind == "game" else do.OpenMenu(None))


def form(table):
    sections = act(table, do.OpenMenu("game")).menu.sections
    return {field.name: field.value for section in sections for field in section.fields}


def twin(deal, rng):
    """The same deal to the learner, with the unseen cards of each suit changed about."""
    view, hands = deal.view(0), [*map(list, deal.dealt)]
    known = view.hand | view.played | view.passed | [card for each in deal.passes for card in each]
    for suit in Suit:
        places = [
            (hand, at)
            for hand in hands[1:]
            for at, card in enumerate(hand)
            if card.suit is suit and card not in known and card != Card("2C")
        ]
        cards = rng.sample([hand[at] for hand, at in places], len(places))
        for (hand, at), card in zip(places, cards, strict=True):
            hand[at] = card
    other = Deal(hands, deal.passing, deal.rules, deal.totals)
    for move in deal.moves:
        other = other.move(move)
    return other


@pytest.mark.parametrize("trick", [None, 0, 3, 7])
def test_two_deals_that_look_alike_send_the_browser_the_same_bytes(trick):
    deal = Deal.shuffled(3, totals=(70, 60, 88, 75))
    while trick is not None and not (len(deal.moves) >= 4 + 4 * trick and deal.turn == 0):
        deal = take_turn(deal, bot("steady"))
    other = twin(deal, random.Random(1))
    assert other.hands != deal.hands
    worst = [card.code for card in analyse(deal.view(0))[-1].cards]
    events = [
        *(do.ShowAid(aid, True) for aid in ("plan", "dangers", "costs")),
        *(do.AskHint(), do.AskHint(outright=True), do.AskWhyNot(worst), do.ShowMe(True)),
        *(do.OpenMenu("game"), do.OpenMenu(None), do.Move(worst)),
    ]

    def sent(each):
        context = Context(Store(None), shipped_judge())
        table = Runner(TablePage(context, deal=each, hints="nudge", tutor=0.001))
        frames = [table.frame, *map(table.send, events[:-1])]
        assert frames[7].shown.snapshot.help.example and not any(each.error for each in frames)
        return [msgspec.json.encode(msgspec.structs.replace(f, answers=None)) for f in frames]

    assert sent(deal) == sent(other)


def test_the_seed_and_the_other_hands_stay_back_until_the_hand_is_over(open_page):
    table = open_page(TablePage, seed=987654321)
    assert table.frame.key == open_page(TablePage, seed=5).frame.key
    while not table.snapshot.result:
        assert b"987654321" not in msgspec.json.encode([table.frame, table.page.describe()])
        assert not any(seat.cards for seat in table.snapshot.felt.seats)
        assert view_from_code(table.snapshot.code) == table.page.view
        act(table, next_event(table))
    assert table.snapshot.result.seed == "987654321"


def test_open_hands_are_sent_face_up(open_page):
    seats = open_page(TablePage, seed=3, open_hands=True).snapshot.felt.seats
    assert Cards(seats[2].cards) == Deal.shuffled(3).hands[2]


def test_the_view_is_a_trait_that_the_browser_is_not_sent():
    table, seen = Table(seed=7), []
    table.observe(lambda change: seen.append(change.new), "view")
    table.dispatch(next_event(table.runner))
    assert seen == [table.view] and len(table.view.passed) == 3
    assert "view" not in table.get_state()


def test_a_table_leaves_the_practice_game_alone_and_its_arguments_win(open_page, home):
    store = Store(home)
    fill(open_page(PracticePage), "settings", Hazel="sharp", pace="quick")
    saved = store.practice(), store.settings()
    table = open_page(TablePage, "gentle", seed=1)
    assert table.snapshot.settings == Settings(("gentle",) * 3, "quick")
    assert open_page(TablePage, pace="relaxed").snapshot.settings.pace == "relaxed"
    assert fill(table, "settings", Mabel="canny").friends == "Gentle, Gentle, Canny"
    play(table)
    assert (store.practice(), store.settings(), store.count_hands()) == (*saved, 1)
    assert open_page(PracticePage).snapshot.friends == "Sharp, Steady, Steady"


def test_a_table_carries_on_from_mid_hand_and_need_not_record(open_page, home):
    deal = Deal.shuffled(5)
    for _ in range(21):
        deal = take_turn(deal, bot("steady"))
    table = open_page(TablePage, deal=deal, record=False)
    play(table)
    assert table.page.round.deal.moves[:21] == deal.moves
    assert Store(home).count_hands() == 0


@pytest.mark.parametrize(
    ("page", "options"),
    [
        (PracticePage, {}),
        (TablePage, {"theme": "voiding"}),
        (TablePage, {"deal": Deal.shuffled(4)}),
    ],
)
def test_a_reload_loses_nothing(open_page, page, options):
    table = open_page(page, **options)
    cards = table.snapshot.felt.hand.cards[:3]
    for event in [
        do.Pick(cards[:2]),
        do.AskWhyNot(cards),
        do.ShowAid("plan", True),
        do.Move(cards),
    ]:
        assert act(table, event) == open_page(page, **options).snapshot
    assert play(table, lambda snapshot: snapshot.offers.undo) == open_page(page, **options).snapshot
    act(table, do.OpenMenu("game"), Fill("target", "5"))
    reloaded = open_page(page, **options)
    assert not reloaded.snapshot.menu and form(reloaded)["target"] == "5"


def test_a_table_with_other_arguments_starts_afresh(open_page):
    play(open_page(TablePage, seed=1), lambda snapshot: snapshot.last)
    assert open_page(TablePage, seed=2).page.round.deal == Deal.shuffled(2)


def test_the_new_game_menu_deals_what_it_says_and_the_friends_wait_for_it(open_page):
    table = open_page(TablePage, seed=3)
    play(table, lambda snapshot: snapshot.friend_to_play)
    deal = table.page.round.deal
    assert "ends your game" in act(table, do.OpenMenu("game"), do.Advance()).menu.warning
    for name, typed, cause in (("seed", "9" * 41, "seed"), ("target", "", "whole number")):
        act(table, Fill(name, typed))
        assert cause in table.send(do.NewGame()).error and table.snapshot.menu
    assert table.page.round.deal == deal
    shown = fill(table, "game", seed=" 12 ", target="50", bonus_card="JD", passes="right")
    rules = Rules(target=50, bonus_card="JD", passes="right")
    assert (table.page.round.deal, shown.menu) == (Deal.shuffled(12, "right", rules), None)
    assert "The game is to 50. Passes go right. The J♦ takes 10 off your score." in shown.aside
    assert fill(table, "game", passes="hold").aside.count("Nobody passes") == 1


def test_a_game_ended_by_mistake_comes_back_even_after_two_new_games(open_page):
    table = open_page(PracticePage)
    before = play(table, lambda snapshot: snapshot.last)
    for _ in range(2):
        fill(table, "game", Hazel="sharp")
    after = act(open_page(PracticePage), do.BringBack())
    assert (after.felt, after.friends) == (before.felt, before.friends)
    assert not after.offers.bring_back


def test_a_themed_hand_keeps_its_house_rules_for_the_next_new_game(open_page):
    table = open_page(PracticePage)
    assert fill(table, "game", theme="queen", bonus_card="JD").offers.resume
    assert form(table)["bonus_card"] == "JD"


def test_a_shooter_sees_both_sheets_and_the_end_ranks_all_four(open_page, home):
    deal = Deal(ALL_CLUBS, "hold", Rules(moon="choice"), (70, 80, 20, 10))
    table = open_page(TablePage, "canny", deal=deal)
    act(table, do.AskHint())
    ways = [(way.moon, way.suggested) for way in play(table).result.ways]
    assert ways == [("others", False), ("shooter", True)] and not Store(home).count_hands()
    shown = act(table, do.ChooseMoon("others"))
    assert shown.result.title == "Mabel wins the game"
    ranks = [(row.place, row.total) for row in shown.result.sheet.rows]
    assert ranks == [(1, 36), (2, 46), (3, 70), (4, 106)]
    shared = read_shared(shown.code)
    assert (shared.levels, shared.moon, set(shared.hinted)) == (("canny",) * 3, "others", {0})


def test_a_themed_link_is_dealt_once(open_page):
    first = open_page(PracticePage, search="?theme=Queen")
    assert (first.page.round.theme, first.frame.query) == ("queen", {})
    shown = act(first, next_event(first))
    assert open_page(PracticePage, search="?theme=queen").snapshot == shown
    assert act(first, do.Resume()) == open_page(PracticePage).snapshot


def test_a_stale_tab_takes_up_the_game_and_its_settings(open_page):
    ahead, stale = open_page(PracticePage), open_page(PracticePage)
    fill(ahead, "settings", Bertie="canny", hints="always")
    play(ahead, lambda snapshot: snapshot.cards_played > 9)
    assert "another tab" in stale.send(next_event(stale)).error
    assert stale.snapshot == ahead.snapshot


STORED = {
    "deal": "deal1-mowaxgdsktgaf24fhs5227uq3ck6obqyp4mo5cqfnu",
    "game": "g", "number": 2, "seed": 7, "seeded": False, "theme": None, "open_handed": False,
    "replay": False, "target_reached": False, "hinted": [0], "moon": None,
}  # fmt: skip


def test_a_game_stored_in_the_first_format_opens_unchanged_even_under_an_open_tab(open_page, home):
    tab, store, game = open_page(PracticePage), Store(home), {"version": 1, "rounds": [STORED]}
    act(tab, do.AskHint())
    store.save("practice", game)  # as an import does
    for table in (open_page(PracticePage), tab):
        act(table, do.Pick([]))
        assert table.page.round.deal == Deal.shuffled(7, "right", totals=(3, 4, 5, 14))
        assert store.practice().state == game and not table.snapshot.help.hint


@pytest.mark.parametrize("state", [{}, {"version": 1, "rounds": []}, {"version": 99}])
def test_an_unreadable_game_and_odd_settings_give_a_fresh_start(open_page, home, state):
    Store(home).save_practice(state, 0)
    Store(home).save_settings({"pace": "warp", "one_tap": True})
    shown = open_page(PracticePage).snapshot
    assert "could not be read" in shown.notice and shown.settings == Settings(one_tap=True)


def test_a_hand_is_recorded_once_with_its_hinted_moves_and_a_replay_is_not(open_page, home):
    table = open_page(PracticePage)
    act(table, do.AskHint())
    scores = tuple(row.points for row in play(table).result.sheet.rows)
    act(table, do.Replay())
    fill(table, "settings", Hazel="gentle")
    play(table)
    act(table, do.Resume())
    [hand] = Store(home).hands()
    assert (hand.scores, hand.hinted) == (scores, (0,))


def test_one_hand_without_help_tells_its_host_once(open_page, home):
    Store(home).save_settings({"hints": "always", "costs": True})
    heard = []
    table = open_page(
        OneHandPage, Deal.shuffled(2), aided=False, on_over=lambda *a: heard.append(a)
    )
    for event in (do.AskHint(), do.ShowAid("plan", True), Fill("hints", "always"), do.NewGame()):
        assert table.send(event).error
    assert not play(table, lambda snapshot: snapshot.last).knowledge.likely
    assert not play(table).result.note  # of a game, which this is not
    assert table.send(do.NextHand()).error
    assert heard == [(table.page.round.deal, frozenset(), None)] and not Store(home).count_hands()


WHIMS = [
    *(kind() for kind in (do.Advance, do.Undo, do.Finish, do.AskHint, do.NextHand, do.Replay)),
    *(do.Resume(), do.NewGame(), do.BringBack(), do.ShowMe(True), do.ShowAid("dangers", True)),
]


@settings(max_examples=8)
@given(st.lists(st.tuples(st.integers(0, 30), st.sampled_from(WHIMS)), max_size=6))
def test_any_order_of_requests_leaves_a_hand_that_resumes(script):
    store = Store(None)
    table = Runner(PracticePage(Context(store, shipped_judge())))
    table.change(lambda: table.page.sitting.new_game(Rules(), 1))
    for steps, whim in script:
        for _ in range(steps):
            if table.page.view.phase != "over":
                table.change(lambda: table.page.handle(next_event(table)))
        assert "Sorry" not in (table.send(whim).error or "")
    act(table, do.Pick([]))
    assert Runner(PracticePage(Context(store, shipped_judge()))).snapshot == table.snapshot


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": "expert"}, "level"),
        ({"level": ["sharp"] * 2}, "three friends"),
        ({"theme": "bidding"}, "theme"),
        ({"hints": "never"}, "Hints"),
        ({"seed": 1.5}, "seed"),
        ({"rules": "standard"}, "Rules(...)"),
        ({"deal": "QS"}, "Deal"),
        ({"tutor": -1}, "tutor"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    with pytest.raises(HeartsError, match=re.escape(cause)):
        Table(**arguments)


def test_the_review_follows_the_address_and_a_retry_in_it_leaves_the_game_alone(open_page, home):
    table = open_page(PracticePage)
    assert not table.send(do.ShowReview(True)).shown.children  # it would show every hand
    assert not open_page(PracticePage, search="?review=hand").frame.shown.children
    play(table)
    query = table.send(do.ShowReview(True)).query
    game = Store(home).practice()
    assert not table.send(Retry(), "review").error
    shown = table.frame.shown
    assert query and open_page(PracticePage, search="?review=hand").frame.shown == shown
    [retry] = shown.children["review"].children.values()
    assert not retry.snapshot.offers.games and Store(home).practice() == game
    assert not open_page(PracticePage).frame.shown.children


def test_near_the_end_of_a_game_costs_are_chances_of_winning(open_page):
    table = open_page(TablePage, deal=Deal.shuffled(7, totals=(80, 78, 85, 95)), tutor=0.001)
    bars = act(table, do.ShowAid("costs", True)).help.bars
    assert "winning" in bars.legend and "%" in max(bars.cards.values(), key=lambda b: b.share).label
    worst = max(analyse(table.page.view), key=lambda option: option.regret)
    assert "chance of winning" in act(table, do.Move(codes(worst.cards))).help.warning


def test_a_club_may_lead_a_heart_rather_than_the_queen(open_page):
    hearts = DECK.of(Suit.HEARTS)
    hands = [hearts - "2H 3H" | "AC QS", DECK.of(Suit.CLUBS) - "AC" | "2H"]
    hands += [DECK.of(Suit.SPADES) - "QS" | "3H", DECK.of(Suit.DIAMONDS)]
    for allowed, prompt in [(False, "anything but a heart"), (True, "any card you like")]:
        deal = Deal(hands, "hold", Rules(heart_instead_of_queen=allowed))
        shown = play(open_page(TablePage, deal=deal), lambda snapshot: snapshot.last)
        assert prompt in shown.prompt and ("AH" in shown.felt.hand.objections) != allowed
