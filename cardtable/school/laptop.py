"""Everything that this machine remembers, behind one object that always opens."""

from pathlib import Path
from typing import Any

import platformdirs
from attrs import evolve

from cardtable.school.admin import APP_FOLDER, Admin, admin_files, read_admin
from cardtable.school.database import Database
from cardtable.school.notices import Notices
from cardtable.school.saved_games import SavedGames
from cardtable.school.settings import load_settings, save_settings
from cardtable.words import Msg


class Laptop:
    def __init__(self, admin: Admin, database: Database, notices: Notices) -> None:
        self.admin = admin
        self.database = database
        self.settings = load_settings(database)
        self.games = SavedGames(database)
        self._notices = notices

    @property
    def folder(self) -> Path | None:
        """Where the data is kept, or None when playing without saving."""
        return self.database.folder

    def change_settings(self, **changes: Any) -> None:
        self.settings = evolve(self.settings, **changes)
        save_settings(self.database, self.settings)

    def take_notices(self) -> list[Msg]:
        """What has gone wrong since the last call. Nothing is returned twice."""
        return self._notices.take()

    def close(self) -> None:
        self.games.flush()
        self.database.close()


def open_laptop(data_dir: Path | None) -> Laptop:
    """Never raises. `data_dir` overrides the administrator's folder and the user's own."""
    notices = Notices()
    admin = read_admin(admin_files(), notices)
    return Laptop(admin, Database(_folder(data_dir, admin), notices), notices)


def data_folder(data_dir: Path | None) -> Path:
    """The folder that `open_laptop` would try, found without touching it."""
    return _folder(data_dir, read_admin(admin_files(), Notices()))


def _folder(data_dir: Path | None, admin: Admin) -> Path:
    return data_dir or admin.data_folder or platformdirs.user_data_path(APP_FOLDER, appauthor=False)
