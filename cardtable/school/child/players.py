"""Turns this laptop's pupils into players, with their animals, names and seats."""

from collections.abc import Sequence

from attrs import evolve

from cardtable.coach.coach import NOT_ASKED
from cardtable.play.players import (
    ANIMALS,
    CHILDRENS_ANIMALS,
    GROWN_UP,
    LONGEST_NAME,
    Player,
    spare_animal,
)
from cardtable.school.laptop import Laptop
from cardtable.school.pupils import Pupil, short_names


def animal_of(pupil: Pupil) -> str:
    if pupil.animal in ANIMALS:
        return pupil.animal
    return CHILDRENS_ANIMALS[int(pupil.id, 36) % len(CHILDRENS_ANIMALS)]


def with_animal(pupil: Pupil, animal: str) -> Pupil:
    """A child who goes by their animal's name goes by the new one's."""
    nameless = pupil.given == str(ANIMALS[animal_of(pupil)])
    return pupil._replace(animal=animal, given=str(ANIMALS[animal]) if nameless else pupil.given)


def own_animal(laptop: Laptop) -> str:
    return animal_of(laptop.playing[0]) if laptop.playing else Player().animal


def family(laptop: Laptop) -> list[Pupil]:
    """The children who are in no class."""
    return [pupil for pupil in laptop.pupils.all() if not pupil.class_id]


def names_here(laptop: Laptop, pupils: Sequence[Pupil]) -> dict[str, str]:
    """What each of them is called at a table, by id."""
    names = short_names([*{*laptop.pupils.all(), *pupils}])
    return {each.id: names[each.id][:LONGEST_NAME] for each in pupils}


def player_for(laptop: Laptop, pupil: Pupil | None) -> Player:
    """With no pupil, it is a guest."""
    if not pupil:
        return Player()
    name = names_here(laptop, [pupil])[pupil.id]
    return Player(name=name, animal=animal_of(pupil), pupil=pupil.id)


def seated(players: Sequence[Player], laptop: Laptop) -> list[Player]:
    """The pupils who are signed in take the people's seats, in order, and then a grown-up."""
    if not laptop.playing:
        return list(players)
    names = names_here(laptop, laptop.playing)
    waiting, result = list(laptop.playing), list(players)
    grown_up_waits = laptop.with_grown_up
    for seat, player in enumerate(players):
        if player.is_person and waiting:
            pupil = waiting.pop(0)
            name = names[pupil.id]
            result[seat] = evolve(player, name=name, animal=animal_of(pupil), pupil=pupil.id)
        elif player.is_person and grown_up_waits:
            grown_up_waits = False
            if player.animal != GROWN_UP:  # or else they may have chosen their own help
                result[seat] = Player(
                    animal=GROWN_UP, help=NOT_ASKED.key, open_hand=player.open_hand
                )
        elif any(other.animal == player.animal for other in result[:seat]):
            result[seat] = evolve(player, animal=spare_animal(result))
    return result
