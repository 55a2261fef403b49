"""A new child picks an animal and then an age, by pictures. A name is theirs to give or not."""

from collections.abc import Callable
from functools import partial

from cardtable.art import theme
from cardtable.art.avatar_layouts import AVATAR_LAYOUTS
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.menu_pictures import paint_cake
from cardtable.play.players import ANIMALS, CHILDRENS_ANIMALS, LONGEST_NAME
from cardtable.school.child.offers import AGES
from cardtable.school.child.players import animal_of, family
from cardtable.school.pupils import Pupil, tidy
from cardtable.stage.looks import Art, Panel, Style, character
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Action, Sheet
from cardtable.ui.controls import tool
from cardtable.ui.landscape_page import CARD, LandscapePage
from cardtable.ui.screens.gate import behind_gate
from cardtable.ui.screens.menu import Menu
from cardtable.ui.window import Window
from cardtable.words import Msg, msg, nmsg


def years_old(age: int) -> Msg:
    return nmsg("{n} year old", "{n} years old", n=age)


def put_portrait(sheet: Sheet, id: str, box: Box, animal: str, mood: Mood = Mood.CALM) -> None:
    """The animal leans on the foot of a window of its own colour."""
    sheet.put(f"{id}:ground", box, Panel(AVATAR_LAYOUTS[animal].ground, 18))
    side = min(box.w, box.h * 1.04)
    place = Box(box.cx - side / 2, box.bottom - side * 0.92, side, side)
    pulse = None if mood is Mood.CALM else Pulse(Motion.HOP)
    sheet.put(f"{id}:face", place, character(animal, 0, mood), pulse=pulse)


class NewPlayer(LandscapePage):
    def __init__(
        self,
        window: Window,
        added: Callable[[Pupil], object],
        open_desk: Action | None = None,
        join_class: Action | None = None,
    ) -> None:
        """Only the first start, which has no Home to go back to, has the last two."""
        super().__init__(window)
        self._added, self._open_desk, self._join_class = added, open_desk, join_class
        self._animal = self._name = ""
        # Children who cannot read tell each other apart by their animals.
        taken = {animal_of(child) for child in family(self.laptop)}
        self._animals = [
            each for each in CHILDRENS_ANIMALS if each not in taken
        ] or CHILDRENS_ANIMALS

    @property
    def title(self) -> Msg:
        return msg("How old are you?") if self._animal else msg("Hello! Pick your animal.")

    @property
    def speaks(self) -> bool:
        return self.window.voice_is_on(youngest=True)

    @property
    def can_go_back(self) -> bool:
        return bool(self._animal) or not self._open_desk

    def back(self) -> None:
        if self._animal:
            self._animal = ""
        else:
            self.window.pop()

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        if not self._open_desk:
            return bar
        window, paper = self.window, Style.PAPER
        desk = partial(behind_gate, window, self._open_desk)
        bar = tool(sheet, "desk", bar, msg("Teacher's desk"), "desk", desk, style=paper)
        menu = partial(window.push, Menu(window))
        bar = tool(sheet, "menu", bar, msg("Menu"), "settings", menu, style=paper)
        bar = tool(sheet, "guest", bar, msg("Guest"), "person", window.pop, width=140, style=paper)
        if self._animal or not self._join_class:
            return bar
        text, join = msg("Join my class"), self._join_class
        return tool(sheet, "join-class", bar, text, "teach", join, width=230, style=Style.SKY)

    def fill(self, sheet: Sheet, body: Box) -> None:
        if self._animal:
            self._put_ages(sheet, body.inset(0, 6))
            return
        boxes = body.at_most(820, body.h - 8).packed(3, 4, 14, 1.2)
        for animal, box in zip(self._animals, boxes, strict=False):
            id = f"animal:{animal}"
            sheet.put(id, box, CARD)
            put_portrait(sheet, id, box.inset(7).cut_bottom(8)[1], animal)
            sheet.target(id, box, ANIMALS[animal], partial(self._pick, animal))

    def _put_ages(self, sheet: Sheet, body: Box) -> None:
        left, cakes = body.cut_left(290, 20)
        card = left.at_most(290, 390)
        sheet.put("me", card, CARD)
        name, portrait = card.inset(10).cut_bottom(84, 16)
        put_portrait(sheet, "me", portrait, self._animal, Mood.CHEERING)
        label, field = name.inset(6, 0).cut_top(30, 2)
        text = msg("Your name, if you like")
        sheet.label("name-label", label, text, 18, theme.INK, bold=False)
        usual = ANIMALS[self._animal]
        sheet.field(
            "name",
            field.inset(0, 2),
            text,
            self._name,
            self._type,
            placeholder=usual,
            longest=LONGEST_NAME,
        )
        for age, box in zip(AGES, cakes.grid(3, 3, 14), strict=True):
            id, cake = f"age:{age}", box.inset(10).fit(1.4)
            sheet.put(id, box, CARD)
            sheet.put(f"{id}:cake", cake, Art(paint_cake, (age,)))
            digits = cake.cut_bottom(cake.h * 0.52)[0].moved(0, -1)
            sheet.label(f"{id}:digits", digits, str(age), cake.h * 0.3, theme.INK)
            sheet.target(id, box, years_old(age), partial(self._finish, age))

    def _pick(self, animal: str) -> None:
        self._animal = animal
        self.window.play_sound("right")

    def _type(self, name: str) -> None:
        self._name = name

    def _finish(self, age: int) -> None:
        name = tidy(self._name) or str(ANIMALS[self._animal])
        child = self.laptop.pupils.add_child(name, self._animal, age)
        self.window.play_sound("cheer")
        self.window.pop()
        self._added(child)
