"""Plays a laptop's seats with no window, for the self-test, tests and benchmark."""

from cardtable.bots import choose_move
from cardtable.engine.chance import Dice
from cardtable.play.playback import Playback


def catch_up(playback: Playback) -> None:
    while playback.advance():
        pass
    playback.report_caught_up()


def take_turn(playback: Playback, dice: Dice) -> bool:
    """Answer rightly, or move, if that is wanted here. Says whether anything was sent."""
    catch_up(playback)
    if playback.awaiting_host:
        return False
    if playback.curtain is not None:
        playback.lift_curtain()
    if quiz := playback.quiz:
        quiz.answer(quiz.question.answer)
    elif playback.building:
        playback.play(playback.building)
    elif playback.movers:
        seat = playback.movers[0]
        view, legal = playback.view_for((seat,)), playback.legal_moves(seat)
        playback.play(choose_move("easy", view, seat, legal, dice))
    else:
        return False
    return True
