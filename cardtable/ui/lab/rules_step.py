"""Shows the lab's first step, which lists the rules to be tried and marks the changes."""

from functools import partial

from attrs import evolve, frozen
from PySide6.QtGui import QPainter

from cardtable.art import theme
from cardtable.art.bar_charts import paint_block
from cardtable.art.box import Box
from cardtable.lab.experiment import Kind, side_name
from cardtable.lab.option_ranges import OptionRange, differences, rule_lines
from cardtable.play.setup import Setup, usual_players
from cardtable.stage.looks import Panel, Style, icon
from cardtable.stage.sheet import Sheet
from cardtable.stage.stepper import stepper
from cardtable.ui.controls import tool
from cardtable.ui.lab.common import FOOT, ExperimentPage, put_advice
from cardtable.ui.lab.prediction_step import PredictionStep
from cardtable.ui.landscape_page import CARD
from cardtable.ui.screens.setup import Purpose, SetupScreen
from cardtable.words import Msg, msg

_VARIED = "#cfe4ff"
_WITH_EACH = msg("Try it with each:")


@frozen
class Swatch:
    """Shows how a side's bars will look on the charts."""

    side: int

    def paint(self, painter: QPainter, box: Box) -> None:
        paint_block(painter, box, self.side)


class RulesStep(ExperimentPage):
    def fill(self, sheet: Sheet, body: Box) -> None:
        experiment = self.experiment
        foot, body = body.cut_bottom(FOOT, 14)
        go_on = self._predict if experiment.is_possible else None
        words = tool(
            sheet, "next", foot, msg("Predict"), "next", go_on, width=230, style=Style.MAIN
        )
        put_advice(sheet, words, self._advice())
        sheet.suggested = "next"
        if experiment.kind is Kind.GENERALISATION and experiment.ranges:
            strip, body = body.cut_bottom(68, 10)
            sheet.put("range:0:paper", strip, CARD)
            label, control, settings = strip.inset(14, 9).shares(1, 1.6, 1.7, gap=14)
            sheet.label("range:0:label", label, _WITH_EACH, 21, theme.INK)
            self._put_range(sheet, 0, control, settings)
        left, right = body.columns(2, 14)
        self._put_rules(sheet, left, 0)
        if experiment.kind.has_two_sides:
            self._put_rules(sheet, right, 1)
            return
        for at, box in enumerate(right.rows(len(experiment.ranges) or 1, 10)):
            if experiment.ranges:
                sheet.put(f"range:{at}:paper", box, CARD)
                label, box = box.inset(14, 10).cut_top(44, 4)
                control, settings = box.cut_top(50, 10)
                if experiment.kind is Kind.SEPARATION:
                    each, settings = settings.cut_top(34, 4)
                    sheet.label("each", each, _WITH_EACH, 20, theme.MUTED)
                sheet.label(f"range:{at}:label", label, msg("The rule to change"), 25, theme.INK)
                self._put_range(sheet, at, control, settings)

    def _advice(self) -> Msg:
        games = self.experiment.games
        if not self.experiment.is_possible:
            return msg("These rules leave nothing to try. Change them.")
        if games[1:] and not differences(*games):
            return msg("Both are the same. Change a rule, or see what luck alone does.")
        return msg("The computer will play all of these, many times.")

    def _put_rules(self, sheet: Sheet, box: Box, side: int) -> None:
        games, id = self.experiment.games, f"rules:{side}"
        sheet.put(id, box, CARD)
        heading, box = box.inset(14, 10).cut_top(48, 8)
        edit = partial(self._edit, side)
        change, heading = heading.cut_right(170, 8)
        name = side_name(side) if games[1:] else games[0].about.title
        said = msg("{option}: {value}", option=name, value=msg("Change"))
        if not self.is_set:
            text, style = msg("Change"), Style.PALE
            sheet.button(
                f"change:{side}", change, text, edit, icon="pencil", style=style, name=said
            )
        swatch, heading = heading.cut_left(38, 10)
        sheet.put(f"{id}:swatch", swatch.fit(), Swatch(side))
        sheet.label(f"{id}:name", heading, name, 27, theme.INK, align="left")
        changed = differences(games[0], games[-1])
        varying = {varied.key: varied.settings for varied in self.experiment.ranges}
        lines = rule_lines(games[side])
        for line, row in zip(lines, box.stack(len(lines), 64, 4), strict=True):
            key, marked, value = f"{id}:{line.key}", line.key in changed, line.value
            if settings := varying.get(line.key):
                value = f"{settings[0].text} … {settings[-1].text}"
            colour = theme.GOLD if marked else _VARIED if settings else theme.PALE
            said = msg("{option}: {value}", option=line.label, value=value)
            said = msg("{rule} (changed)", rule=said) if marked or settings else said
            sheet.put(key, row, Panel(colour, 10), name=said)
            mark, row = row.inset(8, 1).cut_left(26, 6)
            if marked or settings:
                look = icon("pencil" if marked else "sliders", theme.INK)
                sheet.put(f"{key}:mark", mark.fit(), look)
            label, amount = row.shares(1.2, 1, gap=8)
            bold = bool(marked or settings)
            sheet.label(f"{key}:label", label, line.label, 20, theme.INK, align="left", bold=bold)
            sheet.label(f"{key}:value", amount, value, 21, theme.INK, align="right", bold=bold)
            del sheet.described[f"{key}:label"], sheet.described[f"{key}:value"]

    def _put_range(self, sheet: Sheet, at: int, control: Box, room: Box) -> None:
        ranges, id = self.experiment.ranges, f"range:{at}"
        varied, in_use = ranges[at], [each.key for each in ranges]
        offered = {
            key: each.label
            for key, each in self.experiment.ranges_on_offer.items()
            if key == varied.key or key not in in_use
        }
        turn = partial(self._vary, at)
        if self.is_set:
            sheet.label(id, control, varied.label, 23, theme.INK, backing=Panel(theme.PALE))
        else:
            of = msg("The rule to change")
            stepper(sheet, id, control, offered, varied.key, turn, of=of, size=23)
        for place, box in enumerate(_places(varied, room)):
            text, backing = varied.settings[place].text, Panel(_VARIED, 4)
            sheet.label(f"{id}:setting:{place}", box, text, 22, theme.INK, backing=backing)

    def _vary(self, at: int, key: str) -> None:
        keys = [varied.key for varied in self.experiment.ranges]
        keys[at] = key
        self.experiment = evolve(
            self.experiment, varied_keys=tuple(keys), title=None, only={}, patience=0
        )

    def _edit(self, side: int) -> None:
        game = self.experiment.games[side]
        done = partial(self._edited, side)
        self.window.push(
            SetupScreen(self.window, Setup(game, usual_players(game)), done, Purpose.LAB)
        )

    def _edited(self, side: int, setup: Setup) -> None:
        games = list(self.experiment.games)
        if differences(games[side], setup.game):
            games[side] = setup.game
            self.experiment = evolve(self.experiment, games=tuple(games), title=None, patience=0)

    def _predict(self) -> None:
        self.window.push(PredictionStep(self.window, self.experiment, self.is_set))


def _places(varied: OptionRange, room: Box) -> list[Box]:
    count = len(varied.settings)
    wordy = sum(len(str(setting.text)) for setting in varied.settings) > 6 * count
    across = count if room.h < 110 else min(count, 3 if wordy else 5 if count > 8 else 4)
    down = -(-count // across)
    return room.at_most(room.w, 62 * down).grid(down, across, 6)[:count]
