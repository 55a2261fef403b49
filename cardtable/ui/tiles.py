"""Draws a game's tile, rows of stars, and the path of a ladder's steps or of the puzzles."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cardtable.art import theme
from cardtable.art.avatars import Mood, behind_table
from cardtable.art.box import Box
from cardtable.art.menu_pictures import paint_road
from cardtable.art.menu_scenes import MyDeckScene
from cardtable.art.scenes import RIM, Scene, TileItem, scene_of
from cardtable.art.stickers import is_sticker
from cardtable.games import GAMES
from cardtable.school.child.offers import Offer
from cardtable.school.child.rewards import STARS_A_STEP
from cardtable.stage.looks import (
    Art,
    Button,
    Glow,
    Panel,
    Style,
    character,
    icon,
    rebus,
    star,
    tile,
)
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.controls import Words
from cardtable.ui.landscape_page import CARD, PILL
from cardtable.words import Msg, msg, nmsg

# How far below the top of a page its path's table begins.
PATH_BAND = 180
# A path with more stops than this winds back in a second row.
_STOPS_IN_A_ROW = 6
_TRACK = "#e3cf9f"


@cache
def starring(game: str | None, animal: str) -> type[Scene]:
    """Returns the game's scene, or else My deck's, with the child's own animal in it."""
    scene = scene_of(GAMES[game]) if game else MyDeckScene
    others = [each for each in scene.cast[::-1] if each[0] != animal]

    class Starring(scene):  # type: ignore[valid-type, misc]
        cast = ((animal, Mood.PLEASED), *others[:1])

    return Starring


@cache
def with_sticker(game: str, picture: str) -> type[Scene]:
    """An invented game's scene, with the sticker that its inventor chose, if any."""
    scene = scene_of(GAMES[game])

    class Invented(scene):  # type: ignore[valid-type, misc]
        tile_items = (TileItem(f"stickers/{picture}", 0, 58, 0, 76),)

    return Invented if is_sticker(picture) else scene


def scene_for(offer: Offer) -> type[Scene]:
    return with_sticker(offer.kind.name, offer.activity.picture if offer.activity else "")


def stars_in_words(count: int) -> Msg:
    return nmsg("{n} star", "{n} stars", n=count)


def put_tile(
    sheet: Sheet,
    id: str,
    box: Box,
    scene: type[Scene],
    title: Words,
    action: Action,
    *,
    stars: int = 0,
    name: Words = "",
    paper: Box | None = None,
) -> None:
    """`paper` is a larger card than `box`, with room for buttons."""
    sheet.put(f"{id}:paper" if paper else id, paper or box, CARD)
    words, picture = box.inset(7).cut_bottom(40, 0)
    sheet.put(f"{id}:picture", picture, tile(scene, 18))
    sheet.label(f"{id}:title", words.inset(4, 0).moved(0, 3), title, 23, theme.INK)
    name = name or title
    if stars:
        put_star_count(sheet, f"{id}:stars", Box(picture.right - 68, picture.y + 5, 63, 30), stars)
        name = msg("{option}: {value}", option=name, value=stars_in_words(stars))
    sheet.target(id, box, name, action)


def put_bookmark(sheet: Sheet, id: str, tile_box: Box) -> None:
    """On the tile of a game that can be continued."""
    box = Box(tile_box.right - 56, tile_box.bottom - 88, 44, 36)
    sheet.put(f"{id}:unfinished", box, Panel(theme.GOLD, 18, raised=True), name=msg("Continue"))
    sheet.put(f"{id}:unfinished:mark", box.inset(6).fit(), icon("play", theme.INK))


def put_star_count(sheet: Sheet, id: str, box: Box, count: int) -> None:
    sheet.put(id, box, PILL)
    mark, digits = box.inset(box.h * 0.18, box.h * 0.1).cut_left(box.h * 0.8)
    sheet.put(f"{id}:star", mark, star())
    sheet.label(f"{id}:count", digits, str(count), box.h * 0.55 + 2, theme.INK)
    del sheet.described[f"{id}:count"]  # a bare number: its target says what it counts


def put_stars(sheet: Sheet, id: str, box: Box, count: int, had: int = STARS_A_STEP) -> None:
    """Those beyond what the child `had` bounce."""
    for at, place in enumerate(box.line(STARS_A_STEP, box.h, 2)):
        pulse = Pulse(Motion.BOUNCE) if had <= at < count else None
        sheet.put(f"{id}:{at}", place.fit(), star(at < count), pulse=pulse)


class Stop(NamedTuple):
    id: str
    name: Words
    picture: str
    stars: int
    action: Action


def _stop_boxes(room: Box, count: int) -> list[Box]:
    if count > _STOPS_IN_A_ROW:
        across = -(-count // 2)
        upper, lower = (row.line(across, 190, 14) for row in room.inset(14, 0).rows(2, 10))
        return [*upper, *reversed(lower)][:count]
    wide = min(190, room.w / count - 36)
    tall = min(200, room.h * 0.66) if count > 1 else min(220, room.h)
    sway = (room.h - tall) / 2 * (count > 1)
    return [
        column.centred(wide, tall).moved(0, sway if at % 2 else -sway)
        for at, column in enumerate(room.line(count, 280))
    ]


def put_path(sheet: Sheet, room: Box, stops: Sequence[Stop], chosen: str, animal: str) -> None:
    """On a table that begins at PATH_BAND. The child's animal sits behind the chosen stop."""
    edge = sheet.area.y + PATH_BAND
    room = room.cut_top(edge + RIM + 14 - room.y)[1]
    boxes, is_long = _stop_boxes(room, len(stops)), len(stops) > _STOPS_IN_A_ROW
    bends = [(room.x + 12, boxes[0].cy if is_long else room.cy), *((b.cx, b.cy) for b in boxes)]
    if not is_long:
        bends.append((room.right - 12, room.cy))
    sheet.put("road", room, Art(paint_road, (tuple((x - room.x, y - room.y) for x, y in bends),)))
    for stop, box in zip(stops, boxes, strict=True):
        id, is_chosen = stop.id, stop.id == chosen
        sheet.put(id, box, Button(style=Style.MAIN if is_chosen else Style.PAPER, chosen=is_chosen))
        tray, lines, size = (24, 40, 16) if is_long else (34, 52, 19)
        stars, rest = box.inset(5 if is_long else 7, 7 if is_long else 10).cut_bottom(tray, 2)
        words, picture = rest.cut_bottom(lines, 2)
        sheet.put(f"{id}:picture", picture.inset(4, 2), rebus(stop.picture))
        sheet.label(f"{id}:name", words, stop.name, size, theme.INK)
        sheet.put(f"{id}:tray", stars.at_most(tray * 3.65, tray), Panel(theme.NAVY))
        put_stars(sheet, f"{id}:star", stars.inset(0, 3), stop.stars)
        name = msg("{option}: {value}", option=stop.name, value=stars_in_words(stop.stars))
        sheet.target(id, box, msg("{name} (chosen)", name=name) if is_chosen else name, stop.action)
        if is_chosen:
            look, seat = character(animal, 0, Mood.PLEASED), behind_table(box.cx, edge + 4, 122)
            sheet.put("walker", seat, look, travels=0, pulse=Pulse(Motion.HOP, id))


def put_small_path(sheet: Sheet, box: Box, stars: list[int], here: int) -> None:
    """Draws the steps near the suggested one, which has a ring. Those with stars show one."""
    room = min(_STOPS_IN_A_ROW, int(box.w + 14) // 46)
    first = max(0, min(here - room // 2, len(stars) - room))
    stars, here = stars[first : first + room], here - first
    stops = box.cut_left(46 * len(stars) - 14)[0].columns(len(stars), 14)
    road = Box(stops[0].cx, box.cy - 3, stops[-1].cx - stops[0].cx, 6)
    if len(stops) > 1:
        sheet.put("next:road", road, Panel(_TRACK))
    for at, (count, stop) in enumerate(zip(stars, stops, strict=True)):
        if at == here:
            sheet.put("next:here", stop.fit(), Panel(theme.BLUE, 99, glow=Glow.READY))
        if count:
            sheet.put(f"next:step:{at}", stop.fit().inset(3 * (at == here)), star())
        else:
            sheet.put(f"next:step:{at}", stop.centred(18, 18), Panel(_TRACK))
