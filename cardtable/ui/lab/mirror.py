"""Shows one deal of War beside its mirror, move for move."""

from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table
from cardtable.art.box import Box
from cardtable.art.scenes import scene_of
from cardtable.engine.game import AnyGame
from cardtable.lab.mirror import MirrorPosition, mirrored
from cardtable.play.players import ANIMALS
from cardtable.play.starting import fresh_seed
from cardtable.stage.looks import CardLook, Glow, Panel, Slot, Style, character
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import tool
from cardtable.ui.lab.common import FOOT, put_advice
from cardtable.ui.landscape_page import PILL, LandscapePage
from cardtable.ui.window import Window
from cardtable.words import Msg, msg, nmsg

_PLAYERS = tuple(ANIMALS)[:2]


class Mirror(LandscapePage):
    def __init__(self, window: Window, game: AnyGame) -> None:
        super().__init__(window)
        self._game = game
        self._deal()

    @property
    def title(self) -> Msg:
        return msg("War in a mirror")

    def _deal(self) -> None:
        self._tables, self._move = mirrored(self._game, fresh_seed()), 0

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        return tool(
            sheet, "deal", bar, msg("New deal"), "again", self._deal, width=190, style=Style.PAPER
        )

    def fill(self, sheet: Sheet, body: Box) -> None:
        last, move = min(map(len, self._tables)) - 1, self._move
        foot, body = body.cut_bottom(FOOT, 12)
        for id, text, mark, to, width in (
            ("to-end", msg("To the end"), "skip-ahead", last, 0),
            ("step", msg("Next move"), "next", move + 1, 190),
            ("step-back", msg("Previous move"), "back", move - 1, 0),
        ):
            go = partial(setattr, self, "_move", to) if to != move and 0 <= to <= last else None
            style = Style.MAIN if width else Style.PAPER
            foot = tool(sheet, id, foot, text, mark, go, width=width, style=style)
        sheet.unmirrored.append(sheet.pieces["step-back"].box.union(sheet.pieces["to-end"].box))
        sheet.suggested = "step" if move < last else "deal"
        low, top = min(self._game.deck).value, max(self._game.deck).value
        text = msg("In the mirror, {low} swaps with {top}, {above} with {below}, and so on.")
        advice = text.fill(low=low, top=top, above=low + 1, below=top - 1)
        if move == last:
            advice = msg("The same winner, after the same number of moves. Why?")
        elif move:
            advice = msg("Move {number}. What changes, and what stays the same?", number=move)
        put_advice(sheet, foot, advice, Mood.CHEERING if move == last else Mood.THINKING)
        names = (msg("Highest wins"), msg("Lowest wins"))
        for at, box in enumerate(body.columns(2, 16)):
            self._put_table(sheet, f"table:{at}", box, names[at], self._tables[at][move])

    def _put_table(self, sheet: Sheet, id: str, box: Box, name: Msg, now: MirrorPosition) -> None:
        scene, table = scene_of(type(self._game)), box.cut_top(96)[1]
        sheet.put(f"{id}:rim", table, Panel(scene.rim, 28, raised=True))
        sheet.put(f"{id}:cloth", table.inset(10), Panel(scene.cloth, 20))
        title, room = table.inset(20).cut_bottom(38, 8)
        sheet.label(f"{id}:name", title.at_most(280, 38), name, 22, theme.INK, backing=PILL)
        for seat, place in enumerate(room.columns(2, 10)):
            key, best = f"{id}:{seat}", seat in now.best
            mood = (
                Mood.CALM if not now.best else Mood.CHEERING if now.best == (seat,) else Mood.OOPS
            )
            look = character(_PLAYERS[seat], 0, mood)
            sheet.put(f"{key}:player", behind_table(place.cx, table.y + 4, 116), look)
            pile, cards = place.cut_top(12)[1].cut_top(62, 10)
            back, count = pile.at_most(170, pile.h).cut_left(46, 6)
            sheet.put(f"{key}:pile", back.fit_card(), CardLook(None) if now.piles[seat] else Slot())
            sheet.label(f"{key}:count", count, nmsg("{n} card", "{n} cards", n=now.piles[seat]), 22)
            sheet.unmirrored.append(cards)  # the first of two may be the tens
            shown = now.shown[seat]
            for at, spot in enumerate(cards.inset(14, 0).packed(1, len(shown) or 1, 6)):
                if shown:
                    face = CardLook(shown[at], Glow.CHOSEN if best else Glow.NONE, digits=True)
                    said = msg(
                        "{option}: {value}", option=ANIMALS[_PLAYERS[seat]], value=shown[at].value
                    )
                    sheet.put(f"{key}:card:{at}", spot, face, name=said)
                else:
                    sheet.put(f"{key}:slot", spot, Slot())
