"""Shows who missed a skill or a fact, what they answered, and what to do next."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from cardtable.art import theme
from cardtable.coach.estimate import Verdict
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill, skill_of
from cardtable.school.dates import ALWAYS, Period
from cardtable.school.progress import Tally
from cardtable.school.pupils import Pupil, short_names
from cardtable.school.reports.answer_queries import Miss
from cardtable.school.reports.class_summary import PupilSummary, in_group
from cardtable.school.reports.exercises import has_exercises
from cardtable.school.reports.follow_ups import deal_for, skill_after
from cardtable.school.reports.mistakes import mistake_words
from cardtable.school.reports.skill_groups import VERDICT_NAMES
from cardtable.school.reports.teach_next import pattern_words
from cardtable.school.units.catalogue import TAUGHT_SKILLS
from cardtable.ui.desk import follow_up
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.handouts import print_practice
from cardtable.ui.desk.shell import Desk
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import ComboBox, Words, button, column, label, row
from cardtable.words import Msg, msg, nmsg, pmsg

_MISSED = "missed"
_GROUP_NAMES: dict[Verdict | str, Words] = dict(
    [*VERDICT_NAMES.items(), (_MISSED, msg("All who missed it"))]
)
# Of each pupil's mistakes, the latest so many are listed.
_OF_EACH, _OF_ONE = 3, 100


class MissesPanel(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._subject: Skill | Fact | None = None
        self._profiles: list[PupilSummary] = []
        self._period, self._pupil = ALWAYS, ""
        self._groups: dict[Verdict | str, list[Pupil]] = {}
        self._misses: dict[tuple[str, int], Miss] = {}
        self._heading, self._next = label("", "heading", "subject"), label("", "note", "next-step")
        self._group = ComboBox[Verdict | str](
            "group", pmsg("of pupils", "Group"), {}, lambda _: self._read()
        )
        self._pattern = label("", "note", "pattern")
        headings = (msg("Pupil"), msg("What they said"))
        self._table = DeskTable[tuple[str, int]]("misses", msg("What they said"), headings)
        self._table.wrap(1)
        # Or a long name of a skill makes the whole page scroll.
        self._table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._table.chosen_changed.connect(self._enable)
        self._table.on_open(lambda _: self._watch())
        self._replay = button("replay", msg("Watch"), self._watch)
        self._board = button("board", msg("Whiteboard"), self._show_on_board)
        self._lesson = button("lesson-for", msg("A lesson for them"), self._give_lesson, main=True)
        self._sheet = button("sheet-for", msg("Print a sheet for them"), self._print_sheet)
        inside = column(
            self._heading, self._group, self._pattern, self._table, row(self._replay, self._board)
        )
        for each in (self._next, self._lesson, self._sheet):
            inside.addWidget(each)
        inside.setContentsMargins(12, 10, 12, 10)
        inside.setSpacing(6)
        inside.setStretchFactor(self._table, 1)
        self.setProperty("kind", "card")
        self.setLayout(inside)
        self._read()

    def show_subject(
        self,
        subject: Skill | Fact | None,
        profiles: list[PupilSummary],
        period: Period,
        pupil: str = "",
    ) -> None:
        """With a `pupil`, it opens on their group and lists their mistakes first."""
        is_new = (subject, pupil) != (self._subject, self._pupil)
        if not is_new and profiles is self._profiles:
            return
        self._pupil, was_in = pupil, self._group_of(pupil)
        self._subject, self._profiles, self._period = subject, profiles, period
        self._groups = _groups(subject, profiles)
        text = msg("{group} ({count})")
        offered = {
            k: text.fill(group=_GROUP_NAMES[k], count=len(who)) for k, who in self._groups.items()
        }
        is_in = self._group_of(pupil)
        self._group.offer(offered, is_in if is_new or (pupil and is_in != was_in) else None)
        if is_new:
            self._show([])
        self._read()

    def _group_of(self, pupil: str) -> Verdict | str | None:
        """With no pupil, it is the first group."""
        found = (k for k, who in self._groups.items() if not pupil or pupil in {e.id for e in who})
        return next(found, None)

    @property
    def _them(self) -> list[Pupil]:
        return self._groups[self._group.value] if self._groups else []

    @property
    def _skill(self) -> Skill:
        """What the chosen group should practise: those who are secure move on."""
        skill = skill_of(*self._subject) if isinstance(self._subject, Fact) else self._subject
        is_secure = self._groups and self._group.value is Verdict.SOUND
        return (skill_after(skill) if is_secure else skill) if skill else Skill.OTHER

    def _read(self) -> None:
        subject, period = self._subject, self._period
        nothing = msg("Choose a skill or a fact to see who missed it.")
        title = subject.label if isinstance(subject, Skill) else str(subject or "")
        self._heading.setText(str(title))
        theirs = [each for each in self._profiles if self._pupil in ("", each.pupil.id)]
        patterns = pattern_words(theirs, subject) if isinstance(subject, Skill) else []
        self._pattern.setText(str(next(iter(patterns), "")))
        self._pattern.setVisible(bool(patterns))
        self._table.empty = (
            nothing if not subject else "" if self._groups else self._no_misses(self._profiles)
        )
        self._group.setVisible(bool(self._groups) and len(self._profiles) > 1)
        most, teacher = _OF_EACH if len(self._them) > 1 else _OF_ONE, self._desk.teacher

        def latest(pupil: Pupil) -> tuple[Pupil, list[Miss]]:
            return pupil, teacher.misses([pupil.id], subject or "", period)[:most]

        self._enable()
        self._desk.tasks.run_for_each(self._them, latest, self._show, "misses")

    def _no_misses(self, profiles: list[PupilSummary]) -> Msg:
        tallies = (_tally(self._subject, each) for each in profiles)
        return msg("No mistakes") if any(each.answers for each in tallies) else msg("No answers")

    def _show(self, found: list[tuple[Pupil, list[Miss]]]) -> None:
        names = short_names([each.pupil for each in self._profiles])
        self._misses, rows = {}, []
        for pupil, misses in found:
            name = TableCell(names[pupil.id])
            self._misses |= {(pupil.id, at): miss for at, miss in enumerate(misses)}
            said = [TableCell(mistake_words(each.asked)) for each in misses]
            none = self._no_misses([each for each in self._profiles if each.pupil.id == pupil.id])
            for at, words in enumerate(said or [TableCell(none, colour=theme.MUTED)]):
                rows.append(((pupil.id, at), [name, words]))
        # The chosen pupil's, then everybody's latest, those with none, and anybody's second.
        rows.sort(key=lambda each: (each[0][1], each[0] not in self._misses))
        rows.sort(key=lambda each: each[0][0] != self._pupil or each[0] not in self._misses)
        self._table.show_rows(rows)
        self._table.setColumnHidden(0, len(self._profiles) == 1)
        self._table.viewport().update()
        self._enable()

    @property
    def _miss(self) -> Miss | None:
        """The one that is chosen, or else the first in the list."""
        keys = self._table.chosen or self._table.keys
        return next((self._misses[key] for key in keys if key in self._misses), None)

    @property
    def _fact(self) -> Fact | None:
        if isinstance(self._subject, Fact):
            return self._subject
        return Fact(miss.asked.operation, miss.asked.operands) if (miss := self._miss) else None

    def _enable(self) -> None:
        can_follow = bool(self._them) and has_exercises(self._skill)
        miss = self._miss
        can_watch = bool(miss and follow_up.can_watch(self._desk, miss.pupil, miss.key))
        self._replay.setEnabled(can_watch)
        self._replay.setToolTip("" if can_watch else str(follow_up.ONLY_FINISHED))
        self._board.setEnabled(bool(self._fact and deal_for(self._fact)))
        self._lesson.setEnabled(can_follow and self._skill in TAUGHT_SKILLS)
        self._sheet.setEnabled(can_follow)
        sheets = nmsg(
            "Print a sheet for {n} pupil", "Print sheets for {n} pupils", n=len(self._to_print)
        )
        self._sheet.setText(str(sheets if self._them else msg("Print a sheet for them")))
        # It names what the lesson and the sheet are about, where the heading does not.
        what = msg("Skill") if isinstance(self._subject, Fact) else msg("Next step")
        self._next.setText(str(msg("{option}: {value}", option=what, value=self._skill.label)))
        self._next.setVisible(can_follow and self._skill != self._subject)

    def _watch(self) -> None:
        if miss := self._miss:
            desk = self._desk
            desk.attempt(partial(follow_up.watch_again, desk, miss.pupil, miss.key, miss.asked))

    def _show_on_board(self) -> None:
        if self._fact:
            follow_up.show_on_whiteboard(self._desk, self._fact)

    @property
    def _facts(self) -> list[Fact]:
        return [self._subject] if isinstance(self._subject, Fact) else []

    def _give_lesson(self) -> None:
        asked = (each.asked for each in self._misses.values() if each.asked.skill == self._skill)
        missed = [Fact(each.operation, each.operands) for each in asked]
        follow_up.offer_lesson(self._desk, self._skill, self._them, self._facts, missed)

    @property
    def _to_print(self) -> list[Pupil]:
        """Those whose rows are chosen, or else the whole group."""
        chosen = {id for id, _ in self._table.chosen}
        return [each for each in self._them if each.id in chosen] or self._them

    def _print_sheet(self) -> None:
        print_practice(self._desk, self._skill, self._to_print, self._facts)


def _tally(subject: Skill | Fact | None, profile: PupilSummary) -> Tally:
    if isinstance(subject, Fact):
        return profile.progress.facts.get(subject, Tally())
    return profile.tallies.get(subject, Tally()) if subject else Tally()


def _groups(
    subject: Skill | Fact | None, profiles: list[PupilSummary]
) -> dict[Verdict | str, list[Pupil]]:
    """Only those with somebody in them."""
    groups: dict[Verdict | str, list[Pupil]] = {}
    if isinstance(subject, Skill):
        for verdict in VERDICT_NAMES:
            groups[verdict] = in_group(profiles, subject, verdict)
    groups[_MISSED] = [each.pupil for each in profiles if _tally(subject, each).missed]
    return {key: who for key, who in groups.items() if who}
