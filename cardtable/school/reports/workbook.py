"""Writes a class's progress as an Excel workbook, with a column for each skill."""

import io
from collections.abc import Callable, Sequence

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from cardtable.coach.skills import Skill
from cardtable.school.progress import Tally
from cardtable.school.reports.class_summary import PupilSummary
from cardtable.school.reports.skill_groups import VERDICT_NAMES, SkillSummary
from cardtable.words import Msg, msg

_Value = Msg | str | float | None
_WHO = msg("Pupil number"), msg("Given name"), msg("Family name"), msg("Class"), msg("Answers")
# Each sheet's name, and what it holds for a pupil's skill.
_SHEETS: dict[Msg, Callable[[SkillSummary], _Value]] = {
    msg("Groups"): lambda each: VERDICT_NAMES[each.verdict],
    msg("Share right"): lambda each: each.share,
    msg("Known at once"): lambda each: each.facts.known if any(each.facts) else None,
}


def progress_workbook(summaries: Sequence[PupilSummary], skills: Sequence[Skill]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, value_of in _SHEETS.items():
        rows: list[list[_Value]] = [[*_WHO, *(skill.label for skill in skills)]]
        for each in summaries:
            answers = Tally.sum_of(each.tallies.values()).answers
            values = (value_of(each.skills.get(skill, SkillSummary())) for skill in skills)
            rows.append([each.pupil.number, *each.pupil.name, answers, *values])
        _fill(book.create_sheet(str(name)), rows)
    book.save(data := io.BytesIO())
    return data.getvalue()


def _fill(sheet: Worksheet, rows: Sequence[Sequence[_Value]]) -> None:
    for down, values in enumerate(rows, 1):
        for across, value in enumerate(values, 1):
            if isinstance(value, Msg | str):
                cell = sheet.cell(down, across, str(value))
                # Or "=1+1" would be a formula, and "007" would become 7 once it is edited.
                cell.data_type, cell.number_format = "s", "@"
            elif isinstance(value, float):
                sheet.cell(down, across, round(value, 2)).number_format = "0%"
            else:
                sheet.cell(down, across, value)
    for across, heading in enumerate(sheet[1], 1):
        heading.font, heading.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        sheet.column_dimensions[get_column_letter(across)].width = 17
    sheet.freeze_panes, sheet.auto_filter.ref = "D2", sheet.dimensions
