"""Defines a result: one pupil's part in one game, puzzle or tutorial."""

from typing import NamedTuple

GAME, PUZZLE, TUTORIAL = "game", "puzzle", "tutorial"


class Result(NamedTuple):
    """Records one pupil's part in one game, puzzle or tutorial."""

    pupil: str
    key: str
    at: float
    game: str
    finished: bool
    won: bool
    hints: int
    # The game's JSON, with no other child's name; empty until the game is finished.
    record: str
    # The key of the game's step, or a puzzle's level.
    step: str = ""
    # The strongest computer player's strength; empty with none.
    opponent: str = ""
    kind: str = GAME
    solved: bool = False
    # The id of the lesson that it was played in.
    lesson: str = ""


class Stamp(NamedTuple):
    """Identifies one revision of one result."""

    pupil: str
    key: str
    revision: int
