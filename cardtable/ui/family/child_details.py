"""Lets a parent change a child's name, age and animal, or give them what a guest played."""

from collections.abc import Callable

from cardtable.art.box import Box
from cardtable.play.players import ANIMALS, LONGEST_NAME
from cardtable.school.child.offers import AGES
from cardtable.school.child.players import animal_of, with_animal
from cardtable.school.pupils import Pupil, tidy
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Reply, Sheet
from cardtable.stage.stepper import stepper
from cardtable.ui.prompt import Prompt
from cardtable.ui.screen import Popup
from cardtable.ui.screens.new_player import years_old
from cardtable.ui.screens.setup_seats import AnimalPicker
from cardtable.ui.window import Window
from cardtable.words import msg

TITLE = msg("Name and age")


class ChildDetails(Popup):
    def __init__(self, window: Window, child: Pupil, done: Callable[[], object]) -> None:
        """`done` is called when it closes."""
        self._guests_played = window.laptop.has_guest_play
        super().__init__(window, TITLE, (640, 370 if self._guests_played else 300))
        self._child, self._typed, self._done = child, child.given, done

    def closed(self) -> None:
        self._done()

    def fill(self, sheet: Sheet, body: Box) -> None:
        child, pale = self._child, Style.PALE
        name, age, animal, give = body.inset(0, 6).cut_top(4 * 68 - 14)[0].rows(4, 14)
        sheet.field(
            "name",
            name,
            msg("Name"),
            self._typed,
            self._rename,
            placeholder=ANIMALS[animal_of(child)],
            longest=LONGEST_NAME,
        )
        ages = {each: years_old(each) for each in AGES}
        if child.age not in ages:
            ages[child.age] = years_old(child.age) if child.age else msg("Age")
        stepper(sheet, "age", age, ages, child.age, self._set_age, of=msg("Age"))
        text = msg("Choose an animal")
        sheet.button("animal", animal, text, self._pick_animal, icon="pencil", style=pale)
        if self._guests_played:
            text = msg("Give the guest's games to {name}", name=child.given)
            sheet.button("give", give, text, self._ask_to_give, icon="take", style=pale)

    def _change(self, child: Pupil) -> None:
        self._child = child
        self.laptop.change_pupil(child)

    def _rename(self, typed: str) -> None:
        self._typed = typed
        self._change(
            self._child._replace(given=tidy(typed) or str(ANIMALS[animal_of(self._child)]))
        )

    def _set_age(self, age: int) -> None:
        self._change(self._child._replace(age=age))

    def _pick_animal(self) -> None:
        def pick(animal: str) -> None:
            self._change(with_animal(self._child, animal))
            self._typed = self._child.given

        self.window.push(AnimalPicker(self.window, animal_of(self._child), pick))

    def _ask_to_give(self) -> None:
        def give() -> None:
            self.laptop.give_guest_play_to(self._child)
            self.window.sign_in(self.laptop.playing)
            self._guests_played = False

        text = msg("Is all that was played as a guest {name}'s?", name=self._child.given)
        replies = [Reply(msg("Cancel"), "close"), Reply(msg("Yes"), "check", give)]
        self.window.push(Prompt(self.window, text, replies, "question"))
