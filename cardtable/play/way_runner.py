"""Takes a child through a way's steps. They are help, so none is recorded as a question."""

from cardtable.coach.answers import Standing
from cardtable.coach.facts import Fact
from cardtable.coach.questions import Question, Response
from cardtable.coach.ways.catalogue import helping_fact, ways_for, ways_for_child
from cardtable.coach.ways.steps import fact_in, has_way, step_question
from cardtable.coach.ways.way import Way
from cardtable.play.news import Posed, Solved
from cardtable.play.question_log import QuestionLog, WayProgress


class WayRunner:
    """Keeps its progress in the question log, so that a saved game opens at the same step."""

    def __init__(self, log: QuestionLog) -> None:
        self._log = log
        # The helping facts that each seat's child knew before this game.
        self.known: dict[int, frozenset[Fact]] = {}
        # At the whiteboard the teacher decides: a way opens with every question, or only on a hint.
        self.opens_at_once: bool | None = None

    def open(self, question: Question, said: Response | None = None, move: str = "") -> bool:
        """Opens the question's way where it was left, if it has one. `said` is a wrong answer."""
        if not has_way(question) or (said is not None and self.opens_at_once is False):
            return False
        progress = self._log.ways.get(question.id)
        if not progress or progress.move != move or not self._way(question, progress):
            progress = WayProgress(self._in_order(question)[0].name, move=move)
        wrong = said if isinstance(said, int) else None
        self._log.note_way(question, progress._replace(is_open=True, said=wrong))
        return True

    def leave(self, question: Question) -> None:
        if progress := self._log.ways.get(question.id):
            self._log.note_way(question, progress._replace(is_open=False, said=None))

    def change(self, question: Question) -> None:
        """Starts the next way, and after the last one the first again."""
        if progress := self._log.ways.get(question.id):
            names = [way.name for way in self._in_order(question)]
            at = names.index(progress.name) + 1 if progress.name in names else 0
            self._log.note_way(question, WayProgress(names[at % len(names)], move=progress.move))

    def follow_teacher(self, question: Question) -> None:
        if self.opens_at_once and not question.instead and not self._log.ways.get(question.id):
            self.open(question)

    def posed(self, question: Question) -> Posed | None:
        """The step that is being asked, if the question's way is open."""
        progress = self._log.ways.get(question.id)
        way = progress and progress.is_open and self._way(question, progress)
        if not progress or not way:
            return None
        return Posed(step_question(question, way, progress.step, progress.said), progress.misses)

    def answer(self, question: Question, given: Response) -> tuple[Solved | None, bool]:
        """Takes an answer to the open step. Returns it if it is right, and whether the way ends.

        The question itself is still in sight, so its own answer is right at any step.
        """
        progress, posed = self._log.ways.get(question.id), self.posed(question)
        assert progress
        assert posed
        way = self._way(question, progress)
        assert way
        is_step_right = posed.question.accepts(given)
        if not is_step_right and given != way.steps[-1].answer:
            # The count of misses shakes the keypad, so a few more than two are kept.
            misses = (*progress.misses[-8:], str(given))
            self._log.note_way(question, progress._replace(misses=misses))
            return None, False
        step = progress.step + 1 if is_step_right else len(way.steps)
        if step < len(way.steps):
            self._log.note_way(question, WayProgress(way.name, step, move=progress.move))
            return Solved(posed.question, given, not progress.misses), False
        self._log.note_way(question, WayProgress(way.name, is_open=False, move=progress.move))
        return Solved(step_question(question, way, step), given, not progress.misses), True

    def _way(self, question: Question, progress: WayProgress) -> Way | None:
        """None if a saved game names a way or a step that this question does not have."""
        named = (way for way in ways_for(fact_in(question)) if way.name == progress.name)
        return next((way for way in named if progress.step < len(way.steps)), None)

    def _in_order(self, question: Question) -> list[Way]:
        """What the child has just answered in this game counts too, where their record is known."""
        if question.seat not in self.known:
            return ways_for_child(fact_in(question), None)
        known = set(self.known[question.seat])
        for asked in self._log.asked(question.seat):
            if fact := helping_fact(Fact(asked.operation, asked.operands)):
                is_right = asked.standing is Standing.RIGHT_FIRST_TIME
                (known.add if is_right else known.discard)(fact)
        return ways_for_child(fact_in(question), known)
