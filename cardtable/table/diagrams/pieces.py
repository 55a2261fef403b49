"""Makes the pieces that all the diagrams share."""

from collections.abc import Iterator

from cardtable.art import manipulatives
from cardtable.art.box import Box
from cardtable.art.manipulatives import CounterKind
from cardtable.art.text import text_width
from cardtable.coach.ways.diagrams import ASKED
from cardtable.stage.looks import Art, Look
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Piece

# The id of a piece that invites the next touch, where what will move is out of sight.
HANDLE = "handle"
TRAY = Art(manipulatives.paint_tray)
EMPTY_PLACE = Art(manipulatives.paint_tray, (True,))
BRACKET = Art(manipulatives.paint_bracket)
CREASE = Art(manipulatives.paint_crease)


def moving(
    id: str, box: Box, look: Look, *, order: int = 0, buried: bool = False, tilt: float = 0
) -> Piece:
    return Piece(id, box, look, travels=order, buried=buried, tilt=tilt)


def counter(id: str, box: Box, kind: CounterKind, count: int = 0, *, gone: bool = False) -> Piece:
    piece = moving(f"counter:{id}", box, Art(manipulatives.paint_disc, (kind, count, gone)))
    return piece._replace(pulse=Pulse(Motion.BOUNCE, count)) if count else piece


def kind_of(*, second: bool) -> CounterKind:
    return CounterKind.SECOND if second else CounterKind.FIRST


def badge(id: str, x: float, y: float, text: str, height: float = 52) -> Iterator[Piece]:
    """A number in a pill, which bounces when it changes. An empty text gives no piece."""
    if text:
        width = max(height, text_width(text, height * 0.66) + height * 0.4)
        look = Art(manipulatives.paint_badge, (text, text == ASKED))
        box = Box.around(x, y, width, height)
        yield Piece(f"badge:{id}", box, look, pulse=Pulse(Motion.BOUNCE, text))
