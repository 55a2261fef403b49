"""Turns a run into the chart for a question, with its words. The screen shows the same charts."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from math import isfinite

from cardtable.art.lab_figures import Bar, Bubbles, Chart, Columns, Group, Heap, Heaps, Rows
from cardtable.lab.doubt import Spread, margin
from cardtable.lab.experiment import Kind, side_name
from cardtable.lab.measures import Measure, sides
from cardtable.lab.questions import ICONS, SEATS, Question
from cardtable.lab.run import Run
from cardtable.lab.sample import Sample
from cardtable.lab.verdict import Verdict
from cardtable.words import Msg, msg, percent

_MOST_CLASSES = 20
_MOST_SEAT_BARS = 14
# A heap's last class takes in the longest games, lest a few of them squeeze all the others.
_TAIL = 0.01

Keys = list[tuple[str | int, Msg]]
_WHISKER = ("give-or-take", msg("Give or take"))
_FAIR_LINE = ("dashes", msg("A fair share"))


def chart_of(run: Run, question: Question, verdict: Verdict | None) -> Chart:
    """With no verdict the games are still coming in, and the chart has no marks."""
    return _Charter(run, question, verdict).chart()


class _Charter:
    def __init__(self, run: Run, question: Question, verdict: Verdict | None) -> None:
        self.run, self.question, self.measure = run, question, question.measure
        self.experiment, self.variants = run.experiment, run.experiment.variants
        # The part of its final height that a chart has grown to.
        self.grown = max(1, run.games) / run.wanted if run.running else 1
        self.marks: dict[int, tuple[str, Msg]] = {}
        if verdict:
            self.marks = {at: (ICONS[f], question.answers[f]) for at, f in verdict.marks.items()}
            if question.most:
                self.marks |= dict.fromkeys(verdict.leaders, ("star", question.most))

    def chart(self) -> Chart:
        samples = self.run.samples
        if self.question is SEATS:
            bars = sum(sides(sample.trial.game) for sample in samples)
            if bars <= _MOST_SEAT_BARS and len(self.experiment.dials) + self._two_sided < 2:
                return self._seats()
            best = [max(_seat_wins(sample), key=lambda wins: wins.mean) for sample in samples]
            return self._averages(msg("Games won by the best seat"), best)
        spreads = [sample.spread(self.measure) for sample in samples]
        if self.measure.is_share:
            return self._averages(self.measure.name, spreads)
        if self.experiment.kind is Kind.CONTRAST:
            return self._heaps(spreads)
        return self._averages(msg("{measure} (average)", measure=self.measure.name), spreads)

    @property
    def _two_sided(self) -> bool:
        return self.experiment.kind.has_two_sides

    def _mark(self, at: int) -> str:
        return self.marks[at][0] if at in self.marks else ""

    def _fair(self, at: int) -> float:
        return 1 / sides(self.variants[at].game) if self.question.of_fairness else 0

    def _bar(self, at: int, spread: Spread, mark: str = "", tag: str = "") -> Bar:
        doubt = margin(spread)
        text = self.measure.written(spread.mean) if spread.games else ""
        doubt = doubt if isfinite(doubt) else 0
        return Bar(spread.mean, text, doubt, self.variants[at].side, mark, tag)

    def _top(self, groups: Sequence[Group]) -> float:
        tallest = max(max(g.level, bar.value + bar.margin) for g in groups for bar in g.bars)
        if self.measure.is_share:
            tallest = min(1, max(tallest, 0.1))
        return tallest / (0.3 + 0.7 * self.grown)

    def _keys(self, *others: tuple[str | int, Msg]) -> tuple[tuple[str | int, str], ...]:
        keys: Keys = [*others, *sorted(dict(self.marks.values()).items())]
        return tuple((sign, str(text)) for sign, text in keys)

    def _words(self, amounts: Sequence[object]) -> tuple[str, ...]:
        results = [
            msg("{result} ({verdict})", result=amount, verdict=self.marks[at][1])
            if at in self.marks
            else amount
            for at, amount in enumerate(amounts)
        ]
        if self.experiment.kind is not Kind.FUSION:
            return _lines([variant.name for variant in self.variants], results)
        down, across = self.experiment.dials
        each = len(across.notches)
        rows = ["; ".join(map(str, results[at : at + each])) for at in range(0, len(results), each)]
        return str(across.at(*across.notches)), *_lines(list(map(down.at, down.notches)), rows)

    def _averages(self, title: Msg, spreads: Sequence[Spread]) -> Chart:
        dials, kind = self.experiment.dials, self.experiment.kind
        bars = [self._bar(at, spread, self._mark(at)) for at, spread in enumerate(spreads)]
        labels = self._labels()
        each = len(bars) // len(labels)
        groups = tuple(
            Group(label, tuple(bars[at * each :][:each]), self._fair(at * each))
            for at, label in enumerate(labels)
        )
        keys: Keys = [_WHISKER, _FAIR_LINE] if self.question.of_fairness else [_WHISKER]
        figure: Columns | Rows | Bubbles
        if kind is Kind.FUSION:
            heads = tuple(str(notch.text) for notch in dials[1].notches)
            top = max(bar.value for bar in bars) / self.grown
            figure, keys = Bubbles(str(dials[0].label), str(dials[1].label), heads, groups, top), []
        elif each == 1 and not (dials and dials[0].ordered):
            figure = Rows(groups, self._top(groups))
        else:
            figure = Columns(groups, str(dials[0].label), self._top(groups))
            keys = [(side, side_name(side)) for side in range(each) if each > 1] + keys
        amounts = [_give_or_take(self.measure, spread) for spread in spreads]
        words = self._words([bar.text for bar in bars] if kind is Kind.FUSION else amounts)
        return Chart(str(title), figure, self._keys(*keys), words)

    def _labels(self) -> list[str]:
        if dials := self.experiment.dials:
            return [str(notch.text) for notch in dials[0].notches]
        return [str(variant.name) for variant in self.variants]

    def _seats(self) -> Chart:
        dials = self.experiment.dials
        labels = self._labels()
        wins = [_seat_wins(sample) for sample in self.run.samples]
        groups = tuple(
            Group(
                label,
                tuple(self._bar(at, each, tag=str(seat)) for seat, each in enumerate(wins[at], 1)),
                self._fair(at),
                self._mark(at),
            )
            for at, label in enumerate(labels)
        )
        figure = Columns(groups, str(dials[0].label) if dials else "", self._top(groups))
        keys = self._keys(_WHISKER, _FAIR_LINE)
        words = self._words([[percent(each.mean) for each in seats] for seats in wins])
        return Chart(str(msg("Games won by each seat (1 goes first)")), figure, keys, words)

    def _heaps(self, spreads: Sequence[Spread]) -> Chart:
        tallies = [sample.counts[self.measure.key] for sample in self.run.samples]
        start, step, classes, open_ended = _classes(sum(tallies, Counter()))
        heaps, amounts = [], []
        for variant, tally, spread in zip(self.variants, tallies, spreads, strict=True):
            counts = [0] * classes
            for amount, games in tally.items():
                counts[min(classes - 1, int(amount - start) // step)] += games
            mean = str(msg("Average: {amount}", amount=self.measure.written(spread.mean)))
            top = max(3, max(counts) / self.grown)
            heaps.append(
                Heap(str(variant.name), variant.side, tuple(counts), top, spread.mean, mean)
            )
            amounts.append(
                msg(
                    "from {least} to {most}, and on average {average}",
                    least=int(min(tally, default=0)),
                    most=int(max(tally, default=0)),
                    average=_give_or_take(self.measure, spread),
                )
            )
        figure = Heaps(tuple(heaps), start, step, open_ended)
        keys = (("chart", str(msg("The taller the pile, the more games were like that."))),)
        return Chart(str(self.measure.name), figure, keys, self._words(amounts))


def _lines(names: Sequence[Msg], results: Sequence[object]) -> tuple[str, ...]:
    text = msg("With “{rules}”: {result}")
    return tuple(str(text.fill(rules=n, result=r)) for n, r in zip(names, results, strict=True))


def _seat_wins(sample: Sample) -> list[Spread]:
    return [sample.wins_of(seat) for seat in range(sides(sample.trial.game))]


def _give_or_take(measure: Measure, spread: Spread) -> Msg | str:
    amount, doubt = measure.written(spread.mean), margin(spread)
    if not isfinite(doubt):
        return amount
    return msg("{amount}, give or take {margin}", amount=amount, margin=measure.written(doubt))


def _classes(tally: Counter[float]) -> tuple[int, int, int, bool]:
    """Where a histogram starts, its round step, its classes, and whether the last is open."""
    amounts, spare = sorted(map(int, tally)) or [0], _TAIL * tally.total()
    largest = amounts[-1]
    while tally[amounts[-1]] <= spare and amounts[1:]:
        spare -= tally[amounts.pop()]
    low, high = amounts[0], amounts[-1]
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if high // each - low // each < _MOST_CLASSES)
    # A game that is always the same length still gets a scale to stand on.
    padding = max(0, 7 - (high // step - low // step + 1))
    first = max(0, low // step - padding // 2)
    classes = max(7, high // step - first + 1)
    return first * step, step, classes, largest >= (first + classes) * step
