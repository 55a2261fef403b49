"""Shows the lab's third step, where the charts grow as games finish and a verdict is given."""

from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import suppress
from functools import partial

from cardtable.art import theme
from cardtable.art.avatars import Mood
from cardtable.art.bar_charts import Chart, paint_chart
from cardtable.art.box import Box
from cardtable.games.war.rules import War
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.questions import ICONS, SEATS, SKILL_MATTERS, LabQuestion
from cardtable.lab.run import wake
from cardtable.lab.verdict import PROMISE, LabVerdict, invariant, judge
from cardtable.paper.lab_charts import chart_of
from cardtable.paper.lab_report import games_played
from cardtable.stage.appearance import APPEARANCE
from cardtable.stage.looks import Art, Panel, Style, avatar, icon, star
from cardtable.stage.poses import Motion, Pulse
from cardtable.stage.sheet import Sheet
from cardtable.stage.timer import OneShotTimer
from cardtable.ui.controls import Pager, tool
from cardtable.ui.lab.autosave import NotebookAutosave
from cardtable.ui.lab.class_counts import PaperGames
from cardtable.ui.lab.common import FOOT, GUIDE, ExperimentPage, foot_button, put_questions
from cardtable.ui.lab.mirror import Mirror
from cardtable.ui.lab.report_step import ReportStep
from cardtable.ui.lab.try_rules import TryRules
from cardtable.ui.landscape_page import CARD, PILL
from cardtable.ui.window import Window
from cardtable.words import msg

_POLL_SECONDS = 0.07
_LARGE_ZOOM = 1.1
_LINES_A_PAGE = 10


def wake_workers(window: Window) -> None:
    with suppress(BrokenExecutor, OSError):  # the results will do without them
        wake(window.workers)


class ResultsStep(ExperimentPage):
    works_unseen = True

    def __init__(self, window: Window, autosave: NotebookAutosave) -> None:
        run = autosave.run
        super().__init__(window, run.experiment)
        self.run, self._autosave = run, autosave
        self._margins = False
        self.question = run.experiment.question
        self._in_words = False
        self._pager = Pager()
        self._timer = OneShotTimer(window.refresh)
        self._has_workers = True

    # Playing. It pauses whenever another screen is on top.

    def composed(self) -> None:
        if self.run.running and not self._timer.is_set:
            self._timer.set(_POLL_SECONDS, self._advance)
        elif not self.run.running:
            self._autosave.save()

    def covered(self) -> None:
        self._timer.cancel()
        self.run.recall_jobs()
        self._autosave.save()

    def _advance(self) -> None:
        if not self._has_workers:
            self.run.advance_here()  # the window stutters, but the games are played
            return
        try:
            self.run.advance(self.window.workers, gently=bool(self.window.slowness))
        except (BrokenExecutor, CancelledError, OSError):
            self._has_workers = False
            self.window.forget_workers()

    def _stop(self) -> None:
        self._timer.cancel()
        self.run.stop()

    # Showing.

    def fill_bar(self, sheet: Sheet, bar: Box) -> Box:
        game = self.experiment.games[0]
        if not isinstance(game, War) or not game.has_a_mirror:
            return bar
        show = lambda: self.window.push(Mirror(self.window, game))  # noqa: E731
        text = msg("War in a mirror")
        return tool(sheet, "mirror", bar, text, "reverse", show, width=210, style=Style.PAPER)

    def fill(self, sheet: Sheet, body: Box) -> None:
        run, question = self.run, self.question
        verdict = None if run.running else judge(run.experiment, run.samples, question)
        foot, body = body.cut_bottom(FOOT, 12)
        left, right = body.cut_left(200, 12)
        questions = run.experiment.questions
        fixed = [q for q in questions if invariant(run.experiment, run.samples, q) is not None]
        put_questions(sheet, left, questions, question, self._ask, fixed if verdict else ())
        banner, paper = right.cut_top(96, 8)
        if question is run.experiment.question:
            guess, banner = banner.cut_right(230, 8)
            self._put_prediction(sheet, guess, verdict)
        sheet.put("banner", banner, Panel(theme.NAVY, 24, raised=True))
        face, banner = banner.cut_left(72)
        mood = Mood.CHEERING if verdict and verdict.invariant else Mood.PLEASED
        if not verdict or verdict.finding in (Finding.UNSURE, Finding.UNLIKE):
            mood = Mood.THINKING
        sheet.put(
            "guide",
            face.cut_left(8)[1].fit(),
            avatar(GUIDE, 0, mood),
            pulse=Pulse(Motion.HOP, mood),
        )
        if verdict:
            self._put_verdict(sheet, banner.inset(8, 4), verdict)
        else:
            self._put_progress(sheet, banner.inset(20, 10))
        self._put_chart(sheet, paper, chart_of(run, question, verdict, self._margins))
        self._put_foot(sheet, foot)

    def _put_verdict(self, sheet: Sheet, box: Box, verdict: LabVerdict) -> None:
        mark, box = box.cut_right(38, 4)
        starred = len(verdict.leaders) and verdict.finding not in (Finding.LESS, Finding.MORE)
        picture = "star" if starred else ICONS[verdict.finding]
        sheet.put("finding", mark.fit(), star() if verdict.invariant else icon(picture, theme.GOLD))
        headline, detail = box.cut_top(46)
        sheet.label("headline", headline, verdict.headline, 30, align="left")
        sheet.label("detail", detail, verdict.detail, 18, align="left", bold=False)
        sheet.caption = str(verdict.headline)
        sheet.spoken = f"{verdict.headline}\n{verdict.detail}"

    def _put_progress(self, sheet: Sheet, box: Box) -> None:
        run = self.run
        why = msg("Too close to tell, so we play on.")
        sheet.caption = str(why if run.playing_on else msg("The computer is playing."))
        track, words = box.cut_bottom(24, 4)
        count, words = words.cut_right(150, 8)
        sheet.label("headline", words, sheet.caption, 26, align="left")
        done = msg("{count} of {limit}", count=run.games, limit=run.wanted)
        sheet.label("progress:count", count, done, 22, align="right")
        sheet.put("progress:track", track, Panel(theme.PAPER, 12))
        inner = track.inset(3)
        filled = inner._replace(w=inner.h + (inner.w - inner.h) * run.games / run.wanted)
        sheet.put("progress", filled, Panel(theme.GOOD, 12))

    def _put_prediction(self, sheet: Sheet, box: Box, verdict: LabVerdict | None) -> None:
        prediction = self.run.prediction
        sheet.put("guess", box, CARD)
        label, box = box.inset(12, 4).cut_top(20)
        whose = msg("Our prediction")
        if hands := self.run.notes.hands:
            text = msg("{count} of {total} hands said")
            whose = text.fill(count=hands.get(prediction, 0), total=sum(hands.values()))
        sheet.label("guess:label", label, whose, 16, theme.MUTED, align="left")
        if verdict:
            outcome, box = box.cut_bottom(34)
            mark, outcome = outcome.cut_left(22, 4)
            picture = {True: "check", False: "hint", None: "question"}
            look = icon(picture[verdict.bears_out(prediction)], theme.BLUE)
            sheet.put("guess:mark", mark.fit(), look)
            text = verdict.on_prediction(prediction)
            sheet.label("guess:outcome", outcome, text, 20, theme.BLUE, align="left")
        said = self.run.experiment.predicted(prediction)
        sheet.label("guess:words", box, said, 21, theme.INK, align="left")

    def _put_chart(self, sheet: Sheet, paper: Box, chart: Chart) -> None:
        sheet.put("chart:paper", paper, CARD)
        box = paper.inset(16, 8)
        if self._in_words:
            lines = self._pager.slice(chart.words, _LINES_A_PAGE)
            title, box = box.cut_top(48, 6)
            title = self._pager.buttons(sheet, title.cut_right(110)[1], Style.PALE)
            sheet.label("chart:title", title, chart.title, 21, theme.INK, align="left")
            for at, (line, row) in enumerate(zip(lines, box.stack(len(lines), 70), strict=True)):
                sheet.label(f"chart:{at}", row, line, 22, theme.INK, align="left", bold=False)
        else:
            look = Art(paint_chart, (chart, _LARGE_ZOOM if APPEARANCE.large_text else 1))
            sheet.put("chart", box, look, name="\n".join((chart.title, *chart.words)))
        text, mark = (
            (msg("Show the chart"), "chart") if self._in_words else (msg("Show in words"), "rules")
        )
        place = Box(paper.right - 62, paper.y + 8, 50, 48 if self._in_words else 32)
        sheet.button(
            "words", place, text, self._switch_words, icon=mark, style=Style.PALE, wordless=True
        )
        text, on = msg("Give or take"), self._margins
        sheet.button(
            "margins",
            place.moved(-56, 0),
            text,
            partial(setattr, self, "_margins", not on),
            icon="give-or-take",
            style=Style.MAIN if on else Style.PALE,
            wordless=True,
            chosen=on,
        )

    def _put_foot(self, sheet: Sheet, foot: Box) -> None:
        run, window, autosave, question = self.run, self.window, self._autosave, self.question
        if run.running:
            foot = tool(
                sheet, "stop", foot, msg("Stop"), "stop", self._stop, width=180, style=Style.MAIN
            )
            sheet.suggested = "stop"
        else:
            more = run.play_more if run.next_count else None
            text = msg("Play more games")
            foot = foot_button(sheet, "more", foot, text, "plus", more, 180, Style.MAIN)
        ready = bool(run.games and not run.running)
        countable = question not in (SEATS, SKILL_MATTERS) and run.experiment.can_answer(question)
        for id, text, mark, screen, able in (
            ("report", msg("Explain"), "pencil", ReportStep(window, autosave, self._margins), True),
            ("try", msg("Watch, play, keep"), "eye", TryRules(window, run), True),
            (
                "by-hand",
                msg("Our paper games"),
                "cards",
                PaperGames(window, autosave, question.measure),
                countable,
            ),
        ):
            action = partial(window.push, screen) if ready and able else None
            foot = foot_button(sheet, id, foot, text, mark, action, 164)
        said = PROMISE if self._margins else games_played(run)
        sheet.label("played", foot, said, 18, theme.INK, bold=False, backing=PILL)

    def _ask(self, question: LabQuestion) -> None:
        self.question = question

    def _switch_words(self) -> None:
        self._in_words = not self._in_words
