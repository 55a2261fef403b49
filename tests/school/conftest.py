from contextlib import ExitStack, closing

import pytest

from cardtable.school.laptop import open_laptop
from tests.school.folders import give_class_codes


@pytest.fixture
def another(tmp_path):
    """Opens more laptops. One that is given a class folder has the class codes too."""
    with ExitStack() as stack:

        def another(name, folder=""):
            laptop = stack.enter_context(closing(open_laptop(tmp_path / name)))
            laptop.change_school_settings(class_folder=str(folder))
            return give_class_codes(laptop) if folder else laptop

        yield another
