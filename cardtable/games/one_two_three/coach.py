"""Records a slap as the answer "as many", and turning up a card as "not as many"."""

from attrs import evolve

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learner, Learners
from cardtable.coach.count_up import count_cards_won
from cardtable.coach.examples import Example, pairing_of
from cardtable.coach.operations import ADD
from cardtable.coach.pictures import NumberLine, Pairing
from cardtable.coach.questions import AnswerMethod, Claim, Question, Script
from cardtable.coach.skills import skill_of
from cardtable.engine.moves import Move
from cardtable.engine.view import View
from cardtable.games.one_two_three.rules import CENTRE, OneTwoThree, OneTwoThreeFacts
from cardtable.words import Msg, msg

SPOTS = HelpLevel("spots", msg("Spots the pairs"))

SAME, DIFFERENT = "same", "different"


class OneTwoThreeCoach(Coach[OneTwoThree, OneTwoThreeFacts]):
    levels = (SPOTS, NOT_ASKED)
    counts_up = True

    def move_examples(self) -> tuple[Example, ...]:
        words = msg("The same number twice? Slap first to take the pile!")
        slap = Example(words, "3r = 3b", ("back", "icon:hand"), 1, pairing_of("3r", "3b"))
        return () if self.game.invented else (slap,)

    def claim(self, view: View[OneTwoThreeFacts], move: Move, learner: Learner) -> Claim | None:
        cards, is_pair = view.known(CENTRE)[-2:], view.phase == "slap"
        if learner.level != SPOTS or len(cards) < 2:
            return None
        under, top = cards
        # An ordinary flip says too little, and one player's two cards are a matter of rules.
        if not is_pair and (move.verb == "flip" or self.game.go_together(under, top)):
            return None
        words = msg("Put them in pairs. Are any left over?")
        question = Question(
            seat=move.seat,
            prompt=words,
            method=AnswerMethod.MOVE,
            operation="slap",
            operands=(under.value, top.value),
            answer=SAME if is_pair else DIFFERENT,
            nudge=words,
            working=words,
            choices=2,
            # The race goes on, so the table pairs the units off without waiting to be touched.
            subject=Pairing((under,), (top,)),
        )
        if total := self.game.slap_sum:
            words = msg("Add the two cards. Do they make {total}?", total=total)
            line = NumberLine(max(cards).value, (min(cards).value,), goal=total)
            skill = skill_of(ADD, question.operands)
            question = evolve(
                question, prompt=words, nudge=words, working=words, subject=line, skill=skill
            )
        given = SAME if move.verb == "slap" else DIFFERENT
        return Claim(question, given, question.accepts(given))

    def at_the_end(self, view: View[OneTwoThreeFacts], learners: Learners) -> Script:
        """There are piles to count only where a limit has ended the game."""
        piles = {seat: cards for seat, cards in enumerate(view.scores) if cards}
        if len(piles) > 1:
            yield from count_cards_won(piles, learners)

    def tip(self) -> Msg:
        if total := self.game.slap_sum:
            return msg("As each card turns, think what it needs to make {total}.", total=total)
        return msg("Say each number as the card turns. Pairs are easier to hear.")
