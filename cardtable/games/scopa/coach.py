"""Records each Scopa move as an answer: these cards make mine, or nothing does."""

from attrs import evolve

from cardtable.coach.coach import NOT_ASKED, Coach, HelpLevel, Learner, Learners
from cardtable.coach.examples import Example, pairing_of
from cardtable.coach.facts import Fact
from cardtable.coach.operations import ADD
from cardtable.coach.pictures import Pairing
from cardtable.coach.questions import AnswerMethod, Claim, Question, Script
from cardtable.coach.ways.aloud import thinking_aloud
from cardtable.engine.cards import Card, Cards
from cardtable.engine.events import AnyEvent
from cardtable.engine.moves import Move
from cardtable.engine.view import View
from cardtable.engine.zones import HAND
from cardtable.games.scopa.count_up import count_up
from cardtable.games.scopa.rules import CAPTURED, DEAL_ENDED, TABLE, Scopa, ScopaFacts, taken_by
from cardtable.words import Msg, msg

COUNTS = HelpLevel("counts", msg("Captures and counts up"))

_NOTHING = "nothing"


class ScopaCoach(Coach[Scopa, ScopaFacts]):
    levels = (COUNTS, NOT_ASKED)
    counts_up = True

    def move_examples(self) -> tuple[Example, ...]:
        words = msg("Find the cards with as many.")
        take = Example(words, "4r =", ("4y", "2b"), 0, pairing_of("4r", "4y"))
        return () if self.game.invented else (take,)

    def claim(self, view: View[ScopaFacts], move: Move, learner: Learner) -> Claim | None:
        table = view.known(TABLE)
        if learner.level == NOT_ASKED or not table:
            return None
        if move.verb == "discard":
            return self._nothing_captures(view, move)
        card, taken = move.card, taken_by(move)
        # How many cards may be taken is a matter of rules, and not of sums.
        has_equal = self.game.equal_first and any(each.value == card.value for each in table)
        if not taken or (len(taken) > 1 and (has_equal or not self.game.takes_several)):
            return None
        question = _capture(self.game, move.seat, card, taken, len(table))
        given = self.game.make or (card.value if len(taken) > 1 else taken[0].value)
        return Claim(question, given, question.accepts(given))

    def _nothing_captures(self, view: View[ScopaFacts], move: Move) -> Claim:
        """Where something does, the fact that was missed is the simplest such capture."""
        table = view.known(TABLE)
        hand = view.known(HAND[move.seat]) if self.game.must_capture else ()
        cards = dict.fromkeys((move.card, *hand))
        found = [(card, taken) for card in cards for taken in self.game.captures(card, table)]
        if not found:
            wanted = self.game.wanted(move.card)
            words = msg("Nothing makes {value}.", value=wanted)
            question = Question(
                seat=move.seat,
                prompt=words,
                method=AnswerMethod.MOVE,
                operation="match",
                operands=(wanted,),
                answer=_NOTHING,
                nudge=words,
                working=words,
                choices=len(table) + 1,
            )
            return Claim(question, _NOTHING, True)
        card, taken = min(found, key=lambda each: len(each[1]))
        missed = evolve(
            _capture(self.game, move.seat, card, taken, len(table)),
            nudge=msg("One of your cards can capture. Look again!"),
            working=msg("The {card} can capture. Look again!", card=card),
            picture=None,
        )
        return Claim(missed, _NOTHING, False)

    def after(self, view: View[ScopaFacts], event: AnyEvent, learners: Learners) -> Script:
        captured = CAPTURED.of(event)
        if captured and captured.seat is not None and captured.seat not in learners:
            added, _ = _as_a_sum(self.game, captured.details["card"], captured.details["taken"])
            fact = Fact(ADD, tuple(card.value for card in added))
            yield from thinking_aloud(captured.seat, fact, view.moves)
        if DEAL_ENDED.of(event):
            yield from count_up(self.game, view, learners)

    def at_the_end(self, view: View[ScopaFacts], learners: Learners) -> Script:
        if not self.game.match_to:
            yield from count_up(self.game, view, learners)

    def tip(self) -> Msg:
        return msg("Before you put a card down, think what could capture it.")


def written(game: Scopa, card: Card, taken: Cards) -> Msg:
    """A right capture as a sum."""
    added, total = _as_a_sum(game, card, taken)
    return msg("{sum} = {total}", sum=_plus(added), total=total)


def _as_a_sum(game: Scopa, card: Card, taken: Cards) -> tuple[Cards, int]:
    """The cards that are added, and what they should make."""
    return ((card, *taken), game.make) if game.make else (taken, card.value)


def _plus(cards: Cards) -> str:
    return " + ".join(str(card.value) for card in cards)


def _capture(game: Scopa, seat: int, card: Card, taken: Cards, on_table: int) -> Question:
    added, value = _as_a_sum(game, card, taken)
    values, single = tuple(each.value for each in added), len(added) == 1
    if sum(values) == value:
        working = written(game, card, taken)
    elif single:
        working = msg("{other} is not the same as {value}.", other=values[0], value=value)
    else:
        text = msg("{sum} makes {total}, not {value}.")
        working = text.fill(sum=_plus(added), total=sum(values), value=value)
    return Question(
        seat=seat,
        prompt=working,
        method=AnswerMethod.MOVE,
        operation="match" if single else ADD,
        operands=(value,) if single else values,
        answer=value if single else sum(values),
        nudge=(
            msg("Not the same. Pair them off and see.")
            if single
            else msg("Those do not make {value}.", value=value)
        ),
        working=working,
        choices=on_table + 1,
        picture=Pairing((card,), taken) if single else None,
        cards=added,
    )
