"""Runs `cardtable play`, which opens the window on a new game."""

from argparse import Namespace

from cardtable.bots import STRENGTHS
from cardtable.commands import collector_off
from cardtable.commands.game_arguments import chosen_game
from cardtable.play.players import HUMAN
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin


@collector_off()
def run(given: Namespace) -> int:
    game, seats = chosen_game(given, (HUMAN, *STRENGTHS))
    from cardtable.ui.app import run_window  # after the checks, which need no display

    host = begin(Setup(game, usual_players(game, seats)), given.seed)
    return run_window(given.data_dir, given.lang, host)
