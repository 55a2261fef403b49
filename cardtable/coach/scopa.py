"""In Scopa, picking cards to capture says that they add up to the card played."""

from cardtable.coach.questions import PLUS, Answer, Question
from cardtable.engine.moves import Move
from cardtable.words import msg


def claim(move: Move) -> Answer | None:
    if move.verb != "capture" or len(move.args) < 3:
        return None
    played, *taken = (card.value for card in move.args)
    working = msg("{sum} = {total}", sum=" + ".join(map(str, taken)), total=sum(taken))
    question = Question(
        seat=move.seat,
        prompt=working,
        operation=PLUS,
        operands=tuple(taken),
        answer=sum(taken),
        nudge=working,
        working=working,
    )
    return Answer(question, played, helped=False)
