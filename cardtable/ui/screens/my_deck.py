"""Starts My deck for whoever is playing."""

from cardtable.school.child.chosen_deals import deal_my_deck
from cardtable.school.child.offers import history_of, player_for
from cardtable.ui.screens.player_picker import with_seats_for
from cardtable.ui.screens.table import TableScreen
from cardtable.ui.window import Window


def start_my_deck(window: Window) -> None:
    def deal() -> None:
        laptop = window.laptop
        child = player_for(laptop, next(iter(laptop.playing), None))
        window.go_home(TableScreen(window, deal_my_deck(history_of(laptop), child)))

    with_seats_for(window, 1, deal)
