"""Edits which of Dernier's cards have which power."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.cards import Card
from cardtable.games.dernier.powers import POWERS, VALUES, Powers
from cardtable.games.dernier.table_signs import PowerBadge
from cardtable.games.option_editor import OptionEditor
from cardtable.stage.looks import CardLook, Glow, Style
from cardtable.stage.sheet import Sheet
from cardtable.words import msg


class PowersEditor(OptionEditor):
    option = Powers
    title = msg("Tap a number, then its power")
    size = (980, 540)
    _value = VALUES[-1]

    def fill(self, sheet: Sheet, body: Box) -> None:
        effects = self.current().options["effects"]
        cards, body = body.cut_top(130, 20)
        sheet.unmirrored.append(cards)
        for value, box in zip(VALUES, cards.packed(1, len(VALUES), 12), strict=True):
            power = POWERS.get(effects.get(str(value), ""))
            glow = Glow.CHOSEN if value == self._value else Glow.NONE
            look = CardLook(
                Card(value, "p"), glow, digits=True, badge=PowerBadge(power) if power else None
            )
            sheet.put(f"value:{value}", box, look)
            name = msg(
                "{option}: {value}", option=value, value=power.name if power else msg("No power")
            )
            sheet.target(f"value:{value}", box, name, partial(setattr, self, "_value", value))
        words, body = body.cut_bottom(50, 10)
        held = effects.get(str(self._value), "")
        offered = {"": (msg("No power"), "close")} | {
            k: (p.name, p.icon) for k, p in POWERS.items()
        }
        for (key, (text, mark)), box in zip(offered.items(), body.grid(2, 6, 10), strict=False):
            style = Style.MAIN if key == held else Style.PALE
            give = partial(self._give, key)
            sheet.button(
                f"power:{key}",
                box,
                text,
                give,
                icon=mark,
                style=style,
                size=17,
                stacked=True,
                chosen=key == held,
            )
        if held:
            sheet.caption = str(POWERS[held].explanation)
            sheet.label("explanation", words, sheet.caption, 22, theme.INK, bold=False)

    def _give(self, power: str) -> None:
        effects = {**self.current().options["effects"], str(self._value): power}
        self.change({"effects": {value: each for value, each in effects.items() if each}})
