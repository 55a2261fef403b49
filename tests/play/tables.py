"""A host and its tables, with no window."""

from attrs import evolve

from cardtable.engine.match import Match
from cardtable.engine.record import parse_record
from cardtable.games import new_game
from cardtable.play.playback import Playback
from cardtable.play.setup import usual_players
from cardtable.play.starting import host_match
from cardtable.school.child.prepared_games import take_up


def host_for(name, deck="", seats="human,human", options=(), seed=0, **changes):
    kinds = seats.split(",")
    game = new_game(name, len(kinds), dict(options))
    players = [evolve(each, **changes) for each in usual_players(game, kinds)]
    return host_match(Match(game, seed, [deck] if deck else ()), players)


def join(host, seats=None):
    """A table for these seats, or for all the people, that has seen all there is to see."""
    seats = host.seating.people if seats is None else seats
    table = Playback(host.seating, seats, lambda command: host.receive(member, command))
    member = host.join(seats, table.take)
    watch(table)
    return table


def watch(table):
    while table.advance():
        pass


def play(table, *moves):
    for move in moves:
        table.play(table.game.parse(move))
        watch(table)


def answer(table, *responses):
    """Answers the question itself, leaving any way that is open."""
    for given in responses:
        table.leave_way()
        table.quiz.answer(given)
        watch(table)


def reopened(host):
    """As after Home and Continue, or a restart."""
    return take_up(parse_record(host.record().to_json().encode()))
