"""Holds a turn of Addemup at the table: the sum so far, and what may be done with it."""

from collections.abc import Callable

from cardtable.bots import advise
from cardtable.coach.coach import NOT_ASKED
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD, SUBTRACT, Operation
from cardtable.coach.ways.steps import WayPosition
from cardtable.engine.cards import Card
from cardtable.engine.moves import Move
from cardtable.engine.view import View
from cardtable.games.addemup.calculation import Calculation, CalculationStep, calculation_of
from cardtable.games.addemup.coach import AT_THE_END, EACH_STEP, GROWN_UP, Working
from cardtable.games.addemup.rules import Addemup, AddemupFacts
from cardtable.games.addemup.set_rule import SetRule, set_too_large
from cardtable.games.addemup.sum_line import CLOSE, OPEN, Sign, SumLine
from cardtable.play.commands import Moment
from cardtable.play.playback import Playback
from cardtable.words import Msg, msg


class Turn:
    def __init__(
        self, playback: Playback, game: Addemup, refuse: Callable[[CalculationStep], None]
    ) -> None:
        """`refuse` shows why a step cannot go into the line."""
        self._playback, self._game, self._refuse = playback, game, refuse
        # The sign that the player has chosen for the next card, and when. Otherwise it is plus.
        self._chosen: tuple[Moment, Operation] | None = None
        self._looked_again_at: object = None
        # The easiest set that the last person to end a turn left on the grid, until Undo.
        self._missed: tuple[int, Calculation] | None = None
        # Where the turn is to end once a set has been taken, and where Undo last led.
        self._ends_at: Moment | None = None
        self._undone_to = Moment(0, -1)

    @property
    def _view(self) -> View[AddemupFacts]:
        return self._playback.view

    @property
    def _working(self) -> Working | None:
        telling = self._playback.happening.telling
        return telling.subject if telling and isinstance(telling.subject, Working) else None

    @property
    def line(self) -> SumLine:
        """A person's sum as the host has it, or a computer player's as it lays it out."""
        building, working = self._playback.building, self._working
        laid = working.calculation if working else building and calculation_of(building)
        return SumLine.of(self._game.worth, laid or Calculation(()))

    @property
    def chosen_operation(self) -> Operation | None:
        moment, operation = self._chosen or (None, None)
        return operation if moment == self._playback.moment and self.line.wants_sign else None

    @property
    def next_operation(self) -> Operation:
        return self.chosen_operation or ADD

    @property
    def shows_results(self) -> bool:
        return self._playback.seating.level(self._view.turn) not in (AT_THE_END, GROWN_UP)

    @property
    def asked_step(self) -> CalculationStep | None:
        posed = self._playback.quiz and self._playback.status.posed
        subject = posed and posed.question.subject
        if isinstance(subject, WayPosition):
            facts = (
                (Fact(each.operation, (each.left, each.right)), each) for each in self.line.steps
            )
            return next((step for fact, step in facts if fact == subject.fact), None)
        return subject if isinstance(subject, CalculationStep) else None

    @property
    def _known_steps(self) -> list[CalculationStep]:
        steps, working = self.line.steps, self._working
        if self.asked_step in steps:
            return steps[: steps.index(self.asked_step)]
        return (
            steps[:-1]
            if self._playback.awaiting_host or (working and not working.is_done)
            else steps
        )

    def result_of(self, step: CalculationStep) -> int | None:
        """A step's result, once this seat may see it."""
        return step.result if step in self._known_steps else None

    @property
    def set_is_offered(self) -> bool:
        """Whether to invite Take set. This never tells more than the player already knows."""
        line = self.line
        if not line.steps or self._playback.quiz or not self._playback.movers:
            return False
        reached = self.result_of(line.steps[-1]) == self._view.facts.target
        return not self.shows_results or (reached and not line.group_open and not self.fault)

    @property
    def fault(self) -> Msg | None:
        """What the line still lacks under the player's handicap."""
        line = self.line
        return self.rule.fault(line.as_laid()) if line.steps and not line.group_open else None

    def submit_typed(self) -> bool:
        """Going on with the sum gives the answer that is in the box. False if that was wrong."""
        quiz = self._playback.quiz
        if not quiz or (given := quiz.entry) is None:
            return True
        quiz.answer(given)
        return quiz.question.accepts(given)

    # Building the sum.

    @property
    def rule(self) -> SetRule:
        return self._game.set_rules[self._view.turn]

    @property
    def cards_left(self) -> int:
        return sum(map(self._view.count, self._game.cells)) - len(self.line.cards)

    @property
    def has_room(self) -> bool:
        """Whether another card could join the sum."""
        is_full = len(self.line.cards) >= self.rule.max_set
        return self.cards_left > 0 and not (is_full or self.can_only_end)

    @property
    def can_only_end(self) -> bool:
        return self.grid_is_spent or not self._game.may_take(self._view.facts)

    @property
    def can_open_group(self) -> bool:
        """A group needs two cards. Only × and ÷ can need one group inside another."""
        line, rule = self.line, self.rule
        room = min(self.cards_left, rule.max_set - len(line.cards))
        is_allowed = not line.outer or (rule.multiplies and isinstance(line.current, Card))
        has_signs = len(rule.operations) > 1
        return has_signs and is_allowed and line.wants_sign and room >= 2 and self.has_room

    def add_card(self, card: Card, operation: Operation | None = None) -> None:
        if not self.submit_typed():
            return
        if not self._game.may_take(self._view.facts):
            self._playback.say(msg("You have taken all the sets for this turn. End your turn."))
        elif len(self.line.cards) >= self.rule.max_set:
            self._playback.say(set_too_large(self.rule.max_set))
        else:
            line = self.line.place(operation or self.next_operation, card)
            is_full = len(line.cards) == self.rule.max_set and not line.impossible_step
            self._build(line.closed() if is_full else line)

    def remove_card(self, card: Card) -> None:
        self._build(self.line.without(card))

    def choose_operation(self, operation: Operation) -> None:
        if self.submit_typed():
            self._chosen = (self._playback.moment, operation)

    def switch_sign(self, sign: Sign) -> None:
        """Changes it to the game's next sign with which every step still has a result."""
        operations = self.rule.operations
        at = operations.index(sign.operation)
        others = (*operations[at + 1 :], *operations[:at])
        lines = [self.line.with_sign(sign._replace(operation=each)) for each in others]
        self._build(next((line for line in lines if not line.impossible_step), lines[0]))

    def toggle_group(self) -> None:
        if not self.submit_typed():
            return
        if self.can_open_group:
            self._build(self.line.place(self.next_operation, OPEN))
        elif self.line.group_open:
            self._build(self.line.place(ADD, CLOSE))

    def clear_line(self) -> None:
        self._build(SumLine(self._game.worth))

    @property
    def step_taken_backwards(self) -> CalculationStep | None:
        """The subtraction below zero that the child has just answered as if it were reversed."""
        way, step = self._playback.subject, self.asked_step
        if not isinstance(way, WayPosition) or not step or self._game.red_negative:
            return None
        is_below_zero = step.operation is SUBTRACT and 0 <= step.left < step.right
        return step if is_below_zero and way.said == -step.result else None

    def reverse(self, step: CalculationStep) -> None:
        line = self.line.with_reversed(step)
        while line.impossible_step:
            line = line.without(line.cards[-1])
        self._build(line)

    def _build(self, line: SumLine) -> None:
        if step := line.impossible_step:
            self._refuse(step)
            return
        seat, self._chosen = self._view.turn, None
        self._playback.build(seat, Move(seat, "take", (line.as_laid(),)) if line.cards else None)

    # Moving.

    def take_set(self) -> None:
        line = self.line.closed()
        if step := line.impossible_step:
            self._refuse(step)
        elif line.cards:
            self._take(line)

    def _take(self, line: SumLine) -> None:
        self._missed = self._chosen = None
        self._playback.play(Move(self._view.turn, "take", (line.as_laid(),)))

    def take_before_ending(self) -> bool:
        """Take the longest right set in the line, if the player has done its steps."""
        playback, view, quiz = self._playback, self._view, self._playback.quiz
        known = self._known_steps
        if quiz and self.asked_step and quiz.entry is not None:
            known = [*known, self.asked_step] if quiz.question.accepts(quiz.entry) else known
        is_asked = playback.seating.level(view.turn) == EACH_STEP
        for line in self.line.beginnings():
            is_done = not is_asked or line.steps[-1] in known
            is_set = line.steps[-1].result == view.facts.target
            if is_done and is_set and not self.rule.fault(line.as_laid()):
                self.submit_typed()
                self._ends_at = playback.moment._replace(moves=view.moves + 1)
                self._take(line)
                return True
        return False

    @property
    def grid_is_spent(self) -> bool:
        """Too few cards are left for a set."""
        return sum(map(self._view.count, self._game.cells)) < 2

    def ends_by_itself(self) -> bool:
        """Never straight after Undo, which could then not get past the end of the turn."""
        playback = self._playback
        if not playback.movers or playback.awaiting_host or playback.status.guidance:
            return False
        if playback.moment.takebacks != self._undone_to.takebacks:
            self._undone_to = playback.moment
        is_wanted = self.grid_is_spent or playback.moment == self._ends_at
        return is_wanted and playback.moment != self._undone_to

    def should_look_again(self) -> bool:
        """True once a turn, if ending it would leave a set that the child will miss for good."""
        playback, view = self._playback, self._view
        turn = (playback.moment.takebacks, view.moves - view.facts.sets_this_turn)
        is_grown_up = playback.seating.level(view.turn) in (GROWN_UP, NOT_ASKED)
        self._ends_at = None
        if self._looked_again_at == turn or playback.status.guidance or is_grown_up:
            return False
        set_is_left = any(move.verb == "take" for move in playback.legal_moves(view.turn))
        would_end = self._game.advance(playback.as_known(view.turn), Move(view.turn, "end")).over
        if set_is_left and (not view.facts.sets_this_turn or would_end):
            self._looked_again_at = turn
        return self._looked_again_at == turn

    def end_turn(self) -> None:
        playback, seat = self._playback, self._view.turn
        if seat in playback.movers:
            best = advise(self._view, seat, playback.legal_moves(seat)).move
            found = best.verb == "take" and not playback.status.guidance
            self._missed = (playback.moment.takebacks, calculation_of(best)) if found else None
            playback.play(Move(seat, "end"))

    @property
    def missed(self) -> Calculation | None:
        takebacks, missed = self._missed or (None, None)
        return missed if takebacks == self._playback.moment.takebacks else None
