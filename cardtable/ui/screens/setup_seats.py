"""Draws set-up's Players tab, where each seat is a person or the computer."""

from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.coach.coach import coach_for
from cardtable.engine.zones import HAND
from cardtable.play.players import ANIMALS, HUMAN, LONGEST_NAME, face_of
from cardtable.play.robots import robot_for
from cardtable.play.setup import Setup
from cardtable.stage.looks import PAPER, Button, Style, avatar
from cardtable.stage.sheet import Sheet
from cardtable.stage.stepper import stepper
from cardtable.ui.controls import choices
from cardtable.ui.screen import Popup
from cardtable.ui.window import Window
from cardtable.words import Msg, msg

Change = Callable[[Setup], None]

_STRENGTHS = {
    "easy": msg("{name}, easy"),
    "medium": msg("{name}, medium"),
    "strong": msg("{name}, strong"),
}
_REACTIONS = {
    "easy": msg("{name}, slow"),
    "medium": msg("{name}, quick"),
    "strong": msg("{name}, very quick"),
}


def _levels(setup: Setup, seat: int = 0) -> dict[str, Msg]:
    """Each level is named after the robot who would sit at `seat`."""
    earlier = [player.kind for player in setup.players[:seat]]
    words = _REACTIONS if setup.game.race_verb else _STRENGTHS
    return {level: text.fill(name=robot_for(level, earlier).name) for level, text in words.items()}


def _helps(setup: Setup) -> dict[str, Msg]:
    return {level.key: level.label for level in coach_for(setup.game).levels}


def put_count(sheet: Sheet, box: Box, setup: Setup, change: Change) -> None:
    counts = {count: str(count) for count in setup.game.player_counts}
    label, box = box.at_most(box.w, 58).cut_left(150, 10)
    sheet.label("count", label, msg("Players"), 23, theme.INK, backing=PAPER)
    box = box._replace(w=min(box.w, 66 * len(counts)))

    def pick(count: int) -> None:
        change(setup.with_count(count))

    choices(
        sheet,
        "count",
        box,
        counts,
        len(setup.players),
        pick,
        of=msg("Players"),
        style=Style.PAPER,
        size=26,
    )


def put_seats(
    window: Window, sheet: Sheet, body: Box, current: Callable[[], Setup], change: Change
) -> None:
    setup = current()
    count = len(setup.players)
    for seat, row in enumerate(body.at_most(body.w, 120 * count).rows(count, 16 - 2 * count)):

        def edit(key: str, value: Any, seat: int = seat) -> None:
            change(current().with_player(seat, **{key: value}))

        player, id = setup.players[seat], f"seat:{seat}"
        sheet.put(id, row, PAPER)
        face, rest = row.inset(10, 5).cut_left(min(row.h - 10, 88), 10)
        kind, name, extra = rest.at_most(rest.w, 52).shares(1.42, 0.9, 1.5, gap=12)
        sheet.put(f"{id}:face", face.fit(), avatar(*face_of(setup.players, seat)))
        level = next((each.kind for each in setup.players if each.kind in _STRENGTHS), "easy")
        kinds = {HUMAN: msg("Person"), level if player.is_person else player.kind: msg("Computer")}
        icons = ["person", "computer"]
        choices(
            sheet,
            f"{id}:kind",
            kind,
            kinds,
            player.kind,
            partial(edit, "kind"),
            icons=icons,
            size=17,
        )
        if not player.is_person:
            box, levels = name.union(extra), _levels(setup, seat)
            choices(sheet, f"{id}:level", box, levels, player.kind, partial(edit, "kind"))
            continue
        if player.pupil:
            sheet.label(f"{id}:name", name, player.name, 21, theme.INK)
        else:
            picker = partial(
                window.push, AnimalPicker(window, player.animal, partial(edit, "animal"))
            )
            sheet.target(f"{id}:face", face, msg("Choose an animal"), picker)
            typed, usual = partial(edit, "name"), ANIMALS[player.animal]
            sheet.field(
                f"{id}:name",
                name,
                msg("Name"),
                player.name,
                typed,
                placeholder=usual,
                longest=LONGEST_NAME,
            )
        if HAND[seat] in setup.game.zones and sum(each.is_person for each in setup.players) > 1:
            eye, extra = extra.cut_right(54 if _helps(setup) else extra.w, 8)
            text, mark = (
                (msg("Open hand"), "eye") if player.open_hand else (msg("Hidden hand"), "eye-off")
            )
            flip = partial(edit, "open_hand", not player.open_hand)
            sheet.button(
                f"{id}:open", eye, text, flip, icon=mark, style=Style.PALE, wordless=eye.w < 99
            )
        if helps := _helps(setup):
            now = player.help_in(setup.game)
            stepper(
                sheet,
                f"{id}:help",
                extra,
                helps,
                now,
                partial(edit, "help"),
                of=msg("Help"),
                size=18,
            )


def put_lesson_seats(sheet: Sheet, box: Box, setup: Setup, change: Change) -> None:
    """A lesson sets only how strong the computer is, and how much help the children get."""
    person, *others = setup.players
    upper, lower = box.inset(20, 14).rows(2, 14)
    sheet.put("paper", box if _helps(setup) else upper.inset(-20, -16), PAPER)
    label, control = upper.cut_top(44, 4)
    sheet.label("opponents", label, msg("The computer"), 23, theme.INK, align="left")

    def set_level(level: str) -> None:
        change(setup.with_players([person, *(evolve(each, kind=level) for each in others)]))

    choices(sheet, "level", control, _levels(setup), others[0].kind if others else "", set_level)
    if helps := _helps(setup):
        label, control = lower.cut_top(44, 4)
        sheet.label("help", label, msg("Help"), 23, theme.INK, align="left")
        now = person.help_in(setup.game)
        choices(
            sheet, "help", control, helps, now, lambda key: change(setup.with_player(0, help=key))
        )


class AnimalPicker(Popup):
    def __init__(self, window: Window, current: str, pick: Callable[[str], object]) -> None:
        super().__init__(window, msg("Choose an animal"), (800, 500))
        self._current, self._pick = current, pick

    def fill(self, sheet: Sheet, body: Box) -> None:
        for (animal, name), box in zip(ANIMALS.items(), body.grid(3, 5, 12), strict=False):
            id, chosen = f"animal:{animal}", animal == self._current
            sheet.put(id, box, Button(style=Style.MAIN if chosen else Style.PALE, chosen=chosen))
            sheet.put(f"{id}:face", box.inset(10).fit(), avatar(animal))
            sheet.target(id, box, name, partial(self._choose, animal))

    def _choose(self, animal: str) -> None:
        self._pick(animal)
        self.window.pop()
