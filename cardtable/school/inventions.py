"""Saves and deletes invented games, and reads and writes their `.cardgame` files."""

from itertools import count
from pathlib import Path

from attrs import evolve

from cardtable.engine.files import parse_fields, read_file, write_fields
from cardtable.engine.game import AnyGame
from cardtable.games import GAMES
from cardtable.school.laptop import Laptop
from cardtable.school.lessons import Activity, Version, activity_from, tidy_rule
from cardtable.school.pupils import USUAL, tidy
from cardtable.words import Problem, about_file, msg

FORMAT = 1
SUFFIX = ".cardgame"
LONGEST_NAME = 30


def keep_invention(
    laptop: Laptop, name: str, game: AnyGame, picture: str = "", own_rule: str = "", was: str = ""
) -> Activity:
    """A name that is taken is refused, so that one child's game never replaces another's.

    A changed game takes its old place if it keeps the name that it `was` called.
    """
    name = tidy(name)[:LONGEST_NAME].strip()
    if not name:
        raise Problem(msg("Give your game a name."))
    if name != was and _is_taken(laptop, name):
        raise Problem(msg("There is already a game with this name."))
    return _store(laptop, Activity({USUAL: Version(game)}, name, picture, tidy_rule(own_rule)))


def delete_invention(laptop: Laptop, name: str) -> None:
    kept = {key: fields for key, fields in laptop.school_settings.inventions.items() if key != name}
    laptop.change_school_settings(inventions=kept)


def invention_file(invention: Activity) -> bytes:
    return write_fields({"format": FORMAT, **invention.to_json()}).encode()


def read_invention(path: Path) -> Activity:
    try:
        return activity_from(parse_fields(read_file(path), FORMAT))
    except Problem as problem:
        raise Problem(about_file(path, problem)) from None


def welcome_invention(laptop: Laptop, invention: Activity) -> Activity:
    """One from elsewhere. It gets a number if another game has its name, and is not kept twice."""
    stem = invention.title[:LONGEST_NAME].strip()
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    for renamed in (evolve(invention, name=name) for name in names):
        same = laptop.school_settings.inventions.get(renamed.name)
        if not _is_taken(laptop, renamed.name) or (
            same and write_fields(same) == write_fields(renamed.to_json())
        ):
            break
    return _store(laptop, renamed)


def _is_taken(laptop: Laptop, name: str) -> bool:
    taken = [
        *laptop.school_settings.inventions,
        *(str(kind.about.title) for kind in GAMES.values()),
    ]
    return name.casefold() in map(str.casefold, taken)


def _store(laptop: Laptop, invention: Activity) -> Activity:
    laptop.change_school_settings(
        inventions={**laptop.school_settings.inventions, invention.name: invention.to_json()}
    )
    return invention
