"""Carries a child's run of right answers from one game to the next, in their settings."""

from collections.abc import Iterable

from cardtable.coach.answers import Asked
from cardtable.coach.coach import coach_for
from cardtable.play.host import Host
from cardtable.play.players import Player
from cardtable.school.laptop import Laptop
from cardtable.school.settings import Settings, change_settings, load_settings
from cardtable.school.storage.schema import GUEST


def bring_runs(laptop: Laptop, host: Host) -> None:
    """Before the first move. From then on the saved game has them, and always asks the same."""
    for operation, name in coach_for(host.match.game).carried_runs().items():
        for seat in () if host.guide else host.seating.people:
            player = host.seating.players[seat]
            run = _settings_of(laptop, player).runs.get(_key(name, player), 0)
            host.referee.question_log.brought[seat, operation] = max(0, run)


def store_runs(laptop: Laptop, host: Host, answered: Iterable[tuple[int, Asked]]) -> None:
    for seat, asked in () if host.guide else answered:
        if name := coach_for(host.match.game).carried_runs().get(asked.operation):
            player = host.seating.players[seat]
            run = host.referee.question_log.run(seat, len(host.match.moves) + 1, asked.operation)
            owner, settings = player.pupil or GUEST, _settings_of(laptop, player)
            runs = {**settings.runs, _key(name, player): run}
            if owner == laptop.owner:
                laptop.change_settings(runs=runs)
            else:
                change_settings(laptop.database, owner, settings, {"runs": runs})


def _settings_of(laptop: Laptop, player: Player) -> Settings:
    owner = player.pupil or GUEST
    if owner == laptop.owner:
        return laptop.settings
    return load_settings(laptop.database, owner, Settings())


def _key(name: str, player: Player) -> str:
    """Guests share their settings, and are told apart by their animals."""
    return name if player.pupil else f"{name} {player.animal}"
