"""Deals the games that are fitted to one child: My deck, and Next for you.

A chosen shuffle shapes all of Product, and only the opening of other games.
"""

from collections.abc import Collection, Mapping
from itertools import combinations

from cardtable.coach.check_plan import plan_check, plan_evenly
from cardtable.coach.deck_plan import OILER_VALUES, DeckPlan, cards_for, facts_in, plan_deck
from cardtable.coach.facts import Fact
from cardtable.engine.chance import MAX_SEED, Chance, Dice
from cardtable.engine.game import AnyGame
from cardtable.games.practice import practice_of, sample_of, targets_of
from cardtable.play.chosen_deal import MY_DECK, NEXT_FOR_YOU
from cardtable.play.host import Host
from cardtable.play.players import Player
from cardtable.play.setup import Setup, usual_players
from cardtable.play.starting import begin, fresh_seed, host_match
from cardtable.school.child.history import History
from cardtable.school.lesson_decks import LessonDeck
from cardtable.school.pupils import USUAL

_SHUFFLES_TRIED = 24
# A fact that was missed counts 1.
_OF_A_WEAK_SKILL = 0.4


def deal_my_deck(
    history: History, child: Player, only: Collection[Fact] = (), seed: int | None = None
) -> Host:
    """Seats the child against the computer. With `only`, the deck holds just those facts."""
    dice = _deck_dice(seed)
    if only and not any(fact.is_calculation for fact in only):
        return _seat_at_deck(child, plan_evenly(only, dice, OILER_VALUES, {}), dice)
    return _seat_at_deck(child, plan_deck(history.estimate, history.memory, dice, only), dice)


def deal_lesson_deck(
    history: History, child: Player, deck: LessonDeck, version: str = USUAL, seed: int | None = None
) -> Host:
    """Deals a lesson's warm-up in the child's version, or one deck of its first check."""
    if not deck.checks:
        return deal_my_deck(history, child, deck.facts_for(version), seed)
    dice = _deck_dice(seed)
    return _seat_at_deck(child, plan_check(history.estimate, deck.checks, dice), dice)


def _deck_dice(seed: int | None) -> Dice:
    return Dice(fresh_seed() if seed is None else seed, MY_DECK)


def _seat_at_deck(child: Player, plan: DeckPlan, dice: Dice) -> Host:
    # Loaded late, so that the table of any other game starts without War.
    from cardtable.games.my_deck import stack_deck

    match = stack_deck(plan, dice)
    host = host_match(match, (child, *usual_players(match.game)[1:]))
    host.chosen_deal = MY_DECK
    return host


def deal_next_game(history: History, setup: Setup, seed: int | None = None) -> Host:
    """Picks among honest shuffles for one child against one computer player, if that helps."""
    seed = fresh_seed() if seed is None else seed
    is_alone = len(setup.players) == 2 and sum(each.is_person for each in setup.players) == 1
    chosen = best_shuffle(setup.game, needed_pairs(history, setup), seed) if is_alone else None
    host = begin(setup, seed if chosen is None else chosen)
    host.chosen_deal = "" if chosen is None else NEXT_FOR_YOU
    return host


def needed_pairs(history: History, setup: Setup) -> dict[tuple[int, ...], float]:
    """Weighs each pair of card values by the needed facts that it could ask in this game."""
    if not (step := setup.step):
        return {}
    sample = sample_of(setup.game.name, step.key, targets_of(setup.game.name, step)[0])
    operations = {each.operation for each in sample.questions}
    weak = facts_in(history.estimate.skills_to_practise()[:1])
    needs = dict.fromkeys(weak, _OF_A_WEAK_SKILL) | dict.fromkeys(history.memory.to_relearn(), 1.0)
    wanted = sorted((need, fact) for fact, need in needs.items() if fact.operation in operations)
    return {tuple(sorted(cards_for(fact))): need for need, fact in wanted}


def best_shuffle(game: AnyGame, pairs: Mapping[tuple[int, ...], float], seed: int) -> int | None:
    """Returns the seed whose deal brings most of these pairs together, or None if none does."""
    if not pairs:
        return None
    practice, dice = practice_of(game), Dice(seed, NEXT_FOR_YOU)

    def worth(seed: int) -> float:
        groups = practice.cards_together(game.start(Chance(seed)).state)
        met = {pair for cards in groups for pair in combinations(sorted(c.value for c in cards), 2)}
        return sum(pairs.get(pair, 0) for pair in sorted(met))

    worths = {each: worth(each) for each in (dice.below(MAX_SEED) for _ in range(_SHUFFLES_TRIED))}
    best = max(worths, key=worths.__getitem__)
    return best if worths[best] else None
