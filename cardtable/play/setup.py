"""Holds what is chosen before a game: the step of the ladder, the options and the players."""

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from cardtable.engine.about import Step
from cardtable.engine.game import AnyGame
from cardtable.engine.options import Option, Options
from cardtable.play.players import ANIMALS, HUMAN, Player, spare_animal
from cardtable.words import Problem


@frozen
class Setup:
    """A setup is always playable: an option that a change makes unfit returns to its default."""

    game: AnyGame
    players: tuple[Player, ...]

    @classmethod
    def first(cls, kind: type[AnyGame], age: int | None = None) -> "Setup":
        """Where this age, or a guest, starts on the ladder, for one person and the computer."""
        game = kind(kind.usual_players, {})
        return cls(game, usual_players(game)).at_step(kind.first_step(age))

    @property
    def step(self) -> Step | None:
        """The step whose rules these are, whatever the target, the length or the shout."""
        for step in self.game.ladder:
            other = self.at_step(step).game
            deciding = {key for each in self.game.ladder for key in each.options}
            deciding -= {"target", "turn_limit"}
            if all(other.options[key] == self.game.options[key] for key in deciding):
                return step
        return None

    @property
    def nearest_step(self) -> Step:
        """The step whose rules these are, or else the one that differs in fewest options."""
        ladder = self.game.ladder
        return self.step or min(ladder, key=lambda each: len(self._differences(self.at_step(each))))

    @property
    def is_long(self) -> bool:
        """Whether somebody has asked for a long game, where the steps are short ones."""
        long = self.game.long_game
        return bool(long) and all(self.game.options[key] == long[key] for key in long)

    def at_step(self, step: Step) -> "Setup":
        """The ladder sets the options that it is about. The others stay as they were chosen."""
        laddered = {key for each in self.game.ladder for key in each.options}
        lengths = {each.options.get("turn_limit") for each in self.game.ladder}
        if self.game.options.get("turn_limit") not in lengths:
            laddered.discard("turn_limit")  # somebody chose it
        kept = {key: value for key, value in self.game.options.items() if key not in laddered}
        wanted = kept | dict(step.options)
        if self.is_long:
            wanted |= self.game.long_game
        if step.chosen and self.game.options[step.chosen]:
            wanted[step.chosen] = self.game.options[step.chosen]
        players = self.with_count(step.players or len(self.players)).players
        return Setup(_fitting_game(type(self.game), len(players), wanted), players)

    def moved_to(self, step: Step | None) -> "Setup":
        """Like `at_step`, but it keeps its own target and length if it is on that step already."""
        return self.at_step(step) if step and step != self.step else self

    def with_usual_rules(self) -> "Setup":
        """Returns the nearest step as the ladder has it, keeping what is picked for each game."""
        fresh = Setup(type(self.game)(len(self.players), {}), self.players)

        def at(step: Step) -> Setup:
            setup, options = fresh.at_step(step), self.game.options
            picked = {key: options[key] for key in ("target", step.chosen) if key in options}
            return setup.with_options(picked | dict(self.game.long_game if self.is_long else {}))

        steps = [self.step] if self.step else self.game.ladder
        return min(map(at, steps), key=lambda each: len(self._differences(each)))

    @property
    def changed_options(self) -> list[Option]:
        """The options that somebody has moved from their step's."""
        return self._differences(self.with_usual_rules())

    def _differences(self, other: "Setup") -> list[Option]:
        ours, theirs = self.game.options, other.game.options
        return [each for each in self.game.declared if ours[each.key] != theirs[each.key]]

    def with_options(self, changes: Options) -> "Setup":
        wanted = self.game.changed_options(changes)
        return evolve(self, game=_fitting_game(type(self.game), len(self.players), wanted))

    def with_players(self, players: Sequence[Player]) -> "Setup":
        game = _fitting_game(type(self.game), len(players), self.game.options)
        return Setup(game, tuple(players))

    def with_player(self, seat: int, **changes: Any) -> "Setup":
        players = list(self.players)
        players[seat] = evolve(players[seat], **changes)
        return evolve(self, players=tuple(players))

    def with_count(self, count: int) -> "Setup":
        players = list(self.players[:count])
        while len(players) < count:
            players.append(Player(kind="easy", animal=spare_animal(players)))
        return self.with_players(players)

    def for_people(self, people: int) -> "Setup":
        """The home tile's two buttons: this many people, and the computer in the other seats."""
        wanted = max(2, people, len(self.players))
        setup = self.with_count(min(n for n in self.game.player_counts if n >= wanted))
        if 1 < people <= sum(player.is_person for player in setup.players):
            return setup
        level = next((player.kind for player in setup.players if not player.is_person), "easy")
        others = [level if each.is_person else each.kind for each in setup.players[people:]]
        kinds = zip(setup.players, [*[HUMAN] * people, *others], strict=True)
        return setup.with_players([evolve(player, kind=kind) for player, kind in kinds])

    def to_json(self) -> dict[str, Any]:
        return {
            "options": dict(self.game.options),
            "seats": [player.to_json() for player in self.players],
        }

    @classmethod
    def from_json(cls, kind: type[AnyGame], data: Mapping[str, Any] | None) -> "Setup":
        """The set-up that was stored, as far as it still makes sense."""
        options, seats = (data or {}).get("options"), (data or {}).get("seats")
        if not isinstance(options, dict) or not isinstance(seats, list):
            return cls.first(kind)
        count = len(seats) if len(seats) in kind.player_counts else kind.usual_players
        game = _fitting_game(kind, count, options)
        setup = cls(game, read_players(game, seats))
        # Release 0.2.0 stored War's default length with its steps, although nobody had chosen it.
        unchosen = (
            o.default == game.options[o.key] for o in kind.declared if o.key in kind.long_game
        )
        return setup.at_step(setup.step) if any(unchosen) and setup.step else setup


def target_of(game: AnyGame) -> int | None:
    """None in a game that has no target, or that turns up a new one each turn."""
    target: int | None = game.options.get("target")
    return None if game.options.get("flip_target") else target


def usual_players(game: AnyGame, kinds: Sequence[str] = ()) -> tuple[Player, ...]:
    """A player for each seat: of these kinds, or else one person and easy computer players."""
    kinds = kinds or [HUMAN, *["easy"] * (game.players - 1)]
    return tuple(
        Player(kind=kind, animal=animal, open_hand=game.open_handed)
        for kind, animal in zip(kinds, ANIMALS, strict=False)
    )


def read_players(game: AnyGame, stored: object) -> tuple[Player, ...]:
    usual = usual_players(game)
    if not isinstance(stored, list) or len(stored) != game.players:
        return usual
    return tuple(map(Player.from_json, stored, usual))


def _fitting_game(kind: type[AnyGame], players: int, wanted: Options) -> AnyGame:
    """The game with as many of the wanted options as go together."""
    try:
        return kind(players, wanted)
    except Problem:
        pass
    game = kind(players, {})
    # An option that depends on others can only be judged once those are in place.
    for option in sorted(game.declared, key=lambda each: each.dependent):
        try:
            value = wanted.get(option.key, option.default)
            game = kind(players, {**game.options, option.key: value})
        except Problem:
            continue
    return game
