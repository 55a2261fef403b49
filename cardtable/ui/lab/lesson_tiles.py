"""Draws Home during an investigation: a tile for it, and one for inventing a game."""

from functools import partial

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.art.scenes import scene_of
from cardtable.games import new_game
from cardtable.lab.investigations import INVESTIGATIONS
from cardtable.school.lab_work import work_in
from cardtable.school.lessons import Lesson
from cardtable.school.notebook import pages
from cardtable.stage.looks import Panel, Style, icon, rebus, tile
from cardtable.stage.sheet import Sheet
from cardtable.ui.lab.invent_game import InventGame
from cardtable.ui.lab.notebook import open_page
from cardtable.ui.lab.rules_step import RulesStep
from cardtable.ui.landscape_page import CARD
from cardtable.ui.screens.sign_in import with_name_in_same_lesson
from cardtable.ui.window import Window
from cardtable.words import msg, quote


def put_investigation(sheet: Sheet, window: Window, lesson: Lesson, body: Box) -> None:
    if lesson.investigation not in INVESTIGATIONS:  # a later release may have more
        text = msg(
            "The lab has no investigation called {value}.", value=quote(lesson.investigation)
        )
        sheet.label("unknown", body.at_most(800, 120), text, 26, theme.INK, backing=CARD)
        return
    (picture, experiment), laptop = INVESTIGATIONS[lesson.investigation], window.laptop
    game = experiment.games[0]
    has_explained = bool(work_in(laptop.database, laptop.owner, lesson).explanation)
    question, invention = body.at_most(940, 420).shares(1.7, 1, gap=16)
    pictures = {}
    for id, box, words, verb, mark, action, is_next in (
        ("investigate", question, experiment.heading, msg("Predict"), "flask", _open, False),
        ("invent", invention, game.about.title, msg("Invent a game"), "hint", _invent, True),
    ):
        sheet.put(f"{id}:paper", box, CARD)
        button, box = box.inset(12).cut_bottom(64, 8)
        heading, pictures[id] = box.cut_bottom(84, 6)
        sheet.label(f"{id}:words", heading, words, 28, theme.INK)
        style = Style.MAIN if is_next == has_explained else Style.PALE
        start = partial(with_name_in_same_lesson, window, partial(action, window, lesson))
        sheet.button(id, button, verb, start, icon=mark, style=style, size=24)
    scene, change = pictures["investigate"].shares(1, 1, gap=8)
    sheet.put("investigate:scene", scene, tile(scene_of(type(game)), 18))
    sheet.put("investigate:tray", change, Panel(theme.PALE))
    sheet.put("investigate:picture", change.inset(16, 30), rebus(picture))
    sheet.put("invent:tray", pictures["invent"], Panel(theme.PALE))
    sheet.put("invent:picture", pictures["invent"].inset(40).fit(), icon("hint", theme.AMBER))
    sheet.suggested = "invent" if has_explained else "investigate"
    sheet.caption = str(experiment.heading)


def _open(window: Window, lesson: Lesson) -> None:
    """A child who has tested it already goes back to their results."""
    for place, page in pages(window.laptop):
        is_theirs = place.owner == window.laptop.owner and page.get("lesson") == lesson.id
        if is_theirs and window.laptop.playing:
            open_page(window, place, page)
            return
    window.push(RulesStep(window, INVESTIGATIONS[lesson.investigation][1], is_set=True))


def _invent(window: Window, lesson: Lesson) -> None:
    window.push(InventGame(window, new_game(INVESTIGATIONS[lesson.investigation][1].games[0].name)))
