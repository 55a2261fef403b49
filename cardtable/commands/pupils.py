"""Runs `cardtable pupils import`, which reads a class list."""

from argparse import Namespace
from contextlib import closing

from cardtable.commands import complain
from cardtable.school.class_lists.list_files import read_list
from cardtable.school.class_lists.reimport import ImportRow
from cardtable.school.laptop import open_laptop
from cardtable.school.pupils import tidy
from cardtable.school.roster_editor import RosterEditor
from cardtable.words import Problem, about_file


def run(given: Namespace) -> int:
    try:
        found = read_list(given.file, encoding=given.encoding, sheet=given.sheet)
        names = found.names(tidy(given.class_name))
        if not names:
            raise Problem(found.why_empty)
    except Problem as problem:
        raise Problem(about_file(given.file, problem)) from None
    if not given.dry_run:
        with closing(open_laptop(given.data_dir)) as laptop:
            register, entries = RosterEditor(laptop), found.entries(tidy(given.class_name))
            plan = register.plan_import([ImportRow(*each) for each in entries])
            # Nobody has seen a preview, and the same script may run on every laptop of a class.
            register.carry_out(plan._replace(leavers=[]), claim=False)
            if not laptop.database.is_saving:
                raise Problem(laptop.take_notices()[-1])
    for guess in found.guesses:
        complain(str(guess))
    for name in names:
        print(name.given, name.family, sep="\t")
    return 0
