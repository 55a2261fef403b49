"""What the school's list calls a pupil whose name the teacher has changed.

It stays at the desk, and in the class's backup.
"""

import json
from contextlib import suppress

from cardtable.school.class_messages import Profile
from cardtable.school.pupils import Pupil
from cardtable.school.storage.database import Database, Statement

# As one of the pupil's settings, it is deleted with them.
LISTED_AS = "listed-as"
# A message can carry only a setting whose name is an identifier.
_IN_BACKUP = "listed_as"


def remembering(pupil: Pupil) -> Statement:
    """After several corrections, the name from before the first stands."""
    storing = "INSERT OR IGNORE INTO settings (owner, name, value) VALUES (?, ?, ?)"
    return storing, [pupil.id, LISTED_AS, json.dumps([pupil.given, pupil.family])]


def forgetting(pupil: Pupil) -> Statement:
    return "DELETE FROM settings WHERE owner = ? AND name = ?", [pupil.id, LISTED_AS]


def for_backup(database: Database, pupil: Pupil) -> list[Profile]:
    query = "SELECT counter, value FROM settings WHERE owner = ? AND name = ?"
    rows = database.read(query, [pupil.id, LISTED_AS])
    return [Profile(pupil.id, {_IN_BACKUP: (counter, value)}) for counter, value in rows]


def from_backup(profile: Profile) -> Profile:
    settings = {LISTED_AS if k == _IN_BACKUP else k: v for k, v in profile.settings.items()}
    return profile._replace(settings=settings)


def listed_names(database: Database) -> dict[str, tuple[str, str]]:
    """The given and family name, by the pupil's id."""
    names = {}
    for id, text in database.read("SELECT owner, value FROM settings WHERE name = ?", [LISTED_AS]):
        with suppress(ValueError, TypeError):
            given, family = json.loads(text)
            names[id] = str(given), str(family)
    return names
