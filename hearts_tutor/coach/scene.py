"""One turn as the coach sees it: the facts, Sharp's choice, and what the judge expects."""

from dataclasses import replace
from functools import cached_property, lru_cache

from ..bots.players import require_choice
from ..bots.sharp import FORCED, NOTHING_LEFT, decide_with_judge
from ..bots.techniques import Proposal, Situation, proposals
from ..bots.techniques.aims import Aim, aim
from ..bots.techniques.moons import plan_by_rule_of_thumb
from ..game import QUEEN, Card, Cards, Suit, View, masks
from ..judge import Danger, Judge, Price, judge_for
from .naming import best_name
from .odds import Odds


class Scene(Situation):
    def __init__(self, view: View, judge: Judge) -> None:
        self.hinted, self.technique, situation = decide_with_judge(view, judge)
        super().__init__(view, situation.plan)
        self.judge = judge
        self.real_choice = self.technique not in (FORCED, NOTHING_LEFT)
        self._dangers: dict[int, dict[Card, Danger]] = {}
        if view.play and self.real_choice:
            self.technique = best_name(self, self.hinted[0], self.technique)

    @cached_property
    def aim(self) -> Aim:
        return aim(self.view, self.judge)

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.view, self.judge)

    @cached_property
    def prices(self) -> dict[int, Price]:
        return self.judge.prices(self.view)

    def price(self, cards: Cards) -> Price:
        return self.prices[cards.mask]

    def gap(self, cards: Cards) -> float:
        """How much worse than the hint these cards are."""
        return self.price(cards).shortfall - self.price(self.hinted).shortfall

    def dangers(self, cards: Cards) -> dict[Card, Danger]:
        """What each card of the hand will go on to win, if these are played or passed."""
        if cards.mask not in self._dangers:
            harmless = dict.fromkeys(self.hand, Danger(0.0, 0.0))  # a card that is passed
            self._dangers[cards.mask] = harmless | self.judge.dangers(self.view, cards)
        return self._dangers[cards.mask]

    @cached_property
    def alternatives(self) -> list[Card]:
        """The other plays, best first, with one card for each run of equals."""
        others = {self.equals(card)[-1] for card in self.legal - self.equals(self.hinted[0])}
        return sorted(others, key=lambda card: (self.gap(Cards(card)), card))

    @cached_property
    def book(self) -> list[Proposal]:
        """What the rules of thumb give, in their order, for a player with the same aim."""
        plan = plan_by_rule_of_thumb(self.view)
        if self.view.play:
            plan = replace(plan, shooting=self.plan.shooting)
        return list(proposals(Situation(self.view, plan)))

    def runs(self, hand: Cards) -> list[Cards]:
        """These cards in groups with no unseen card between them. The Q♠ stands alone."""
        bonus, found = Cards(self.bonus or ()).mask, []
        while hand:
            found.append(
                Cards.from_mask(masks.touching(hand[0].index, hand.mask, self.out.mask, bonus))
            )
            hand -= found[-1]
        return found

    def may_win(self, card: Card) -> bool:
        return not self.sure_loser(card) if self.leading else card in self.takers

    @cached_property
    def beatable(self) -> list[Card]:
        return [card for card in self.hand if self.out.above(card)]

    @property
    def only_winners(self) -> bool:
        """On lead with a moon that nothing can stop."""
        return bool(self.view.play) and self.leading and self.plan.shooting and not self.beatable

    def exits(self, hand: Cards) -> Cards:
        """The cards that could be led with little or no fear of winning."""
        allowed = hand if self.view.hearts_broken else hand - hand.of(Suit.HEARTS)
        return Cards(
            card
            for card in allowed - hand.above(QUEEN) - QUEEN - (self.bonus or ())
            if len(self.out.below(card)) <= 2
            and len(self.out.above(card)) >= max(1, 3 * len(self.out.below(card)))
        )


def scene(view: View, judge: Judge | None) -> Scene:
    require_choice(view)
    return _scene(view, judge_for(judge))


_scene = lru_cache(maxsize=32)(Scene)
