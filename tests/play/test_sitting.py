"""The sitting, with no window: questions, what is recorded, and taking moves back."""

from attrs import evolve

from cardtable.engine.match import Match
from cardtable.games import new_game
from cardtable.play.keeping import Keeper
from cardtable.play.setup import usual_players
from cardtable.play.starting import sit_down
from cardtable.school.progress import hard_pairs

# The first player gets 7s 5s 3s 2s 9s.
SIX_UP = "7s 8h 5s 7h 3s 1h 2s 4h 9s 6h"


def sitting_for(name, deck, seats=("human", "human"), **changes):
    game = new_game(name, len(seats))
    players = [evolve(each, **changes) for each in usual_players(game, seats)]
    return sit_down(Match(game, 0, [deck]), players)


def play(sitting, *moves):
    for move in ("", *moves):
        assert not move or sitting.play(sitting.game.parse(move))
        while sitting.advance():
            pass


def test_the_score_is_held_back_though_the_move_is_made():
    sitting = sitting_for("six-up", SIX_UP)
    play(sitting, "0 place 7s a1", "1 place 8h b1")
    assert (sitting.view.scores, sitting.game.scores(sitting.match.state)) == ((0, 0), (0, 1))
    sitting.answer(15)
    play(sitting)
    assert sitting.view.scores == (0, 1)


def test_a_lucky_placement_is_no_answer():
    sitting = sitting_for("six-up", SIX_UP, help="never")
    play(sitting, "0 place 7s a1", "1 place 8h b1")
    assert (sitting.view.scores, sitting.answers) == ((0, 1), [])


def test_a_missed_fact_is_stored_and_reaches_the_puzzles(laptop):
    sitting = sitting_for("six-up", SIX_UP)
    sitting.on_change.append(Keeper(laptop, sitting).keep)
    play(sitting, "0 place 7s a1", "1 place 8h b1")
    sitting.answer(14)
    assert [sorted(pair) for pair in hard_pairs(laptop.database, laptop.owner)] == [[7, 8]]


def test_between_people_undo_stops_at_your_own_turn():
    sitting = sitting_for("addemup", "6s 6h 2c 1d 10s 4h 7c 5d")
    play(sitting, "0 take 6s+6h")
    assert sitting.can_undo
    play(sitting, "0 end")
    assert not sitting.can_undo


def test_between_people_undo_stops_at_a_card_revealed():
    sitting = sitting_for("briscola", "2y 9y")
    play(sitting, "0 play 2y", "1 play 9y")
    sitting.lift_curtain()
    assert sitting.movers == (1,)
    assert not sitting.can_undo


def test_the_computer_is_given_what_its_seat_has_seen():
    sitting = sitting_for("briscola", "2y 9y", ("human", "strong"))
    play(sitting, "0 play 2y")
    assert sitting.thought(1).view == sitting.match.view(1)
    assert sitting.thought(1).view.events
