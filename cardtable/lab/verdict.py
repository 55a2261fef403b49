"""Puts what the games so far allow a class to conclude into a child's words.

A verdict that rests on several comparisons shares the risk of a false alarm among them.

Going first, the seats and skill are compared with a fair share of the wins. In a sweep or a grid, a
star marks each rule set that is not clearly below the highest. "Always" takes 10 games of each rule
set, or 100 for a share or a count of 0.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from cardtable.lab.confidence_interval import ONE_TIME_IN, RISK, Finding, Spread, compare
from cardtable.lab.experiment import Experiment, Kind, Prediction, side_name
from cardtable.lab.measures import DRAWS, MARGIN, sides
from cardtable.lab.questions import SEATS, LabQuestion
from cardtable.lab.sample import Sample
from cardtable.words import Msg, msg, nmsg

PROMISE = msg("Luck can fool us, but at most 1 time in {times}.", times=ONE_TIME_IN)

_PLAY_MORE = msg("Too close to tell: play more games")
_SEE_MARKS = msg("Look at the marks on the chart.")


class LabVerdict(NamedTuple):
    finding: Finding
    headline: Msg
    detail: Msg
    # By the index of a variant: how it compares with its usual rules, or with a fair share.
    marks: Mapping[int, Finding] = {}
    # Where the most is sought: the variants that may well be the highest.
    leaders: tuple[int, ...] = ()
    # Whether every game of every rule set gave the same amount.
    invariant: bool = False

    def bears_out(self, prediction: Prediction) -> bool | None:
        """None while it is too close to tell."""
        if isinstance(prediction, int) and self.marks:
            mark = self.marks[prediction]
            return None if mark is Finding.UNSURE else mark is Finding.SAME
        if self.finding in (Finding.UNSURE, Finding.UNLIKE):
            return None
        return prediction in self.leaders or prediction is self.finding

    def on_prediction(self, prediction: Prediction) -> Msg:
        return {
            True: msg("That fits!"),
            False: msg("A surprise! Why?"),
            None: msg("We cannot tell yet."),
        }[self.bears_out(prediction)]


def judge(experiment: Experiment, samples: Sequence[Sample], question: LabQuestion) -> LabVerdict:
    if question.of_fairness:
        return _judge_fairness(experiment, samples, question)
    if not experiment.can_answer(question):
        return LabVerdict(Finding.UNLIKE, question.answers[Finding.UNLIKE], why_unlike(question))
    if (amount := invariant(experiment, samples, question)) is not None:
        return _always(amount, sum(sample.games for sample in samples), question)
    verdict = _judge_amounts(experiment, samples, question)
    fixed = [sample.always(question.measure) for sample in samples]
    if None not in fixed and not question.measure.is_share:
        return verdict._replace(detail=msg("Each set of rules always gave its own number: why?"))
    return verdict


def why_unlike(question: LabQuestion) -> Msg:
    if question.measure is MARGIN:
        return msg("The scores count different things, or come from different decks.")
    return msg("Some of these games give more chances than others.")


def invariant(
    experiment: Experiment, samples: Sequence[Sample], question: LabQuestion
) -> float | None:
    """The amount that no game and no change of the rules has moved, if there is one."""
    amounts = {sample.always(question.measure) for sample in samples}
    fits = not question.of_fairness and experiment.can_answer(question)
    return amounts.pop() if fits and len(amounts) == 1 else None


def _always(amount: float, games: int, question: LabQuestion) -> LabVerdict:
    headline = msg("Always {amount}: why?", amount=int(amount))
    if question.measure is DRAWS:
        headline = msg("Always a draw: why?") if amount else msg("Never a draw: why?")
    # Games can suggest an invariant, but only a reason can prove it.
    detail = nmsg(
        "It was so in {n} game. Must it always be so?",
        "It was so in all {n} games. Must it always be so?",
        n=games,
    )
    return LabVerdict(Finding.SAME, headline, detail, invariant=True)


def _judge_amounts(
    experiment: Experiment, samples: Sequence[Sample], question: LabQuestion
) -> LabVerdict:
    spreads = [sample.spread(question.measure) for sample in samples]
    if experiment.seeks_the_most(question):
        return _judge_the_most(experiment, spreads, question)
    if experiment.kind.has_two_sides:
        usual = {at: at - 1 for at in range(1, len(spreads), 2)}
    else:
        usual = dict.fromkeys(range(1, len(spreads)), 0)
    risk, is_share = RISK / len(usual), question.measure.is_share
    marks = {
        at: compare(spreads[at], spreads[old], risk, is_share=is_share) for at, old in usual.items()
    }
    if len(marks) > 1:
        return _summed_up(experiment, question, marks)
    return _about_the_second(experiment, question, marks, _from_to(experiment, spreads, question))


def _from_to(experiment: Experiment, spreads: Sequence[Spread], question: LabQuestion) -> Msg:
    return msg(
        "{old} with “{old_rules}”, and {new} with “{new_rules}”.",
        old=question.measure.told(spreads[0].mean, spreads[0].games),
        old_rules=experiment.variants[0].name,
        new=question.measure.told(spreads[-1].mean, spreads[-1].games),
        new_rules=experiment.variants[-1].name,
    )


def _about_the_second(
    experiment: Experiment, question: LabQuestion, marks: Mapping[int, Finding], detail: Msg
) -> LabVerdict:
    finding = marks[1]
    headline = _said_of(experiment.variants[1].name, question.answers[finding])
    return LabVerdict(finding, _PLAY_MORE if finding is Finding.UNSURE else headline, detail, marks)


def _said_of(subject: object, said: object) -> Msg:
    return msg("{option}: {value}", option=subject, value=said)


def _summed_up(
    experiment: Experiment, question: LabQuestion, marks: Mapping[int, Finding]
) -> LabVerdict:
    found = list(marks.values())
    clear = set(found) - {Finding.UNSURE}
    if not clear:
        return LabVerdict(Finding.UNSURE, _PLAY_MORE, _SEE_MARKS, marks)
    if len(clear) > 1:
        return LabVerdict(Finding.MIXED, question.answers[Finding.MIXED], _SEE_MARKS, marks)
    (finding,) = clear
    answer = question.answers[finding]
    if experiment.kind.has_two_sides and not question.of_fairness:
        answer = _said_of(side_name(1), answer)
    if Finding.UNSURE not in found:
        return LabVerdict(finding, answer, msg("That holds in every case that we tried."), marks)
    headline = msg(
        "{answer} ({count} of {total})", answer=answer, count=found.count(finding), total=len(found)
    )
    detail = msg("The others are too close to tell: play more games.")
    return LabVerdict(Finding.UNSURE, headline, detail, marks)


def _names(experiment: Experiment, chosen: Sequence[int]) -> Msg | None:
    """None where they would be too long to read."""
    if chosen and experiment.kind is Kind.SEPARATION:
        (varied,) = experiment.ranges
        return varied.at(*(varied.settings[at] for at in chosen))
    return experiment.variants[chosen[0]].name if len(chosen) == 1 else None


def _judge_fairness(
    experiment: Experiment, samples: Sequence[Sample], question: LabQuestion
) -> LabVerdict:
    contrast = experiment.kind is Kind.CONTRAST
    risk = RISK / (len(samples) + contrast)
    marks = {at: _fairness(sample, question, risk) for at, sample in enumerate(samples)}
    if not contrast:
        verdict = _summed_up(experiment, question, marks)
        fair = [at for at, mark in marks.items() if mark is Finding.SAME]
        if verdict.finding is Finding.MIXED and (named := _names(experiment, fair)):
            # A game that nobody wins is fair, but the class should know why.
            drawn = all(samples[at].spread(DRAWS).mean > 0.5 for at in fair)
            detail = msg("But most of those games end in a draw.") if drawn else _SEE_MARKS
            return verdict._replace(headline=_said_of(question.same, named), detail=detail)
        return verdict
    usual = _said_of(side_name(0), question.answers[marks[0]])
    detail = _SEE_MARKS if marks[0] is marks[1] is Finding.UNSURE else usual
    if question is not SEATS:
        old, new = (_above_fair(each, each.spread(question.measure)) for each in samples)
        change = compare(new, old, risk, is_share=True)
        if change in (Finding.MORE, Finding.LESS):
            bigger = side_name(change is Finding.MORE)
            detail = msg("The advantage is bigger with “{rules}”.", rules=bigger)
    return _about_the_second(experiment, question, marks, detail)


def _above_fair(sample: Sample, wins: Spread) -> Spread:
    return wins._replace(mean=wins.mean - 1 / sides(sample.trial.game))


def _fairness(sample: Sample, question: LabQuestion, risk: float) -> Finding:
    count = sides(sample.trial.game)
    if question is SEATS:
        # With two sides, the second's wins say nothing that the first's do not.
        spreads = [sample.wins_of(seat) for seat in range(count if count > 2 else 1)]
    else:
        spreads = [sample.spread(question.measure)]
    fair = Spread(sample.games, 1 / count, 0)
    found = {compare(each, fair, risk / len(spreads), is_share=True) for each in spreads}
    if question is SEATS and found & {Finding.MORE, Finding.LESS}:
        return Finding.MORE
    return found.pop() if len(found) == 1 else Finding.UNSURE


def _judge_the_most(
    experiment: Experiment, spreads: Sequence[Spread], question: LabQuestion
) -> LabVerdict:
    risk, places = RISK / comb(len(spreads), 2), range(len(spreads))

    def against(new: int, old: int) -> Finding:
        return compare(spreads[new], spreads[old], risk, is_share=question.measure.is_share)

    steps = {against(later, earlier) for earlier, later in combinations(places, 2)}
    means, told, games = [each.mean for each in spreads], question.measure.told, spreads[0].games
    text = msg("The results go from {least} to {most}.")
    extent = text.fill(least=told(min(means), games), most=told(max(means), games))
    if steps == {Finding.SAME}:
        return LabVerdict(Finding.SAME, question.same, extent)
    top = max(places, key=means.__getitem__)
    leaders = tuple(at for at in places if against(at, top) is not Finding.LESS)
    in_doubt = sum(against(at, top) is Finding.UNSURE for at in leaders if at != top)
    if len(leaders) == len(places) or 2 * in_doubt >= len(places):
        return LabVerdict(Finding.UNSURE, _PLAY_MORE, extent)
    trend = against(places[-1], 0)
    steady = steps - {Finding.SAME, Finding.UNSURE} == {trend}
    if experiment.kind is Kind.SEPARATION and steady and top in (0, places[-1]):
        text = msg("As “{rule}” goes up: {answer}")
        headline = text.fill(rule=experiment.ranges[0].label, answer=question.answers[trend])
        return LabVerdict(trend, headline, _from_to(experiment, spreads, question), leaders=leaders)
    headline = msg("{most}: look for the stars", most=question.most)
    if named := _names(experiment, leaders):
        headline = _said_of(question.most, named)
    tie = msg("Those with a star are too close to tell apart.")
    return LabVerdict(Finding.MIXED, headline, tie if leaders[1:] else extent, leaders=leaders)
