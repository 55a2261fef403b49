"""Children tap their animals. Playing as a guest always works."""

from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.school.child.offers import animal_of, with_animal
from cardtable.school.classes import Role
from cardtable.school.pupils import OLDEST_UNREAD, Pupil, short_names
from cardtable.stage.looks import Button, Style
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.controls import Pager, tool
from cardtable.ui.landscape_page import LandscapePage, put_disc
from cardtable.ui.pupil_order import register
from cardtable.ui.screens.new_player import NewPlayer, put_portrait
from cardtable.ui.screens.setup_seats import AnimalPicker
from cardtable.ui.window import Window
from cardtable.words import Msg, msg


class WhoIsPlaying(LandscapePage):
    """In a family one tap switches child. A class, or two `together`, choose and then go."""

    def __init__(
        self,
        window: Window,
        then: Action | None = None,
        afresh: bool = False,
        together: bool = False,
    ) -> None:
        super().__init__(window)
        if afresh:
            window.sign_in(())
        self._then, self._pager, self._together = then, Pager(), together
        self._may_add = self.laptop.pupils.may_add_children and not self.laptop.lesson
        self._one_tap = self._may_add and not together
        classes = list(dict.fromkeys(pupil.class_name for pupil in register(self.laptop)))
        lesson = self.laptop.lesson
        self._classes = [lesson.class_name] if lesson and lesson.class_name in classes else classes
        # Whoever was playing before the lesson came may not be in its class.
        listed = [pupil for pupil in self.laptop.playing if pupil.class_name in self._classes]
        self._chosen = [pupil.id for pupil in listed]
        # The laptop has most likely been handed on, so the first tap takes the last child's place.
        self._tap_replaces = not together
        self._class = listed[0].class_name if listed else next(iter(self._classes), "")
        is_a_desk = self.laptop.classes.all(Role.OWN)
        self._sees_other_classes = len(self.laptop.company.in_sight()) > 1 and not is_a_desk
        self.shown()

    @property
    def title(self) -> Msg:
        return msg("Which two are playing?") if self._together else msg("Who is playing?")

    @property
    def speaks(self) -> bool:
        ages = [pupil.age for pupil in self._pupils.values()]
        return self.window.voice_is_on(youngest=any(0 < age <= OLDEST_UNREAD for age in ages))

    def shown(self) -> None:
        self._pupils = {pupil.id: pupil for pupil in register(self.laptop)}
        self._chosen = [id for id in self._chosen if id in self._pupils]  # some may have left

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._here = [pupil for pupil in self._pupils.values() if pupil.class_name == self._class]
        self._page = self._pager.slice(self._here, 32 - self._may_add)
        bar = self._pager.buttons(sheet, bar, Style.PAPER)
        if len(self._classes) > 1:
            name, turn = self._class or msg("No class"), self._next_class
            bar = tool(sheet, "class", bar, name, "next", turn, width=200, style=Style.PAPER)
        elif self._sees_other_classes:
            text, ask = msg("Which class are you in?"), self.window.classroom.ask_again
            bar = tool(sheet, "which-class", bar, text, "friend", ask, width=310, style=Style.PAPER)
        return bar

    def _next_class(self) -> None:
        at = self._classes.index(self._class) if self._class in self._classes else -1
        self._class = self._classes[(at + 1) % len(self._classes)]

    def fill(self, sheet: Sheet, body: Box) -> None:
        foot, body = body.cut_bottom(58, 14)
        names = short_names(self._here)
        places = _places(body, len(self._page) + self._may_add)
        for pupil, box in zip(self._page, places, strict=False):
            id, chosen = f"pupil:{pupil.id}", pupil.id in self._chosen
            sheet.put(id, box, Button(style=Style.MAIN if chosen else Style.PAPER, chosen=chosen))
            words, face = box.inset(8).cut_bottom(min(52, box.h * 0.27), 4)
            put_portrait(sheet, id, face, animal_of(pupil), Mood.CHEERING if chosen else Mood.CALM)
            sheet.label(f"{id}:name", words.moved(0, 2), names[pupil.id], 27, theme.INK)
            name = msg("{name} (chosen)", name=pupil.full_name) if chosen else pupil.full_name
            sheet.target(id, box, name, partial(self._tap, pupil.id))
        if self._may_add:
            self._put_new(sheet, places[-1])
        self._put_foot(sheet, foot)

    def _put_new(self, sheet: Sheet, box: Box) -> None:
        text = msg("New player")
        sheet.put("new", box, Button(style=Style.PALE))
        words, mark = box.inset(8).cut_bottom(min(52, box.h * 0.27), 4)
        put_disc(sheet, "new", mark.at_most(110, 110).fit(), "plus", theme.GOOD)
        sheet.label("new:words", words, text, 24, theme.INK)
        sheet.target("new", box, text, lambda: self.window.push(NewPlayer(self.window, self._add)))

    def _put_foot(self, sheet: Sheet, foot: Box) -> None:
        button = partial(tool, sheet, style=Style.PAPER)
        if self._chosen:
            go = partial(self._sign_in, self._chosen)
            foot = button("go", foot, msg("Play"), "play", go, width=220, style=Style.MAIN)
        # Together, the guest is the friend of whoever was chosen first.
        guest = partial(self._sign_in, self._chosen[: self._together])
        foot = button("guest", foot, msg("Guest"), "person", guest, width=160)
        for id in self._chosen:
            box, foot = foot.cut_left(250, 8)
            pupil = self._pupils[id]
            text, pick = msg("{name}'s animal", name=pupil.given), partial(self._pick_animal, pupil)
            sheet.button(f"animal:{id}", box, text, pick, icon="pencil", style=Style.PAPER)
        sheet.suggested = "go"

    def _add(self, child: Pupil) -> None:
        self.shown()
        self._tap(child.id)

    def _tap(self, id: str) -> None:
        if self._one_tap:
            self._sign_in([id])
            return
        if self._tap_replaces:
            self._chosen, self._tap_replaces = [], False
        others = [each for each in self._chosen if each != id]
        self._chosen = others if id in self._chosen else [*others[-1:], id]

    def _pick_animal(self, pupil: Pupil) -> None:
        def pick(animal: str) -> None:
            self.laptop.change_pupil(with_animal(pupil, animal))

        self.window.push(AnimalPicker(self.window, animal_of(pupil), pick))

    def _sign_in(self, ids: list[str]) -> None:
        self.window.sign_in([self._pupils[id] for id in ids])
        self.window.playing_as_guest = not ids
        self.window.pop()
        if self._then:
            self._then()


def _places(body: Box, count: int) -> list[Box]:
    if count <= 4:
        return body.at_most(body.w, 270).line(count, 220, 18)
    if count <= 10:
        return body.packed(2, -(-count // 2), 14, 0.9)[:count]
    return body.grid(4, 8, 8)[:count]
