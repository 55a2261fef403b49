"""Lists every experiment that has been run on this laptop, so that it can be opened again."""

from functools import partial

from cardtable.art.box import Box
from cardtable.art.scenes import Scene, scene_of
from cardtable.engine.files import Fields
from cardtable.lab.notebook_pages import run_from
from cardtable.paper.lab_report import byline
from cardtable.school.notebook import NotebookKey, delete_page, pages
from cardtable.stage.looks import Style
from cardtable.stage.sheet import Reply, Sheet
from cardtable.ui.controls import Pager
from cardtable.ui.lab.autosave import NotebookAutosave
from cardtable.ui.lab.results_step import ResultsStep
from cardtable.ui.lab.saved_list import ON_A_PAGE, SavedItem, put_saved_items
from cardtable.ui.landscape_page import LandscapePage
from cardtable.ui.prompt import Prompt
from cardtable.ui.window import Window
from cardtable.words import Msg, Problem, msg

_FIRST_WORDS = 70


class Notebook(LandscapePage):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._pager = Pager()

    @property
    def title(self) -> Msg:
        return msg("Our notebook")

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        self._shown = self._pager.slice(pages(self.laptop), ON_A_PAGE)
        return self._pager.buttons(sheet, bar, Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        empty = msg("Every experiment that you run is kept here.")
        put_saved_items(
            sheet, "entry", body, [self._saved_item(*each) for each in self._shown], empty
        )

    def _saved_item(self, place: NotebookKey, page: Fields) -> SavedItem:
        try:
            run = run_from(page)
        except Problem as problem:
            return SavedItem(Scene, problem.message, "", {"delete": self._deleting(place, "?")})
        heading, why = run.experiment.heading, " ".join(run.notes.explanation.split())
        about = f"{byline(run)}\n{why[:_FIRST_WORDS]}{'…' * (len(why) > _FIRST_WORDS)}".strip()
        buttons = {
            "delete": self._deleting(place, heading),
            "open": Reply(msg("Open"), "open", partial(open_page, self.window, place, page)),
        }
        return SavedItem(scene_of(type(run.experiment.games[0])), heading, about, buttons)

    def _deleting(self, place: NotebookKey, name: object) -> Reply:
        replies = [
            Reply(msg("Keep it"), "heart"),
            Reply(msg("Delete"), "trash", partial(delete_page, self.laptop, place)),
        ]
        ask = Prompt(self.window, msg("Delete “{name}”?", name=name), replies, "trash")
        return Reply(msg("Delete"), "trash", partial(self.window.push, ask))


def open_page(window: Window, place: NotebookKey, page: Fields) -> None:
    try:
        window.push(ResultsStep(window, NotebookAutosave.reopen(window.laptop, place, page)))
    except Problem as problem:
        window.tell(problem)
