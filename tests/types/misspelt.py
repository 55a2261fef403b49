"""`.ci/run` gives this to mypy, which fails on any of these lines that it does not object to."""

from cardtable.engine.state import State
from cardtable.engine.view import View
from cardtable.games.briscola.bot import BriscolaBot
from cardtable.games.tricks.facts import BasicTrickFacts
from cardtable.games.tricks.rules import TRICK_WON
from cardtable.games.whist.table import WhistTable


def in_a_table(table: WhistTable) -> None:
    print(table.view.facts.last_trick)
    print(table.view.facts.last_trik)  # type: ignore[attr-defined]
    print(table.game.last_rond)  # type: ignore[attr-defined]
    if won := table.happening(TRICK_WON):
        print(won.details["card"])
        print(won.details["crad"])  # type: ignore[typeddict-item]


def in_a_bot(bot: BriscolaBot, view: View[BasicTrickFacts]) -> None:
    print(view.facts.bidz)  # type: ignore[attr-defined]
    print(bot.game.for_pionts)  # type: ignore[attr-defined]
    for event in view.events:
        if won := TRICK_WON.of(event):
            print(won.details["trik"])  # type: ignore[typeddict-item]


def in_the_rules(state: State[BasicTrickFacts]) -> None:
    state.turn = 1  # type: ignore[misc]
