"""Defines a composed screen: the pieces to draw, and the list of targets that all input uses."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from attrs import frozen

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import Button, Label, Look, Panel, Style, Wash
from cardtable.stage.poses import Pulse
from cardtable.words import Msg, msg

Action = Callable[[], object]

# A sheet is at least this large, so at the smallest supported screen a unit is a pixel.
MIN_WIDTH, MIN_HEIGHT = 1024, 600
SMALLEST_TARGET = 48


class Piece(NamedTuple):
    id: str
    box: Box
    look: Look
    layer: int = 0
    # A travelling piece glides to a new place, in this order among those that set off together.
    travels: int | None = None
    # Where it flies in from when it first appears.
    origin: Box | None = None
    # Under other cards, or put away: it is drawn only while it is on its way there.
    buried: bool = False
    # Degrees clockwise at rest, for piles and fans.
    tilt: float = 0
    pulse: Pulse | None = None


@frozen
class Drop:
    id: str
    box: Box
    action: Action
    # A place that will refuse the card is never lit, but dropping there still says why.
    welcome: bool = True


class Target(NamedTuple):
    """Something that can be pressed. If it has `drops`, the piece with its id can be dragged."""

    id: str
    box: Box
    name: str
    action: Action
    keys: tuple[str, ...] = ()
    drops: tuple[Drop, ...] = ()
    # A race cannot wait for the finger to lift.
    on_press: bool = False
    hold_seconds: float = 0


@frozen
class Field:
    id: str
    box: Box
    name: str
    text: str
    placeholder: str
    longest: int
    on_edit: Callable[[str], object]
    several_lines: bool = False
    # The id of the target that Enter presses, once it has left the field.
    submit: str = ""


class Reply(NamedTuple):
    """One of the buttons that close a panel."""

    text: Msg | str
    icon: str
    action: Action | None = None


class Sheet:
    def __init__(self, whole: Box, area: Box) -> None:
        # The window, and the part of it that a layout should fill.
        self.whole = whole
        self.area = area
        self.pieces: dict[str, Piece] = {}
        self.targets: dict[str, Target] = {}
        # Keys that do something which no one target does, such as typing onto the strip.
        self.shortcuts: dict[str, Action] = {}
        self.fields: dict[str, Field] = {}
        self.described: dict[str, tuple[Box, Msg | str]] = {}
        # The target that Enter presses, until the player moves the focus.
        self.suggested = ""
        # What the screen is telling the player just now, in one line.
        self.caption = ""
        # What the voice says in place of the caption, where that would be too much.
        self.spoken = ""
        # When this changes the caption is said afresh, though its words are the same.
        self.occasion: Hashable = None
        # Counts the answers, moves and hints asked for, so that a double tap makes only one.
        self.decisions = 0
        # Ends a pause after which the player has the turn. A tap on a card calls it, and counts.
        self.skip_pause: Action | None = None
        # What a screen reader alone is told, since seeing it for oneself is the game.
        self.for_reader = ""
        # Painted once over the whole window, in place of plain felt.
        self.backdrop: Look | None = None
        # Where a menu is mirrored, all within one of these keeps its order, as figures must.
        self.unmirrored: list[Box] = []
        self.is_mirrored = False
        self._layer = 0

    def put(
        self,
        id: str,
        box: Box,
        look: Look,
        *,
        travels: int | None = None,
        origin: Box | None = None,
        buried: bool = False,
        tilt: float = 0,
        pulse: Pulse | None = None,
        name: Msg | str = "",
    ) -> None:
        """Later pieces lie on earlier ones. A screen reader is told of those with a `name`."""
        if id in self.pieces and self.pieces[id].layer < self._layer:
            # A panel may use the same ids as the screen beneath it.
            renamed = f"{id}~{self._layer}"
            self.pieces = {renamed if key == id else key: each for key, each in self.pieces.items()}
        self.pieces[id] = Piece(id, box, look, self._layer, travels, origin, buried, tilt, pulse)
        if name:
            self.described[id] = (box, name)

    def target(
        self,
        id: str,
        box: Box,
        name: Msg | str,
        action: Action,
        *,
        keys: Sequence[str] = (),
        drops: Iterable[Drop] = (),
        on_press: bool = False,
        hold_seconds: float = 0,
    ) -> None:
        """`keys` are typed characters in lower case, or names such as "Escape" and "Ctrl+Z"."""
        box = box.at_least(SMALLEST_TARGET, SMALLEST_TARGET)
        self.targets[id] = Target(
            id, box, str(name), action, tuple(keys), tuple(drops), on_press, hold_seconds
        )

    def label(
        self,
        id: str,
        box: Box,
        text: Msg | str,
        size: float = 20,
        colour: str = theme.PAPER,
        *,
        align: str = "centre",
        bold: bool = True,
        backing: Panel | None = None,
    ) -> None:
        self.put(id, box, Label(str(text), size, colour, align, bold, backing), name=text)

    def button(
        self,
        id: str,
        box: Box,
        text: Msg | str,
        action: Action | None,
        *,
        icon: str = "",
        style: Style = Style.QUIET,
        size: float = 19,
        keys: Sequence[str] = (),
        wordless: bool = False,
        chosen: bool = False,
        stacked: bool = False,
        name: Msg | str = "",
        hold_seconds: float = 0,
        pulse: Pulse | None = None,
    ) -> None:
        """With no action it is drawn faded. A `wordless` one has its text as its name only."""
        shown = "" if wordless else str(text)
        look = Button(shown, icon, style, size, action is not None, chosen, stacked)
        self.put(id, box, look, pulse=pulse)
        if action:
            name = name or text
            name = msg("{name} (chosen)", name=name) if chosen else name
            self.target(id, box, name, action, keys=keys, hold_seconds=hold_seconds)

    def field(
        self,
        id: str,
        box: Box,
        name: Msg,
        text: str,
        on_edit: Callable[[str], object],
        *,
        placeholder: Msg | str = "",
        longest: int = 40,
        several_lines: bool = False,
        submit: str = "",
    ) -> None:
        self.fields[id] = Field(
            id, box, str(name), text, str(placeholder), longest, on_edit, several_lines, submit
        )
        # The stage gives the keyboard to the field when its target is pressed.
        self.target(id, box, name, lambda: None)

    def reading_order(self, box: Box) -> tuple[int, float]:
        """Its row, roughly, then its place in that row."""
        return round(box.cy / 40), -box.right if self.is_mirrored else box.x

    def raise_layer(self) -> None:
        """What is put from now on stays above all that came before, even a flying card."""
        self._layer += 1

    def veil(self, colour: str = "#b0082018") -> None:
        """Dim all that came before, and put it out of reach."""
        self.raise_layer()
        self.targets.clear()
        self.shortcuts.clear()
        self.fields.clear()
        self.described.clear()
        self.suggested = self.spoken = self.for_reader = ""
        self.occasion = self.skip_pause = None
        self.put(f"veil:{self._layer}", self.whole, Wash(colour))
