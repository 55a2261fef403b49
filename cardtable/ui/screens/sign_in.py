"""Asks who is playing, whenever a game would otherwise go on the wrong record or on none."""

from collections.abc import Callable, Iterable
from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.play.players import ANIMALS, GROWN_UP
from cardtable.school.child.offers import Offer, offers
from cardtable.school.child.players import animal_of, names_here, with_animal
from cardtable.school.classes import Role
from cardtable.school.pupils import OLDEST_UNREAD, Pupil, short_names
from cardtable.stage.looks import Button, Style
from cardtable.stage.sheet import Action, Reply, Sheet
from cardtable.ui.controls import Pager, tool
from cardtable.ui.landscape_page import LandscapePage, put_disc
from cardtable.ui.prompt import Prompt
from cardtable.ui.pupil_order import pupils_in_order
from cardtable.ui.screens.new_player import NewPlayer, put_portrait
from cardtable.ui.screens.setup_seats import AnimalPicker
from cardtable.ui.window import Window
from cardtable.words import Msg, all_of, msg

# No game has more seats.
_LARGEST_FAMILY = 6


class WhoIsPlaying(LandscapePage):
    """In a family one tap switches child. A class, or those `together`, choose and then go."""

    def __init__(
        self,
        window: Window,
        then: Action | None = None,
        afresh: bool = False,
        together: bool = False,
        whole_family: bool = False,
    ) -> None:
        super().__init__(window)
        if afresh:
            self.laptop.sign_out()
            window.apply_settings()
        self._then, self._pager, self._together = then, Pager(), together
        self._may_add = self.laptop.pupils.may_add_children and not self.laptop.lesson
        self._taps = 0
        self._is_class = self.laptop.has_class_list
        # At home, more than two may play, and a grown-up has a place among them.
        self._is_family = whole_family and self._may_add
        self._one_tap = self._may_add and not together
        classes = list(dict.fromkeys(pupil.class_name for pupil in pupils_in_order(self.laptop)))
        lesson = self.laptop.lesson
        self._classes = [lesson.class_name] if lesson and lesson.class_name in classes else classes
        # Whoever was playing before the lesson came may not be in its class.
        listed = [pupil for pupil in self.laptop.playing if pupil.class_name in self._classes]
        self._chosen = [pupil.id for pupil in listed]
        if self._is_family and self.laptop.with_grown_up:
            self._chosen.append(GROWN_UP)
        elif not self._is_family:
            del self._chosen[2:]
        # The laptop has most likely been handed on, so the first tap takes the last child's place.
        self._tap_replaces = not together
        self._class = listed[0].class_name if listed else next(iter(self._classes), "")
        is_a_desk = self.laptop.classes.all(Role.OWN)
        self._sees_other_classes = len(self.laptop.current_class.in_sight()) > 1 and not is_a_desk
        self.shown()

    @property
    def title(self) -> Msg:
        is_pair = self._together and not self._is_family
        return msg("Which two are playing?") if is_pair else msg("Who is playing?")

    @property
    def speaks(self) -> bool:
        ages = [pupil.age for pupil in self._pupils.values()]
        return self.window.voice_is_on(youngest=any(0 < age <= OLDEST_UNREAD for age in ages))

    def shown(self) -> None:
        self._pupils = {pupil.id: pupil for pupil in pupils_in_order(self.laptop)}
        # Some may have left.
        self._chosen = [id for id in self._chosen if id in (*self._pupils, GROWN_UP)]

    def data_changed(self) -> None:
        self.shown()

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._here = [pupil for pupil in self._pupils.values() if pupil.class_name == self._class]
        self._page = self._pager.slice(self._here, 32 - self._may_add - self._is_family)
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
        names, sheet.decisions = short_names(self._here), self._taps
        places = _places(body, len(self._page) + self._may_add + self._is_family)
        for pupil, box in zip(self._page, places, strict=False):
            id, chosen = f"pupil:{pupil.id}", pupil.id in self._chosen
            put_person(sheet, id, box, animal_of(pupil), names[pupil.id], chosen)
            name = msg("{name} (chosen)", name=pupil.full_name) if chosen else pupil.full_name
            sheet.target(id, box, name, partial(self._tap, pupil.id))
        if self._is_family:
            self._put_grown_up(sheet, places[-2])
        if self._may_add:
            self._put_new(sheet, places[-1])
        self._put_foot(sheet, foot)

    def _put_grown_up(self, sheet: Sheet, box: Box) -> None:
        text, chosen = ANIMALS[GROWN_UP], GROWN_UP in self._chosen
        put_person(sheet, GROWN_UP, box, GROWN_UP, text, chosen)
        name = msg("{name} (chosen)", name=text) if chosen else text
        sheet.target(GROWN_UP, box, name, partial(self._tap, GROWN_UP))

    def _put_new(self, sheet: Sheet, box: Box) -> None:
        text = msg("New player")
        sheet.put("new", box, Button(style=Style.PALE))
        words, mark = box.inset(8).cut_bottom(min(52, box.h * 0.27), 4)
        put_disc(sheet, "new", mark.at_most(110, 110).fit(), "plus", theme.GOOD)
        sheet.label("new:words", words, text, 24, theme.INK)
        sheet.target("new", box, text, lambda: self.window.push(NewPlayer(self.window, self._add)))

    def _put_foot(self, sheet: Sheet, foot: Box) -> None:
        button = partial(tool, sheet, style=Style.PAPER)
        children = [id for id in self._chosen if id != GROWN_UP]
        if len(children) > (self._together and self._is_class):
            go = partial(self._sign_in, self._chosen)
            foot = button("go", foot, msg("Play"), "play", go, width=220, style=Style.MAIN)
        guest = self._confirm_guest if self._is_class else self._play_as_guest
        foot = button("guest", foot, msg("Guest"), "person", guest, width=160)
        for id in children if len(children) <= 2 else ():
            box, foot = foot.cut_left(250, 8)
            pupil = self._pupils[id]
            text, pick = msg("{name}'s animal", name=pupil.given), partial(self._pick_animal, pupil)
            sheet.button(f"animal:{id}", box, text, pick, icon="pencil", style=Style.PAPER)
        sheet.suggested = "go"

    def _add(self, child: Pupil) -> None:
        self.shown()
        self._tap(child.id)

    def _tap(self, id: str) -> None:
        self._taps += 1
        if self._one_tap:
            self._sign_in([id])
            return
        if self._tap_replaces:
            self._chosen, self._tap_replaces = [], False
        others = [each for each in self._chosen if each != id]
        room = _LARGEST_FAMILY - 1 if self._is_family else 1
        self._chosen = others if id in self._chosen else [*others[-room:], id]

    def _pick_animal(self, pupil: Pupil) -> None:
        def pick(animal: str) -> None:
            self.laptop.change_pupil(with_animal(pupil, animal))

        self.window.push(AnimalPicker(self.window, animal_of(pupil), pick))

    def _confirm_guest(self) -> None:
        text = msg("A guest's games do not reach the teacher.")
        replies = [Reply(msg("Back"), "back"), Reply(msg("Guest"), "person", self._play_as_guest)]
        self.window.push(Prompt(self.window, text, replies, "person"))

    def _play_as_guest(self) -> None:
        """Together, the guest is the friend of whoever was chosen first."""
        children = [id for id in self._chosen if id != GROWN_UP]
        self._sign_in(children[: self._together], with_guest=True)

    def _sign_in(self, ids: list[str], with_guest: bool = False) -> None:
        self.laptop.playing_as_guest = with_guest
        pupils = [self._pupils[id] for id in ids if id != GROWN_UP]
        self.laptop.sign_in(pupils, GROWN_UP in ids)
        self.window.sign_in(pupils)
        self.window.pop()
        if self._then:
            self._then()


def put_person(
    sheet: Sheet,
    id: str,
    box: Box,
    animal: str,
    name: Msg | str,
    chosen: bool,
    style: Style = Style.PAPER,
) -> None:
    sheet.put(id, box, Button(style=Style.MAIN if chosen else style, chosen=chosen))
    words, face = box.inset(8).cut_bottom(min(52, box.h * 0.27), 4)
    put_portrait(sheet, id, face, animal, Mood.CHEERING if chosen else Mood.CALM)
    sheet.label(f"{id}:name", words.moved(0, 2), name, 27, theme.INK)


def with_names(window: Window, people: int, then: Action) -> None:
    """Calls `then` once each of so many people has tapped a name, or chosen to be a guest."""
    laptop = window.laptop
    is_pair = people > 1 and laptop.has_class_list and len(laptop.pupils.all()) > 1
    lacks_friend = is_pair and len(laptop.playing) == 1 and not laptop.playing_as_guest
    if laptop.needs_name or lacks_friend:
        window.push(WhoIsPlaying(window, then, together=is_pair))
    else:
        then()


def with_name_in_same_lesson(window: Window, then: Action) -> None:
    """Like `with_names` for one child. One who has a lesson of their own gets its Home instead."""
    lesson = window.laptop.lesson
    with_names(window, 1, lambda: then() if window.laptop.lesson == lesson else None)


def with_own_offer(
    window: Window, offer: Offer, people: int, then: Callable[[Offer], object]
) -> None:
    """Like `with_names`. A child who has a lesson of their own gets its game, or else its Home."""
    laptop, lesson = window.laptop, window.laptop.lesson

    def go_on() -> None:
        same_game = (each for each in offers(laptop) if each.kind is offer.kind)
        own = offer if laptop.lesson == lesson else next(same_game, None)
        then(own) if own else window.go_home()

    with_names(window, people, go_on)


def with_seated_pupils(window: Window, ids: Iterable[object], then: Action) -> None:
    """On a class's laptop, a game that was left goes on only once its pupils have signed in."""
    laptop = window.laptop
    seated = list(filter(None, (laptop.pupils.find(id) for id in ids if isinstance(id, str))))

    def missing() -> list[Pupil]:
        here = {each.id for each in laptop.playing}
        return [each for each in seated if each.id not in here]

    def go_on() -> None:
        if absent := missing():
            who = all_of(names_here(laptop, absent).values())
            window.tell(msg("This game is waiting for {who}.", who=who))
        else:
            then()

    if laptop.has_class_list and missing():
        window.push(WhoIsPlaying(window, go_on, together=len(seated) > 1))
    else:
        then()


def _places(body: Box, count: int) -> list[Box]:
    if count <= 4:
        return body.at_most(body.w, 270).line(count, 220, 18)
    if count <= 10:
        return body.packed(2, -(-count // 2), 14, 0.9)[:count]
    return body.grid(4, 8, 8)[:count]
