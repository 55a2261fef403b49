"""Shows who is playing what on which laptop, and who needs the teacher."""

from collections import Counter, defaultdict

from PySide6.QtWidgets import QPushButton, QWidget

from cardtable.art import theme
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.games import GAMES
from cardtable.play.chosen_deal import MY_DECK
from cardtable.school.class_messages import Mistake, Status
from cardtable.school.laptop_statuses import HeardStatus
from cardtable.school.pupils import EASIER, Pupil, short_names
from cardtable.school.reports.mistakes import told
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.class_alerts import ClassAlerts
from cardtable.ui.desk.class_card import show_card
from cardtable.ui.desk.handouts import print_practice
from cardtable.ui.desk.investigation_dialog import InvestigationDialog
from cardtable.ui.desk.lessons_page import LessonsPage, end_lesson
from cardtable.ui.desk.page import DeskPage
from cardtable.ui.desk.shell import Desk, class_title
from cardtable.ui.desk.style import text_size
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import button, card, column, label, literal, row
from cardtable.ui.desk.wording import pupil_cell, some_of
from cardtable.words import Msg, msg, nmsg

_SKILLS = {each.value: each for each in Skill if each is not Skill.OTHER}


def mistake_in_words(mistake: Mistake) -> str:
    return str(told(mistake.operation, mistake.operands, mistake.said))


class NowPage(DeskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, msg("Now"))
        self._pause = button("pause", msg("Pause all"), self._switch_pause, main=True)
        self._end = button("end", msg("End the lesson"), self._end_lesson)
        self._start = button("start", msg("Choose a lesson"), lambda: desk.go("lessons"), main=True)
        self._enrol = button("enrol", msg("Add pupils"), lambda: desk.go("pupils"))
        self._lab = button("lab", msg("Investigation"), lambda: InvestigationDialog(desk).open())
        for each in (self._enrol, self._lab, self._start, self._end, self._pause):
            self.tools.addWidget(each)
        self._reach = label("", "note", "reach")
        self._join = button("join", msg("Show the pictures"), lambda: show_card(desk))
        self._others_paused = label("", "alert", "others-paused")
        headings = msg("Pupil"), msg("Laptop"), msg("Game"), msg("Status"), msg("Last mistake")
        self._table = DeskTable[str]("now", msg("Now"), headings)
        self._table.empty = msg("Add your class under Pupils. Each laptop then shows here.")
        self._table.chosen_changed.connect(self._show_chosen)
        self._mistakes: dict[str, list[Mistake]] = {}
        self._pupils: dict[str, Pupil] = {}
        # Who is in a game, and the last game of each who has left theirs.
        self._playing: set[str] = set()
        self._earlier: dict[str, Status] = {}
        self._hardest: tuple[Skill, list[str]] | None = None
        self._side = self._make_side()
        both = row(self._table, self._side)
        both.setSpacing(12)
        both.setStretch(0, 1)
        self._alerts = ClassAlerts(desk)
        self.body.addWidget(self._alerts)
        self.body.addLayout(reach := row(self._reach, self._join))
        reach.setStretch(0, 1)
        self.body.addWidget(self._others_paused)
        self.body.addLayout(both, 1)

    def _make_side(self) -> QWidget:
        self._who, self._said = label("", "heading", "who"), label(id="said")
        self._easier = button("easier", msg("Easier version"), self._make_easier)
        self._chosen_card = card(self._who, self._said, self._easier)
        self._skill = label(id="hardest")
        lesson = button("lesson-for-them", msg("A lesson for them"), self._lesson_for_them)
        sheet = button("sheet-for-them", msg("Print a sheet for them"), self._sheet_for_them)
        heading = label(msg("Hardest just now"), "heading")
        self._hardest_card = card(heading, self._skill, lesson, sheet)
        self._groups = label(id="groups")
        self._groups_card = card(label(msg("Other lessons"), "heading"), self._groups)
        self._tip = card(label(msg("Choose a pupil to see their last mistakes."), "note"))
        side = QWidget()
        cards = self._chosen_card, self._tip, self._hardest_card, self._groups_card
        side.setLayout(inside := column(*cards, None))
        inside.setContentsMargins(0, 0, 0, 0)
        return side

    def tick(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self._alerts.refresh()
        self._pupils = {each.id: each for each in self.desk.pupils()}
        self._names = short_names(list(self._pupils.values()))
        self._lessons = self.teacher.lessons_on(self.desk.class_id)
        # Where two laptops name one pupil, the one that is on comes last, and so stands.
        seen = sorted(self.teacher.now(self.desk.class_id), key=lambda each: each.is_on)
        at = {id: each for each in seen for id in each.status.pupils if id in self._pupils}
        games = {id: each.status for id, each in at.items() if each.is_on and each.status.game}
        self._playing = set(games)
        self._earlier = {
            id: status
            for id, status in self.laptop.statuses.last_games(self.desk.class_id).items()
            if id in self._pupils and id not in games and self._has_lesson(status)
        }
        self._mistakes = {
            id: [each for each in status.mistakes if each.pupil == id]
            for id, status in (games | self._earlier).items()
        }
        rows = [(id, self._cells(pupil, at.get(id))) for id, pupil in self._pupils.items()]
        for each in seen:
            if each.is_on and not at.keys() & set(each.status.pupils):
                rows.append((each.status.laptop, self._cells(None, each)))
        self._table.show_rows(sorted(rows, key=lambda each: each[1][3].order or 0))
        self._show_lesson([each.status for each in seen if each.is_on])
        self._join.setVisible(bool(self._pupils and self._lessons and not seen))
        self._show_others_paused()
        self._show_hardest()
        self._show_chosen()
        self._side.setVisible(bool(rows))
        widest = max(each.sizeHint().width() for each in self._side.findChildren(QPushButton))
        self._side.setFixedWidth(max(14 * text_size(), widest + 32))
        self._enrol.setVisible(not self._pupils)

    def _cells(self, pupil: Pupil | None, seen: HeardStatus | None) -> list[TableCell]:
        name = TableCell(msg("Nobody"), colour=theme.MUTED)
        name = pupil_cell(pupil, self._names[pupil.id]) if pupil else name
        id = pupil.id if pupil else ""
        last = "".join(map(mistake_in_words, self._mistakes.get(id, [])[:1]))
        if not seen:
            return [name, TableCell(), TableCell(), self._absence(id), TableCell(last)]
        status = seen.status
        title = GAMES[status.game].about.title if status.game in GAMES else ""
        game = msg("My deck") if status.game == MY_DECK else title
        return [
            name,
            TableCell(status.name),
            TableCell(game if seen.is_on else ""),
            self._state(seen, id),
            TableCell(last),
        ]

    def _absence(self, pupil: str) -> TableCell:
        if pupil not in self._earlier:
            return TableCell(msg("Away"), 3, colour=theme.MUTED)
        if pupil in self._earlier[pupil].stuck:
            return TableCell(msg("Was stuck"), 1, colour=theme.AMBER)
        return TableCell(msg("Played earlier"), 2, colour=theme.MUTED)

    def _state(self, seen: HeardStatus, pupil: str) -> TableCell:
        status = seen.status
        if not seen.is_on:
            return TableCell(msg("Not heard"), 2, colour=theme.MUTED)
        if pupil in status.stuck:
            return TableCell(f"▲ {msg('Stuck')}", 0, colour=theme.ALERT)
        if status.paused:
            return TableCell(msg("Paused"), 1)
        if status.idle_minutes and (status.game or status.pupils):
            idle = nmsg("Idle for {n} minute", "Idle for {n} minutes", n=status.idle_minutes)
            return TableCell(idle, 0.5, colour=theme.AMBER)
        if self._lessons and not self._has_lesson(status):
            return TableCell(msg("No lesson yet"), 1, colour=theme.AMBER)
        if any(each.investigation and each.id == status.lesson for each in self._lessons):
            return TableCell(msg("Investigation"), 1)
        return TableCell(msg("Playing") if status.game else msg("Choosing"), 1)

    def _has_lesson(self, status: Status) -> bool:
        due = [e for e in self._lessons if not e.only or set(e.only) & set(status.pupils)]
        return not due or any(each.id == status.lesson for each in due)

    def _show_lesson(self, on: list[Status]) -> None:
        lessons = sorted(self._lessons, key=lambda each: bool(each.only))
        lesson = lessons[0] if lessons else self.desk.lesson_here
        self.title.setText(lesson.name if lesson else str(msg("No lesson is on")))
        reach: Msg = nmsg("{n} laptop is on.", "{n} laptops are on.", n=len(on))
        if not on:
            reach = msg("No other laptop has been heard from yet.")
        elif lessons:
            text = msg("Laptops that have the lesson: {count} of {all}.")
            reach = text.fill(count=sum(map(self._has_lesson, on)), all=len(on))
        self._reach.setText(str(reach))
        paused = self.teacher.is_paused(self.desk.class_id)
        self._pause.setText(literal(msg("Let all go on") if paused else msg("Pause all")))
        self._pause.setVisible(bool(self.desk.class_id and (lessons or on or paused)))
        self._start.setVisible(not lesson)
        is_in_lab = any(each.investigation for each in lessons)
        self._lab.setVisible(bool(self._pupils) and (is_in_lab or not lesson))
        self._end.setVisible(bool(lesson))
        groups = [
            msg("{option}: {value}", option=each.name, value=self._named(list(each.only)))
            for each in lessons
            if each.only
        ]
        self._groups.setText("\n".join(map(str, groups)))
        self._groups_card.setVisible(bool(groups))

    def _show_others_paused(self) -> None:
        text = msg("The class {name} is still paused. Choose it at the top left to let it go on.")
        lines = [
            str(text.fill(name=class_title(each)))
            for each in self.teacher.roster_editor.classes(archived=True)
            if each.id != self.desk.class_id and self.teacher.is_paused(each.id)
        ]
        self._others_paused.setText("\n".join(lines))
        self._others_paused.setVisible(bool(lines))

    def _named(self, ids: list[str]) -> str:
        return some_of([self._names[id] for id in ids if id in self._names])

    def _show_hardest(self) -> None:
        missed: defaultdict[Skill, list[str]] = defaultdict(list)
        for id, own in self._mistakes.items():
            for skill in dict.fromkeys(
                _SKILLS[each.skill] for each in own if each.skill in _SKILLS
            ):
                missed[skill].append(id)
        counts = Counter(each.skill for own in self._mistakes.values() for each in own)
        self._hardest = max(missed.items(), key=lambda e: (len(e[1]), counts[e[0]]), default=None)
        self._hardest_card.setVisible(bool(self._hardest))
        if self._hardest:
            self._skill.setText(f"{self._hardest[0].label}\n{self._named(self._hardest[1])}")

    def _chosen(self) -> list[Pupil]:
        return [self._pupils[id] for id in self._table.chosen if id in self._pupils]

    def _show_chosen(self) -> None:
        chosen = self._chosen()
        self._chosen_card.setVisible(bool(chosen))
        self._tip.setVisible(not chosen)
        self._who.setText(self._named([each.id for each in chosen]) if chosen else "")
        own = [each for pupil in chosen for each in self._mistakes.get(pupil.id, [])]
        lines = [*map(mistake_in_words, own[:4])]
        playing = [each.id in self._playing for each in chosen]
        if not lines:
            none = msg("No mistakes in this game.")
            lines = [str(none if all(playing) else msg("Earlier answers are under Progress."))]
        elif not any(playing):
            lines.insert(0, str(msg("In their last game:")))
        self._said.setText("\n".join(lines))
        self._easier.setEnabled(any(self.teacher.version_now(each) != EASIER for each in chosen))

    def _make_easier(self) -> None:
        chosen = self._chosen()
        if self.desk.attempt(lambda: self.teacher.make_easier(self.desk.class_id, chosen)):
            self.desk.tell(self._what_follows(chosen))

    def _what_follows(self, eased: list[Pupil]) -> Msg:
        ids = {each.id for each in eased}
        own = [each for each in self._lessons if ids.intersection(each.only)]
        theirs = own or [each for each in self._lessons if not each.only]
        if any(EASIER in each.offered_versions for each in theirs):
            return msg("From their next game, they play the easier version.")
        return msg(
            "Nothing changes yet, since they have no lesson with an easier version. "
            "To add one: open Lessons, click a game's Easier column, then Hand out."
        )

    def _sheet_for_them(self) -> None:
        if self._hardest:
            skill, ids = self._hardest
            # A running game's answers may not have reached the desk yet.
            latest = {id: [Fact(e.operation, e.operands) for e in self._mistakes[id]] for id in ids}
            print_practice(self.desk, skill, [self._pupils[id] for id in ids], just_missed=latest)

    def _lesson_for_them(self) -> None:
        if hardest := self._hardest:
            page = self.desk.go("lessons")
            assert isinstance(page, LessonsPage)
            page.start_for(*hardest)

    def _switch_pause(self) -> None:
        id = self.desk.class_id
        self.desk.attempt(lambda: self.teacher.pause_all(id, not self.teacher.is_paused(id)))

    def _end_lesson(self) -> None:
        was_check = any(each.deck and each.deck.checks for each in self._lessons)
        if self.desk.attempt(lambda: end_lesson(self.desk)) and was_check:
            self.desk.go("progress")  # it opens on the groups
