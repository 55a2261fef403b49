"""One or two things worth knowing, for the end of a game."""

from collections import Counter
from collections.abc import Sequence

from cardtable.coach.questions import Answer
from cardtable.engine.game import AnyGame
from cardtable.words import Msg, msg, nmsg

_LAST_WORD = msg("When you play last, win with your lowest card that is high enough.")
_KEEP_TRUMPS = msg("Keep a trump for a trick that is really worth taking.")
_TIPS = {
    "addemup": msg("Two cards that are the same cancel out, so they can join any set."),
    "six-up": msg("Start from the biggest card and count on. It is quicker."),
    "war": msg("The shapes and colours change, but how many stays the same."),
    "one-two-three": msg("Say each number as the card turns. Pairs are easier to hear."),
    "dernier": msg("Keep a zero for when nothing else fits."),
    "scopa": msg("Before you put a card down, think what could capture it."),
    "product": msg("A zero times anything is zero, so pair it with your smallest card."),
    "briscola": _LAST_WORD,
    "tressette": _LAST_WORD,
    "triumph": _KEEP_TRUMPS,
    "whist": msg("Count your high trumps and your 10s before you bid."),
}


def worth_knowing(game: AnyGame, answers: Sequence[Answer]) -> list[Msg]:
    """Something about the child's own answers, if there were any, and something about the game."""
    said = []
    missed = Counter(answer.question.working for answer in answers if not answer.right)
    if missed:
        said.append(msg("One to remember: {fact}", fact=missed.most_common(1)[0][0]))
    elif alone := sum(not answer.helped for answer in answers):
        said.append(
            nmsg(
                "You worked out {n} answer all by yourself.",
                "You worked out {n} answers all by yourself.",
                n=alone,
            )
        )
    tip = _KEEP_TRUMPS if game.options.get("trumps") else _TIPS.get(game.name)
    return [*said, tip] if tip else said
