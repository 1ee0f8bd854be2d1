import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tutor import Card, NotationError
from hearts_tutor.game import DECK, Suit
from hearts_tutor.game.cards import BY_INDEX
from hearts_tutor.game.notation import MAX_TEXT, read_cards

quick = settings(max_examples=200)
SIGNS = {
    Suit.CLUBS: ["C", "c", "♣", "♧", "♣\ufe0f"],
    Suit.DIAMONDS: ["D", "d", "♦", "♢", "♦\ufe0f"],
    Suit.SPADES: ["S", "s", "♠", "♤", "♠\ufe0f"],
    Suit.HEARTS: ["H", "h", "♥", "♡", "♥\ufe0f", "❤\ufe0f"],
}
GAPS = [" ", ",", ", ", ";", "; ", "\n", "\r\n", "\t", "\u00a0", "  ", " - ", "/"]
hands = st.lists(st.sampled_from(list(DECK)), min_size=1, max_size=13, unique=True)


def read(text):
    return " ".join(BY_INDEX[index].code for index in read_cards(text))


def codes(cards):
    return " ".join(card.code for card in cards)


def typed_rank(card, rng):
    return rng.choice([card.code[0], card.code[0].lower(), str(card)[:-1]])


@pytest.mark.parametrize(
    "text",
    [
        "KS TS 3H",
        "ks,10s,3h",
        "K♠; 10♠; 3♥",
        "♤K\n♤10\n♡3\n",
        "K♠️ 10♠️ 3❤️",
        "KS ♠10 h3",
        "KS10S3H",
        "\u2066KS\u2069, \u200eT\u00adS then «3H»!",
        "K ♠ 10 ♠ 3 ♥",
        "♠ K ♠ 10 ♥ 3",
        "king of spades, 10s, H3",
        "♠ K 10  ♥ 3",
        "♠K10 ♥3",
        "♠KT♥3",
        "♠ K-10, ♥ 3",
        "KT♠ 3♥",
        "K 10 of spades, 3 of hearts",
        "S: K 10\nH: 3\nD: -\nC: -",
        "Clubs: none\r\nSpades: K, 10\r\nDiamonds: void\r\nHearts: 3\r\n",
        "♠ K 10 ♦ — ♥ 3",
        "♣ ♦ ♠ K 10 ♥ 3",
        "Spades\nK 10\n\nHearts\n3",
        "Spades - K 10\nHearts - 3",
        "The king of spades, ten of Spades and the three of hearts.",
        "\ufeffＫＳ，１０Ｓ，３Ｈ",
        "['KS', 'TS', '3H']",
        "“KS” “TS” “3H”",
        "K:spades: 10:spades: 3:hearts:",
        "- KS\n- TS\n- 3H",
        "• KS\n• TS\n• 3H",
        "1. KS\n2. TS\n3. 3H",
        "1) ♠ K 10 2) ♥ 3",
        "My hand: KS TS 3H",
        "Hand\n\n♠ K 10\n♥ 3",
        "Trick 1: KS TS\nTrick 2: 3H",
        "KT.3..",
        "k10.3.-.-",
        "S:KT.3..",
        '[Deal "W:KT.3.. - - -"]',
        "My hand: KT.3..",
        "N:KS E:TS S:3H",
        "North: K♠, East: 10♠, South: 3♥",
        "N: S: K 10 H: 3",
        "🂮🂪 🂳",
        "king of spades, 10S, the trey of hearts",
        "trick 9 KS TS trick 10 3H",
    ],
)
def test_the_same_cards_however_they_are_typed(text):
    assert read(text) == "KS TS 3H"


def test_each_line_may_name_its_own_suit():
    assert read("♣ 2 A\n♠ 4 8\n♣ 3 10\nQS 5H") == "2C AC 4S 8S 3C TC QS 5H"


def test_a_rank_before_a_full_stop_is_not_a_list_number():
    assert read("♠ K 2. ♥ 4 3.") == "KS 2S 4H 3H"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("KS 1H", "“1H” is not a card"),
        ("11S", "“11S” is not a card"),
        ("♠ K x x", "exact cards are needed"),
        ("two queens", "“queens” is not a card"),
        ("Hazel: 2C", "“Hazel” is not a card"),
        ("QS A KH", "“A” has no suit"),
        ("KS 9S 10 3H 2H", "“10” has no suit"),
        ("KS 9 2 KH 3 2", "“9” has no suit"),
        ("♠K ♠9 3 ♥2", "“3” has no suit"),
        ("2. 4S 8S", "“2” has no suit"),
        ("K92.K32.987", "“K” has no suit"),
        ("Qxx.J2.KJT32.J73", "exact cards are needed"),
        ("N:Q98.J2.KJT32.J73 AK.AK.AQ.AK", "2 hands, and one is needed"),
        ("♠ A D 7 4", "German and French"),
        ("♠ A H 7 ♦ 3", "king as in Dutch"),
        ("♠AD7", "German and French"),
        ("S: A D 7 4", "German and French"),
        ("♠ A ♥ D 7 ♣ 2", "German and French"),
        ("♠ 4 7 D A", "German and French"),
        ("🂬", "not a card"),
        ("KS H 3H", "“♥” has no rank"),
        ("♠K ♥", "“♥” has no rank"),
        ("spades", "“♠” has no rank"),
        ("♠ K, 9 ♥", "not clear"),
        ("♠A92 K3♥", "has no suit"),
        ("♠ K 9\n3 2 ♥\n♦ 4\n♣ 5", "not clear"),
        ("QS " * MAX_TEXT, "limit is 2,000"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(text, message):
    with pytest.raises(NotationError, match=message):
        read_cards(text)


@quick
@given(hands, st.randoms())
def test_single_cards_in_any_mix_of_styles(cards, rng):
    pairs = [[typed_rank(card, rng), rng.choice(SIGNS[card.suit])] for card in cards]
    text = "".join("".join(rng.sample(pair, 2)) + rng.choice(GAPS) for pair in pairs)
    assert read(text) == codes(cards)


@quick
@given(hands, st.permutations(Suit), st.randoms())
def test_a_hand_grouped_by_suit(cards, suits, rng):
    after, within = rng.choice(["", " ", ": "]), rng.choice(["", " ", ", ", "-"])
    void = rng.choice([None, "", " -", " —", " void"])
    style = rng.choice([slice(2), slice(2, None)])  # all letters, or all symbols
    groups, meant = [], []
    for suit in suits:
        held = [card for card in cards if card.suit is suit]
        if held or void is not None:
            ranks = within.join(typed_rank(card, rng) for card in held)
            groups.append(rng.choice(SIGNS[suit][style]) + after + (ranks or void))
            meant += held
    assert read(rng.choice([" ", "  ", "\n", "; ", ", "]).join(groups)) == codes(meant)


@quick
@given(hands.filter(lambda cards: len(cards) > 2), st.randoms())
def test_a_dropped_letter_in_a_list_is_never_misread(cards, rng):
    words = [card.code for card in cards]
    at = rng.randrange(len(words))
    words[at] = rng.choice(words[at])
    with pytest.raises(NotationError):
        read_cards(" ".join(words))


@settings(quick, max_examples=600)
@given(st.text() | st.text("23910TJQKAtCDSHs♠♥♦\ufe0f -,;:.)\n", max_size=24))
def test_any_text_is_refused_or_gives_cards_that_read_back(text):
    try:
        cards = [BY_INDEX[index] for index in read_cards(text)]
    except NotationError:
        return
    assert [Card(str(card)) for card in cards] == cards
    assert read(codes(cards)) == codes(cards)
    assert len(cards) <= len(text)
