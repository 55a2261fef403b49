"""Saves a run's page of the notebook whenever it changes."""

from datetime import UTC, datetime

from cardtable.engine.files import Fields
from cardtable.lab.notebook_pages import games_of, page_of, run_from, written_prediction
from cardtable.lab.run import ExperimentRun
from cardtable.school import lab_work
from cardtable.school.laptop import Laptop
from cardtable.school.notebook import NotebookKey, new_place, stored_games, write_page


class NotebookAutosave:
    def __init__(self, laptop: Laptop, run: ExperimentRun) -> None:
        self._laptop, self.run = laptop, run
        self._place = new_place(laptop)
        self._page: Fields = {"begun": datetime.now(UTC).isoformat(), "games": 0}
        self._page["pupils"] = [pupil.id for pupil in laptop.playing]
        lesson = laptop.lesson
        if (
            lesson
            and lesson.investigation
            and page_of(run)["investigation"] == lesson.investigation
        ):
            self._page["lesson"] = lesson.id

    @classmethod
    def reopen(cls, laptop: Laptop, place: NotebookKey, page: Fields) -> "NotebookAutosave":
        autosave = cls(laptop, run_from(page, stored_games(laptop, place)))
        autosave._place, autosave._page = place, page
        return autosave

    def save(self) -> None:
        """It writes only what has changed, so it may be called often."""
        run = self.run
        page = {**self._page, **page_of(run), "games": run.games}
        if page != self._page:
            games = games_of(run) if run.games != self._page.get("games") else None
            write_page(self._laptop, self._place, page, games)
            self._page = page
            self._hand_in()

    def _hand_in(self) -> None:
        """Sends the teacher the prediction and explanation, if this is the lesson's experiment."""
        laptop, run = self._laptop, self.run
        if laptop.lesson and self._page.get("lesson") == laptop.lesson.id:
            lab_work.note_prediction(laptop, written_prediction(run.prediction))
            if run.notes.explanation:
                lab_work.note_explanation(laptop, run.notes.explanation)
