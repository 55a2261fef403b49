"""Runs `cardtable pupils import`, which reads a class list."""

from argparse import Namespace
from contextlib import closing

from cardtable.commands import complain
from cardtable.school.class_lists.list_files import read_list
from cardtable.school.laptop import open_laptop
from cardtable.school.pupils import tidy
from cardtable.school.roster_editor import RosterEditor
from cardtable.words import Problem, about_file


def run(given: Namespace) -> int:
    try:
        found = read_list(given.file, encoding=given.encoding, sheet=given.sheet)
        rows = found.entries(tidy(given.class_name))
        if not rows:
            raise Problem(found.why_empty)
    except Problem as problem:
        raise Problem(about_file(given.file, problem)) from None
    if not given.dry_run:
        with closing(open_laptop(given.data_dir)) as laptop:
            editor = RosterEditor(laptop)
            plan = editor.plan_import(rows)
            # Nobody has seen a preview, and the same script may run on every laptop of a class.
            editor.carry_out(plan._replace(leavers=[]), claim=False)
            if not laptop.database.is_saving:
                raise Problem(laptop.take_notices()[-1])
    for guess in found.guesses:
        complain(str(guess))
    for row in rows:
        print(row.given, row.family, sep="\t")
    return 0
