"""Defines a result: one pupil's part in one game, puzzle or tutorial."""

from typing import NamedTuple

GAME, PUZZLE, TUTORIAL = "game", "puzzle", "tutorial"
# Which answers count towards stars. A result keeps the rule of the release that it was begun in,
# so that no star is taken back: every answer counted in 0.1 and 0.2.
EVERY_ANSWER, BEYOND_LUCK = 1, 2


class Result(NamedTuple):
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
    # For rules that are on no step, the key of the step whose stars they earn.
    nearest_step: str = ""
    star_rule: int = BEYOND_LUCK


class Stamp(NamedTuple):
    """Identifies one revision of one result."""

    pupil: str
    key: str
    revision: int
