"""Draws the round, wordless buttons in the corners of a table's scene."""

from collections.abc import Sequence

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.stage.looks import RoundButton
from cardtable.stage.sheet import Action, Sheet
from cardtable.words import Msg


def round_button(
    sheet: Sheet,
    id: str,
    box: Box,
    name: Msg,
    mark: str,
    action: Action | None,
    *,
    keys: Sequence[str] = (),
    gold: bool = False,
    hold_seconds: float = 0,
) -> None:
    """With no action it is not there at all."""
    if action:
        sheet.put(id, box, RoundButton(mark, theme.GOLD if gold else theme.PAPER))
        sheet.target(id, box, name, action, keys=keys, hold_seconds=hold_seconds)
