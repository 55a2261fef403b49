"""War's table: the cards that are turned up lie side by side, and each pile near its player."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.answers import comparison
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move
from cardtable.engine.zones import STOCK
from cardtable.games.common import COLLECTED, PILE
from cardtable.games.war.coach import PilesInRows, Sums
from cardtable.games.war.rules import (
    COMPARED,
    FLIPPED,
    LAID,
    SHOUTED,
    TIED,
    USUAL_POTS,
    War,
    WarFacts,
)
from cardtable.games.war.table_pointing import (
    SAME_HEIGHT,
    is_adding,
    mark_of,
    offer,
    put_rows,
    put_same,
)
from cardtable.stage import poses
from cardtable.stage.looks import CardLook, Glow, Label, Panel, Slot
from cardtable.stage.sheet import Drop
from cardtable.table.progress_trail import put_way_to_go
from cardtable.table.table import Feat, Gesture, Table
from cardtable.words import Msg, Who, msg

_PICTURE_HEIGHT = 124
_STRIP_WIDTH = 700
_SUM = Panel(theme.PAPER, 20, raised=True)


class WarTable(Table[War, WarFacts]):
    for_youngest = True

    def lay_out(self, area: Box) -> None:
        sheet, playback, game = self.sheet, self.playback, self.game
        if isinstance(playback.subject, PilesInRows):
            put_rows(sheet, playback, playback.subject, area)
            return
        foot, upper = area.cut_top(6)[1].cut_bottom(_PICTURE_HEIGHT, 12)
        if game.players == 2 and game.cards_per_turn == 1:
            self.picture_box, same, trail = foot.shares(1.7, 1, 1.7, gap=10)
            same = same.centred(200, 76)
        else:
            same, upper = upper.cut_bottom(SAME_HEIGHT, 12)
            self.picture_box, trail = foot.at_most(600, foot.h), same.cut_right(360)[0]
            if is_adding(playback):
                self.answer_box = foot.cut_left(_STRIP_WIDTH)[0]
                self.picture_box = foot.union(same).cut_left(_STRIP_WIDTH, 10)[1]
            same = same.centred(220, same.h)
        if game.pot_limit != USUAL_POTS and not is_adding(playback):
            put_way_to_go(sheet, trail.centred(trail.w, 30), self.view.facts.pots, game.pot_limit)
        self.put_pile(self.view.tokens[STOCK], upper.inset(16).fit_card())
        turned, piles, spent = self._places(upper, foot)
        for at, seat in enumerate(self.seating.places):
            self._put_seat(seat, piles[at], upper)
            self._put_spent(seat, spent[at])
        for seat, box in zip(self.seating.places, turned, strict=True):
            self._put_turned(seat, box)
        put_same(sheet, playback, same)
        if game.players == 2:
            self._put_sign(upper.centred(60, 60))
        if flipped := self.happening(FLIPPED):
            sheet.for_reader = flipped.message.render(self.names)
        if shout := self.happening(SHOUTED):
            self._put_shout(upper.centred(700, 150), shout.details["call"])

    def _places(self, upper: Box, foot: Box) -> tuple[list[Box], list[Box], list[Box]]:
        """From left to right: the cards turned up, the piles, and the cards laid in a war."""
        players, cards = self.game.players, self.game.cards_per_turn
        if players > 2:
            turned = upper.line(players, upper.h * 0.72 * cards, 22)
            piles = [Box.around(box.cx, foot.cy, 86, foot.h - 6) for box in turned]
            return turned, piles, [Box(pile.right + 10, foot.cy, 80, 56) for pile in piles]
        width = 140 if cards == 1 else 120
        turned = upper.inset(width + 30, 0).line(2, upper.h * 0.73 * cards + 10 * (cards - 1), 44)
        sides = upper.inset(70 if cards == 1 else 14, 4)
        piles = [
            cut(width)[0].cut_top(width * 1.45)[0] for cut in (sides.cut_left, sides.cut_right)
        ]
        spent = [Box(pile.x, pile.bottom + 18, width, 80) for pile in piles]
        return turned, piles, spent

    def _put_spent(self, seat: int, box: Box) -> None:
        slots = self.view.slots(LAID[seat])
        earlier = slots[: len(slots) - len(self.view.facts.shown[seat])]
        for at, place in enumerate(box.at_most(box.w, 84).fan(len(earlier), step=0.4)):
            token, card = earlier[at]
            self.sheet.put(f"card:{token}", place, self.look(card), travels=at, tilt=at % 3 * 4 - 4)

    def _put_turned(self, seat: int, box: Box) -> None:
        sheet, facts = self.sheet, self.view.facts
        shown = facts.shown[seat]
        if self.game.cards_per_turn > 1:
            is_asked = is_adding(self.playback) and self.is_up(seat)
            edge = Glow.CHOSEN if is_asked else Glow.NONE
            sheet.put(f"pair:{seat}", box, Panel(theme.SHADE, glow=edge))
            box = box.inset(10)
        places = box.packed(1, self.game.cards_per_turn, 10)
        for at, place in enumerate(places if seat in facts.contenders else ()):
            sheet.put(f"slot:{seat}:{at}", place, Slot())
        if not shown:
            return
        glow, pulse = mark_of(self.playback, seat)
        verdict = self.happening(COMPARED, TIED)
        glow = Glow.CHOSEN if verdict and seat in verdict.details["best"] else glow
        slots = self.view.slots(LAID[seat])[-len(shown) :]
        for (token, card), place in zip(slots, places, strict=False):
            # While it is an answer, the answer's target names it.
            is_an_answer = self.playback.quiz and not is_adding(self.playback)
            name = "" if is_an_answer else self.card_name(card, self.names[seat])
            look = self.look(card, glow)
            sheet.put(f"card:{token}", place, look, travels=0, pulse=pulse, name=name)
        name = msg("{place}: {card}", place=self.names[seat], card=shown)
        cards = places[0].union(places[-1])
        total = self._put_sum(seat, cards)
        offer(sheet, self.playback, seat, cards.union(total or cards), name)

    def _put_sum(self, seat: int, pair: Box) -> Box | None:
        """It is written only once its player has said it. Returns its place."""
        said, solved = self.playback.subject, self.playback.solved
        is_said = isinstance(said, Sums) and seat in said.seats
        is_cheered = solved and solved.question.seat == seat
        cards = self.view.facts.shown[seat]
        if len(cards) > 1 and (is_said or is_cheered or self.happening(COMPARED, TIED)):
            total, place = (
                sum(card.value for card in cards),
                Box.around(pair.cx, pair.bottom, 64, 40),
            )
            self.sheet.label(f"sum:{seat}", place, str(total), 30, theme.INK, backing=_SUM)
            return place
        return None

    def _put_sign(self, box: Box) -> None:
        """Once it is known which is more, the sign for that stands between the two."""
        shown = [self.view.facts.shown[seat] for seat in self.seating.places]
        has_pointed = self.playback.solved and not is_adding(self.playback)
        if all(shown) and (has_pointed or self.happening(COMPARED, TIED)):
            sign = comparison(*(sum(card.value for card in cards) for cards in shown))
            self.sheet.raise_layer()
            self.sheet.label("sign", box, sign, 44, theme.INK, backing=Panel(theme.GOLD, 30, True))

    def _put_shout(self, box: Box, call: Msg | str) -> None:
        look = Label(str(call), 84, theme.INK, backing=Panel(theme.GOLD, 30, raised=True))
        self.sheet.raise_layer()
        self.sheet.put(
            "shout", box, look, tilt=-3, pulse=poses.Pulse(poses.Motion.BOUNCE), name=call
        )

    def _put_seat(self, seat: int, box: Box, middle: Box) -> None:
        pile, ready = box.fit_card(), seat in self.playback.movers
        self.sheet.put(f"pile:{seat}", pile, Slot(), name=self.names[seat])
        top = CardLook(None, Glow.CHOSEN) if ready else None
        id = self.put_pile(self.view.tokens[PILE[seat]], pile, top)
        if ready:
            flip = partial(self.playback.play, Move(seat, "flip"))
            name = msg("Turn up {who}'s card", who=self.names[seat])
            self.sheet.target(id, pile, name, flip, drops=[Drop("laid", middle, flip)])
            self.sheet.suggested = self.sheet.suggested or id

    def is_up(self, seat: int) -> bool:
        """Taking the pot lights nobody: it would look like the credit for the child's answer."""
        asking = self.playback.quiz or self.playback.solved
        return super().is_up(seat) and bool(asking or not self.event or self.happening(FLIPPED))

    def feat_of(self, event: AnyEvent) -> Feat:
        pot, usual = COLLECTED.of(event), self.game.players * self.game.cards_per_turn
        won_a_war = pot is not None and pot.details["n"] > usual
        return Feat.BIG if won_a_war else super().feat_of(event)

    def prompt(self, seat: int) -> Msg:
        return msg("{who}, tap your pile.", who=Who(seat))

    def gesture_for(self, move: Move) -> Gesture:
        return Gesture(f"card:{self.view.tokens[PILE[move.seat]][0]}", "laid")
