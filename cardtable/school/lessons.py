"""Defines a lesson, and reads and writes its `.cardlesson` file, which is data and never code."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from cardtable.bots import STRENGTHS
from cardtable.coach.skills import Skill
from cardtable.engine.chance import MAX_SEED
from cardtable.engine.files import (
    Fields,
    field_of,
    items_of,
    number_of,
    parse_fields,
    read_file,
    write_fields,
)
from cardtable.engine.game import AnyGame
from cardtable.engine.match import Match
from cardtable.field_types import UnfitValue
from cardtable.games import new_game
from cardtable.school.formats import new_serializer
from cardtable.school.lesson_decks import LessonDeck, deck_from
from cardtable.school.pupils import (
    OLDEST_UNREAD,
    USUAL,
    VERSIONS,
    Pupil,
    checked_id,
    tidy,
)
from cardtable.words import Problem, about_file, joined, msg, one_line, quote

FORMAT = 1
SUFFIX = ".cardlesson"
MOST_ACTIVITIES = 6
MOST_MINUTES = 120
MOST_HOMEWORK_GAMES = 20
LONGEST_OWN_RULE = 200
SWITCHES = ("hints", "undo", "sound", "voice")

# Only a lesson's pupils need it. The first screen reads the rest, and must not wait for cattrs.
_serializer = cache(new_serializer)


@frozen
class Version:
    game: AnyGame
    opponents: str = "easy"
    # The key of a level of help; empty for the game's default.
    help: str = ""
    # A stacked deal, as in a game's record.
    decks: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        rules = {"players": self.game.players, "options": dict(self.game.options)}
        stacked = {"decks": list(self.decks)} if self.decks else {}
        return {**rules, "opponents": self.opponents, "help": self.help, **stacked}


@frozen
class Activity:
    """One tile: a game, in its usual version and perhaps an easier and a harder one."""

    versions: Mapping[str, Version]
    # An invented game's name; empty for the game's own.
    name: str = ""
    # An invented game's sticker, and a rule in its inventor's words, which is only for reading.
    picture: str = ""
    own_rule: str = ""

    @property
    def game(self) -> AnyGame:
        return self.versions[USUAL].game

    @property
    def title(self) -> str:
        return self.name or str(self.game.about.title)

    def version_for(self, wanted: str) -> Version:
        return self.versions.get(wanted, self.versions[USUAL])

    def with_version(self, key: str, version: Version) -> "Activity":
        """One that is the same as the usual version is dropped, and follows it from then on."""
        versions = {**self.versions, key: version}
        usual = versions[USUAL].to_json()
        kept = {k: each for k, each in versions.items() if k == USUAL or each.to_json() != usual}
        return evolve(self, versions=kept)

    def to_json(self) -> dict[str, Any]:
        versions = {key: self.versions[key].to_json() for key in VERSIONS if key in self.versions}
        own = {key: getattr(self, key) for key in ("picture", "own_rule") if getattr(self, key)}
        return {"game": self.game.name, "name": self.name, "versions": versions, **own}


@frozen(kw_only=True)
class Lesson:
    title: str = ""
    activities: tuple[Activity, ...] = ()
    # It is played before the games. A lesson that has one needs no game.
    deck: LessonDeck | None = None
    # What it practises. A pupil's group in this skill decides their version.
    skill: Skill | None = None
    # Each pupil's version, by id, as it stood when the lesson was handed out.
    versions: Mapping[str, str] = Factory(dict)
    # The key of the unit's lesson that it was made from, which has its teaching notes.
    plan: str = ""
    hints: bool = True
    undo: bool = True
    sound: bool = False
    voice: bool = False
    minutes: int = 0
    # With a seed, everybody gets the same target and deal.
    seed: int | None = None
    # Each game is played to its own target, which the children would otherwise pick.
    fixed_target: bool = False
    class_name: str = ""
    pupils: tuple[Pupil, ...] = ()
    # A new one each time that it is given. Empty in a file from Cardtable 0.1.
    id: str = ""
    class_id: str = ""
    # The ids of the pupils whom it is for; empty for everybody.
    only: tuple[str, ...] = ()
    homework: bool = False
    # How many games finish the homework, and the last day for it.
    amount: int = 1
    due: date | None = None
    # The key of a ready-made experiment in the lab. A lesson that has one needs no game.
    investigation: str = ""
    # In a file that is carried by hand: the class's lock, and then its sealed roster and PIN.
    sealed: tuple[str, ...] = ()
    # There it stands for `versions` and `only`, until the laptop has the class's key.
    sealed_groups: str = ""

    def fields(self) -> dict[str, Any]:
        plain = ("title", *SWITCHES, "minutes", "seed", "class_name", "id", "class_id", "homework")
        return {
            "format": FORMAT,
            **{key: getattr(self, key) for key in plain},
            "fixed_target": self.fixed_target,
            "only": list(self.only),
            "activities": [activity.to_json() for activity in self.activities],
            "pupils": [_serializer().to_plain(pupil) for pupil in self.pupils],
            **({"amount": self.amount} if self.amount > 1 else {}),
            **({"due": self.due.isoformat()} if self.due else {}),
            **({"investigation": self.investigation} if self.investigation else {}),
            **({"sealed": list(self.sealed)} if self.sealed else {}),
            **({"sealed_groups": self.sealed_groups} if self.sealed_groups else {}),
            **({"deck": self.deck.to_json()} if self.deck else {}),
            **({"plan": self.plan} if self.plan else {}),
            **({"skill": self.skill} if self.skill else {}),
            **({"versions": dict(self.versions)} if self.versions else {}),
        }

    def version_of(self, pupil: Pupil | None) -> str:
        """A pupil who has no group in the lesson's skill has the version set under Pupils."""
        return self.versions.get(pupil.id, pupil.version) if pupil else USUAL

    def after_merges(self, gone: Mapping[str, str]) -> "Lesson":
        """Names the pupils whom others were merged into. Where both have a version, theirs stands.

        A deleted pupil stays, or a lesson for them alone would become everybody's.
        """
        only = tuple(dict.fromkeys(gone.get(id) or id for id in self.only))
        moved = {gone[id]: key for id, key in self.versions.items() if gone.get(id)}
        kept = {id: key for id, key in self.versions.items() if not gone.get(id)}
        return evolve(self, only=only, versions=moved | kept)

    def to_json(self) -> str:
        return write_fields(self.fields())

    @property
    def offered_versions(self) -> list[str]:
        """The usual version, and those that differ from it in a game or in the deck."""
        own = {key for each in self.activities for key in each.versions}
        own |= {USUAL, *(self.deck.facts if self.deck else ())}
        return [key for key in VERSIONS if key in own]

    @property
    def children_pick_target(self) -> bool:
        return self.seed is None and not self.fixed_target

    @property
    def is_stacked(self) -> bool:
        return any(
            each.decks for activity in self.activities for each in activity.versions.values()
        )

    def decks_for(self, game: AnyGame) -> tuple[str, ...]:
        """The stacked deal that goes with exactly these rules, if there is one."""
        rules = game.name, game.players, game.options
        versions = (each for activity in self.activities for each in activity.versions.values())
        same = (e for e in versions if (e.game.name, e.game.players, e.game.options) == rules)
        return next((each.decks for each in same if each.decks), ())

    @property
    def name(self) -> str:
        games = joined(activity.title for activity in self.activities[:3])
        return self.title or games or str(msg("My deck"))

    @property
    def mark(self) -> str:
        return hashlib.sha256(self.to_json().encode()).hexdigest()


def new_lesson(activities: Sequence[Activity], title: str = "") -> Lesson:
    """As a teacher first sees it. It speaks if any game is for children who may not read."""
    speaks = any(each.game.about.from_age <= OLDEST_UNREAD for each in activities)
    return Lesson(title=title, activities=tuple(activities), voice=speaks, fixed_target=True)


def first_check(skills: Sequence[Skill]) -> Lesson:
    """A lesson of My deck alone, which asks those of these skills that a deck can."""
    from cardtable.coach.check_plan import checked_facts  # loaded late, for a quick start
    from cardtable.coach.difficulty import usual_age

    deck = LessonDeck(checks=tuple(filter(checked_facts, skills)))
    speaks = max(map(usual_age, deck.checks)) <= OLDEST_UNREAD + 1
    return Lesson(title=str(msg("First check")), deck=deck, voice=speaks, hints=False)


def activity_from(fields: Fields) -> Activity:
    name, written = field_of(fields, "game", str), field_of(fields, "versions", dict)
    versions = {
        key: _version_from(name, field_of(written, key, dict))
        for key in VERSIONS
        if key in written or key == USUAL
    }
    title, picture = (tidy(field_of(fields, key, str, "")) for key in ("name", "picture"))
    return Activity(versions, title, picture, tidy_rule(field_of(fields, "own_rule", str, "")))


def tidy_rule(text: str) -> str:
    return " ".join(one_line(text[:LONGEST_OWN_RULE]).split())


def _version_from(name: str, fields: Fields) -> Version:
    opponents = field_of(fields, "opponents", str, "easy")
    if opponents not in STRENGTHS:
        message = msg('"opponents" must be one of {levels}, not {value}.')
        raise Problem(message.fill(levels=STRENGTHS, value=quote(opponents)))
    game = new_game(name, field_of(fields, "players", int), field_of(fields, "options", dict, {}))
    if decks := tuple(items_of(fields, "decks", str)):
        Match(game, 0, decks)  # a deal that cannot be dealt is refused here, and not at the table
    return Version(game, opponents, tidy(field_of(fields, "help", str, "")), decks)


def parse_lesson(data: bytes) -> Lesson:
    return lesson_from(parse_fields(data, FORMAT))


def lesson_from(fields: Fields) -> Lesson:
    activities = items_of(fields, "activities", dict)
    deck = deck_from(field_of(fields, "deck", dict)) if "deck" in fields else None
    investigation = tidy(field_of(fields, "investigation", str, ""))
    if not (activities or deck or investigation) or len(activities) > MOST_ACTIVITIES:
        message = msg('A lesson needs from 1 to {most} "activities".', most=MOST_ACTIVITIES)
        raise Problem(message)
    switches: dict[str, Any] = {
        key: field_of(fields, key, bool, getattr(Lesson(), key)) for key in SWITCHES
    }
    skill, versions = field_of(fields, "skill", str, ""), field_of(fields, "versions", dict, {})
    return Lesson(
        deck=deck,
        plan=tidy(field_of(fields, "plan", str, "")),
        skill=next((each for each in Skill if each == skill), None),
        versions={_id_at("versions", id): key for id, key in versions.items() if key in VERSIONS},
        title=tidy(field_of(fields, "title", str, "")),
        activities=tuple(map(activity_from, activities)),
        minutes=number_of(fields, "minutes", MOST_MINUTES, 0),
        seed=None if fields.get("seed") is None else number_of(fields, "seed", MAX_SEED),
        fixed_target=field_of(fields, "fixed_target", bool, False),
        class_name=tidy(field_of(fields, "class_name", str, "")),
        pupils=tuple(_serializer().from_file(e, Pupil) for e in items_of(fields, "pupils", dict)),
        id=_id_at("id", field_of(fields, "id", str, "")),
        class_id=_id_at("class_id", field_of(fields, "class_id", str, "")),
        only=tuple(_id_at("only", each or " ") for each in items_of(fields, "only", str)),
        sealed=tuple(items_of(fields, "sealed", str)),
        sealed_groups=field_of(fields, "sealed_groups", str, ""),
        homework=field_of(fields, "homework", bool, False),
        amount=max(1, number_of(fields, "amount", MOST_HOMEWORK_GAMES, 1)),
        due=_due_date(field_of(fields, "due", str, "")),
        investigation=investigation,
        **switches,
    )


def _due_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        message = msg('"due" must be a date such as 2027-03-09, not {value}.')
        raise Problem(message.fill(value=quote(text))) from None


def _id_at(key: str, text: str) -> str:
    try:
        return text and checked_id(text)
    except UnfitValue as error:
        raise Problem(error.message.fill(key=key)) from None


def read_lesson(path: Path) -> Lesson:
    try:
        return parse_lesson(read_file(path))
    except Problem as problem:
        raise Problem(about_file(path, problem)) from None


def lesson_for(pupils: set[str], lessons: Sequence[Lesson]) -> Lesson | None:
    """The last that any of them was chosen for, or else the one for everybody."""
    chosen = (each for each in reversed(lessons) if pupils.intersection(each.only))
    return next(chosen, None) or next((each for each in lessons if not each.only), None)
