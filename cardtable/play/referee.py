"""Works out the result of each move, answer, hint and undo. It knows nothing of time."""

from collections.abc import Container
from contextlib import suppress
from typing import Any

from attrs import evolve

from cardtable.bots import Advice, advise
from cardtable.bots.bot import bot_for
from cardtable.coach.coach import coach_for
from cardtable.coach.guide import Guide
from cardtable.coach.questions import Claim, Question, Response
from cardtable.engine.cards import Card
from cardtable.engine.chance import BadDeck, Dice
from cardtable.engine.match import Match
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.state import OVER, State
from cardtable.engine.view import AnyView, view_of
from cardtable.play.hint import Hint
from cardtable.play.narrator import Narrator
from cardtable.play.news import ActResult, Posed
from cardtable.play.question_log import HINT, PICTURE, QuestionLog
from cardtable.play.seating import Seating
from cardtable.play.way_runner import WayRunner
from cardtable.words import Msg, Problem, msg


class Referee:
    def __init__(
        self, match: Match, seating: Seating, guide: Guide | None, question_log: QuestionLog | None
    ) -> None:
        """A saved game brings its log, and then waits at the question where it was left."""
        self.match, self.seating, self.guide = match, seating, guide
        self.game, self.question_log = match.game, question_log or QuestionLog()
        self.narrator = Narrator(seating, self.question_log, match.state)
        self._coach = coach_for(match.game)
        self.ways = WayRunner(self.question_log)
        # A move that did not add up, as the question whose way is being worked.
        self._wrong_sum: Question | None = None
        self.takebacks = 0
        # A lesson's time has run out, and the scores so far stand.
        self.stopped = False
        # The seats for which a lesson has switched these off.
        self.without_hints: Container[int] = ()
        self.without_undo: Container[int] = ()
        # The move that is partly made, and each seat's hint for its next.
        self.building: Move | None = None
        self.hints: dict[int, Hint] = {}
        # Why the move that a puzzle last let the child try out would not do.
        self.tried_in_vain: Msg | None = None
        if not match.moves:
            self.narrator.fresh.clear()
            self.narrator.tell(match.opening, match.state)
        elif question_log:
            beats = self.game.apply(match.history[-2].state, match.moves[-1]).beats
            self.narrator.tell(beats, match.state)
            self.narrator.skip_to_question()
        self._reopen_wrong_sum()

    def _reopen_wrong_sum(self) -> None:
        state = self.match.state
        for id, progress in self.question_log.ways.items():
            if progress.is_open and progress.move and id.startswith(f"{state.moves}."):
                with suppress(Problem):
                    move = self.game.parse(progress.move)
                    if move.seat in self.due and (claim := self._claim(move, state)):
                        self._wrong_sum = self.question_log.number(claim.question, state.moves)

    # How things stand.

    @property
    def finished(self) -> bool:
        """No move is left to make, though a question may be."""
        guided_out = self.guide is not None and not self.guide.moves(self.match)
        return self.match.state.over or self.stopped or guided_out

    @property
    def over(self) -> bool:
        return self.finished and not self.narrator.question

    @property
    def winners(self) -> tuple[int, ...]:
        state = self.match.state
        return self.game.winners(evolve(state, phase=OVER) if self.stopped else state)

    @property
    def due(self) -> tuple[int, ...]:
        if self.narrator.question or self.finished or self.seating.watching:
            return ()
        if self.guide:
            return (self.guide.moves(self.match)[0].seat,)
        return self.game.actors(self.match.state)

    @property
    def question(self) -> Question | None:
        """The one that holds up the game, or else the next on the way to the move being built."""
        return self.narrator.question or (self.building and self._unanswered(self.building))

    def posed(self) -> Posed | None:
        """What a table should ask now: a step of an open way, or else the question itself."""
        question = self.question
        if question:
            self.ways.follow_teacher(question)
        in_hand = question or self._wrong_sum
        step = self.ways.posed(in_hand) if in_hand else None
        return step or (self.question_log.posed(question) if question else None)

    def question_for(self, seat: int) -> Question | None:
        question = self.question or self._wrong_sum
        return question if question and question.seat == seat else None

    @property
    def only_computers_left(self) -> bool:
        playing = self.game.still_playing(self.match.state)
        return bool(self.due) and not set(playing).intersection(self.seating.people)

    @property
    def position(self) -> object:
        """It differs whenever there is something new to save."""
        return self.match.state, self.stopped, self.question_log.edition, self.building

    @property
    def standing(self) -> object:
        """It differs whenever a person's result does, their answers apart."""
        return self.over, [*map(self.question_log.hints, self.seating.people)]

    def _view(self, seat: int, state: State[Any] | None = None) -> AnyView:
        return view_of(self.game, state or self.match.state, (seat,))

    def _unanswered(self, move: Move) -> Question | None:
        moves = self.match.state.moves
        learner = self.narrator.learners(moves)[move.seat]
        asked = self._coach.before(self._view(move.seat), move, learner)
        numbered = (self.question_log.number(each, moves) for each in asked)
        return next((each for each in numbered if not self.question_log.is_solved(each)), None)

    # Moving.

    def build(self, seat: int, move: Move | None) -> None:
        if not move or (move.seat == seat and self._coach.can_build(self._view(seat), move)):
            self.building = move
            if (hint := self.hints.get(seat)) and not self.guide:
                self.hints[seat] = evolve(hint, advice=self._advice(seat))

    def try_move(self, move: Move, seconds: float = 0) -> ActResult:
        """A person's move. If it has questions to answer first, it waits for them."""
        if self._unanswered(move):
            self.build(move.seat, move)
            return ActResult()
        refusal = self.game.objection(self.match.state, move)
        verdict = self.judge(move, self.match.state, seconds)
        if self.guide and not refusal:
            refusal = self.guide.objection(self.match, move)
            self.tried_in_vain = refusal if self.guide.tries_out else None
            if self.tried_in_vain:
                made = self.game.apply(self.match.state, move).beats[:1]
                self.narrator.tell(made, self.match.state)
                return verdict
        if not refusal:
            self.play(move)
        return verdict._replace(refusal=refusal)

    def judge(self, move: Move, state: State[Any], seconds: float) -> ActResult:
        """Record the move as an answer, if trying it in `state` is one."""
        claim = self._claim(move, state)
        if not claim:
            return ActResult()
        question = self.question_log.number(claim.question, state.moves)
        led = self.guide is not None and self.guide.leads
        if led or self.question_log.hint_step(state.moves, move.seat):
            self.question_log.note_help(question, HINT)
        solved = self.question_log.attempt(question, claim.given, claim.right, seconds)
        is_wrong_sum = not solved and isinstance(claim.given, int)
        opens = is_wrong_sum and self.ways.open(question, claim.given, str(move))
        self._wrong_sum = question if opens else None
        return ActResult(
            solved=solved, mistake=None if solved else self.question_log.posed(question)
        )

    def _claim(self, move: Move, state: State[Any]) -> Claim | None:
        learner = self.narrator.learners(state.moves).get(move.seat)
        return learner and self._coach.claim(self._view(move.seat, state), move, learner)

    def play(self, move: Move) -> None:
        """A move that the rules allow."""
        by_computer = not self.seating.players[move.seat].is_person or self.seating.watching
        working = self._coach.aloud(self._view(move.seat), move) if by_computer else ()
        try:
            beats = self.match.play(move)
        except BadDeck:
            self.match.drop_spare_decks()
            beats = self.match.play(move)
        self.building = self._wrong_sum = None
        self.hints.clear()
        self.narrator.tell(beats, self.match.state, working=working, counts_up=not self.guide)

    def skip_to_end(self) -> None:
        dice = Dice(self.match.state.chance.seed, "skipped")
        while not self.match.state.over:
            self.match.play(dice.choice(self.match.legal_moves()))
        self._jumped()

    def call_time(self) -> None:
        move = Move(self.match.state.turn, self.game.clock_verb)
        if move in self.match.legal_moves():
            self.play(move)
        else:
            self.stopped = True
            self._jumped()

    def _jumped(self) -> None:
        self.takebacks += 1
        self.building = self._wrong_sum = None
        self.hints.clear()
        self.narrator.cut_to(self.match.state)

    # Answering and helping.

    def answer(self, id: str, given: Response, seconds: float) -> ActResult:
        """An answer to a question that is no longer in hand is dropped."""
        in_hand = self.question or self._wrong_sum
        if in_hand and (step := self.ways.posed(in_hand)) and step.question.id == id:
            return self._answer_step(in_hand, given, seconds)
        question = self._chosen(id)
        return self._attempt(question, given, seconds) if question else ActResult()

    def _chosen(self, id: str) -> Question | None:
        open = self.question
        choices = (open, *open.instead) if open else ()
        return next((evolve(each, instead=()) for each in choices if each.id == id), None)

    def _answer_step(self, question: Question, given: Response, seconds: float) -> ActResult:
        """The last step's answer is the question's. A move that did not add up stays unmade."""
        solved, is_finished = self.ways.answer(question, given)
        if not (solved and is_finished):
            return ActResult(solved=solved)
        self.narrator.show_finished_way(solved)
        if question is self._wrong_sum:
            self._wrong_sum = None
        else:
            self._attempt(question, question.answer, seconds)
        return ActResult()

    def _attempt(self, question: Question, given: Response, seconds: float) -> ActResult:
        holds_up = self.narrator.question is not None
        if not holds_up:
            self.question_log.note_shown_move(question, self.match.state.moves)
        solved = self.question_log.attempt(question, given, question.accepts(given), seconds)
        if solved and holds_up:
            self.narrator.go_on(solved)
            return ActResult()
        if not solved and self.ways.open(question, given):
            return ActResult(mistake=self.question_log.posed(question))
        return ActResult(solved=solved)

    def help(self, seat: int, question_id: str = "", *, counting: bool = False) -> None:
        if seat in self.without_hints:
            return
        question = self._chosen(question_id) or self.question
        if question and question.seat == seat:
            if counting or not self.ways.open(question):
                self.question_log.note_help(self.question or question, PICTURE)
        elif seat in self.due:
            hint = self.hints.get(seat)
            hint = self.hints[seat] = hint.further() if hint else self._first_hint(seat)
            self.question_log.note_hint(self.match.state.moves, seat, hint.step)

    def _first_hint(self, seat: int) -> Hint:
        if self.guide:  # whose own words are the nudge
            move, words = self.guide.moves(self.match)[0], self.guide.words(self.match)
            return Hint(Advice(move, msg("Follow the hand."), words, cards_of(move))).further()
        return Hint(self._advice(seat))

    def _advice(self, seat: int) -> Advice:
        view = self.match.view(seat)
        advice = advise(view, seat, self.match.legal_moves(seat))
        return (
            bot_for(self.game).advise_on(view, self.building, advice) if self.building else advice
        )

    # Taking back.

    def can_undo(self, seat: int) -> bool:
        moves, people = self.match.moves, self.seating.people
        if self.guide or self.stopped or seat not in people or seat in self.without_undo:
            return False
        if len(people) < 2:
            return any(move.seat == seat for move in reversed(moves))
        # Between people, only your own last move, and only while it has shown you nothing new.
        question = self.narrator.question
        at_play = (question.seat,) if question else self.due
        if not moves or moves[-1].seat != seat or seat not in at_play:
            return False
        before = self.match.history[-2].state
        return self._known(self.narrator.frame.state, seat) <= self._known(before, seat)

    def _known(self, state: State[Any], seat: int) -> set[Card]:
        view = self._view(seat, state)
        return {card for zone in view.zones for card in view.known(zone)}

    def undo(self) -> None:
        """Go back to just before a person's last move."""
        self.match.undo()
        while self.match.undone[-1].seat not in self.seating.people:
            self.match.undo()
        self._jumped()

    def can_redo(self, seat: int) -> bool:
        undone = self.match.undone
        return bool(undone) and undone[-1].seat == seat and seat in self.due

    def wind_to(self, moves: int) -> None:
        """Jump to just after this many moves, forward through those undone or back."""
        while len(self.match.moves) > max(0, moves):
            self.match.undo()
        while len(self.match.moves) < moves and self.match.undone:
            self.match.redo()
        self._jumped()
