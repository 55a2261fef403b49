"""Asks a child who takes the trick, and at the end what the score is."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learner, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.questions import AnswerMethod, Question, Script
from cardtable.engine.cards import Card
from cardtable.engine.events import AnyEvent
from cardtable.engine.view import View
from cardtable.engine.zones import WON
from cardtable.games.common import PLAYED
from cardtable.games.tricks.facts import T
from cardtable.games.tricks.heaps import PILE, Heap, count_heaps, counters, turns_of
from cardtable.games.tricks.rules import TrickGame
from cardtable.words import Msg, Who, msg

K = TypeVar("K", bound=TrickGame[Any])

TRICK = "trick"
# After this many right answers running, a child knows who takes a trick.
KNOWN_AFTER = 5

UNTIL_KNOWN = HelpLevel("until-known", msg("Says who won the first tricks"))
EVERY_TRICK = HelpLevel("every", msg("Says who won every trick"))


class WhoTakes(NamedTuple):
    """Tells the table that a finished trick is being asked about."""

    plays: tuple[tuple[int, Card], ...]


class TrickCoach(Coach[K, T]):
    levels = (UNTIL_KNOWN, EVERY_TRICK, NOT_ASKED)

    def __init__(self, game: K) -> None:
        super().__init__(game)
        # A game that scores in a way of its own, and does not say how to count it, shows its score.
        self.counts_up = self.counts_up or not game.for_points

    def carried_runs(self) -> Mapping[str, str]:
        """The name says what decides a trick, so a new rule starts a new run."""
        game = self.game
        rules = {
            "tricks": True,
            "trumps": game.has_trumps,
            "zeros": game.loose_zeros,
            "lowest": game.beats(Card(1, "y"), Card(2, "y"), None),
        }
        return {TRICK: "+".join(name for name, holds in rules.items() if holds)}

    def after(self, view: View[T], event: AnyEvent, learners: Learners) -> Script:
        if event.kind != PLAYED:
            return
        plays = self.game.trick_so_far(view.zones, view.facts)
        if len(plays) < self.game.players:
            return
        # A second child would have seen the answer, so they take the tricks in turn.
        if seats := [seat for seat, learner in learners.items() if _is_learning(learner)]:
            seat = seats[view.moves // self.game.players % len(seats)]
            yield self._who_takes(seat, WhoTakes(plays), view.facts.trumps)

    def _who_takes(self, seat: int, trick: WhoTakes, trumps: str | None) -> Question:
        taker, card = self.game.taker(trick.plays, trumps)
        nudge = msg("Which colour was led? Compare the cards of that colour.")
        if self.game.lowest_wins:
            nudge = msg("Which colour was led? The lowest card of that colour wins.")
        if trumps and self.game.lowest_wins:
            nudge = msg("Look for the lowest trump. If there is none, look at the colour led.")
        elif trumps:
            nudge = msg("Look for trumps first. If there are none, look at the colour led.")
        elif self.game.loose_zeros and not trick.plays[0][1].value:
            nudge = msg("A zero was led. What can beat it?")
        if card.suit == trumps:
            working = msg("The {card} is a trump, and no other trump here beats it.", card=card)
        elif card.suit == trick.plays[0][1].suit:
            working = msg("The {card} is the colour led, and no card here beats it.", card=card)
        else:
            working = msg("A zero that is led loses, so the {card} takes the trick.", card=card)
        return Question(
            seat=seat,
            prompt=msg("{who}, which card takes the trick?", who=Who(seat)),
            method=AnswerMethod.POINT,
            operation=TRICK,
            operands=tuple(each.value for _, each in trick.plays),
            answer=taker,
            nudge=nudge,
            working=working,
            choices=len(trick.plays),
            subject=trick,
            topic=" ".join(str(each) for _, each in trick.plays),
        )

    def at_the_end(self, view: View[T], learners: Learners) -> Script:
        if counters(self.game.seats, learners):
            count = self.count_points if self.game.for_points else self.count_cards
            yield from count(view, learners)

    def count_points(self, view: View[T], learners: Learners) -> Script:
        """For a game that sets `counts_up`."""
        yield from ()

    def count_cards(self, view: View[T], learners: Learners) -> Script:
        """Each counts their own pile, and partners then add theirs together."""
        piles = [view.count(WON[seat]) for seat in self.game.seats]
        yield from count_cards_won(piles, learners)
        for side in self.children_first(learners) if self.game.partnered else ():
            heaps = [Heap(piles[seat], picture=PILE) for seat in side]
            # The second partner adds, since the first begins any count of points that follows.
            yield from count_heaps(side, heaps, turns_of(side[::-1], learners), AnswerMethod.PAD)

    def children_first(self, learners: Learners) -> list[tuple[int, ...]]:
        return sorted(self.game.sides, key=lambda side: not counters(side, learners))

    def tip(self) -> Msg:
        if self.game.has_trumps:
            return msg("Keep a trump for a trick that is really worth taking.")
        if self.game.lowest_wins:
            return msg("When you play last, win with your highest card that is low enough.")
        return msg("When you play last, win with your lowest card that is high enough.")


def _is_learning(learner: Learner) -> bool:
    if learner.level == UNTIL_KNOWN:
        return learner.run(TRICK) < KNOWN_AFTER
    return learner.level == EVERY_TRICK
