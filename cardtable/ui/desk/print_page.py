"""Lets the teacher choose a sheet, and saves it as a PDF."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable.coach.puzzles import has_puzzles, level_pictures
from cardtable.coach.skills import Skill, skill_of
from cardtable.games import GAMES
from cardtable.paper.cards import DECKS, deck_sheets
from cardtable.paper.document import Paper
from cardtable.paper.sheets import game_sheet, own_sheets
from cardtable.play.setup import Setup
from cardtable.play.starting import fresh_seed
from cardtable.school.child.offers import Offer, catalogue
from cardtable.school.lessons import Lesson
from cardtable.school.reports.exercises import has_exercises, parse_facts
from cardtable.school.units.catalogue import PLANS
from cardtable.school.units.lesson_plan import LessonPlan
from cardtable.school.years import main_skills
from cardtable.ui import files
from cardtable.ui.desk.card_row import CardRow
from cardtable.ui.desk.handouts import print_pack, print_practice
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.pupil_checklist import PupilChecklist
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import ComboBox, button, card, field, form, label, row
from cardtable.ui.desk.year_choice import year_of
from cardtable.ui.screens.setup import Purpose, SetupScreen
from cardtable.words import Msg, Problem, in_own_signs, msg


class _Kind(NamedTuple):
    title: Msg
    about: Msg
    first_game: str = ""


_ONE_PAGE = msg("One page, for the options that you choose.")
_FIRST_GAME = next(name for name, kind in GAMES.items() if has_puzzles(kind))
_KINDS = {
    "pack": _Kind(
        msg("A lesson's pack"),
        msg("The rules, mats and score sheets of each version, and who plays which."),
    ),
    "practice": _Kind(
        msg("Practice"), msg("A page for each ticked pupil, with the facts that they miss most.")
    ),
    "deck": _Kind(msg("Cards"), msg("Real size, with cut marks. Print at 100%.")),
    "rules": _Kind(msg("Rules"), _ONE_PAGE, _FIRST_GAME),
    "puzzles": _Kind(msg("Puzzles"), msg("Six new puzzles, and a page of answers."), _FIRST_GAME),
    **{each.kind: _Kind(each.title, each.about, name) for name, each in own_sheets().items()},
}
_DECK_NAMES = {
    "oiler": msg("Oiler deck"),
    "standard": msg("Standard deck"),
    "standard-12": msg("Standard deck to 12"),
}


class PrintPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Print"))
        games = {kind: each.first_game for kind, each in _KINDS.items() if each.first_game}
        self._offers = {kind: Offer(GAMES[name]) for kind, name in games.items()}
        self._setups = {kind: offer.setup(self.laptop) for kind, offer in self._offers.items()}
        self._on_offer: list[Offer] = []
        self._kinds = DeskTable[str]("sheets", msg("Print"), [""], several=False)
        self._kinds.horizontalHeader().hide()
        self._kinds.show_rows((kind, [each.title]) for kind, each in _KINDS.items())
        self._kinds.choose(["pack"])
        self._kinds.chosen_changed.connect(self.refresh)
        self._heading, self._about, self._picture = label("", "title"), label("", "note"), CardRow()
        self._deck = ComboBox("deck", msg("Deck"), _DECK_NAMES, lambda _: self.refresh())
        self._digits = ComboBox("digits", msg("Digits"), {False: msg("No"), True: msg("Yes")})
        self._game = ComboBox[int]("game", msg("Game"), {}, self._choose_game)
        self._rules = button("set-up", msg("Set up"), self._set_up)
        self._level = ComboBox("level", msg("Level"), {2: "2"})
        self._ink = ComboBox("ink", msg("Ink"), {False: msg("Colour"), True: msg("Ink-saving")})
        sizes, size = {"a4": "A4", "letter": "US Letter"}, files.paper_size(desk.stage)
        paper = ComboBox("size", msg("Paper"), sizes, self._choose_paper, size)
        # A unit's lesson is listed by its plan, and made only when it is chosen.
        self._lessons: list[Lesson | LessonPlan] = []
        self._lesson = ComboBox[int]("lesson", msg("Lesson"), {}, lambda _: self.refresh())
        skills = {each: each.label for each in Skill if has_exercises(each)}
        usual = next((e for e in main_skills(year_of(desk)) if e in skills), Skill.MAKING_10)
        self._skill = ComboBox("skill", msg("Skill"), skills, value=usual)
        self._facts, self._ticks = field("facts", msg("Facts")), PupilChecklist()
        self._facts.setPlaceholderText(str(in_own_signs("8 + 5, 15 − 7, 6 × 8")))
        self._facts.textEdited.connect(self._follow_facts)
        self._form = form(
            (msg("Lesson"), self._lesson),
            (msg("Skill"), self._skill),
            (msg("Facts"), self._facts),
            (msg("Deck"), self._deck),
            (msg("Digits"), self._digits),
            (msg("Game"), self._game),
            (msg("Options"), self._rules),
            (msg("Level"), self._level),
            (msg("Ink"), self._ink),
            (msg("Paper"), paper),
        )
        save = row(None, button("save", msg("Print"), partial(desk.attempt, self._save), main=True))
        sheet = card(self._heading, self._about, self._picture, self._form, self._ticks, None, save)
        self._ticks.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)
        both = row(self._kinds, sheet)
        both.setStretch(0, 1)
        both.setStretch(1, 2)
        self.body.addLayout(both, 1)

    @property
    def _kind(self) -> str:
        return next(iter(self._kinds.chosen), "pack")

    def refresh(self) -> None:
        kind, oiler = self._kind, self._deck.value == "oiler"
        self._heading.setText(str(_KINDS[kind].title))
        self._about.setText(str(_KINDS[kind].about))
        shown: dict[QWidget, bool] = {
            self._lesson: kind == "pack",
            self._skill: kind == "practice",
            self._facts: kind == "practice",
            self._deck: kind == "deck",
            self._digits: kind == "deck" and oiler,
            self._game: kind in ("rules", "puzzles"),
            self._rules: kind in self._offers and kind != "puzzles",
            self._level: kind == "puzzles",
            self._ink: kind in ("deck", "puzzles", "practice"),
        }
        for widget, visible in shown.items():
            self._form.setRowVisible(widget, visible)
        self._picture.setVisible(kind != "practice")
        self._ticks.setVisible(kind == "practice")
        if kind == "pack":
            self._list_lessons()
        elif kind == "practice":
            self._ticks.offer(self.desk.pupils())
        elif kind == "deck":
            self._picture.show_picture("7b 6y 5p 4r" if oiler else "7s 6h 5c 4d")
        else:
            self._list_games(kind)

    def _list_lessons(self) -> None:
        """What the class is playing comes first, and its own year's unit before the others."""
        on = [each for each in self.teacher.lessons_on(self.desk.class_id) if each.activities]
        library = [each for each in self.teacher.library.all() if each.activities]
        plans = sorted(PLANS.values(), key=lambda each: each.year != year_of(self.desk))
        self._lessons = [*on, *library, *plans]
        now = msg("{name} (on now)")
        names = [now.fill(name=e.name) if e in on else e.name for e in (*on, *library)]
        self._lesson.offer(dict(enumerate([*names, *(each.listed_as for each in plans)])))
        chosen = self._lessons[self._lesson.value]
        name = chosen.activities[0].game.name if isinstance(chosen, Lesson) else chosen.game.name
        self._picture.show_picture(GAMES[name].about.picture)

    @property
    def _chosen_lesson(self) -> Lesson:
        chosen = self._lessons[self._lesson.value]
        lesson = chosen if isinstance(chosen, Lesson) else chosen.lesson()
        return lesson if lesson.versions else self.teacher.with_versions(self.desk.class_id, lesson)

    def _follow_facts(self, text: str) -> None:
        with suppress(Problem):
            for fact in parse_facts(text)[:1]:
                self._skill.setCurrentIndex(self._skill.values.index(skill_of(*fact)))

    def _list_games(self, kind: str) -> None:
        self._picture.show_picture(self._setups[kind].game.about.picture)
        found = catalogue(self.laptop)
        if kind == "puzzles":
            found = [Offer(each) for each in GAMES.values() if has_puzzles(each)]
            levels = {each: str(each) for each in level_pictures(self._offers[kind].kind)}
            self._level.offer(levels, min(self._level.value, len(levels)))
        self._on_offer = found if self._offers[kind] in found else [self._offers[kind], *found]
        titles = {at: each.title for at, each in enumerate(self._on_offer)}
        self._game.offer(titles, self._on_offer.index(self._offers[kind]))

    def _choose_game(self, at: int) -> None:
        offer = self._offers[self._kind] = self._on_offer[at]
        self._setups[self._kind] = offer.setup(self.laptop)
        self.refresh()

    def _choose_paper(self, size: str) -> None:
        self.laptop.change_school_settings(paper=size)

    def _set_up(self) -> None:
        def done(setup: Setup) -> None:
            self._setups[self._kind] = setup

        setup = self._setups[self._kind]
        self.desk.step_out(SetupScreen(self.desk.stage, setup, done, Purpose.LAB))

    def _save(self) -> None:
        kind, paper = self._kind, Paper(files.paper_size(self.desk.stage), self._ink.value)
        if kind == "practice":
            facts, pupils = parse_facts(self._facts.text()), self._ticks.pupils
            print_practice(self.desk, self._skill.value, pupils, facts, paper.ink_saving)
        elif kind == "pack":
            print_pack(self.desk, self._chosen_lesson)
        else:
            self._save_sheet(kind, paper)

    def _save_sheet(self, kind: str, paper: Paper) -> None:
        if kind == "deck":
            cards = DECKS[self._deck.value]
            name = str(_DECK_NAMES[self._deck.value])
            make = partial(deck_sheets, paper, cards, self._digits.value)
        else:
            title, game = self._offers[kind].title, self._setups[kind].game
            name = str(_KINDS[kind].title)
            name = name if title in name else f"{title} {name}"
            make = partial(game_sheet, kind, paper, game, title, self._level.value, fresh_seed())
        self.desk.save_file(name, ".pdf", make)
