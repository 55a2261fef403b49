"""Describes how a game presents itself: its tile, its ladder and its rules page."""

from enum import Enum

from attrs import field, frozen

from cardtable.engine.options import Options
from cardtable.words import Msg, msg


@frozen(kw_only=True)
class About:
    title: Msg
    practises: Msg
    from_age: int
    # A picture is a row of words: cards ("7y"), "back", "icon:NAME", or text such as "+" or "12".
    picture: str
    # The stars that earn the game's last sticker. Raising it would take stickers away.
    stars_for_sticker: int = 6


@frozen
class Step:
    """Describes one step of a game's ladder. `key` is stored, so it never changes."""

    key: str
    name: Msg
    options: Options = field(factory=dict)
    picture: str = ""
    # The number of players that the step needs; 0 for any.
    players: int = 0
    # The step is not suggested to a younger child; 0 for any.
    from_age: int = 0
    # A child of this age or more, or a guest, starts here and not on an earlier step.
    start_from_age: int = 0
    # A numeric option that the players pick, such as a times table. Any value but 0 is this step.
    chosen: str = ""
    # What a beginner needs, against one strong player, to win about half the games.
    head_start: int = 0


class Origin(Enum):
    """Says whose rule it is, so that a teacher can tell ours from the original game's."""

    ORIGINAL = "original"
    RULING = "ruling"
    HOUSE = "house"


ORIGIN_NAMES = {Origin.RULING: msg("Our ruling"), Origin.HOUSE: msg("House rule")}


@frozen
class Rule:
    """Holds one line of the rules page, with a picture written as in `About`."""

    text: Msg
    picture: str = ""
    origin: Origin = Origin.ORIGINAL
