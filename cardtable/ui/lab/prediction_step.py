"""Shows the lab's second step, which asks for a prediction before anything is played."""

from functools import partial

from attrs import evolve

from cardtable.art import theme
from cardtable.art.box import Box
from cardtable.bots import CHARACTERS
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.experiment import LEVELS, SEEDS, Experiment, Kind, Prediction
from cardtable.lab.questions import ICONS, SKILL_MATTERS, LabQuestion, questions_of
from cardtable.lab.run import COUNTS, ExperimentRun
from cardtable.lab.verdict import why_unlike
from cardtable.paper.lab_report import hands_up
from cardtable.play.starting import fresh_seed
from cardtable.stage.looks import Label, Panel, Style, icon
from cardtable.stage.sheet import Sheet
from cardtable.ui.controls import choices, switch
from cardtable.ui.lab.autosave import NotebookAutosave
from cardtable.ui.lab.class_counts import HandCount
from cardtable.ui.lab.common import FOOT, ExperimentPage, foot_button, picture_button, put_questions
from cardtable.ui.lab.results_step import ResultsStep, wake_workers
from cardtable.ui.landscape_page import CARD, PILL
from cardtable.ui.window import Window
from cardtable.words import Msg, joined, msg

_FIRST_COUNTS = COUNTS[:4]
# A picture of how carefully each level plays.
_LEVEL_ICONS = ("die", "turtle", "hare")


class PredictionStep(ExperimentPage):
    def __init__(self, window: Window, experiment: Experiment, is_set: bool = False) -> None:
        super().__init__(window, experiment, is_set)
        self.prediction: Prediction | None = None
        self._voting = False
        self._hands: dict[Prediction, int] = {}

    def shown(self) -> None:
        wake_workers(self.window)  # they are slow to start, so they do it while the class thinks

    def fill(self, sheet: Sheet, body: Box) -> None:
        experiment = self.experiment
        foot, body = body.cut_bottom(FOOT, 14)
        paper = body
        if not self.is_set:
            left, paper = body.cut_left(230, 14)
            questions = questions_of(experiment.games[0])
            put_questions(sheet, left, questions, experiment.question, self._ask)
        sheet.put("prediction", paper, CARD)
        players, paper = paper.inset(18, 12).cut_bottom(52, 14)
        asked, paper = paper.cut_top(48, 4)
        prompt, answers = paper.cut_top(32, 10)
        vote, asked = asked.cut_right(190, 8)
        switch(sheet, "vote", vote, msg("Class vote"), self._voting, self._switch_voting)
        sheet.label("asked", asked, experiment.question.text, 32, theme.INK)
        sheet.caption = str(self._prompt())
        sheet.label("prompt", prompt, sheet.caption, 22, theme.BLUE)
        if experiment.sought:
            self._put_variants(sheet, answers)
        else:
            self._put_answers(sheet, answers)
        self._put_players(sheet, players)
        self._put_foot(sheet, foot)

    def _prompt(self) -> Msg:
        experiment = self.experiment
        if self._voting:
            return msg("Tap each answer, and count the hands that go up for it.")
        if experiment.sought:
            return msg("{most}: which rules will give that?", most=experiment.sought)
        if experiment.kind is Kind.CONTRAST or (
            experiment.kind.has_two_sides and not experiment.question.of_fairness
        ):
            return msg("What do you think will happen with rules B?")
        return msg("What do you think will happen?")

    def _style(self, prediction: Prediction) -> Style:
        return Style.MAIN if prediction == self.prediction else Style.PALE

    def _put_answers(self, sheet: Sheet, box: Box) -> None:
        answers = self.experiment.possible_answers
        places = box.at_most(box.w, 230).line(len(answers), 230, 12)
        for answer, place in zip(answers, places, strict=True):
            id, picture = f"predict:{answer.value}", icon(ICONS[answer], theme.NAVY)
            text, pick = self.experiment.predicted(answer), partial(self._predict, answer)
            picture_button(
                sheet, id, place, picture, text, pick, style=self._style(answer), size=24
            )
            self._put_hands(sheet, id, place, answer)

    def _put_hands(self, sheet: Sheet, id: str, box: Box, prediction: Prediction) -> None:
        if count := self._hands.get(prediction):
            badge = Box(box.right - 60, box.y - 6, 64, 30)
            sheet.put(f"{id}:hands", badge, Panel(theme.NAVY), name=hands_up(count))
            mark, digits = badge.inset(7, 3).cut_left(22)
            sheet.put(f"{id}:hand", mark.fit(), icon("hand"))
            sheet.put(f"{id}:count", digits, Label(str(count), 20))

    def _put_variants(self, sheet: Sheet, box: Box) -> None:
        """A button for each variant, laid out as its chart will be."""
        ranges = self.experiment.ranges
        last = ranges[-1]
        none_of_them, box = box.cut_right(140, 12)
        self._put_answers(sheet, none_of_them)
        count = len(self.experiment.variants)
        across = len(last.settings) if ranges[1:] else min(count, 7 if count > 8 else 4)
        down = -(-count // across)
        axis, box = box.cut_top(26, 4)
        if ranges[1:]:
            side, box = box.cut_left(190, 6)
            axis = axis.cut_left(196)[1]
            for at, row in enumerate(side.rows(down, 8)):
                name = ranges[0].at(ranges[0].settings[at])
                sheet.label(f"row:{at}", row, name, 18, theme.INK, align="right")
        sheet.label("axis", axis, last.label, 20, theme.INK)
        for at, place in enumerate(box.grid(down, across, 8)[:count]):
            sheet.button(
                f"predict:{at}",
                place,
                last.settings[at % len(last.settings)].text,
                partial(self._predict, at),
                style=self._style(at),
                chosen=at == self.prediction,
                size=26,
                name=self.experiment.variants[at].name,
            )
            self._put_hands(sheet, f"predict:{at}", place, at)

    def _put_players(self, sheet: Sheet, box: Box) -> None:
        if self.experiment.question is SKILL_MATTERS:
            text = msg(
                "{careful} is careful, and takes each seat in turn. {careless} makes any move.",
                careful=CHARACTERS["medium"],
                careless=CHARACTERS["random"],
            )
            sheet.label("robots", box, text, 20, theme.INK, bold=False)
            return
        label, box = box.cut_left(100, 10)
        sheet.label("robots", label, msg("Players"), 20, theme.INK, align="right")
        ways = (msg("{robot}: any move"), msg("{robot}: a beginner"), msg("{robot}: careful"))
        named = {
            level: way.fill(robot=CHARACTERS[level])
            for level, way in zip(LEVELS, ways, strict=True)
        }
        level, of = self.experiment.level, msg("Players")
        choices(sheet, "level", box, named, level, self._seat, of=of, icons=_LEVEL_ICONS)

    def _put_foot(self, sheet: Sheet, foot: Box) -> None:
        start = None if self.prediction is None else partial(self._start, self.prediction)
        foot = foot_button(sheet, "run", foot, msg("Test it"), "flask", start, 230, Style.MAIN)
        sheet.suggested = "run" if start else ""
        label, counts = foot.cut_left(230, 14)
        of, named = msg("How many games?"), {count: str(count) for count in _FIRST_COUNTS}
        sheet.label("count", label, of, 21, theme.INK, backing=PILL)
        box, count = counts.cut_left(440)[0], self.experiment.count
        choices(sheet, "count", box, named, count, self._count, of=of, style=Style.PAPER, size=23)

    def _ask(self, question: LabQuestion) -> None:
        if not self.experiment.can_answer(question):
            self.window.tell(f"{question.answers[Finding.UNLIKE]}\n{why_unlike(question)}")
        elif question is not self.experiment.question:
            self.experiment = evolve(self.experiment, question=question, patience=0)
            self.prediction, self._hands = None, {}

    def _switch_voting(self) -> None:
        self._voting, self._hands = not self._voting, {}

    def _predict(self, prediction: Prediction) -> None:
        if self._voting:
            said, done = self.experiment.predicted(prediction), partial(self._voted, prediction)
            self.window.push(HandCount(self.window, said, done))
        else:
            self.prediction = prediction

    def _voted(self, prediction: Prediction, count: int) -> None:
        """The most hands make the class's prediction. Of equals, it is the one counted last."""
        counted = {prediction: count} | {k: n for k, n in self._hands.items() if k != prediction}
        self._hands = {each: hands for each, hands in counted.items() if hands}
        self.prediction = max(self._hands, key=self._hands.__getitem__, default=None)

    def _seat(self, level: str) -> None:
        self.experiment = evolve(self.experiment, level=level)

    def _count(self, count: int) -> None:
        self.experiment = evolve(self.experiment, count=count, patience=0)

    def _start(self, prediction: Prediction) -> None:
        run = ExperimentRun(self.experiment, prediction, fresh_seed() % SEEDS)
        run.notes.hands = dict(self._hands)
        run.notes.names = joined(pupil.given for pupil in self.laptop.playing)
        self.window.push(ResultsStep(self.window, NotebookAutosave(self.laptop, run)))
