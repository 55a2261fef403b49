"""Draws the tiles that lead to a game, without importing the screens behind them."""

from functools import partial

from cardtable.art.box import Box
from cardtable.art.menu_scenes import MeetScene
from cardtable.school.child.offers import Offer
from cardtable.stage.sheet import Sheet
from cardtable.ui.tiles import put_tile, scene_for
from cardtable.ui.window import Window
from cardtable.words import msg


def put_meet(sheet: Sheet, window: Window, box: Box) -> None:
    put_tile(sheet, "meet", box, MeetScene, msg("Meet the cards"), partial(_meet, window))


def put_game(
    sheet: Sheet,
    window: Window,
    id: str,
    box: Box,
    offer: Offer,
    stars: int,
    together: bool = False,
) -> None:
    about = offer.kind.about
    name = msg(
        "{game}, from age {age}: {skill}",
        game=offer.title,
        age=about.from_age,
        skill=about.practises,
    )
    show = partial(show_game, window, offer, together)
    put_tile(sheet, id, box, scene_for(offer), offer.title, show, stars=stars, name=name)


def show_game(window: Window, offer: Offer, together: bool = False) -> None:
    from cardtable.ui.screens.game_page import GamePage
    from cardtable.ui.screens.sign_in import with_own_offer

    with_own_offer(window, offer, 1, lambda own: window.push(GamePage(window, own, together)))


def _meet(window: Window) -> None:
    from cardtable.ui.screens.meet import MeetTheCards
    from cardtable.ui.screens.player_picker import with_seats_for

    with_seats_for(window, 1, lambda: window.push(MeetTheCards(window)))
