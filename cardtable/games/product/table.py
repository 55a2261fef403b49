"""Lays out Product: each pair lies under its player, with the comparison between them."""

from functools import partial, reduce

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.props import paint_array
from cardtable.coach.operations import MULTIPLY, SUBTRACT, Comparison
from cardtable.coach.questions import AnswerMethod
from cardtable.engine.cards import Card
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.zones import HAND
from cardtable.games.pair_questions import Results
from cardtable.games.product.coach import SAME
from cardtable.games.product.rules import (
    CHOSEN,
    COMPARED,
    COMPARED_LOW,
    TIED,
    Product,
    ProductFacts,
    choose,
)
from cardtable.games.table_signs import put_lowest_wins
from cardtable.play.current_question import CurrentQuestion
from cardtable.play.playback import Playback
from cardtable.stage.looks import Art, Glow, Label, Panel, Slot, Style, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Drop
from cardtable.table.keypad import put_entry
from cardtable.table.round_table import RoundTable
from cardtable.table.table import Gesture
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, Who, msg, number

_MIDDLE_WIDTH = 284
_VERDICTS = (COMPARED, COMPARED_LOW, TIED)


class ProductTable(RoundTable[Product, ProductFacts]):
    def __init__(self, playback: Playback, window: WindowInterface, game: Product) -> None:
        super().__init__(playback, window, game)
        self._picked: list[Card] = []

    def lay_out_middle(self) -> None:
        sheet, playback = self.sheet, self.playback
        # A choice that is half made outlasts the other player's move.
        hand = self.view.zones[HAND[self.front]] if self.front in playback.status.due else ()
        self._picked = [card for card in self._picked if card in hand]
        self.put_stock(self.curtain_box.cut_left(110)[0].at_most(110, 150))
        if self.game.lowest_wins:
            put_lowest_wins(sheet, self.curtain_box.cut_right(120)[0].at_most(120, 60))
        self.middle = field = self.left_corner.union(self.button_box)
        left, between, right = field.shares(
            1, _MIDDLE_WIDTH * 2 / (field.w - _MIDDLE_WIDTH), 1, gap=8
        )
        mats = dict(zip(self.seating.places, (left, right), strict=True))
        for seat, mat in mats.items():
            self._put_pair(seat, mat)
        self.answer_box = between.at_most(between.w, 250)
        lower, upper = between.cut_bottom(64, 10)
        if pointing := self._pointing:
            same, give = lower.at_most(170, 64), partial(pointing.answer, SAME)
            sheet.button(f"answer:{SAME}", same, msg("Same!"), give, size=24, keys=["s"])
            if pointing.shows_picture:
                self._put_arrays(upper)
            else:
                sheet.put("relation", upper, Label("?", 96))
        elif self.happening(*_VERDICTS):
            self._put_arrays(upper)
            first, second = map(self._product, self.seating.places)
            relation = Comparison.of(first, second)
            sheet.label("relation", lower, f"{first} {relation} {second}", 48)
        elif len(self._picked) == 2:
            place, text = between.at_most(240, 84), msg("Lay them down")
            sheet.button("lay", place, text, self._lay, icon="check", style=Style.MAIN, size=23)
            sheet.suggested = "lay"

    @property
    def _pointing(self) -> CurrentQuestion | None:
        quiz = self.playback.quiz
        return quiz if quiz and quiz.question.method is AnswerMethod.POINT else None

    def _product(self, seat: int) -> int:
        return self.game.result(self.view.known(CHOSEN[seat]))

    def _has_won(self, seat: int) -> bool:
        verdict, solved = self.happening(*_VERDICTS), self.playback.solved
        if solved and solved.question.method is AnswerMethod.POINT:
            return solved.given in (seat, SAME)
        return verdict is not None and verdict.details["winner"] in (seat, None)

    def _put_pair(self, seat: int, box: Box) -> None:
        sheet, turned, wins = self.sheet, self.view.facts.turned, self._has_won(seat)
        glow = Glow.CHOSEN if wins else Glow.READY if self._pointing else Glow.NONE
        sheet.put(f"pair:{seat}", box, Panel(theme.SHADE, glow=glow))
        total, cards = box.inset(10).cut_bottom(62, 8)
        first, times, second = cards.at_most(cards.h * 1.85, cards.h).shares(1, 0.5, 1)
        sheet.label(f"times:{seat}", times, self.game.operation.sign, 44)
        slots, picked = self.view.slots(CHOSEN[seat]), self._picked
        if self.game.operation is SUBTRACT:
            slots, picked = slots[::-1], sorted(picked, reverse=True)
        for at, place in enumerate((first.fit_card(), second.fit_card())):
            sheet.put(f"slot:{seat}:{at}", place, Slot(lit=seat in self.playback.movers[:1]))
            if slots:
                card = slots[at][1] if turned else None
                name = self.card_name(card, self.names[seat])
                self.put_card(slots[at][0], place, self.look(card), name=name)
            elif seat == self.front and at < len(picked):
                self._put_picked(picked[at], place)
        if turned and slots:
            self._put_product(seat, total.at_most(116, total.h))
        if wins:
            place = Box(box.right - 76, total.y, 60, 60)
            sheet.put(f"winner:{seat}", place, star(True), pulse=Pulse(Motion.BOUNCE))
        if pointing := self._pointing:
            name = msg("{place}: {card}", place=self.names[seat], card=self._product(seat))
            sheet.target(f"answer:{seat}", box, name, partial(pointing.answer, seat))

    def _put_product(self, seat: int, box: Box) -> None:
        """Writes a seat's result, but only once it has been said."""
        playback, id = self.playback, f"product:{seat}"
        quiz, solved, subject = playback.quiz, playback.solved, playback.subject
        said, working = subject if isinstance(subject, Results) else Results()
        if seat in said or (solved and seat == working) or self.happening(*_VERDICTS):
            text = number(self._product(seat))
            look = Label(text, 42, theme.INK, backing=Panel(theme.PAPER, 14, raised=True))
            self.sheet.put(id, box, look, name=text, pulse=Pulse(Motion.BOUNCE))
        elif quiz and seat == working:
            put_entry(self.sheet, "entry", box, quiz.written)
        else:
            return
        self.sheet.label(f"equals:{seat}", box._replace(x=box.x - 48, w=44), "=", 42)

    def _put_arrays(self, box: Box) -> None:
        """Draws both results as dots of one size, so that more dots look like more."""
        for seat, half in zip(self.seating.places, box.inset(8, 0).columns(2, 10), strict=True):
            if self.game.operation is not MULTIPLY:
                self._put_fives(seat, half)
                continue
            rows, columns = (card.value for card in self.view.known(CHOSEN[seat]))
            dot = half.fit().w / (max(self.game.top, 10) + 1)
            place = half.centred(dot * (max(columns, 1) + 1), dot * (max(rows, 1) + 1))
            self.sheet.put(f"array:{seat}", place, Art(paint_array, (rows, columns, theme.GOLD)))

    def _put_fives(self, seat: int, box: Box) -> None:
        """Draws a sum or a difference in rows of five."""
        result, dot = self._product(seat), min(box.w / 6, box.h / 8.5)
        rows = box.centred(dot * 6, dot * 8.5).rows(5, 2)
        for at, row in enumerate(rows[: max(1, -(-result // 5))]):
            count = min(5, result - 5 * at)
            place = row._replace(w=dot * (max(count, 1) + 1))
            self.sheet.put(f"array:{seat}:{at}", place, Art(paint_array, (1, count, theme.GOLD)))

    def _put_picked(self, card: Card, box: Box) -> None:
        id, name = self.id_of(card), msg("{name} (chosen)", name=card)
        back = partial(self.tap_card, card)
        self.sheet.put(id, box, self.look(card), travels=0)
        self.sheet.target(id, box, name, back, drops=[Drop("hand", self.curtain_box, back)])

    def playable(self) -> set[Card | None]:
        return set(self.view.zones[HAND[self.front]])

    def tap_card(self, card: Card) -> None:
        self.playback.dismiss()
        if card in self._picked:
            self._picked.remove(card)
        else:
            self._picked = [*self._picked[-1:], card]

    def _lay(self) -> None:
        picked, self._picked = self._picked, []
        self.playback.play(choose(self.front, *picked))

    def idle_pointer(self) -> Box | None:
        if len(self._picked) == 1:  # that card has left the hand
            rest = {
                self.id_of(e) for e in self.view.known(HAND[self.front]) if e not in self._picked
            }
            boxes = [each.box for id, each in self.sheet.targets.items() if id in rest]
            return reduce(Box.union, boxes) if boxes else None
        return self.round_targets("lay") or super().idle_pointer()

    def score_words(self, seat: int) -> Msg:
        return self.won_words(seat)

    def prompt(self, seat: int) -> Msg:
        return self.game.wording.choose.fill(who=Who(seat))

    def gesture_for(self, move: Move) -> Gesture:
        for card in self._picked:
            if card not in cards_of(move):
                return Gesture(self.id_of(card), "hand")
        missing = [card for card in cards_of(move) if card not in self._picked]
        return Gesture(self.id_of(missing[0]), "middle") if missing else Gesture("lay")
