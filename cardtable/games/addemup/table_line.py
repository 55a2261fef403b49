"""The sum line on the table: its cards, signs and results, and the cheer when its set is taken."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.cards import Card
from cardtable.games.addemup.calculation import CalculationStep
from cardtable.games.addemup.rules import Took
from cardtable.games.addemup.sum_line import Item, Sign
from cardtable.games.addemup.table_layout import CHOOSER, ROOMY_CARD, SLOT, TOTAL, flow
from cardtable.games.addemup.turn import Turn
from cardtable.stage.looks import Label, Panel, Slot, Style, icon, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Drop, Sheet
from cardtable.table.keypad import put_entry
from cardtable.table.table import AnyTable
from cardtable.words import Msg, msg, number

SIGNS = {1: ("plus", "+", msg("plus")), -1: ("minus", "-", msg("minus"))}


def items_of(turn: Turn, can_move: bool, box: Box) -> list[Item]:
    """The last result of a whole sum stands after it, and the others under their cards."""
    line = turn.line
    items = [
        item for item in line.items() if turn.shows_results or not isinstance(item, CalculationStep)
    ]
    if turn.shows_results and line.steps and not line.group_open:
        items = [*(item for item in items if item != line.steps[-1]), TOTAL]
    if not (can_move and turn.has_room):
        return items
    items += [CHOOSER] if line.wants_sign else []
    is_roomy = not line.wants_sign or flow([*items, SLOT], box)[0] >= ROOMY_CARD - 4
    return [*items, SLOT] if is_roomy else items


class LineDrawing:
    def __init__(self, table: AnyTable, turn: Turn, grid: Box) -> None:
        """A card that is dragged to `grid` leaves the sum."""
        self._table, self._turn, self._grid = table, turn, grid
        self._sheet, self._playback = table.sheet, table.playback

    def put(self, box: Box) -> None:
        unit, placed = flow(items_of(self._turn, bool(self._playback.movers), box), box)
        for item, place in placed:
            if isinstance(item, Card):
                self._put_card(item, place)
        for at, (item, place) in enumerate(placed):
            if isinstance(item, Sign):
                self._put_sign(item, place.centred(unit * 0.46, unit * 0.46))
            elif isinstance(item, CalculationStep):
                self._put_result(item, place.at_least(0, 26))
            elif item == TOTAL:
                equals, value = place.cut_left(place.w * 0.3)
                self._sheet.label("equals", equals, "=", unit * 0.4)
                self._put_result(self._turn.line.steps[-1], value.at_most(value.w, unit * 0.8))
            elif item == CHOOSER:
                self._put_chooser(place)
            elif item == SLOT:
                self._sheet.put("slot", place, Slot(lit=not self._playback.quiz))
            elif isinstance(item, str):
                size = unit * (0.8 if item in "()" else 0.4)
                self._sheet.label(f"bracket:{at}", place.inset(-6, 0), item, size, bold=False)
        # Cards come last, so that a small sign's wide target never hides one.
        for item, place in placed:
            if isinstance(item, Card) and self._playback.movers:
                remove, name = partial(self._turn.remove_card, item), self._name(item)
                drops = [Drop("grid", self._grid, remove)]
                self._sheet.target(
                    self._table.id_of(item), place.inset(6, 0), name, remove, drops=drops
                )

    def _name(self, card: Card) -> Msg:
        return self._table.card_name(card, msg("Sum"))

    def _put_card(self, card: Card, box: Box) -> None:
        table = self._table
        self._sheet.put(table.id_of(card), box, table.look(card), travels=0, name=self._name(card))

    def _put_sign(self, sign: Sign, box: Box) -> None:
        id, sheet = f"sign:{sign.before}:{sign.outside}", self._sheet
        mark, _, name = SIGNS[sign.sign]
        sheet.put(f"{id}:ground", box, Panel(theme.GOLD, 99, raised=True), travels=0)
        sheet.put(id, box.inset(box.w * 0.16), icon(mark, theme.INK), travels=0, name=name)
        if self._playback.movers:
            sheet.target(id, box, name, partial(self._turn.switch_sign, sign))

    def _put_result(self, step: CalculationStep, box: Box) -> None:
        id, quiz, solved = (
            f"result:{step.cards[-1]}:{len(step.cards)}",
            self._playback.quiz,
            self._playback.solved,
        )
        if quiz and step == self._turn.asked_step:
            put_entry(self._sheet, id, box, quiz.written)
            return
        result = self._turn.result_of(step)
        text = "?" if result is None else number(result)
        hits = result == self._table.view.facts.target
        backing = Panel(theme.GOLD if hits else theme.PALE, 14, raised=True)
        fresh = solved is not None and solved.question.subject == step
        look = Label(text, box.h * 0.7, theme.INK, backing=backing)
        pulse = Pulse(Motion.BOUNCE, step) if fresh else None
        self._sheet.put(id, box, look, travels=0, name=text, pulse=pulse)
        if hits:
            place = Box.around(box.right - 3, box.y + 3, box.h * 0.45, box.h * 0.45)
            self._sheet.put(f"{id}:star", place, star(True), travels=0, pulse=pulse)

    def _put_chooser(self, box: Box) -> None:
        quiz = self._playback.quiz
        is_tall = box.h > box.w
        places = box.centred(50, 110).rows(2, 8) if is_tall else box.centred(100, 48).columns(2, 4)
        for (sign, (mark, key, name)), place in zip(SIGNS.items(), places, strict=True):
            chosen = self._turn.next_sign == sign
            # In an empty box, the minus key starts a negative answer.
            is_the_pads = sign < 0 and quiz is not None and quiz.entry is None
            self._sheet.button(
                mark,
                place,
                name,
                partial(self._turn.choose_sign, sign),
                icon=mark,
                style=Style.MAIN if chosen else Style.QUIET,
                wordless=True,
                chosen=chosen,
                keys=[] if is_the_pads else [key],
            )


def put_taken(sheet: Sheet, box: Box, took: Took) -> None:
    """The sum as it would be written, under a star for each of its cards."""
    stars, words = box.cut_top(box.h * 0.42, 2)
    for at, place in enumerate(stars.line(took["n"], stars.h, 2)):
        sheet.put(f"taken:{at}", place.fit(), star(True), travels=at, origin=words.centred(8, 8))
    written = f"{took['sum']} = {number(took['total'])}"
    sheet.label("taken", words, written, min(64, words.h * 0.7))
