"""Lists the values that the lab can try for each option, and compares two rule sets."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtable.engine.game import AnyGame
from cardtable.engine.options import Option
from cardtable.games import new_game
from cardtable.words import Msg, Problem, all_of, msg

PLAYERS = "players"
_PLAYERS_LABEL = msg("Players")
# Simulated games have no clock.
_NO_EFFECT = ("minutes",)


class OptionValue(NamedTuple):
    value: Any
    text: Msg | str


class OptionRange(NamedTuple):
    key: str
    label: Msg
    settings: tuple[OptionValue, ...]
    # Whether its values run from small to large. If not, each is compared with the first.
    ordered: bool

    def thinned(self, most: int) -> "OptionRange":
        """With at most this many settings, evenly spaced, and both ends kept."""
        last, kept = len(self.settings) - 1, min(most, len(self.settings))
        # A few settings are given up if that makes the steps exactly equal.
        fewer = range(kept, max(1, (3 * most - 1) // 4), -1)
        kept = next((count for count in fewer if last % (count - 1) == 0), kept)
        places = (round(at * last / max(1, kept - 1)) for at in range(kept))
        return self._replace(settings=tuple(self.settings[at] for at in places))

    def within(self, values: Sequence[object]) -> "OptionRange":
        return self._replace(settings=tuple(each for each in self.settings if each.value in values))

    def fitting(self, games: Sequence[AnyGame]) -> "OptionRange":
        """With the settings that every one of these games allows."""
        fit = (n for n in self.settings if all(_allows(game, self.key, n.value) for game in games))
        return self._replace(settings=tuple(fit))

    def at(self, *settings: OptionValue) -> Msg:
        return msg(
            "{rule} = {value}", rule=self.label, value=all_of(each.text for each in settings)
        )


class RuleLine(NamedTuple):
    key: str
    label: Msg
    value: Msg | str


def with_value(game: AnyGame, key: str, value: Any) -> AnyGame:
    if key == PLAYERS:
        return new_game(game.name, value, game.options)
    return new_game(game.name, game.players, {**game.options, key: value})


def ranges_of(*games: AnyGame) -> dict[str, OptionRange]:
    """Those that the games agree on, and that can stand at two values or more in all of them."""
    game = games[0]
    counts = tuple(OptionValue(count, str(count)) for count in game.player_counts if count > 1)
    every = [OptionRange(PLAYERS, _PLAYERS_LABEL, counts, ordered=True)]
    every += [
        OptionRange(each.key, each.lab_label, _settings(each, game), each.is_a_scale)
        for each in game.declared
    ]
    barred = {*_NO_EFFECT, *differences(game, games[-1])}
    ranges = (varied.fitting(games) for varied in every if varied.key not in barred)
    return {varied.key: varied for varied in ranges if len(varied.settings) > 1}


def differences(one: AnyGame, other: AnyGame) -> list[str]:
    changed = [key for key, value in one.options.items() if other.options[key] != value]
    return [PLAYERS] * (one.players != other.players) + changed


def rule_lines(game: AnyGame) -> list[RuleLine]:
    return [
        RuleLine(PLAYERS, _PLAYERS_LABEL, str(game.players)),
        *(RuleLine(o.key, o.label, o.in_full(game.options[o.key])) for o in game.declared),
    ]


def _settings(option: Option, game: AnyGame) -> tuple[OptionValue, ...]:
    return tuple(OptionValue(*each) for each in option.lab_values(game.options))


def _allows(game: AnyGame, key: str, value: Any) -> bool:
    try:
        with_value(game, key, value)
    except Problem:
        return False
    return True
