"""Describes the people and computer players who sit at a table."""

from collections.abc import Iterable, Sequence

from attrs import asdict, evolve, fields, frozen

from cardtable.bots import CHARACTERS, STRENGTHS
from cardtable.coach.coach import coach_for
from cardtable.engine.game import AnyGame
from cardtable.engine.options import is_one_line
from cardtable.play.robots import Robot, robot_for
from cardtable.words import msg

HUMAN = "human"
# The avatar of a grown-up who plays with the children.
GROWN_UP = "grown-up"
LONGEST_NAME = 20

ANIMALS = {
    "fox": msg("Fox"),
    "owl": msg("Owl"),
    "frog": msg("Frog"),
    "bear": msg("Bear"),
    "cat": msg("Cat"),
    "rabbit": msg("Rabbit"),
    "panda": msg("Panda"),
    "lion": msg("Lion"),
    "penguin": msg("Penguin"),
    "pig": msg("Pig"),
    "mouse": msg("Mouse"),
    "koala": msg("Koala"),
    GROWN_UP: msg("Grown-up"),
}
CHILDRENS_ANIMALS = tuple(animal for animal in ANIMALS if animal != GROWN_UP)


@frozen(kw_only=True)
class Player:
    # HUMAN, or a computer player's level.
    kind: str = HUMAN
    # Empty for the animal's own name, which follows the language.
    name: str = ""
    animal: str = "fox"
    # The key of a HelpLevel; empty for the game's default.
    help: str = ""
    # Whether other people at the laptop may see this hand.
    open_hand: bool = False
    # The id of the pupil who is credited with this seat's answers; empty for a guest.
    pupil: str = ""

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN

    @property
    def avatar(self) -> str:
        if self.is_person:
            return self.animal
        return robot_for(self.kind).avatar

    @property
    def called(self) -> str:
        if self.is_person:
            return self.name.strip() or str(ANIMALS[self.animal])
        return str(CHARACTERS[self.kind])

    def help_in(self, game: AnyGame) -> str:
        coach = coach_for(game)
        return coach.level(self.help).key if coach.levels else self.help

    def to_json(self) -> dict[str, object]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: object, fallback: "Player") -> "Player":
        """Keeps what makes sense in `data`: who sat where must never stop a game opening."""
        if not isinstance(data, dict):
            return fallback
        usable = {
            field.name: data[field.name]
            for field in fields(cls)
            if type(data.get(field.name)) is type(field.default)
        }
        player = evolve(fallback, **usable)
        return evolve(
            player,
            kind=player.kind if player.kind in (HUMAN, *STRENGTHS) else fallback.kind,
            name=player.name[:LONGEST_NAME] if is_one_line(player.name) else "",
            pupil=player.pupil if player.pupil.isalnum() and player.pupil.isascii() else "",
            animal=player.animal if player.animal in ANIMALS else fallback.animal,
        )


def spare_animal(players: Iterable[Player]) -> str:
    taken = {player.animal for player in players}
    return next(animal for animal in ANIMALS if animal not in taken)


def _robot_at(players: Sequence[Player], at: int) -> Robot:
    return robot_for(players[at].kind, [player.kind for player in players[:at]])


def face_of(players: Sequence[Player], at: int) -> tuple[str, int]:
    """A player's avatar, and how many of those before have the same."""
    if not players[at].is_person:
        return _robot_at(players, at).avatar, 0
    face = players[at].avatar
    return face, sum(player.avatar == face for player in players[:at])


def names_of(players: Sequence[Player]) -> list[str]:
    """What each player is called, with a number where two would be called the same."""
    plain = [
        player.called if player.is_person else str(_robot_at(players, at).name)
        for at, player in enumerate(players)
    ]
    return [
        name if plain.count(name) == 1 else f"{name} {plain[: at + 1].count(name)}"
        for at, name in enumerate(plain)
    ]
