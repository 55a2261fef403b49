"""Opens a real window with a data folder of its own, for the benchmarks."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cardtable.cli import tune_garbage_collection
from cardtable.school.laptop import open_laptop
from cardtable.ui.app import USUAL_SIZE, make_application
from cardtable.ui.home import Home
from cardtable.ui.window import Window


@contextmanager
def open_window(*, instant: bool) -> Iterator[Window]:
    """With `instant` there are no waits, and no display is needed."""
    if instant:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    make_application()
    tune_garbage_collection()
    with TemporaryDirectory() as folder, closing(open_laptop(Path(folder))) as laptop:
        window = Window(laptop, Home, "en")
        window.instant = instant
        window.apply_settings()
        window.resize(USUAL_SIZE)
        window.show()
        try:
            yield window
        finally:
            window.close()
