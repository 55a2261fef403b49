"""The checks on a server's news must never refuse what a real one sends."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.engine.chance import Dice
from cardtable.games import GAMES
from cardtable.play.playback import Playback
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin
from cardtable.play.wire import Wire
from cardtable.room.simulated_player import take_turn
from cardtable.room.validation import checked_news
from tests.strategies import rule_sets


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=3)
@given(data=st.data(), seed=st.integers(0, 999))
def test_news_of_any_rules_with_mistakes_and_hints_is_sound(name, data, seed):
    game, dice = data.draw(rule_sets(name)), Dice(seed)
    host, wire = begin(Setup(game, usual_players(game, ["human"] * game.players)), seed), Wire(game)
    table = Playback(host.seating, game.seats, lambda command: host.receive(member, command))

    def on_message(news):
        table.take(checked_news(wire.read(wire.write(news)), game, table.seats))

    member = host.join(table.seats, on_message)
    for step in range(30):
        if step % 5 == 1:
            table.ask_for_help()
        elif table.quiz and step % 5 == 2:
            table.quiz.answer(19)
        else:
            take_turn(table, dice)
    assert host.match.moves
    host.referee.skip_to_end()
    host.publish()
