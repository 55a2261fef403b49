"""Declares Scopa's options."""

from cardtable.engine.options import Flag, Number, Option
from cardtable.games.scopa.points import POINT_NAMES
from cardtable.words import msg

OPTIONS: tuple[Option, ...] = (
    Flag(
        key="sums",
        label=msg("Sums"),
        help=msg("A card may capture several that add up to it."),
    ),
    Flag(
        key="must_capture",
        label=msg("You must capture"),
        help=msg("Without this, you may put down any card that captures nothing."),
        default=True,
        house=True,
    ),
    Flag(key="scopa", label=POINT_NAMES["scopa"], help=msg("A point for clearing the table.")),
    Flag(key="settebello", label=POINT_NAMES["settebello"], help=msg("A point for the yellow 7.")),
    Flag(key="denari", label=POINT_NAMES["denari"], help=msg("A point for the most yellows.")),
    Flag(
        key="primiera",
        label=POINT_NAMES["primiera"],
        help=msg("A point for the best cards in all four colours."),
    ),
    Number(
        key="make",
        label=msg("Make a number"),
        help=msg("Your card and the cards it takes add up to this."),
        default=0,
        low=10,
        high=20,
        zero=msg("No"),
        house=True,
        inventive=True,
    ),
    Flag(
        key="equal_first",
        label=msg("Equal cards first"),
        help=msg("A card with an equal on the table takes only that."),
        house=True,
        inventive=True,
    ),
    Flag(
        key="pairs",
        label=msg("Teams"),
        help=msg("Players who sit opposite score together."),
        players=(4,),
        house=True,
        inventive=True,
    ),
    Number(
        key="match_to",
        label=msg("A match"),
        help=msg("Deal again until somebody has this many points."),
        default=0,
        low=11,
        high=21,
        zero=msg("One deal"),
        offers=(0, 11, 21),
        house=True,
        inventive=True,
    ),
)
