"""Shows what surrounds a table: its scene, its words, the curtain, help and the ending.

It has only a playback, so it does not care where the host is.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtGui import QAccessible

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.text import text_width
from cardtable.coach.coach import coach_for
from cardtable.coach.examples import EXAMPLES, kind_of
from cardtable.coach.facts import Fact
from cardtable.coach.ways.catalogue import likely_known
from cardtable.coach.ways.steps import has_way
from cardtable.play.playback import Playback
from cardtable.school.child.history import History
from cardtable.school.child.offers import offers
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import OLDEST_UNREAD, Pupil
from cardtable.stage.looks import Panel, avatar
from cardtable.stage.sheet import Reply, Sheet
from cardtable.table.answering import put_answering
from cardtable.table.confetti import put_confetti
from cardtable.table.ending import put_ending, verdict
from cardtable.table.example_view import ExampleView
from cardtable.table.help_picture import TouchPicture
from cardtable.table.pacing import Pacer
from cardtable.table.pointing_hand import HAND_ID, IdleTimer, point_along, point_at
from cardtable.table.reactions import mood_of, reaction_at
from cardtable.table.round_button import round_button
from cardtable.table.scenery_band import put_bubble, put_player, put_scene
from cardtable.table.table import Feat, Table, table_for
from cardtable.table.time_left import put_time_left
from cardtable.ui.prompt import Prompt
from cardtable.ui.screen import Popup, Screen
from cardtable.ui.screens.rules import RulesPage
from cardtable.ui.window import Window
from cardtable.words import Msg, Who, msg

_HOLD_SECONDS = 0.8


def _facts_known_by(laptop: Laptop, pupil: Pupil) -> set[Fact]:
    return likely_known(History(laptop.database, pupil.id, pupil.age or None).estimate)


class BaseTableScreen(Screen):
    mirrors = False

    def __init__(self, window: Window, playback: Playback, title: str = "") -> None:
        super().__init__(window)
        self.playback, self.title = playback, title
        self.lesson = self.laptop.lesson
        self.table = table_for(playback, self)
        self.pacer = Pacer(playback, self)
        self._picture = TouchPicture(playback, self)
        self.idle_timer = IdleTimer(self)
        self.example = ExampleView(self)
        # The kind of question that the example is for.
        self._example_kind = ""
        # A game that is continued may seat a child who is not signed in.
        here = {playback.seating.players[seat].pupil for seat in playback.seats}
        self._children = [pupil for pupil in self.laptop.pupils.all() if pupil.id in here]
        for seat in playback.seats:
            for pupil in self._children:
                if pupil.id == playback.seating.players[seat].pupil:
                    playback.known_facts[seat] = partial(_facts_known_by, self.laptop, pupil)
        self._reacted_to: Hashable = None
        self._words: Msg | str = msg("The cards are dealt.")
        self._handicaps = " ".join(map(str, playback.game.handicaps_in_words(self.table.names)))

    # What the table may ask of the window.

    @property
    def tempo(self) -> float:
        return self.window.tempo

    @property
    def shows_digits(self) -> bool:
        return self.laptop.settings.digits

    @property
    def allows_hints(self) -> bool:
        return not self.lesson or self.lesson.hints

    @property
    def is_moving(self) -> bool:
        return self.window.sprites.moving

    @property
    def is_speaking(self) -> bool:
        return self.window.voice.speaking

    def refresh(self) -> None:
        self.window.refresh()

    def play_sound(self, name: str) -> None:
        self.window.play_sound(name)

    def say(self, words: Msg | str) -> None:
        self.window.reader.announce(str(words))
        if self.speaks:
            self.window.voice.say(str(words))

    def show_panel(
        self, title: Msg, size: tuple[float, float], draw: Callable[[Sheet, Box], None]
    ) -> None:
        self.window.push(Popup(self.window, title, size, draw))

    def close_panel(self) -> None:
        self.window.pop()

    def ask(self, text: Msg, replies: Sequence[Reply], picture: str) -> None:
        self.window.push(Prompt(self.window, text, replies, picture))

    # As a screen.

    @property
    def speaks(self) -> bool:
        return self.window.voice_is_on(self.table.for_youngest, self._children)

    def shown(self) -> None:
        self.playback.is_timed = not (self.laptop.settings.scanning or QAccessible.isActive())
        self.playback.attend(True, self.tempo)

    def covered(self) -> None:
        self.playback.attend(False, self.tempo)
        if self.window.is_paused:  # either child may be the one who comes back
            self.playback.drop_curtain()
        self.pacer.stop()
        self.idle_timer.stop()
        self.example.stop()
        self.table.stop_timers()

    def composed(self) -> None:
        self.pacer.nudge()
        reaction, playback = reaction_at(self.table), self.playback
        cause = reaction.cause if reaction else None
        if reaction and reaction.sound and cause != self._reacted_to:
            self.play_sound(reaction.sound)
        self._reacted_to = cause
        if self.example.is_showing:
            self.example.wait()
        elif playback.quiz or playback.movers or playback.curtain is not None:
            self.idle_timer.wait()

    def hurried(self) -> None:
        self.example.hurry()
        self.pacer.hurry()

    def compose(self, sheet: Sheet) -> None:
        places = self.table.seat_layout(sheet.area)
        sheet.decisions = self.playback.decisions
        if self.playback.is_pausing_before_own_turn:
            sheet.skip_pause = self.playback.skip_scenes
        put_scene(sheet, self.table, places)
        self.table.compose(sheet, places)
        self._put_players(sheet)
        if self.table.is_cleared:
            put_ending(
                sheet, self.table, self.ending_buttons(), self.put_rewards, self._cannot_read
            )
            return
        self.put_buttons(sheet, places.left_buttons, places.right_buttons)
        sheet.described["title"] = (places.bubble, self.title or self.playback.game.about.title)
        self._put_words(sheet)
        if self.lesson and self.lesson.minutes and (status := self.playback.status).seconds_allowed:
            put_time_left(sheet, places.cloth, status.seconds_played, status.seconds_allowed)
        sheet.raise_layer()
        self._picture.put(sheet, self.table.picture_box)
        put_answering(sheet, self.table.answer_box, self.playback)
        self._put_curtain(sheet)
        self._follow_question()
        if self.example.is_showing or self.window.top is not self:
            sheet.pieces.pop(HAND_ID, None)
        else:
            self._put_pointer(sheet)
        if self.example.is_showing:
            self.example.put(sheet)

    @property
    def _cannot_read(self) -> bool:
        """A pupil of unknown age is taken to be as young as the game's usual players."""
        if_unknown = self.table.for_youngest and bool(self._children)
        return self.window.has_young_child(if_unknown, self._children)

    def _follow_question(self) -> None:
        """Acts out a kind of question that is new to a young child, or to a guest in a tutorial."""
        is_led_guest = self.playback.status.guidance is not None and not self._children
        is_young = self._cannot_read or (is_led_guest and self.table.for_youngest)
        child = self._child_asked()
        kind = self._kind_asked() if is_young and not (child and child.age > OLDEST_UNREAD) else ""
        owner = child.id if child else self.laptop.owner
        kind = "" if kind and self.laptop.has_seen_example(owner, kind) else kind
        if kind != self._example_kind:
            self._example_kind, game = kind, self.playback.game
            is_move = kind == game.name
            examples = coach_for(game).move_examples() if is_move else EXAMPLES.get(kind, ())
            self.example.show(examples, partial(self._note_example_seen, owner))

    def _child_asked(self) -> Pupil | None:
        playback = self.playback
        seats = [playback.quiz.question.seat] if playback.quiz else playback.movers[:1]
        asked = [playback.seating.players[seat].pupil for seat in seats]
        return next((child for child in self._children if child.id in asked), None)

    def _kind_asked(self) -> str:
        """A move that is an answer goes by its game's name. A tutorial's hand does not show why."""
        playback, game = self.playback, self.playback.game
        if quiz := playback.quiz:
            is_plain = quiz.has_chosen and not self.table.shows_way
            return kind_of(quiz.question, game) if is_plain else ""
        is_first_turn = playback.movers and playback.status.moves < game.players
        return game.name if is_first_turn else ""

    def _note_example_seen(self, owner: str) -> None:
        self.laptop.note_example_seen(owner, self._example_kind)
        if quiz := self.playback.quiz:
            quiz.restart_clock()

    def _put_players(self, sheet: Sheet) -> None:
        table, reaction = self.table, reaction_at(self.table)
        if table.is_cleared and self.playback.people_won:
            put_confetti(sheet, sheet.whole.inset(4), table.places.cloth, 44)
            sheet.raise_layer()
        elif reaction and reaction.feat is Feat.HUGE:
            source = table.places.seats[reaction.seat].character
            shower = source.union(table.anchor(reaction.seat).moved(0, 40))
            put_confetti(sheet, shower, source, 22, "feat")
        for seat in table.places.seats:
            put_player(sheet, table, seat, *mood_of(table, seat, reaction))

    def ending_buttons(self) -> dict[str, Reply]:
        return {"leave": Reply(msg("Home"), "home", self.window.go_home)}

    def put_rewards(self, sheet: Sheet, box: Box) -> None:
        """What the game has earned, in the ending's place for it."""

    def leave(self) -> None:
        self.window.go_home()

    def open_menu(self) -> None:
        from cardtable.ui.screens.menu import Menu  # loaded late, for a quick start

        self.window.push(Menu(self.window))

    def put_buttons(self, sheet: Sheet, left: list[Box], right: list[Box]) -> None:
        """Each has a place of its own, which stays empty while it cannot be used."""
        playback, window, lesson = self.playback, self.window, self.lesson
        young = self.table.for_youngest and not playback.status.guidance
        put = partial(round_button, sheet)
        put("home", left[0], msg("Home"), "home", self.leave, hold_seconds=_HOLD_SECONDS * young)
        put("menu", left[1], msg("Menu"), "settings", self.open_menu, keys=["Escape"])
        if young:
            tag = left[2].union(left[3]).cut_top(22)[0].moved(0, -4)
            tag = tag._replace(w=min(tag.w, text_width(str(msg("Hold")), 15) + 20))
            sheet.label("hold", tag, msg("Hold"), 15, theme.INK, backing=Panel(theme.PAPER))
        elif not playback.status.guidance and (not lesson or lesson.undo):
            undo = playback.undo if playback.can_undo else None
            put("undo", left[2], msg("Undo"), "undo", undo, keys=["Ctrl+Z"])
            redo = playback.redo if playback.can_redo else None
            put("redo", left[3], msg("Redo"), "redo", redo, keys=["Ctrl+Y"])
        put("pause", right[0], msg("Pause"), "pause", window.pause)
        put("rules", right[1], msg("Rules"), "rules", self.show_rules, keys=["F1"])
        if not lesson or lesson.voice:
            name = msg("Turn the voice off") if self.speaks else msg("Turn the voice on")
            mark = "speak" if self.speaks else "mute"
            put("voice", right[2], name, mark, self._switch_voice, keys=["m"])
        if playback.status.only_computers_left:
            name = msg("Skip to the end")
            put("skip-rest", right[3], name, "skip-ahead", playback.skip_to_end, gold=True)
        elif self.allows_hints and (help := self._next_help()):
            put("hint", right[3], msg("Hint"), "hint", help, keys=["h"], gold=True)

    def _next_help(self) -> Callable[[], None] | None:
        """None where there is no more to show."""
        playback, guidance = self.playback, self.playback.status.guidance
        if self.table.shows_way:
            return None
        if quiz := playback.quiz:
            if quiz.shows_picture and not has_way(quiz.question):
                return self._picture.next_step()
            return playback.ask_for_help if quiz.has_chosen else None
        is_led = guidance is not None and guidance.leads
        return playback.ask_for_help if playback.movers and not is_led else None

    def show_rules(self) -> None:
        game = self.playback.game
        named = (each.activity for each in offers(self.laptop) if each.kind is type(game))
        invented = next(
            (each for each in named if each and each.name and each.name == self.title), None
        )
        self.window.push(RulesPage(self.window, game, self.speaks, invented, self.table.names))

    def _switch_voice(self) -> None:
        """Off, or on again: which repeats what was last said."""
        self.window.change_settings(voice="off" if self.speaks else "on")
        self.window.voice.hush()
        if self.speaks:
            self.window.voice.say(self.window.sheet.caption)

    def _current_words(self) -> Msg | str:
        playback, table, status = self.playback, self.table, self.playback.status
        event, telling, solved, _ = playback.happening
        if not table.shows_way and (aside := table.aside() or playback.remark):
            return aside
        if playback.quiz:
            return playback.quiz.words
        if solved:
            return solved.question.working
        if telling and telling.words:
            return telling.words
        if status.waiting_for is not None and not playback.has_more_to_show:
            return msg("It is {who}'s turn.", who=Who(status.waiting_for))
        if event and self._handicaps and not playback.view.moves:
            return self._handicaps
        if event:
            return self._words if event.kind.wordless else event.message
        if playback.hint and status.guidance:
            return msg("{task} {hint}", task=playback.hint.advice.nudge, hint=playback.hint.words)
        if playback.hint:
            return playback.hint.words
        if playback.movers:
            return status.guidance.words if status.guidance else table.prompt(playback.movers[0])
        if playback.over:
            return verdict(status.winners, playback.game.players)
        return table.waiting_words()

    def _speaker(self) -> int | None:
        return next((seat for seat in self.table.places.seats if self.table.is_up(seat)), None)

    def _put_words(self, sheet: Sheet) -> None:
        words = self._words = self._current_words()
        sheet.caption = words.render(self.table.names) if isinstance(words, Msg) else words
        quiz, telling = self.playback.quiz, self.playback.happening.telling
        if quiz:
            sheet.occasion = (quiz.question.id, quiz.misses)
        elif telling and telling.words:
            sheet.occasion = self.playback.scene_number
        shown = self.table.shows_way and self.table.way_view.bubble_words
        box = put_bubble(sheet, self.table.places, str(shown or sheet.caption), self._speaker())
        if self.speaks:
            repeat = partial(self.window.voice.say, sheet.caption)
            sheet.target("caption", box, sheet.caption, repeat, keys=["r"])

    def _put_curtain(self, sheet: Sheet) -> None:
        seat = self.playback.curtain
        if seat is None:
            return
        box = self.table.curtain_box.inset(-4)
        sheet.put("lift", box, Panel(theme.NAVY, raised=True))
        face, words = box.at_most(640, 110).inset(12, 8).cut_left(94, 14)
        sheet.put("lift-face", face.fit(), avatar(*self.table.seating.face(seat)))
        text = msg("{who}, tap to see your cards. No peeking, everybody else!", who=Who(seat))
        sheet.caption = text.render(self.table.names)
        sheet.label("lift-words", words, sheet.caption, 27, align="left")
        sheet.target("lift", box, sheet.caption, self.playback.lift_curtain)
        sheet.suggested = "lift"

    def _idle_choices(self) -> Box | None:
        """A game's own table knows nothing of the way that stands in its place."""
        return Table.idle_pointer(self.table) if self.table.shows_way else self.table.idle_pointer()

    def _put_pointer(self, sheet: Sheet) -> None:
        playback = self.playback
        move, quiz = playback.move_to_show, playback.quiz
        pressable = tuple((each.id, each.name) for each in sheet.targets.values())
        self.idle_timer.follow(
            (playback.scene_number, sheet.caption, pressable, quiz and quiz.written)
        )
        if move and not quiz:
            sheet.suggested = self.table.gesture_for(move).id
            if target := sheet.targets.get(sheet.suggested):
                point_at(sheet, target.box)
        elif told := self.table.told_answer():
            point_at(sheet, told)
        elif self.table.shows_way and (invitation := self.table.way_view.invitation):
            point_at(sheet, invitation)
        elif self.idle_timer.is_idle and HAND_ID not in sheet.pieces:
            lift = sheet.targets.get("lift")
            if box := lift.box if lift else self._idle_choices():
                if any(each.box == box for each in sheet.targets.values()):
                    point_at(sheet, box)
                else:
                    missed = quiz.posed.misses if quiz else ()
                    point_along(sheet, box, self.idle_timer.visits, missed)
