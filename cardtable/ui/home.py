"""Shows Home: My deck, Next for you and a few games that suit the child, or a lesson's games."""

from functools import cached_property, partial
from pathlib import Path

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.box import Box
from cardtable.art.menu_scenes import MyDeckScene
from cardtable.art.scenes import Scene, scene_of
from cardtable.games import GAMES
from cardtable.play.players import GROWN_UP
from cardtable.school.child.home_data import HomeData
from cardtable.school.child.offers import Offer, is_my_deck
from cardtable.school.child.players import animal_of, own_animal
from cardtable.school.lesson_decks import LessonDeck
from cardtable.school.saved_games import SavedGame
from cardtable.stage.looks import Button, Style, avatar, icon, tile
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import Pager, Words, tool
from cardtable.ui.family.game_tiles import put_game, put_meet, show_game
from cardtable.ui.landscape_page import (
    CARD,
    PILL,
    PURPLE,
    RED,
    IdleHand,
    put_disc,
    put_landscape,
    put_pill,
)
from cardtable.ui.navigation import Navigation
from cardtable.ui.picture_home import put_pictures
from cardtable.ui.room.navigation import enter_room, is_waiting_to_join, join_class_action
from cardtable.ui.screen import Screen
from cardtable.ui.tiles import (
    put_bookmark,
    put_small_path,
    put_star_count,
    put_tile,
    scene_for,
    starring,
    stars_in_words,
)
from cardtable.ui.window import Window
from cardtable.words import Msg, all_of, msg

_LESSON_TILES = 6
_MY_DECK = msg("My deck")


class Home(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._pager, self._hand = Pager(), IdleHand(window)
        self._navigation = Navigation(window)
        self._cached_data: HomeData | None = None
        # Whether the youngest's Home has been opened out, until Home is next shown.
        self._shows_all = False

    @property
    def _data(self) -> HomeData:
        """Worked out only when it is looked at: a table may be put straight over Home."""
        # Under a notice Home is seen without being `shown`, and the child may have changed.
        if not self._cached_data or self._cached_data.playing != self.laptop.playing:
            self._cached_data = HomeData(self.laptop)
        return self._cached_data

    def shown(self) -> None:
        self.window.unlocked = False
        self.window.classroom.look()
        self._cached_data, self._shows_all = None, False
        self._hand.wait()

    def data_changed(self) -> None:
        self.shown()

    def ask_name(self) -> None:
        self._navigation.who()

    def open_file(self, path: Path) -> None:
        self._navigation.file(path)

    def covered(self) -> None:
        self._hand.stop()

    def compose(self, sheet: Sheet) -> None:
        bar, body = put_landscape(sheet)
        sheet.caption = str(msg("Choose a game."))
        if is_waiting_to_join(self.laptop) and (join := join_class_action(self.window)):
            foot, body = body.cut_bottom(56, 12)
            text, box = msg("Join my class"), foot.at_most(340, 56)
            sheet.button("join-class", box, text, join, icon="teach", style=Style.MAIN, size=24)
        in_pictures = not (self.laptop.lesson or self._shows_all) and self._data.suits_pictures
        if in_pictures:
            put_pictures(sheet, self.window, self._data, body)
        elif self.laptop.lesson and self.laptop.lesson.investigation:
            from cardtable.ui.lab.lesson_tiles import put_investigation

            put_investigation(sheet, self.window, self.laptop.lesson, body)
        elif self.laptop.lesson:
            if self.laptop.lesson.homework:
                from cardtable.ui.family.homework import put_homework

                body = put_homework(sheet, self.window, self.laptop.lesson, body)
            self._put_lesson(sheet, body, self.laptop.lesson.deck)
        else:
            links, body = body.cut_bottom(62, 16)
            large, small = body.shares(1, 1.08, gap=16)
            if self._data.offers_my_deck:
                deck, large = large.rows(2, 14)
                self._put_my_deck(sheet, deck)
            self._put_next(sheet, large)
            self._put_others(sheet, small)
            self._put_links(sheet, links)
        (self._put_short_bar if in_pictures else self._put_bar)(sheet, bar)
        if self.window.top is self:
            self._hand.put(sheet)

    def _put_short_bar(self, sheet: Sheet, bar: Box) -> None:
        more, bar = bar.cut_right(150, 10)
        sheet.button("more", more, msg("More"), self._show_all, icon="plus", style=Style.PAPER)
        self._put_stars(sheet, bar.cut_right(112)[0])
        self._put_who(sheet, bar.cut_left(250)[0])

    def _show_all(self) -> None:
        self._shows_all = True

    def _put_stars(self, sheet: Sheet, box: Box) -> None:
        total = self._data.rewards.total
        put_star_count(sheet, "stars", box, total)
        sheet.target("stars", box, stars_in_words(total), self._navigation.stickers)

    def _put_bar(self, sheet: Sheet, bar: Box) -> None:
        window, data, lesson = self.window, self._data, self.laptop.lesson
        button = partial(tool, sheet, style=Style.PAPER)
        bar = button("desk", bar, msg("Teacher's desk"), "desk", self._navigation.desk)
        if data.has_family and not lesson:
            bar = button("parents", bar, msg("For parents"), "chart", self._navigation.parents)
        room = partial(enter_room, window) if lesson and self.laptop.admin.rooms else None
        bar = button("menu", bar, msg("Menu"), "settings", partial(self._navigation.menu, room))
        bar = button("pause", bar, msg("Pause"), "pause", window.pause)
        if room and window.room_has_tables:
            bar = button("together", bar, msg("Play together"), "friend", room, style=Style.MAIN)
        if lesson:
            bar = self._pager.buttons(sheet, bar, Style.PAPER)
        if self.laptop.playing or not (lesson or self.laptop.needs_name):
            box, bar = bar.cut_right(112, 10)
            self._put_stars(sheet, box)
        if data.has_pupils or not lesson:
            box, bar = bar.cut_left(250, 10)
            self._put_who(sheet, box)
        if saved := data.to_continue:
            box, bar = bar.cut_left(min(bar.w, 240 if lesson else 320), 10)
            self._put_continue(sheet, box, saved)
        if lesson and lesson.title and not lesson.investigation and bar.w > 150:
            sheet.label("title", bar, lesson.title, 26, theme.INK, backing=PILL)

    def _put_who(self, sheet: Sheet, box: Box) -> None:
        playing = self.laptop.playing
        sheet.put("bar", box, PILL)
        row = box.inset(4)
        animals = {pupil.id: animal_of(pupil) for pupil in playing}
        if self.laptop.with_grown_up:
            animals[GROWN_UP] = GROWN_UP
        # A grown-up, or a third child, leaves room only for faces.
        is_named = len(playing) <= 2 and not self.laptop.with_grown_up
        row = row if is_named else row.at_most(len(animals) * (row.h + 2), row.h)
        for id, animal in animals.items():
            face, row = row.cut_left(min(row.h, (box.w - 8) / len(animals) - 2), 2)
            sheet.put(f"face:{id}", face.fit(), avatar(animal, 0, Mood.PLEASED))
        if not playing:
            face, row = row.cut_left(row.h, 2)
            put_disc(sheet, "face", face, "person", theme.BLUE)
        ask, names = msg("Who is playing?"), all_of(self._data.names)
        if len(animals) == 1:
            mark, row = row.cut_right(42)
            sheet.put("who:mark", mark.inset(6).moved(-4, 0).fit(), icon("friend", theme.MUTED))
        nobody = msg("Guest") if self.laptop.playing_as_guest else ask
        if is_named:
            sheet.label("who:name", row.inset(6, 0), names if playing else nobody, 24, theme.INK)
        name = msg("{option}: {value}", option=ask, value=names) if playing else ask
        sheet.target("who", box, name, self._navigation.who)

    def _put_continue(self, sheet: Sheet, box: Box, saved: SavedGame) -> None:
        kind = GAMES[saved.record.game]
        title, scene = (
            (_MY_DECK, MyDeckScene) if is_my_deck(saved) else (kind.about.title, scene_of(kind))
        )
        text = msg("Continue {game}", game=title)
        sheet.put("continue", box, Button(style=Style.MAIN))
        picture, words = box.inset(5).cut_left(62, 4)
        mark, words = words.cut_right(30, 2)
        sheet.put("continue:picture", picture, tile(scene, 11))
        sheet.label("continue:words", words, text, 19, theme.INK)
        sheet.put("continue:mark", mark.fit(), icon("play", theme.INK))
        sheet.target("continue", box, text, partial(self._navigation.continue_game, saved))
        sheet.suggested = "continue"

    def _put_my_deck(self, sheet: Sheet, box: Box) -> None:
        data, to = self._data, self._navigation
        is_done, saved = data.has_played_deck_today, data.unfinished_deck
        scene = starring(None, own_animal(self.laptop))
        heading = msg("Done for today") if is_done else msg("Picked for you")
        beside = _put_choice(sheet, "my-deck", box, scene, heading, _MY_DECK, data.suggests_my_deck)
        if is_done:
            put_disc(sheet, "my-deck:done", beside.cut_left(beside.h)[0], "check", theme.GOOD)
        play = partial(to.continue_game, saved) if saved else to.play_my_deck
        sheet.target("my-deck", box, _MY_DECK, play)
        if data.suggests_my_deck:
            sheet.suggested, sheet.caption = "my-deck", str(msg("Play My deck, or choose a game."))

    def _put_next(self, sheet: Sheet, box: Box) -> None:
        data = self._data
        if not (suggestion := data.next):
            return
        offer, step = Offer(GAMES[suggestion.game]), suggestion.step
        scene = starring(suggestion.game, own_animal(self.laptop))
        is_first = not data.suggests_my_deck
        path = _put_choice(sheet, "next", box, scene, msg("Next for you"), offer.title, is_first)
        put_small_path(
            sheet, path, data.rewards.ladder(offer.kind.name), offer.kind.ladder.index(step)
        )
        name = msg("Next for you: {game}, {step}", game=offer.title, step=step.name)
        play = partial(self._navigation.play_suggestion, offer, suggestion)
        sheet.target("next", box, name, play)
        if is_first:
            sheet.suggested, sheet.caption = "next", str(name)

    def _put_others(self, sheet: Sheet, room: Box) -> None:
        data, boxes = self._data, room.grid(2, 2, 14)
        if invention := data.newest_invention:
            put_game(sheet, self.window, "invention", boxes.pop(1), invention, 0)
        for offer, box in zip(data.others(len(boxes) - data.suits_meeting), boxes, strict=False):
            stars = sum(data.rewards.ladder(offer.kind.name))
            put_game(sheet, self.window, offer.kind.name, box, offer, stars)
            if data.has_unfinished(offer):
                put_bookmark(sheet, offer.kind.name, box)
        if data.suits_meeting:
            put_meet(sheet, self.window, boxes[-1])

    def _put_links(self, sheet: Sheet, row: Box) -> None:
        to = self._navigation
        links = [
            ("games", msg("All games"), "cards", theme.BLUE, to.catalogue),
            ("puzzles", msg("Puzzles"), "puzzle", PURPLE, to.puzzles),
            ("stickers", msg("Album"), "heart", RED, to.album),
            ("invent", msg("Invent a game"), "hint", theme.AMBER, to.invent),
            ("together", msg("Play together"), "friend", theme.GOOD, to.together),
        ]
        if not self._has_puzzles:
            del links[1]
        for (id, text, mark, colour, action), box in zip(
            links, row.line(len(links), 232, 14), strict=True
        ):
            put_pill(sheet, id, box, text, mark, colour, action)

    @cached_property
    def _has_puzzles(self) -> bool:
        # Finding out loads the games' puzzles, so it is done only where some games are left out.
        if not self.laptop.admin.games:
            return True
        from cardtable.ui.screens.puzzle_page import games_with_puzzles

        return bool(games_with_puzzles(self.laptop))

    def _put_lesson(self, sheet: Sheet, body: Box, deck: LessonDeck | None) -> None:
        tiles: list[LessonDeck | Offer] = [*filter(None, [deck]), *self._data.offers]
        offers = self._pager.slice(tiles, _LESSON_TILES)
        rows = [offers[:3], offers[3:]] if len(offers) > 3 else [offers]
        widest, tallest = (330, 290) if len(offers) > 2 else (470, 430)
        room = body.at_most(body.w, tallest * len(rows))
        boxes = [
            box
            for row, place in zip(rows, room.rows(len(rows), 14), strict=True)
            for box in place.line(len(row), widest, 14)
        ]
        games = [pair for pair in zip(offers, boxes, strict=True) if pair[0] is not deck]
        for at, (offer, box) in enumerate(games):
            assert isinstance(offer, Offer)
            self._put_activity(sheet, f"{offer.kind.name}:{at}", box, offer)
            if not at:
                sheet.suggested = f"{offer.kind.name}:0:computer"
        if deck and offers[0] is deck:
            self._put_lesson_deck(sheet, boxes[0], is_warm_up=bool(games))

    def _put_lesson_deck(self, sheet: Sheet, box: Box, is_warm_up: bool) -> None:
        data = self._data
        is_done = is_warm_up and bool(data.playing) and data.has_played_deck_today
        buttons, upper = box.cut_bottom(box.h * 0.08 + 44)
        scene, play = starring(None, own_animal(self.laptop)), self._navigation.play_my_deck
        put_tile(sheet, "my-deck", upper, scene, _MY_DECK, play, paper=box)
        text = msg("Play again") if is_done else msg("Warm up") if is_warm_up else msg("Play")
        sheet.button(
            "my-deck:play",
            buttons.inset(10, 0).cut_bottom(13)[1],
            text,
            play,
            icon="again" if is_done else "play",
            style=Style.PALE if is_done else Style.MAIN,
            size=17,
            name=msg("{option}: {value}", option=_MY_DECK, value=text),
        )
        if not is_done:
            sheet.suggested = "my-deck:play"

    def _put_activity(self, sheet: Sheet, id: str, box: Box, offer: Offer) -> None:
        buttons, upper = box.cut_bottom(box.h * 0.08 + 44)
        show = partial(show_game, self.window, offer)
        put_tile(sheet, id, upper, scene_for(offer), offer.title, show, paper=box)
        if self._data.has_unfinished(offer):
            put_bookmark(sheet, id, upper)
        friend, computer = buttons.inset(10, 0).cut_bottom(13)[1].shares(1, 1.25, gap=8)
        for key, place, text, people in (
            ("friend", friend, msg("With a friend"), 2),
            ("computer", computer, msg("With the computer"), 1),
        ):
            name = msg("{option}: {value}", option=offer.title, value=text)
            start = partial(self._navigation.play, offer, people)
            sheet.button(
                f"{id}:{key}", place, text, start, icon=key, style=Style.MAIN, size=17, name=name
            )


def _put_choice(
    sheet: Sheet, id: str, box: Box, scene: type[Scene], heading: Msg, title: Words, is_first: bool
) -> Box:
    """Draws one of Home's large cards, and returns the room that is left under its title."""
    sheet.put(id, box, CARD)
    if box.w > 1.6 * box.h:
        picture, words = box.inset(10).shares(1, 1.02, gap=14)
        foot, words = words.inset(0, 2).cut_bottom(62, 4)
        play, spare = foot.cut_right(92, 6)
        spare, words = spare.at_most(spare.w, 34), words.at_most(words.w, 100)
    else:
        foot, picture = box.inset(10).cut_bottom(112, 4)
        play, words = foot.inset(10, 0).cut_right(140, 10)
        play, (spare, words) = play.centred(140, 86), words.cut_bottom(34, 2)
    above, words = words.cut_top(28)
    sheet.put(f"{id}:picture", picture, tile(scene, 18))
    sheet.put(f"{id}:play", play, Button(icon="play", style=Style.MAIN if is_first else Style.PALE))
    sheet.label(f"{id}:heading", above, heading, 19, theme.MUTED, align="left")
    sheet.label(f"{id}:title", words, title, 36, theme.INK, align="left")
    return spare
