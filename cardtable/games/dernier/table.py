"""Draws Dernier's table: the stock, the played cards, the direction, skips and cards owed."""

from functools import partial

from attrs import evolve

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.engine.cards import Card
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move
from cardtable.engine.zones import HAND, STOCK
from cardtable.games.common import MOVE_LIMIT, PLAYED
from cardtable.games.dernier.coach import FIND
from cardtable.games.dernier.powers import REVERSE
from cardtable.games.dernier.rules import CALLED, DISCARDS, TURNED_UP, Dernier, DernierFacts
from cardtable.games.dernier.table_signs import AnyColour, DoesNotFit, PowerBadge
from cardtable.play.playback import Playback
from cardtable.stage import poses
from cardtable.stage.looks import CardLook, Glow, Look, Panel, Slot, Style, icon, star
from cardtable.stage.sheet import Drop
from cardtable.stage.timer import OneShotTimer
from cardtable.table.progress_trail import put_progress_trail
from cardtable.table.round_table import RoundTable
from cardtable.table.table import Feat, Gesture
from cardtable.table.window_interface import WindowInterface
from cardtable.words import Msg, Who, msg, nmsg

_BESIDE_SECONDS = 2.5
# The tilts of the played cards that peep out under the top one.
_HEAP = (-7, 5, -3, 8)


class DernierTable(RoundTable[Dernier, DernierFacts]):
    for_youngest = True

    def __init__(self, playback: Playback, window: WindowInterface, game: Dernier) -> None:
        super().__init__(playback, window, game)
        # A card that does not fit lies beside the top card for a while, to be compared with it.
        self._misfit: Card | None = None
        self._timer = OneShotTimer(window.refresh)

    def look(self, card: Card | None, glow: Glow = Glow.NONE, dim: bool = False) -> CardLook:
        power = self.game.powers.get(card.value) if card else None
        if self._shows_the_way and card in self.playable():
            glow = Glow.ASKED
        return evolve(super().look(card, glow, dim), badge=PowerBadge(power) if power else None)

    @property
    def _shows_the_way(self) -> bool:
        mistake = self.playback.mistake
        return mistake is not None and len(mistake.misses) > 1

    def card_name(self, card: Card | None, place: Msg | str) -> Msg:
        name, power = super().card_name(card, place), card and self.game.powers.get(card.value)
        return msg("{option}: {value}", option=name, value=power.name) if power else name

    def lay_out_middle(self) -> None:
        sheet, game = self.sheet, self.game
        stock, played, beside = self.middle.at_most(600, 240).inset(0, 6).columns(3, 16)
        verbs = {move.verb for move in self.playback.legal_moves(self.front)}
        self._put_draw(stock.inset(16, 8), verbs)
        self._put_played(played.fit_card())
        if self._misfit and self.playback.remark and self.playback.movers:
            self._put_misfit(self._misfit, beside.fit_card())
        else:
            self._put_threat(beside.at_most(130, 130))
        corner = self.left_corner
        if corner.w > 3 * corner.h:
            way, trail = corner.cut_left(corner.h, 12)
            trail = trail.at_most(240, 26)
        else:
            trail, way = corner.cut_top(26, 8)
        if game.move_limit and game.move_limit != MOVE_LIMIT.default:
            put_progress_trail(sheet, trail, self.view.moves, game.move_limit)
        if REVERSE in game.powers.values():
            clockwise = self.view.facts.direction > 0
            name = msg("Play goes clockwise.") if clockwise else msg("Play goes anticlockwise.")
            mark = icon("clockwise" if clockwise else "anticlockwise", theme.CHALK)
            sheet.put("direction", way.at_most(80, 80).fit(), mark, name=name)
        if game.catching:
            self._put_call_and_catch()
            verbs.discard("call")
        self._put_button(verbs)
        if event := self.happening(PLAYED, TURNED_UP):
            sheet.for_reader = event.message.render(self.names)

    def _put_draw(self, box: Box, verbs: set[str]) -> None:
        """Whether anything fits is for the child to decide, so the stock does not say."""
        owed = self.view.facts.debt > 0
        shown = "draw" in verbs and (owed or self._shows_the_way or self.dims_unplayable())
        pile = self.put_stock(box, CardLook(None, Glow.CHOSEN) if shown else None)
        if self.playback.movers:
            id, drops = self._stock_id(), [Drop("hand", self.curtain_box, self._draw)]
            self.sheet.target(id, pile, msg("Draw"), self._draw, keys=["d"], drops=drops)
            self.sheet.suggested = id if shown and verbs == {"draw"} else ""

    def _stock_id(self) -> str:
        return next((f"card:{token}" for token in self.view.tokens[STOCK]), "stock")

    def _put_played(self, box: Box) -> None:
        sheet, slots, solved = self.sheet, self.view.slots(DISCARDS), self.playback.solved
        sheet.put("played", box, Slot())
        for at, (token, card) in enumerate(slots[:-1]):
            tilt, buried = _HEAP[at % len(_HEAP)], at < len(slots) - 1 - len(_HEAP)
            look = self.look(card).plain
            sheet.put(f"card:{token}", box, look, travels=0, tilt=tilt, buried=buried)
        for token, card in slots[-1:]:
            right = solved is not None and solved.given == str(card)
            pulse = poses.Pulse(poses.Motion.BOUNCE, card) if right else None
            name = self.card_name(card, msg("Table"))
            sheet.put(f"card:{token}", box, self.look(card), travels=0, pulse=pulse, name=name)
            if right:
                sheet.put("right", Box.around(box.right, box.y + 10, 50, 50), star(), pulse=pulse)

    def _put_misfit(self, card: Card, box: Box) -> None:
        name = self.card_name(card, self.names[self.front])
        self.sheet.put(self.id_of(card), box, self.look(card), travels=0, name=name)
        self.sheet.target(self.id_of(card), box, name, self.stop_timers)
        gap = box.x - self.sheet.pieces["played"].box.right
        self.sheet.put("misfit", Box.around(box.x - gap / 2, box.cy, 40, 40), DoesNotFit())

    def tap_card(self, card: Card) -> None:
        self.stop_timers()
        if card not in self.playable() and self.view.phase == "play":
            self._misfit = card
            self._timer.set(_BESIDE_SECONDS * self.window.tempo, self.stop_timers)
        super().tap_card(card)

    def _draw(self) -> None:
        self.stop_timers()
        self.playback.play(Move(self.front, "draw"))

    def stop_timers(self) -> None:
        self._misfit = None
        self._timer.cancel()

    def aside(self) -> Msg | str:
        """No card is named: reading it is the child's part."""
        if self.happening(TURNED_UP):
            return msg("The first card is turned up.")
        played = self.happening(PLAYED)
        if played and played.seat is not None:
            return msg("{who} plays a card.", who=Who(played.seat))
        return ""

    def _put_threat(self, box: Box) -> None:
        facts, sheet = self.view.facts, self.sheet
        if facts.debt:
            amount, cards = box.rows(2, 4)
            backing = Panel(theme.ALERT, 30)
            sheet.label("debt", amount.at_most(100, 56), f"+{facts.debt}", 38, backing=backing)
            for at, place in enumerate(cards.fan(facts.debt, step=0.4)):
                sheet.put(f"owed:{at}", place, CardLook(None))
        elif facts.skip:
            sheet.put("skip", box.fit(), icon("skip", theme.GOLD), name=msg("Miss a turn"))
        elif any(top.value == 0 for top in self.view.known(DISCARDS)[-1:]):
            sheet.put("any", box.fit(), AnyColour(), name=msg("Goes on anything"))

    def _put_call_and_catch(self) -> None:
        """They go by the sizes of the hands alone, so that noticing is left to the child."""
        if self.front not in self.playback.movers:
            return
        held = {seat: self.view.count(HAND[seat]) for seat in self.game.seats}
        offered = []
        if held.pop(self.front) == 2 and not self.view.facts.called:
            offered.append(("call", msg("Dernière!"), "shout", "c"))
        if 1 in held.values():
            offered.append(("catch", msg("Caught you!"), "draw", "x"))
        first = self.button_box.moved(0, -self.button_box.h - 8)
        # With four or five, a player sits above. A hand of two leaves room beside it.
        step = (-first.w - 8, 0) if self.game.players > 3 else (0, -first.h - 8)
        for (verb, text, mark, key), box in zip(offered, (first, first.moved(*step)), strict=False):
            action = partial(self.playback.play, Move(self.front, verb))
            self.sheet.button(verb, box, text, action, icon=mark, style=Style.PAPER, keys=[key])

    def _put_button(self, verbs: set[str]) -> None:
        sheet, call = self.sheet, msg("Dernière!")
        if "pass" in verbs:
            action = partial(self.playback.play, Move(self.front, "pass"))
            sheet.button(
                "pass",
                self.button_box,
                msg("Pass"),
                action,
                icon="skip",
                style=Style.MAIN,
                keys=["p"],
            )
            sheet.suggested = "pass"
        elif "call" in verbs or (self.happening(CALLED) and not self.playback.movers):
            box = self.middle.centred(440, 130)
            sheet.raise_layer()
            if "call" in verbs:
                action = partial(self.playback.play, Move(self.front, "call"))
                sheet.button("call", box, call, action, icon="shout", style=Style.MAIN, size=54)
                sheet.suggested = "call"
            else:
                sheet.label(
                    "called", box, call, 64, theme.INK, backing=Panel(theme.PAPER, 30, True)
                )

    def plate_mark(self, seat: int) -> Look | None:
        facts, ink = self.view.facts, theme.ALERT if self.is_up(seat) else theme.GOLD
        if seat == self.view.turn and (facts.skip or facts.debt):
            return icon("skip" if facts.skip else "draw", ink)
        return None

    def prompt(self, seat: int) -> Msg:
        facts = self.view.facts
        if self.view.phase == "call":
            return msg("One card left! Call “Dernière!”")
        if facts.debt or facts.skip:
            return self.game.why_not(
                self.playback.as_known(seat), Move(seat, "pass" if facts.debt else "draw")
            )
        if facts.second_card:
            return msg("After your zero, play any card.")
        if not self.dims_unplayable():
            return FIND.fill(who=Who(seat))
        if not self.playable():
            return msg("{who}, nothing fits. Draw a card.", who=Who(seat))
        return super().prompt(seat)

    def idle_pointer(self) -> Box | None:
        """The hand and the stock alike, until there is nothing to decide or help is due."""
        targets = self.sheet.targets
        if self.sheet.suggested in ("call", "pass", self._stock_id()):
            return targets[self.sheet.suggested].box
        fitting = sorted(filter(None, self.playable())) if self._shows_the_way else []
        return (
            targets[self.id_of(fitting[0])].box if fitting else self.round_targets("card:", "stock")
        )

    def feat_of(self, event: AnyEvent) -> Feat:
        return Feat.BIG if CALLED.of(event) else Feat.NONE

    def final_words(self, seat: int) -> Msg:
        return nmsg("{n} left", "{n} left", n=self.view.scores[seat])

    def gesture_for(self, move: Move) -> Gesture:
        return (
            Gesture(self._stock_id(), "hand") if move.verb == "draw" else super().gesture_for(move)
        )
