"""Draws Scopa's table. The child chooses a card, then what it captures, with nothing lit."""

from functools import partial, reduce

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.flourishes import paint_broom
from cardtable.engine.cards import Card, Cards
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move, cards_of
from cardtable.engine.zones import HAND, WON
from cardtable.games.common import ON_TABLE
from cardtable.games.scopa.coach import written
from cardtable.games.scopa.count_up import NewTotal
from cardtable.games.scopa.rules import (
    CAPTURED,
    DEAL_ADDED,
    SWEPT,
    TABLE,
    Scopa,
    ScopaFacts,
    capture,
)
from cardtable.games.scopa.table_count_up import CountingStage, lay_out_count_up, put_awards
from cardtable.games.scopa.table_match import put_match_sheet, put_new_total
from cardtable.games.table_signs import put_sign, team_mark
from cardtable.play.playback import Playback
from cardtable.stage import poses
from cardtable.stage.looks import PAPER, Art, Glow, Look, Panel, Slot, Style, icon
from cardtable.stage.sheet import Drop
from cardtable.table.confetti import put_confetti
from cardtable.table.round_table import RoundTable
from cardtable.table.shout import put_shout
from cardtable.table.table import NOWHERE, Feat, Gesture
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, msg, nmsg

# The room under the cards, for a sum written out and for a mistake's picture.
_SUM, _PICTURE = 54, 118
_STOCK = 110


class ScopaTable(RoundTable[Scopa, ScopaFacts]):
    def __init__(self, playback: Playback, window: WindowInterface, game: Scopa) -> None:
        super().__init__(playback, window, game)
        self._chosen: Card | None = None
        self._picked: set[Card] = set()
        # The capture last tried, which stays marked while it is explained.
        self._tried: set[Card] = set()
        self._places: dict[Card, Box] = {}
        self._space = NOWHERE

    def lay_out(self, area: Box) -> None:
        if isinstance(total := self.playback.subject, NewTotal):
            put_new_total(self, area, total)
        elif self.happening(DEAL_ADDED):
            paper = area.at_most(900, 340)
            self.sheet.put("match", paper, PAPER)
            put_match_sheet(self, paper.inset(14))
        elif not lay_out_count_up(self, area):
            super().lay_out(area)

    @property
    def is_counting_up(self) -> bool:
        counting = isinstance(self.playback.subject, NewTotal | CountingStage)
        return counting or bool(self.happening(DEAL_ADDED))

    def put_won(self, seat: int, box: Box) -> None:
        """The card that made a sweep lies face up and crosswise, to mark its point."""
        crosswise = self.view.facts.crosswise if self.game.scores_sweeps else ()
        sweeps = [(token, card) for token, card in self.view.slots(WON[seat]) if card in crosswise]
        place = box.inset(box.h * 0.06).fit_card()
        for at, (token, card) in enumerate(sweeps):
            step = min(0.28, 0.6 / len(sweeps)) * place.h
            own = place.moved(-place.w * 0.45, (at - (len(sweeps) - 1) / 2) * step)
            name = msg("{place}: {card}", place=self.names[seat], card=msg("Scopa!"))
            self.sheet.put(f"card:{token}", own, self.look(card), travels=0, tilt=90, name=name)
        super().put_won(seat, box)

    def plate_mark(self, seat: int) -> Look | None:
        return team_mark(self, seat)

    @property
    def shows_scores(self) -> bool:
        """A match's totals change only once the deal has been counted."""
        return bool(self.game.match_to) or super().shows_scores

    def lay_out_middle(self) -> None:
        sheet, view, moving = self.sheet, self.view, bool(self.playback.movers)
        self._picked &= set(view.known(TABLE)) if moving else set()
        if not moving or self._chosen not in view.zones[HAND[self.front]]:
            self._chosen = None
        stock, field = self.left_corner.cut_left(_STOCK)[0], self.wide_middle
        has_sides = field.x > self.left_corner.x
        field = field if has_sides else field.inset(_STOCK + 12, 0)
        self.put_stock(stock.at_most(_STOCK - 20, 170))
        if total := self.game.make:
            sign = self.right_corner.cut_right(_STOCK)[0].cut_top(64)[0]
            put_sign(sheet, sign, "take", msg("Make {total}", total=total))
        slots, captured = view.slots(TABLE), self.happening(CAPTURED)
        mistake = self.playback.mistake
        pictured = bool(mistake and mistake.question.picture)
        foot, field = field.cut_bottom(_PICTURE if pictured else _SUM, 8)
        self.picture_box = foot.inset(0 if has_sides else self.button_box.w - _STOCK, 0).moved(
            0, -4
        )
        spread = field.inset(0, 4).at_most(900, 320).spread(max(len(slots) + 1, 5), 12)
        *places, self._space = spread[: len(slots) + 1]
        marked = (
            captured.details["taken"] if captured else self._tried if pictured else self._picked
        )
        bounce = poses.Pulse(poses.Motion.BOUNCE) if captured else None
        self._places = {}
        for at, ((token, card), place) in enumerate(zip(slots, places, strict=True)):
            assert card
            self._places[card] = place
            lit = card in marked
            name = self.card_name(card, msg("Table"))
            look = self.look(card, Glow.CHOSEN if lit else Glow.NONE)
            id, tilt = f"card:{token}", 0 if lit else token % 5 - 2
            sheet.put(
                id, place, look, travels=at + 3, tilt=tilt, pulse=bounce if lit else None, name=name
            )
            if moving:
                name = msg("{name} (chosen)", name=name) if lit else name
                sheet.target(id, place, name, partial(self._pick, card))
        for seat in self.game.seats:
            for token, card in view.slots(ON_TABLE[seat]):
                self.put_card(token, self._space, self.look(card, Glow.READY))
        if captured:
            self._put_sum(foot, captured.details["card"], captured.details["taken"])
        if moving:
            self._put_choices()
        if self.happening(SWEPT):
            self._celebrate()

    def _put_sum(self, box: Box, card: Card, taken: Cards) -> None:
        box, backing = (
            box.at_most(130 + 70 * (len(taken) + bool(self.game.make)), box.h),
            Panel(theme.GOLD, 30, raised=True),
        )
        self.sheet.label(
            "sum", box, written(self.game, card, taken), 38, theme.INK, backing=backing
        )

    def _put_choices(self) -> None:
        sheet, space = self.sheet, self._space
        sheet.put("discard", space, Slot(lit=self._chosen is not None))
        sheet.put(
            "discard-mark", space.inset(space.w * 0.28).fit(), icon("arrow-down", theme.CHALK)
        )
        sheet.target("discard", space, msg("Put it on the table"), partial(self._discard, None))
        if self.game.takes_several and self._chosen and self._picked:
            text = msg("Capture")
            sheet.button(
                "capture",
                self.button_box,
                text,
                self._capture,
                icon="take",
                style=Style.MAIN,
                size=23,
                keys=["c"],
            )
            sheet.suggested = "capture"

    def _celebrate(self) -> None:
        """A broom crosses the empty table."""
        sheet, box = self.sheet, self.wide_middle.centred(460, 220).moved(-60, 0)
        sheet.raise_layer()
        put_confetti(sheet, self.middle.inset(-60, -20), box)
        put_shout(sheet, box, msg("Scopa!"))
        broom = Box(box.right - 20, box.y, 200, box.h)
        sheet.put("broom", broom, Art(paint_broom), pulse=poses.Pulse(poses.Motion.SWEEP))

    def playable(self) -> set[Card | None]:
        return set(self.view.zones[HAND[self.front]])

    def is_chosen(self, card: Card) -> bool:
        return card == self._chosen

    def tap_card(self, card: Card) -> None:
        self._chosen = None if card == self._chosen else card
        self.playback.dismiss()
        self._capture_if_plain()

    def drops_for(self, card: Card, welcome: bool) -> list[Drop]:
        onto = [
            Drop(self.id_of(other), box, partial(self._drop_on, card, other))
            for other, box in self._places.items()
        ]
        return [*onto, Drop("discard", self._space, partial(self._discard, card))]

    def _drop_on(self, card: Card, other: Card) -> None:
        self._chosen = card
        self._picked.add(other)
        self._capture_if_plain()

    def _pick(self, card: Card) -> None:
        self._picked = self._picked ^ {card} if self.game.takes_several else {card}
        self.playback.dismiss()
        self._capture_if_plain()

    def _capture_if_plain(self) -> None:
        """Without sums there is only ever one card to pick, so there is nothing to wait for."""
        if self._chosen and self._picked and not self.game.takes_several:
            self._capture()

    def _capture(self) -> None:
        assert self._chosen
        self._tried, self._picked = self._picked, set()
        self.playback.play(capture(self.front, self._chosen, self._tried))

    def _discard(self, card: Card | None) -> None:
        if card := card or self._chosen:
            self.playback.play(Move(self.front, "discard", (card,)))
        else:
            self.playback.say(msg("First choose one of your cards."))

    def aside(self) -> Msg | str:
        """The rules' own refusal would give the total away at the first miss."""
        mistake = self.playback.mistake
        if not mistake:
            return ""
        return mistake.question.working if len(mistake.misses) > 1 else mistake.question.nudge

    def prompt(self, seat: int) -> Msg:
        if self._chosen and self._picked and self.game.make:
            text = msg("Do they make {total} with your card? Then press Capture.")
            return text.fill(total=self.game.make)
        if self._chosen and self._picked:
            return msg("Do they make {value}? Then press Capture.", value=self._chosen.value)
        if self._chosen:
            return msg("Tap what it captures, or tap the empty space.")
        return super().prompt(seat)

    def idle_pointer(self) -> Box | None:
        targets = self.sheet.targets
        if "capture" in targets:
            return targets["capture"].box
        if self._chosen:
            return reduce(Box.union, self._places.values(), self._space)
        return super().idle_pointer()

    def feat_of(self, event: AnyEvent) -> Feat:
        if captured := CAPTURED.of(event):
            return Feat.BIG if len(captured.details["taken"]) > 2 else Feat.SMALL
        return Feat.HUGE if SWEPT.of(event) else Feat.NONE

    def praise(self, seat: int) -> Msg | None:
        sweeps = self.view.facts.sweeps[seat]
        words = nmsg("You made {n} sweep.", "You made {n} sweeps.", n=sweeps)
        return words if sweeps else None

    def score_words(self, seat: int) -> Msg:
        return self.points_words(seat) if self.game.for_points else self.won_words(seat)

    def gesture_for(self, move: Move) -> Gesture:
        card, *taken = cards_of(move)
        if stray := self._picked - set(taken):
            return Gesture(self.id_of(min(stray)) if self.game.takes_several else self.id_of(card))
        wanted = [self.id_of(other) for other in taken if other not in self._picked]
        following = "discard" if not taken else wanted[0] if wanted else ""
        if card != self._chosen:
            return Gesture(self.id_of(card), following)
        return Gesture(following or "capture")

    def show_working(self, box: Box) -> bool:
        if self.game.match_to:
            put_match_sheet(self, box)
            return True
        awards = self.game.awards(self.view.zones, self.view.facts)
        if awards:
            put_awards(self, box, awards)
        return bool(awards)
