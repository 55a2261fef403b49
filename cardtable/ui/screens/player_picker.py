"""Asks which of two signed-in children is to play a game that has a seat for one."""

from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.school.child.offers import animal_of, names_here
from cardtable.school.pupils import OLDEST_UNREAD, Pupil
from cardtable.stage.looks import Button, Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.screen import Popup
from cardtable.ui.screens.new_player import put_portrait
from cardtable.ui.screens.sign_in import with_names
from cardtable.ui.window import Window
from cardtable.words import msg


def with_seats_for(window: Window, people: int, play: Action) -> None:
    """Calls `play` once the players are known, and none of them would be left without a seat."""

    def go_on() -> None:
        if people == 1 and len(window.laptop.playing) > 1:
            window.push(PlayerPicker(window, play))
        else:
            play()

    with_names(window, people, go_on)


class PlayerPicker(Popup):
    """The other is signed out, so that the settings, level and stars are the player's too."""

    def __init__(self, window: Window, play: Action) -> None:
        super().__init__(window, msg("Which of you is playing?"), (620, 380))
        self._play, self._pupils = play, self.laptop.playing
        self._names = names_here(self.laptop, self._pupils)

    @property
    def speaks(self) -> bool:
        youngest = any(0 < each.age <= OLDEST_UNREAD for each in self._pupils)
        return self.window.voice_is_on(youngest=youngest)

    def fill(self, sheet: Sheet, body: Box) -> None:
        places = body.inset(0, 10).line(len(self._pupils), 230, 24)
        for pupil, box in zip(self._pupils, places, strict=True):
            id = f"pupil:{pupil.id}"
            sheet.put(id, box, Button(style=Style.PALE))
            words, face = box.inset(8).cut_bottom(52, 4)
            put_portrait(sheet, id, face, animal_of(pupil), Mood.CALM)
            sheet.label(f"{id}:name", words, self._names[pupil.id], 27, theme.INK)
            sheet.target(id, box, pupil.full_name, partial(self._choose, pupil))

    def _choose(self, pupil: Pupil) -> None:
        self.window.sign_in([pupil])
        self.window.pop()
        self._play()
