"""Leads from a tile to a table, by way of the name, a first tutorial and the target."""

from collections.abc import Callable
from functools import partial

from cardtable.coach.tutorial import tutorial_for
from cardtable.engine.about import Step
from cardtable.play.setup import Setup, target_of
from cardtable.school.child.family_game import seats_for_friends
from cardtable.school.child.next_step import Suggestion
from cardtable.school.child.offers import Offer, as_suggested, first_playing, note_taught
from cardtable.school.child.prepared_games import (
    left_by_those_playing,
    left_today,
    note_tutorial_left,
    tutorial_where_left,
)
from cardtable.stage.sheet import Action, Reply
from cardtable.ui.prompt import Prompt
from cardtable.ui.screens.player_picker import with_seats_for
from cardtable.ui.screens.sign_in import with_own_offer
from cardtable.ui.screens.table import TableScreen, start_table
from cardtable.ui.screens.target_picker import TargetPicker
from cardtable.ui.screens.times_table_picker import TimesTablePicker
from cardtable.ui.screens.unfinished_games import continue_game
from cardtable.ui.window import Window
from cardtable.words import msg


def launch(window: Window, offer: Offer, people: int, step: Step | None = None) -> None:
    laptop, before = window.laptop, window.laptop.playing

    def once_named(own: Offer) -> None:
        seats = seats_for_friends(laptop, own) if people > 1 else 1
        start = partial(_start, window, own, seats, None if own.activity else step)
        if laptop.playing != before:
            start = partial(_offer_left_game, window, own, seats, start)
        with_seats_for(window, seats, start)

    with_own_offer(window, offer, people, once_named)


def _offer_left_game(window: Window, offer: Offer, people: int, start: Action) -> None:
    """Home could not offer their game before it knew their names."""
    if saved := left_today(window.laptop, offer, people):
        replies = [
            Reply(msg("Continue"), "play", partial(continue_game, window, saved)),
            Reply(msg("New game"), "again", start),
        ]
        window.push(Prompt(window, msg("Your last game is not finished."), replies, "cards"))
    else:
        start()


def _start(window: Window, offer: Offer, people: int, step: Step | None) -> None:
    laptop, lesson = window.laptop, window.laptop.lesson

    def chosen() -> Setup:
        return offer.setup(laptop, people).moved_to(step)

    def go_on() -> None:
        setup = chosen()
        may_pick = lesson is None or lesson.children_pick_target
        if may_pick and target_of(setup.game) is not None:
            window.push(TargetPicker(window, setup, partial(start_table, window, offer)))
        elif not offer.activity and (key := setup.step and setup.step.chosen):
            window.push(TimesTablePicker(window, setup, key, partial(start_table, window, offer)))
        else:
            start_table(window, offer, setup)

    _taught(window, offer, chosen(), people, go_on)


def launch_suggestion(window: Window, offer: Offer, suggestion: Suggestion) -> None:
    """Everything has been chosen, for all who are signed in. A game that they left goes on."""
    if saved := left_by_those_playing(window.laptop, offer):
        continue_game(window, saved)
        return
    laptop = window.laptop
    people = seats_for_friends(laptop, offer) if len(laptop.playing) > 1 else 1

    def start() -> None:
        setup = as_suggested(offer.setup(laptop, people), suggestion)
        _taught(
            window, offer, setup, people, partial(start_table, window, offer, setup, fitted=True)
        )

    with_seats_for(window, people, start) if laptop.people > people else start()


def teach(
    window: Window, offer: Offer, setup: Setup, people: int, play: Callable[[], None]
) -> None:
    """The tutorial that suits `setup`. Finishing it or skipping it leads to `play`."""

    def go_on() -> None:
        note_taught(window.laptop, offer)
        note_tutorial_left(window.laptop, offer.kind.name, [])
        play()

    tutorial = tutorial_for(offer.kind, setup.game)
    host = tutorial_where_left(window.laptop, tutorial, people)
    table = TableScreen(window, host, then=go_on)
    if not host.match.moves:
        table.example.show(tutorial.examples, lambda: None)
    window.go_home(table)


def _taught(
    window: Window, offer: Offer, setup: Setup, people: int, play: Callable[[], None]
) -> None:
    if first_playing(window.laptop, offer):
        teach(window, offer, setup, people, play)
    else:
        play()
