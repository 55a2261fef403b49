"""Asks which of those signed in are to play a game that has too few seats for them all."""

from functools import partial

from cardtable.art.box import Box
from cardtable.play.players import ANIMALS, GROWN_UP
from cardtable.school.child.players import animal_of, names_here
from cardtable.school.pupils import OLDEST_UNREAD
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.screen import Popup
from cardtable.ui.screens.sign_in import put_person, with_names
from cardtable.ui.window import Window
from cardtable.words import msg


def with_seats_for(window: Window, people: int, play: Action) -> None:
    """Calls `play` once the players are known, and none of them would be left without a seat."""

    def go_on() -> None:
        laptop = window.laptop
        if people == 1 and laptop.with_grown_up:
            laptop.sign_in(laptop.playing, with_grown_up=False)
            window.apply_settings()
        if laptop.people > people:
            window.push(PlayerPicker(window, people, play))
        else:
            play()

    with_names(window, people, go_on)


class PlayerPicker(Popup):
    """The others are signed out, so that the settings, level and stars are the players' too."""

    def __init__(self, window: Window, seats: int, play: Action) -> None:
        title = msg("Which of you is playing?")
        if seats > 1:
            title = msg("This game is for {count}. Who plays?", count=seats)
        super().__init__(window, title, (min(980, 120 + 250 * window.laptop.people), 380))
        self._seats, self._play, self._pupils = seats, play, self.laptop.playing
        names = names_here(self.laptop, self._pupils)
        # By id: the animal, the short name and the full name.
        self._people = {e.id: (animal_of(e), names[e.id], e.full_name) for e in self._pupils}
        if self.laptop.with_grown_up:
            self._people[GROWN_UP] = GROWN_UP, str(ANIMALS[GROWN_UP]), str(ANIMALS[GROWN_UP])
        self._chosen: set[str] = set()

    @property
    def speaks(self) -> bool:
        youngest = any(0 < each.age <= OLDEST_UNREAD for each in self._pupils)
        return self.window.voice_is_on(youngest=youngest)

    def fill(self, sheet: Sheet, body: Box) -> None:
        places = body.inset(0, 10).line(len(self._people), 230, 16)
        for (key, (animal, name, full_name)), box in zip(self._people.items(), places, strict=True):
            id, tap = f"pupil:{key}", partial(self._choose, key)
            put_person(sheet, id, box, animal, name, key in self._chosen, Style.PALE)
            said = msg("{name} (chosen)", name=full_name) if key in self._chosen else full_name
            sheet.target(id, box, said, tap)

    def _choose(self, key: str) -> None:
        self._chosen ^= {key}
        if len(self._chosen) == self._seats:
            pupils = [each for each in self._pupils if each.id in self._chosen]
            self.laptop.sign_in(pupils, GROWN_UP in self._chosen)
            self.window.sign_in(pupils)
            self.window.pop()
            self._play()
