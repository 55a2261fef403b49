"""Records each Dernier move as an answer: a card that fits, or a draw when none does."""

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learner
from cardtable.coach.examples import Example
from cardtable.coach.questions import AnswerMethod, Claim, Question
from cardtable.coach.skills import Skill
from cardtable.engine.moves import Move
from cardtable.engine.view import View
from cardtable.engine.zones import HAND
from cardtable.games.dernier.rules import DISCARDS, Dernier, DernierFacts
from cardtable.words import Msg, Who, msg

FINDS = HelpLevel("finds", msg("Finds a card that fits"))

# The answer is a card, or this.
NOTHING_FITS = "draw"
FIND = msg("{who}, find a card that fits. If none does, draw.")


class DernierCoach(Coach[Dernier, DernierFacts]):
    levels = (FINDS, NOT_ASKED)

    def move_examples(self) -> tuple[Example, ...]:
        colour = Example(msg("Play a card of the same colour."), "2y →", ("5y", "3r"), 0)
        number = Example(msg("The same number fits too."), "3y →", ("4b", "3r"), 1)
        return (colour, number) if self.game.by_value else (colour,)

    def claim(self, view: View[DernierFacts], move: Move, learner: Learner) -> Claim | None:
        facts, hand, top = view.facts, view.known(HAND[move.seat]), view.known(DISCARDS)[-1]
        # Anything goes on a zero, and nobody has to answer a power.
        free = not top.value or facts.debt or facts.skip
        if learner.level != FINDS or free or view.phase != "play" or move.seat != view.turn:
            return None
        if move.verb not in ("play", "draw"):
            return None
        answers = [str(card) for card in hand if card in self.game.fits[top]] or [NOTHING_FITS]
        question = Question(
            seat=move.seat,
            prompt=FIND.fill(who=Who(move.seat)),
            method=AnswerMethod.MOVE,
            operation="match",
            operands=(top.value,),
            answer=answers[0],
            nudge=msg("Look at the top card again."),
            working=msg("Nothing fits, so draw a card.")
            if answers == [NOTHING_FITS]
            else msg("Look at the cards with dots round them."),
            # Matching colours says nothing of how well a child sees quantities.
            skill=Skill.MATCHING if self.game.by_value else Skill.OTHER,
            choices=max(2, round((len(hand) + 1) / len(answers))),
        )
        given = str(move.card) if move.verb == "play" else NOTHING_FITS
        return Claim(question, given, given in answers)

    def tip(self) -> Msg:
        return msg("Keep a zero for when nothing else fits.")
