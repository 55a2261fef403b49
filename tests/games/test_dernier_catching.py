"""With `catching`, a player may forget to call "Dernière!", and the next may catch them."""

import pytest

from cardtable.bots import advise, choose_move
from cardtable.coach.tutorial import stack, tutorial_for
from cardtable.engine.cards import parse_card
from cardtable.engine.chance import Dice
from cardtable.engine.match import Match
from cardtable.engine.moves import Refusal
from cardtable.engine.zones import HAND
from cardtable.games import new_game
from cardtable.games.dernier.hand_inference import ruled_out
from cardtable.play.playback import Playback
from cardtable.play.wire import Wire
from tests.play.tables import host_for, play, reopened, watch
from tests.ui.tables import card_id, sit

# Seat 0 is left with 6y and 7y. Seat 1 could never play, and has drawn five cards.
OPENING = [text for value in (1, 2, 3, 4, 5) for text in (f"0 play {value}y", "1 draw")]
DECK = stack("1y 2y 3y 4y 5y 6y 7y", "7r 8r 9r 10r 7p 8p 9p", then="10y 7b 8b 9b 10b 10p")


def played(*moves, **options):
    match = Match(new_game("dernier", 2, {"catching": True, **options}), decks=[DECK])
    for text in (*OPENING, *moves):
        match.play(match.game.parse(text))
    return match


def verbs(match):
    return {move.verb for move in match.legal_moves()}


def test_whoever_is_caught_draws_two_and_the_catcher_keeps_the_turn_and_the_debt():
    match = played("0 play 6y", "1 catch", effects={"6": "draw3"})
    assert len(match.state.zones[HAND[0]]) == 3
    assert (match.state.turn, match.state.facts.debt, verbs(match)) == (1, 3, {"draw"})
    bars = ruled_out(match.game, match.view(1))[HAND[0]]
    assert bars == [frozenset()] * 3, "a penalty says nothing of what a hand lacks"


def test_nobody_is_caught_who_has_called_or_once_the_next_player_has_moved():
    with pytest.raises(Refusal, match="nobody to catch"):
        played("0 call", "0 play 6y", "1 catch")
    assert verbs(played("0 play 6y", "1 draw")) == {"play"}
    assert verbs(played("0 call")) == {"play"}


@pytest.mark.parametrize(("moves", "verb"), [((), "call"), (("0 play 6y",), "catch")])
def test_only_easy_ever_forgets_and_the_hint_reminds(moves, verb):
    match = played(*moves)
    seat = match.state.turn
    asked = match.view(seat), seat, match.legal_moves(seat)
    assert advise(*asked).move.verb == verb
    for level in ("easy", "medium", "strong"):
        remembers = {choose_move(level, *asked, Dice(seed)).verb == verb for seed in range(30)}
        assert remembers == ({True, False} if level == "easy" else {True})


def test_every_strength_finishes_a_game_with_powers():
    options = {"catching": True, "effects": {"9": "skip", "1": "draw3", "5": "all_draw"}}
    for seed in range(4):
        match, dice = Match(new_game("dernier", 4, options), seed), Dice(seed)
        while not match.state.over:
            seat = match.state.turn
            level = ("random", "easy", "medium", "strong")[seat]
            legal = match.legal_moves(seat)
            match.play(choose_move(level, match.view(seat), seat, legal, dice, effort=0.01))
        assert min(match.game.scores(match.state)) == 0


@pytest.mark.parametrize("match", ["colour", "colour_or_value"])
def test_the_tutorial_calls_before_the_card(match):
    game = new_game("dernier", 2, {"catching": True, "match": match})
    moves = [str(move) for _, move in tutorial_for(type(game), game).lines]
    assert moves[moves.index("0 call") + 1] == "0 play 9p"


@pytest.mark.parametrize("calls", [True, False])
def test_a_child_calls_or_is_caught_at_the_table(driver, window, calls):
    screen = sit(window, "dernier", {"catching": True}, "human,human", DECK, open_hand=True)
    for text in OPENING:
        driver.wait_for_turn()
        driver.make(screen.playback.game.parse(text))
    driver.wait_for_turn()
    if calls:
        driver.press("call")
        driver.wait_for_turn()
    driver.press(card_id(driver, "6y"))
    driver.wait_for_turn()
    driver.press("catch")
    driver.wait_for_turn()
    hand = screen.host.match.state.zones[HAND[0]]
    assert parse_card("7y") in hand and len(hand) == (1 if calls else 3)


def test_a_player_at_another_laptop_is_caught_and_the_game_is_saved_so():
    host = host_for("dernier", DECK, options={"catching": True})
    wire = Wire(host.match.game)

    def join_by_wire(seat):
        def send(command):
            host.receive(member, wire.read_command(wire.write(command)))

        table = Playback(host.seating, (seat,), send)
        member = host.join((seat,), lambda news: table.take(wire.read(wire.write(news))))
        return table

    tables = [join_by_wire(seat) for seat in (0, 1)]
    for text in (*OPENING, "0 play 6y"):
        watch(tables[int(text[0])])
        play(tables[int(text[0])], text)
    assert reopened(host).match.state.facts.forgot == 0
    watch(tables[1])
    assert tables[1].legal_moves(1)[0].verb == "catch"
    play(tables[1], "1 catch")
    assert tables[1].view.count(HAND[0]) == 3
