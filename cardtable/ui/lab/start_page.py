"""Shows the lab's first page: a ready-made experiment, one of your own, or the notebook."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.chart_icons import paint_chart_icon
from cardtable.art.scenes import scene_of
from cardtable.engine.game import AnyGame
from cardtable.games import GAMES
from cardtable.lab.experiment import Experiment, Kind
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.stage.looks import Art, Panel, Style, rebus, tile
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager, tool
from cardtable.ui.lab.common import GamePicker, picture_button
from cardtable.ui.lab.invent_game import invent
from cardtable.ui.lab.inventions import Inventions
from cardtable.ui.lab.notebook import Notebook
from cardtable.ui.lab.rules_step import RulesStep
from cardtable.ui.landscape_page import CARD, PILL, LandscapePage
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

_ROWS, _COLUMNS = 2, 4


class LabStartPage(LandscapePage):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._pager = Pager()

    @property
    def title(self) -> Msg:
        return msg("Rule lab")

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        window = self.window
        for id, text, mark, action, style in (
            ("invent", msg("Invent a game"), "hint", partial(invent, window), Style.MAIN),
            (
                "inventions",
                msg("Our games"),
                "heart",
                lambda: window.push(Inventions(window)),
                Style.PAPER,
            ),
            (
                "notebook",
                msg("Our notebook"),
                "rules",
                lambda: window.push(Notebook(window)),
                Style.PAPER,
            ),
        ):
            bar = tool(sheet, id, bar, text, mark, action, width=200, style=style)
        return bar

    def fill(self, sheet: Sheet, body: Box) -> None:
        own, ready = body.cut_bottom(112, 8)
        heading, ready = ready.cut_bottom(48, 10)
        allowed = self.laptop.admin.games or GAMES
        offered = [
            key for key, (_, each) in INVESTIGATIONS.items() if each.games[0].name in allowed
        ]
        shown = self._pager.slice(offered, _ROWS * _COLUMNS)
        for key, box in zip(shown, ready.grid(_ROWS, _COLUMNS, 12), strict=False):
            self._put_ready(sheet, key, box)
        heading = self._pager.buttons(sheet, heading, Style.PAPER).cut_left(400)[0]
        text = msg("Make your own experiment")
        sheet.label("own", heading.cut_bottom(38)[0], text, 22, theme.INK, backing=PILL)
        for kind, box in zip(Kind, own.cut_bottom(4)[1].columns(len(Kind), 12), strict=True):
            picture = Art(paint_chart_icon, (kind.value,))
            choose = partial(self._choose_a_game, kind)
            picture_button(sheet, f"kind:{kind.value}", box, picture, kind.title, choose, size=19)

    def _put_ready(self, sheet: Sheet, key: str, box: Box) -> None:
        (picture, experiment), id = INVESTIGATIONS[key], f"ready:{key}"
        sheet.put(id, box, CARD)
        words, top = box.inset(7).cut_bottom(62, 2)
        scene, change = top.shares(1, 1, gap=5)
        sheet.put(f"{id}:scene", scene, tile(scene_of(type(experiment.games[0])), 18))
        sheet.put(f"{id}:tray", change, Panel(theme.PALE))
        sheet.put(f"{id}:picture", change.inset(6, 12), rebus(picture))
        sheet.label(f"{id}:words", words.inset(4, 0), experiment.heading, 19, theme.INK)
        del sheet.described[f"{id}:words"]  # the target says it
        start = lambda: self.window.push(RulesStep(self.window, experiment))  # noqa: E731
        sheet.target(id, box, experiment.heading, start)

    def _choose_a_game(self, kind: Kind) -> None:
        def start(game: AnyGame) -> None:
            self.window.replace(RulesStep(self.window, Experiment.about(kind, game)))

        self.window.push(GamePicker(self.window, start, kind.suits))
