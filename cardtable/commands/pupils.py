"""`cardtable pupils import`."""

from argparse import Namespace
from contextlib import closing

from cardtable.commands import complain
from cardtable.school.class_list import understand
from cardtable.school.laptop import open_laptop
from cardtable.school.pupils import tidy
from cardtable.school.tables import read_rows
from cardtable.words import Problem, about_file, msg


def run(given: Namespace) -> int:
    try:
        found = understand(read_rows(given.file))
        names = found.names(tidy(given.class_name))
        if not names:
            raise Problem(found.guess or msg("The class list is empty."))
    except Problem as problem:
        raise Problem(about_file(given.file, problem)) from None
    if not given.dry_run:
        with closing(open_laptop(given.data_dir)) as laptop:
            laptop.pupils.add(names)
            if not laptop.database.is_saving:
                raise Problem(laptop.take_notices()[-1])
    if found.guess:
        complain(str(found.guess))
    for name in names:
        print(name.given, name.family, sep="\t")
    return 0
