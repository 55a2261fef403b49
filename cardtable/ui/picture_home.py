"""Draws the youngest children's Home: a few large pictures, each of which starts play at a tap."""

from functools import partial

from cardtable.art.box import Box
from cardtable.art.scenes import Scene
from cardtable.games import GAMES
from cardtable.school.child.home_data import HomeData
from cardtable.school.child.offers import Offer
from cardtable.school.child.players import own_animal
from cardtable.stage.looks import Button, Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.controls import Words
from cardtable.ui.family.game_tiles import put_meet
from cardtable.ui.navigation import Navigation
from cardtable.ui.tiles import put_bookmark, put_tile, scene_for, starring
from cardtable.ui.window import Window
from cardtable.words import msg

_MOST_GAMES = 3


def put_pictures(sheet: Sheet, window: Window, data: HomeData, body: Box) -> None:
    """The large picture is the game that was left, or else My deck if it is due, or the next."""
    to, animal = Navigation(window), own_animal(window.laptop)
    large, small = body.shares(1, 1.08, gap=16)
    games = [(Offer(GAMES[each.game]), each) for each in data.suggestions]
    games.sort(key=lambda game: not data.has_unfinished(game[0]))
    if data.suggests_my_deck and not data.has_unfinished(games[0][0]):
        saved = data.unfinished_deck
        play: Action = partial(to.continue_game, saved) if saved else to.play_my_deck
        _put_first(sheet, "my-deck", large, starring(None, animal), msg("My deck"), play)
    else:
        offer, suggestion = games[0]
        play = partial(to.play_suggestion, offer, suggestion)
        _put_first(sheet, "next", large, starring(suggestion.game, animal), offer.title, play)
    # A child who cannot read finds a game by its place, so the small pictures never move.
    games = sorted(games[:_MOST_GAMES], key=lambda game: list(GAMES).index(game[1].game))
    boxes = small.grid(2, 2, 14) if len(games) > 1 else small.rows(len(games) + 1, 14)
    if len(games) == 2:
        boxes[2:] = [boxes[2].union(boxes[3])]
    for (offer, suggestion), box in zip(games, boxes, strict=False):
        play = partial(to.play_suggestion, offer, suggestion)
        put_tile(sheet, offer.kind.name, box, scene_for(offer), offer.title, play)
        if data.has_unfinished(offer):
            put_bookmark(sheet, offer.kind.name, box)
    put_meet(sheet, window, boxes[-1])


def _put_first(
    sheet: Sheet, id: str, box: Box, scene: type[Scene], title: Words, play: Action
) -> None:
    foot, upper = box.cut_bottom(104)
    put_tile(sheet, id, upper, scene, title, play, paper=box)
    sheet.put(
        f"{id}:play", foot.centred(200, 80).moved(0, -4), Button(icon="play", style=Style.MAIN)
    )
    sheet.target(id, box, title, play)
    sheet.suggested = id
