"""Defines the base class that says what a game asks, and when. By itself it asks nothing."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple

from cardtable.coach.examples import Example
from cardtable.coach.questions import Claim, Question, Script, Telling
from cardtable.engine.events import AnyEvent
from cardtable.engine.game import AnyGame, G
from cardtable.engine.game_parts import part_of
from cardtable.engine.moves import Move
from cardtable.engine.state import F
from cardtable.engine.view import View
from cardtable.words import Msg, msg


class HelpLevel(NamedTuple):
    """How much of a game's maths one seat does for itself. `key` is stored."""

    key: str
    label: Msg


NOT_ASKED = HelpLevel("never", msg("Is not asked"))


class Learner(NamedTuple):
    """A person at the table, as a coach knows them."""

    level: HelpLevel
    # For an operation: how many of its questions in a row were right first time, before this move.
    run: Callable[[str], int]


# By seat. A computer player has no entry.
Learners = Mapping[int, Learner]


class Coach(Generic[G, F]):
    """Asks a game's questions. Its methods must be pure, since a saved game is asked again."""

    # The first is the default.
    levels: ClassVar[tuple[HelpLevel, ...]] = ()
    # Whether the child works out the score at the end, so that no running total may show.
    counts_up: bool = False
    # Where the options make the questions too hard for some who are old enough for the game.
    asks_from_age = 0

    def __init__(self, game: G) -> None:
        self.game = game

    def level(self, key: str) -> HelpLevel:
        named = (level for level in self.levels if level.key == key)
        return next(named, self.levels[0] if self.levels else NOT_ASKED)

    def move_examples(self) -> tuple[Example, ...]:
        """Returns what acts out a move that is itself an answer, if a tutorial has not."""
        return ()

    def level_for_younger(self, chosen: str) -> HelpLevel:
        """For a child who plays with others, and is too young for these rules' questions."""
        return NOT_ASKED

    def level_for_older(self, age: int) -> HelpLevel:
        """For a child of this age who plays with a younger one."""
        return self.level("")

    def carried_runs(self) -> Mapping[str, str]:
        """The operations whose run goes on from game to game, each with its stored name."""
        return {}

    def can_build(self, view: View[F], move: Move) -> bool:
        """Whether this is a move, or the start of one, that is made a piece at a time."""
        return False

    def read_building(self, text: str) -> Move:
        """A partly made move, as it was saved."""
        return self.game.parse(text)

    def before(self, view: View[F], move: Move, learner: Learner) -> Iterable[Question]:
        """What must be answered before `move`, which may be only partly built."""
        return ()

    def claim(self, view: View[F], move: Move, learner: Learner) -> Claim | None:
        """What trying `move` says, whether or not the rules allow it."""
        return None

    def after(self, view: View[F], event: AnyEvent, learners: Learners) -> Script:
        """What comes between this event and the next. The view is an onlooker's."""
        yield from ()

    def at_the_end(self, view: View[F], learners: Learners) -> Script:
        """What comes between the last event and the result. The view is an onlooker's."""
        yield from ()

    def aloud(self, view: View[F], move: Move) -> Iterable[Telling]:
        """How a computer player shows its working before it makes `move`."""
        return ()

    def tip(self) -> Msg | None:
        """Something worth knowing, for the end of a game."""
        return None


AnyCoach = Coach[Any, Any]


def coach_for(game: AnyGame) -> AnyCoach:
    return part_of(type(game), "coach", Coach)(game)
