"""Writes progress and pupils as files for other programs."""

import csv
import io
from collections.abc import Iterable, Sequence

from attrs import asdict

from cardtable.coach.estimate import Verdict
from cardtable.engine.files import write_fields
from cardtable.school import lab_work, notebook
from cardtable.school.class_messages import fields_of
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil
from cardtable.school.reports.class_summary import PupilSummary
from cardtable.school.result_files import work_of
from cardtable.school.settings import Settings, load_settings
from cardtable.school.spreadsheet_text import marked
from cardtable.words import Msg, msg


def spreadsheet(rows: Iterable[Sequence[Msg | str | float]], decimal_mark: str = ".") -> bytes:
    """CSV as Excel wants it: a byte-order mark, and semicolons where decimals have a comma."""

    def cell(value: Msg | str | float) -> str:
        if isinstance(value, int | float):
            return str(round(value, 4)).replace(".", decimal_mark)
        return marked(str(value))

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_mark == "," else ",")
    writer.writerows([cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def progress_rows(everyone: Iterable[PupilSummary]) -> list[Sequence[Msg | str | float]]:
    """The summaries must have their `progress`."""
    heading = (
        msg("Given name"),
        msg("Family name"),
        msg("Class"),
        msg("Games"),
        msg("Answers"),
        msg("Right with no help"),
        msg("Wrong"),
        msg("With help"),
        msg("Hints"),
        msg("Needs practice with"),
    )
    return [
        heading,
        *(
            (*each.pupil.name, p.games, *p.total, p.hints, _to_practise(each))
            for each in everyone
            for p in [each.progress]
        ),
    ]


def _to_practise(summary: PupilSummary) -> str:
    """Names the skills that Progress marks, and then the facts. A skill's name may hold commas."""
    skills = [str(each.label) for each in summary.skills if summary.verdict(each) is Verdict.WEAK]
    facts = ", ".join(map(str, summary.progress.needs_practice()))
    return "; ".join(filter(None, (*skills, facts)))


def everything_about(laptop: Laptop, pupil: Pupil) -> bytes:
    settings = load_settings(laptop.database, pupil.id, Settings())
    works = (work_of(laptop.results, pupil, each.key) for each in laptop.results.of(pupil.id))
    results = [fields_of(each) for each in works if each]
    fields = {"pupil": pupil._asdict(), "settings": asdict(settings), "results": results}
    written = [page for place, page in notebook.pages(laptop) if place.owner == pupil.id]
    lab = {"notebook": written, "investigations": lab_work.exported(laptop.database, pupil.id)}
    return write_fields({"format": 1, **fields, **lab}).encode()
