"""Remembers what the school's list calls a pupil whose name the teacher has changed.

It stays at the desk, and in the class's backup.
"""

import json
from contextlib import suppress

from cardtable.school.class_messages import Profile
from cardtable.school.pupils import Pupil
from cardtable.school.storage.database import Database
from cardtable.school.storage.settings import SettingStore

# As one of the pupil's settings, it is deleted with them.
LISTED_AS = "listed-as"
# A message can carry only a setting whose name is an identifier.
_IN_BACKUP = "listed_as"


def remember(database: Database, pupil: Pupil) -> None:
    """After several corrections, the name from before the first stands."""
    store = SettingStore(database)
    if store.value(pupil.id, LISTED_AS) is None:
        store.put(pupil.id, LISTED_AS, json.dumps([pupil.given, pupil.family]))


def forget(database: Database, pupil: Pupil) -> None:
    SettingStore(database).delete(pupil.id, LISTED_AS)


def for_backup(database: Database, pupil: Pupil) -> list[Profile]:
    stored = SettingStore(database).of(pupil.id).get(LISTED_AS)
    return [Profile(pupil.id, {_IN_BACKUP: stored})] if stored else []


def from_backup(profile: Profile) -> Profile:
    settings = {LISTED_AS if k == _IN_BACKUP else k: v for k, v in profile.settings.items()}
    return profile._replace(settings=settings)


def listed_names(database: Database) -> dict[str, tuple[str, str]]:
    """The given and family name, by the pupil's id."""
    names = {}
    for id, _, text in SettingStore(database).starting_with(LISTED_AS):
        with suppress(ValueError, TypeError):
            given, family = json.loads(text)
            names[id] = str(given), str(family)
    return names
