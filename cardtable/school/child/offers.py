"""Lists the games that Home offers, and finds the set-up with which each would start."""

from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve, frozen

from cardtable.engine.game import AnyGame
from cardtable.games import GAMES
from cardtable.play.chosen_deal import MY_DECK, chosen_deal_of
from cardtable.play.players import (
    HUMAN,
)
from cardtable.play.setup import Setup, usual_players
from cardtable.school.child.history import history_of
from cardtable.school.child.next_step import Suggestion
from cardtable.school.child.players import (
    seated,
)
from cardtable.school.laptop import Laptop
from cardtable.school.lessons import Activity, Lesson, Version, activity_from
from cardtable.school.pupils import OLDEST, USUAL, VERSIONS, Pupil
from cardtable.school.results import TUTORIAL
from cardtable.school.saved_games import SavedGame
from cardtable.words import Problem

AGES = range(3, 12)


@frozen
class Offer:
    kind: type[AnyGame]
    # Fixed rules, from a lesson or the lab. Without them, the players set the game up.
    activity: Activity | None = None

    @property
    def title(self) -> str:
        return self.activity.title if self.activity else str(self.kind.about.title)

    def setup(self, laptop: Laptop, people: int | None = None) -> Setup:
        """As it was last played, for this many people, with the pupils who are signed in."""
        if self.activity:
            setup = _fixed(self.activity, [version_here(laptop, e) for e in laptop.playing])
        elif stored := laptop.settings.setups.get(self.kind.name):
            setup = Setup.from_json(self.kind, stored)
        elif laptop.people > 1:
            setup = _for_several(laptop, self.kind, people or 1)
        else:
            setup = own_setup(laptop, self.kind, next(iter(laptop.playing), None))
        setup = setup if people is None else setup.for_people(people)
        return setup.with_players(seated(setup.players, laptop))


def own_setup(laptop: Laptop, kind: type[AnyGame], pupil: Pupil | None) -> Setup:
    stored = laptop.settings_of(pupil.id).setups.get(kind.name) if pupil else None
    age = (pupil and pupil.age) or None
    return Setup.from_json(kind, stored) if stored else Setup.first(kind, age)


def _for_several(laptop: Laptop, kind: type[AnyGame], people: int) -> Setup:
    """Children start from the youngest one's rules, each with their own level of help."""
    own = {pupil: own_setup(laptop, kind, pupil) for pupil in laptop.playing}
    # The youngest may have left other people in their set-up, who are not here now.
    setup = own[min(own, key=lambda each: each.age or OLDEST)].for_people(1).for_people(people)
    seats = [at for at, each in enumerate(setup.players) if each.is_person]
    for seat, theirs in zip(seats, own.values(), strict=False):
        setup = setup.with_player(seat, help=theirs.for_people(1).players[0].help)
    return setup


def offers(laptop: Laptop) -> list[Offer]:
    if laptop.lesson:
        return [Offer(type(each.game), each) for each in laptop.lesson.activities]
    return catalogue(laptop)


def catalogue(laptop: Laptop) -> list[Offer]:
    """What there is to play when no lesson is on."""
    kinds = sorted(GAMES.values(), key=lambda kind: kind.about.from_age)
    everything = [
        *map(Offer, kinds),
        *(Offer(type(each.game), each) for each in inventions(laptop)),
    ]
    return [offer for offer in everything if offer.kind.name in (laptop.admin.games or GAMES)]


def inventions(laptop: Laptop) -> list[Activity]:
    found = []
    for fields in laptop.school_settings.inventions.values():
        with suppress(Problem):
            found.append(activity_from(fields))
    return found


def version_here(laptop: Laptop, pupil: Pupil | None) -> str:
    """The pupil's version of the lesson that is on."""
    return (laptop.lesson or Lesson()).version_of(pupil)


def _fixed(activity: Activity, versions: Sequence[str]) -> Setup:
    """A mixed pair plays the easier child's rules, each with their own level of help."""
    wanted = versions or [USUAL]
    version = activity.version_for(min(wanted, key=VERSIONS.index))
    return setup_of(version, [activity.version_for(each).help for each in wanted])


def setup_of(version: Version, helps: Sequence[str] = ()) -> Setup:
    """One person and the computer. The first seats have `helps`, if any are given."""
    game = version.game
    helps = [*helps, *[version.help] * game.players]
    players = usual_players(game, [HUMAN, *[version.opponents] * (game.players - 1)])
    return Setup(game, tuple(evolve(each, help=helps[at]) for at, each in enumerate(players)))


def version_of(setup: Setup) -> Version:
    opponents = next((each.kind for each in setup.players if not each.is_person), "easy")
    return Version(setup.game, opponents, setup.players[0].help_in(setup.game))


def as_suggested(setup: Setup, suggestion: Suggestion) -> Setup:
    setup = setup.at_step(suggestion.step)
    if suggestion.target is not None:
        setup = setup.with_options({"target": suggestion.target})
    return against(setup, suggestion.opponent)


def against(setup: Setup, strength: str) -> Setup:
    players = [each if each.is_person else evolve(each, kind=strength) for each in setup.players]
    return setup.with_players(players)


def first_playing(laptop: Laptop, offer: Offer) -> bool:
    """True until its tutorial has been finished or skipped, or the game has been played."""
    name, settings = offer.kind.name, laptop.settings
    if offer.activity or name in settings.steps_met or name in settings.setups:
        return False
    sittings = (each for each in history_of(laptop).played if each.game == name)
    return all(each.kind == TUTORIAL and not each.completed for each in sittings)


def note_taught(laptop: Laptop, offer: Offer) -> None:
    laptop.change_settings(steps_met={offer.kind.name: [], **laptop.settings.steps_met})


def remember(laptop: Laptop, setup: Setup) -> None:
    """Keeps the set-up, and so the place on the ladder. A pair's lasts until they part."""
    nameless = [evolve(each, name="", pupil="") if each.pupil else each for each in setup.players]
    stored = setup.with_players(nameless).to_json()
    laptop.change_settings(setups={**laptop.settings.setups, setup.game.name: stored})


def unfinished(laptop: Laptop, offer: Offer) -> list[SavedGame]:
    """The newest first. My deck has a tile of its own, so it is left out."""
    saved = (each for each in laptop.games.unfinished() if not is_my_deck(each))
    return [each for each in saved if each.record.game == offer.kind.name]


def is_my_deck(saved: SavedGame) -> bool:
    return chosen_deal_of(saved.record.extras) == MY_DECK
