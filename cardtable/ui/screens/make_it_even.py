"""Offers handicaps to players of different ages, before they sit down."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from attrs import evolve

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.handicaps import LARGEST_HEAD_START
from cardtable.games.table_signs import team_icon
from cardtable.play.fairness import can_give_head_start, can_open_cards, offered_handicaps
from cardtable.play.players import face_of, names_of
from cardtable.play.setup import Setup
from cardtable.stage.looks import PAPER, Panel, Style, avatar
from cardtable.stage.sheet import Sheet
from cardtable.stage.stepper import stepper
from cardtable.ui.controls import Words, switch, tool
from cardtable.ui.landscape_page import CARD, PageWithHand
from cardtable.ui.window import Window
from cardtable.words import msg, number

_NAME_WIDTH, _CONTROL_WIDTH, _GAP = 184, 200, 22
# A head start this large goes up and down in fives.
_LARGE = 25
_COLUMN = Panel("#e3eefb", 14)


class MakeItEven(PageWithHand):
    title = msg("Make it even")

    def __init__(
        self, window: Window, setup: Setup, ages: Mapping[int, int], start: Callable[[Setup], None]
    ) -> None:
        super().__init__(window)
        self._setup, self._start, self._game = setup, start, setup.game
        self._handicaps, self._names = offered_handicaps(setup, ages), names_of(setup.players)
        by = 5 if setup.nearest_step.head_start >= _LARGE else 1
        offered = (each.head_start for each in self._handicaps)
        self._head_starts = sorted({*range(0, LARGEST_HEAD_START + 1, by), *offered})

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        even = evolve(self._setup, game=self._game.with_handicaps(self._handicaps))
        play, plain = partial(self._start, even), partial(self._start, self._setup)
        bar = tool(sheet, "even", bar, msg("Play"), "play", play, width=200, style=Style.MAIN)
        sheet.suggested, text = "even", msg("Play without")
        return tool(sheet, "as-usual", bar, text, "cards", plain, width=270, style=Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        people = [seat for seat, each in enumerate(self._setup.players) if each.is_person]
        if self._game.partnered:
            people.sort(key=lambda seat: seat % 2)
        said = self._game.with_handicaps(self._handicaps).handicaps_in_words(self._names)
        sheet.caption = " ".join(map(str, said or [msg("Everybody plays by the same rules.")]))
        columns = len(self._labels())
        width = max(720, _NAME_WIDTH + 36 + (_CONTROL_WIDTH + _GAP) * columns)
        note, body = body.at_most(width, 150 + 96 * len(people)).cut_bottom(84, 10)
        sheet.label("said", note, sheet.caption, 22, theme.INK, bold=False, backing=CARD)
        sheet.put("paper", body, PAPER)
        head, rows = body.inset(14, 8).cut_top(36)
        for (key, label), box in zip(self._labels().items(), self._columns(head), strict=True):
            column = Box(box.x - 7, head.y, box.w + 14, rows.bottom - head.y)
            sheet.put(f"column:{key}", column, _COLUMN)
            sheet.label(f"heading:{key}", box, label, 19, theme.INK)
        for seat, row in zip(people, rows.rows(len(people), 4), strict=True):
            self._put_row(sheet, seat, row)

    def _labels(self) -> dict[str, Words]:
        """The headings of the columns."""
        game, labels = self._game, dict[str, Words]()
        if can_give_head_start(game):
            labels["head_start"] = msg("Head start")
        if can_open_cards(game):
            labels["open_cards"] = msg("Open cards")
        return labels | {key: r.label for key, r in game.harder_rules({}).items() if r.values}

    def _columns(self, row: Box) -> list[Box]:
        controls = row.cut_left(_NAME_WIDTH, 6)[1].at_most(row.w, 52)
        return controls.line(len(self._labels()), _CONTROL_WIDTH, _GAP)

    def _put_row(self, sheet: Sheet, seat: int, row: Box) -> None:
        face, name = row.cut_left(_NAME_WIDTH)[0].cut_left(min(row.h, 64), 8)
        sheet.put(f"face:{seat}", face.fit(), avatar(*face_of(self._setup.players, seat)))
        if self._game.partnered:
            mark = face.fit().cut_right(28)[0].cut_bottom(28)[0].moved(6, 2)
            sheet.put(f"team:{seat}:disc", mark, Panel(theme.PAPER, 14))
            sheet.put(f"team:{seat}", mark.inset(3), team_icon(seat % 2, on_paper=True))
        # Where there are few columns, a name has the room that they leave.
        name = name._replace(w=self._columns(row)[0].x - name.x - 14)
        sheet.label(f"name:{seat}", name, self._names[seat], 22, theme.INK, align="left")
        own = self._handicaps[seat]
        for (key, label), box in zip(self._labels().items(), self._columns(row), strict=True):
            id, of = (
                f"{key}:{seat}",
                msg("{option}: {value}", option=self._names[seat], value=label),
            )
            change = partial(self._change, seat, key)
            if key == "open_cards":
                flip = partial(change, not own.open_cards)
                switch(sheet, id, box, label, own.open_cards, flip, name=of)
            elif key == "head_start":
                starts = {n: f"+{number(n)}" if n else "0" for n in self._head_starts}
                stepper(sheet, id, box, starts, own.head_start, change, of=of, size=27)
            else:
                values = {None: msg("No"), **self._game.harder_rules(own.rules)[key].values}
                stepper(sheet, id, box, values, own.rules.get(key), change, of=of, size=27)

    def _change(self, seat: int, key: str, value: Any) -> None:
        own = self._handicaps[seat]
        if key in ("head_start", "open_cards"):
            self._handicaps[seat] = evolve(own, **{key: value})
            return
        # Another sign can bring other targets.
        wanted = {**own.rules, key: value}
        allowed = self._game.harder_rules(wanted)
        rules = {each: chosen for each, chosen in wanted.items() if chosen in allowed[each].values}
        self._handicaps[seat] = evolve(own, rules=rules)
