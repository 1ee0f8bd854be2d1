"""Holds everything that the coach says at a turn against the real deal."""

import random
from dataclasses import replace

from hearts_tutor import Cards, Deal, Rules, analyse, bot, hint, plan, readings, why_not
from hearts_tutor.bots import take_turn
from hearts_tutor.game import passing_for

from .facts import Facts
from .fault_forms import FAULTS
from .hint_forms import ADVICE, HINTS
from .plan_forms import PLANS
from .reader import Reader
from .table_forms import TABLE

FORMS = TABLE | HINTS | FAULTS | PLANS | dict.fromkeys(ADVICE.split("|"), lambda t: True)


def every_turn(hands, seed=0):
    """The deal at every turn, at mixed tables and under all the rules."""
    rng = random.Random(seed)
    for number in range(hands):
        bonus = rng.choice([None, None, None, None, "JD", "TD"])
        moon = rng.choice(["others", "others", "shooter"])
        switches = [rng.random() < 0.2 for _ in range(3)]
        rules = Rules(moon, *switches[:2], bonus, heart_instead_of_queen=switches[2])
        totals = [rng.randint(50, 99) for _ in range(4)] if number % 3 == 0 else [0] * 4
        deal = Deal.shuffled(f"{seed} {number}", passing_for(number), rules, totals)
        players = [
            bot(level) for level in rng.choices(["sharp", "steady", "gentle"], [5, 1, 1], k=4)
        ]
        while deal.phase != "over":
            yield deal
            deal = take_turn(deal, players[deal.turn])


class Audit:
    def __init__(self):
        self.reader, self.rng = Reader(FORMS), random.Random(0)
        self.falsehoods, self.guesses, self.texts = [], [], 0
        self.costly_cards, self.not_told_apart = 0, []

    def hear(self, deal):
        view = deal.view(deal.turn)
        advice = hint(view)
        said = [(text, None) for text in (advice.reason, advice.nudge, plan(view).text)]
        said += [(str(reading), None) for reading in readings(view)]
        said += [(more, None) for more in advice.more if not more.startswith("Why not")]
        options = [option for option in analyse(view) if option.cards != advice.cards]
        for option in self.rng.sample(options, min(len(options), 2)):
            answer = why_not(view, option.cards)
            said += [(answer.reason, option.cards), (answer.drawback, option.cards)]
        if view.play:
            self._tell_apart(deal, advice, options)
        for text, cards in said:
            self.texts += 1
            if wrong := self.reader.falsehood(text, Facts(deal, advice, cards, self.guesses)):
                self.falsehoods.append((wrong, text, view, Cards(cards or advice.cards)))

    def _tell_apart(self, deal, advice, options):
        """Says the hint's reason of each costly card in turn: it should be false of them."""
        (hinted,) = advice.cards
        for option in options:
            (card,) = option.cards
            if option.regret >= 2:
                self.costly_cards += 1
                if str(card) not in advice.reason:
                    facts = Facts(deal, replace(advice, cards=option.cards))
                    if not self.reader.falsehood(
                        advice.reason.replace(str(hinted), str(card)), facts
                    ):
                        self.not_told_apart.append((advice.reason, card, facts.view))
