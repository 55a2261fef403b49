"""Shows pupils by skills. A cell has the pupil's group, their share right, and a bar of facts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QLayout, QStyle, QStyledItemDelegate, QWidget

from cardtable.art import theme
from cardtable.art.drawing import draw, rounded
from cardtable.art.skill_charts import FACT_COLOURS, GROUP_LOOKS, paint_bar, paint_mark
from cardtable.coach.estimate import Verdict
from cardtable.coach.skills import Skill
from cardtable.school.child.players import animal_of
from cardtable.school.pupils import short_names
from cardtable.school.reports.class_summary import PupilSummary
from cardtable.school.reports.skill_groups import VERDICT_NAMES, SkillSummary
from cardtable.ui.desk.cells import TableCell
from cardtable.ui.desk.charts import key_row
from cardtable.ui.desk.style import text_size
from cardtable.ui.desk.table import DeskTable
from cardtable.ui.desk.widgets import Words, column
from cardtable.words import Msg, msg, percent

_WIDEST_NAME, _HEADING_LINES, _PADDING = 150, 3, 10
_WRAPPED = Qt.TextFlag.TextWordWrap


class SkillGrid(DeskTable[str]):
    """The names are the rows' headings, so that they stay in sight when the skills scroll."""

    def __init__(self) -> None:
        super().__init__("groups", msg("Skills"), (), several=False)
        self.skills: Sequence[Skill] = ()
        self._summaries: dict[str, PupilSummary] = {}
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.setItemDelegate(_GroupCells(self, self._summary_at))
        self.setCornerButtonEnabled(False)
        self.setStyleSheet(
            f"QHeaderView {{ font-size: {text_size() - 1}px; font-weight: normal; }}"
            "QHeaderView::section { padding: 2px 4px; }"
            "QHeaderView::section:vertical { border: none; }"
            "QTableCornerButton::section { background: white; border: none; }"
        )
        names, headings = self.verticalHeader(), self.horizontalHeader()
        names.setDefaultSectionSize(text_size() + 18)
        names.show()
        names.setMaximumWidth(_WIDEST_NAME)
        names.setIconSize(self.iconSize())
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        names.setSectionResizeMode(names.ResizeMode.Fixed)
        headings.setStretchLastSection(False)
        headings.setDefaultAlignment(
            Qt.AlignmentFlag.AlignCenter | Qt.AlignmentFlag(_WRAPPED.value)
        )

    def show_class(self, summaries: Sequence[PupilSummary], skills: Sequence[Skill]) -> None:
        chosen, names = self.cell, short_names([each.pupil for each in summaries])
        self.skills, self._summaries = skills, {each.pupil.id: each for each in summaries}
        rows = []
        for each in summaries:
            name = TableCell(names[each.pupil.id], animal=animal_of(each.pupil))
            cells = (_cell(each.skills.get(skill, SkillSummary())) for skill in skills)
            rows.append((each.pupil.id, [name, *cells]))
        self.show_rows(rows, [msg("Pupil"), *(skill.label for skill in skills)])
        if chosen:
            self.choose_cell(*chosen)

    @property
    def cell(self) -> tuple[str, Skill] | None:
        """The chosen pupil's id and skill."""
        index = self.currentIndex()
        if not (index.isValid() and 0 < index.column() <= len(self.skills)):
            return None
        return self.keys[index.row()], self.skills[index.column() - 1]

    def choose_cell(self, pupil: str, skill: Skill) -> None:
        if pupil in self.keys and skill in self.skills:
            index = self.model().index(self.keys.index(pupil), self.skills.index(skill) + 1)
            if self.selectedIndexes() != [index]:
                choice = QItemSelectionModel.SelectionFlag.ClearAndSelect
                self.selectionModel().setCurrentIndex(index, choice)

    def choose(self, keys: object) -> None:
        """After the rows have moved, only the cell that has the focus is chosen again."""
        choice = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.selectionModel().select(self.currentIndex(), choice)

    def _summary_at(self, down: int, across: int) -> SkillSummary:
        return self._summaries[self.keys[down]].skills.get(self.skills[across - 1], SkillSummary())

    def _fit_columns(self) -> None:
        """Each column is as narrow as its heading allows, on three lines."""
        self.setColumnHidden(0, True)
        header = self.horizontalHeader()
        header.ensurePolished()
        metrics = header.fontMetrics()
        height = _HEADING_LINES * (metrics.lineSpacing() + 1)
        for at, skill in enumerate(self.skills, 1):
            for width in range(4 * text_size() + 8, 20 * text_size(), 4):
                needed = metrics.boundingRect(0, 0, width, 0, _WRAPPED, str(skill.label))
                if needed.width() <= width and needed.height() <= height:
                    break
            self.setColumnWidth(at, width + _PADDING)
        header.setFixedHeight(height + _PADDING // 2)


def _cell(summary: SkillSummary) -> TableCell:
    """Its text is for screen readers, tooltips and copying."""
    words: list[Words] = [VERDICT_NAMES[summary.verdict]]
    if summary.share is not None:
        words.append(percent(summary.share))
    if any(summary.facts):
        words.append(summary.facts.words)
    order = list(VERDICT_NAMES).index(summary.verdict) + (summary.share or 0) / 2
    return TableCell(" · ".join(map(str, words)), order)


class _GroupCells(QStyledItemDelegate):
    def __init__(self, parent: QWidget, summary_at: Callable[[int, int], SkillSummary]) -> None:
        super().__init__(parent)
        self._summary_at = summary_at

    def paint(
        self,
        painter: QPainter,
        option: Any,  # a QStyleOptionViewItem, whose fields its stub lacks
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        summary = self._summary_at(index.row(), index.column())
        box, look = QRectF(option.rect).adjusted(2, 2, -2, -2), GROUP_LOOKS[summary.verdict]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, rounded(box, 5), look.fill)
        line = box.adjusted(7, 0, -7, -9 if any(summary.facts) else 0)
        paint_mark(painter, QRectF(line.left(), line.center().y() - 5, 11, 11), look)
        if summary.share is not None:
            painter.setPen(QColor(theme.INK))
            place = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(line, place, percent(summary.share))
        paint_bar(painter, QRectF(line.left(), box.bottom() - 10, line.width(), 6), summary.facts)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.INK), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 5, 5)
        painter.restore()


def grid_key() -> QLayout:
    groups: dict[Msg, Callable[[QPainter, QRectF], object]] = {
        name: partial(paint_mark, look=GROUP_LOOKS[verdict])
        for verdict, name in VERDICT_NAMES.items()
        if verdict is not Verdict.TOO_FEW
    }
    grey = GROUP_LOOKS[Verdict.TOO_FEW].fill  # such a cell has no mark
    groups[VERDICT_NAMES[Verdict.TOO_FEW]] = partial(paint_bar, counts=[1], colours=[grey])
    facts = {
        name: partial(paint_bar, counts=[1], colours=[colour])
        for name, colour in FACT_COLOURS.items()
    }
    key = column(key_row(groups, 11), key_row(facts, 11))
    key.setSpacing(0)
    return key
