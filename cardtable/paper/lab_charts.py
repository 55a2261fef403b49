"""Turns a run into the chart for a question, with its words. The screen shows the same charts."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, fsum, isfinite

from attrs import evolve

from cardtable.art.bar_charts import (
    Bar,
    Bubbles,
    Chart,
    Columns,
    Group,
    HorizontalBars,
    round_numbers,
)
from cardtable.art.dot_charts import DotPile, DotPlot, Hundred, Hundreds, SeparateAmounts
from cardtable.lab.confidence_interval import Spread, margin, spread_of
from cardtable.lab.experiment import Kind, side_name
from cardtable.lab.measures import DRAWS, out_of_a_hundred, sides
from cardtable.lab.questions import ICONS, SEATS, LabQuestion
from cardtable.lab.run import ExperimentRun
from cardtable.lab.sample import Sample
from cardtable.lab.verdict import LabVerdict
from cardtable.words import Msg, joined, msg, nmsg

_MOST_CLASSES = 20
_MOST_SEAT_BARS = 14
# A heap's last class takes in the longest games, lest a few of them squeeze all the others.
_TAIL = 0.01
# Room for dots: in all a heap's piles if each were the tallest, and over all a chart's bars.
_HEAP_DOTS, _BAR_DOTS = 1500, 400
_MOST_SQUARES = 4

Keys = list[tuple[str | int, Msg]]
_WHISKER = ("give-or-take", msg("Give or take"))
_FAIR_LINE = ("dashes", msg("A fair share"))
_PAPER = ("paper", msg("Played with paper cards"))


def chart_of(
    run: ExperimentRun, question: LabQuestion, verdict: LabVerdict | None, margins: bool = False
) -> Chart:
    """With no verdict the games are still coming in, and the chart has no marks."""
    return _Charter(run, question, verdict, margins).chart()


class _Charter:
    def __init__(
        self, run: ExperimentRun, question: LabQuestion, verdict: LabVerdict | None, margins: bool
    ) -> None:
        self.margins = margins
        self.paper = [run.notes.on_paper(question.measure, at) for at in range(len(run.trials))]
        if question is SEATS:
            self.paper = [() for _ in self.paper]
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
            if bars <= _MOST_SEAT_BARS and len(self.experiment.ranges) + self._two_sided < 2:
                return self._seats()
            best = [max(_seat_wins(sample), key=lambda wins: wins.mean) for sample in samples]
            return self._averages(msg("Games won by the best seat"), best)
        spreads = [sample.spread(self.measure) for sample in samples]
        if not self.experiment.can_answer(self.question):
            text = str(msg("Compare like with like: keep the same deck and the same way to count."))
            return Chart(
                str(self.measure.name), SeparateAmounts(text), (), self._words(self._told(spreads))
            )
        if self.measure.is_share:
            if len(spreads) <= _MOST_SQUARES and len(self.experiment.ranges) + self._two_sided < 2:
                return self._hundreds(spreads)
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
        error = margin(spread) if self.margins else 0
        text = str(self.measure.told(spread.mean, spread.games)) if spread.games else ""
        paper = self.paper[at]
        if self.measure.is_share and spread.games:
            text = str(out_of_a_hundred(spread.mean, spread.games)[0])
            paper = (fsum(paper) / len(paper),) if paper else ()
        error, side = error if isfinite(error) else 0, self.variants[at].side
        return Bar(spread.mean, text, error, side, mark, tag, self._dots(at), paper)

    def _dots(self, at: int) -> tuple[float, ...]:
        """The first games, where the chart is of columns."""
        kind, ranges = self.experiment.kind, self.experiment.ranges
        if (
            self.measure.is_share
            or kind is Kind.FUSION
            or not (self._two_sided or ranges[0].ordered)
        ):
            return ()
        column = self.run.trials[at].measures.index(self.measure)
        return tuple(row[column] for row in self.run.log[at][: self._dots_a_bar])

    @property
    def _dots_a_bar(self) -> int:
        return min(self.run.games, 100, _BAR_DOTS // len(self.variants) // 10 * 10)

    def _top(self, groups: Sequence[Group]) -> float:
        bars = [(group.level, bar) for group in groups for bar in group.bars]
        tallest = max(max(level, b.value + b.margin, *b.dots, *b.paper) for level, b in bars)
        if self.measure.is_share:
            return min(1, max(1.15 * tallest, 0.1))
        return max(1, 1.05 * tallest)

    def _keys(self, *others: tuple[str | int, Msg]) -> tuple[tuple[str | int, str], ...]:
        keys: Keys = [*others, *[_PAPER] * any(self.paper)]
        keys += sorted(dict(self.marks.values()).items())
        return tuple((sign, str(text)) for sign, text in keys)

    def _titled(self, title: Msg) -> str:
        if self.measure.is_share and self.run.games:
            title = msg("{measure}, out of {total}", measure=title, total=min(100, self.run.games))
        return str(title)

    def _told(self, spreads: Sequence[Spread]) -> list[Msg | str]:
        return [self._amount(spread) for spread in spreads]

    def _amount(self, spread: Spread) -> Msg | str:
        amount, error = self.measure.told(spread.mean, spread.games), margin(spread)
        if not (self.margins and isfinite(error)):
            return amount
        about = ceil(error * min(100, spread.games))
        return msg(
            "{amount}, give or take {margin}",
            amount=amount,
            margin=about if self.measure.is_share else self.measure.written(error),
        )

    def _on_paper(self, at: int) -> Msg:
        amounts, told = self.paper[at], self.measure.told
        said: object = [told(each, 1) for each in amounts]
        if self.measure.is_share:
            said = told(fsum(amounts) / len(amounts), len(amounts))
        return msg("{option}: {value}", option=_PAPER[1], value=said)

    def _hundreds(self, spreads: Sequence[Spread]) -> Chart:
        squares = tuple(
            Hundred(
                str(variant.name),
                variant.side,
                *out_of_a_hundred(spread.mean, spread.games),
                str(self._amount(spread)) if spread.games else "",
                str(self._note(at, spread)),
                self._mark(at),
            )
            for at, (variant, spread) in enumerate(zip(self.variants, spreads, strict=True))
        )
        legend = tuple(key for key in self._keys(*self._shared_draws) if key[0] != "paper")
        words = self._words(self._told(spreads))
        return Chart(str(self.measure.name), Hundreds(squares), legend, words)

    @property
    def _shared_draws(self) -> Keys:
        counts_wins = self.measure.is_share and self.measure is not DRAWS
        has_draws = any(each.spread(DRAWS).mean for each in self.run.samples)
        return [("same", msg("A draw is shared between its winners."))] * (
            counts_wins and has_draws
        )

    def _note(self, at: int, spread: Spread) -> Msg | str:
        if self.paper[at]:
            return self._on_paper(at)
        if not (self.question.of_fairness and spread.games):
            return ""
        fair = self.measure.told(self._fair(at), spread.games)
        return msg("{option}: {value}", option=_FAIR_LINE[1], value=fair)

    def _words(self, amounts: Sequence[object]) -> tuple[str, ...]:
        played = [at for at, games in enumerate(self.paper) if games]
        names = [self.variants[at].name for at in played]
        return self._computer_words(amounts) + _lines(names, list(map(self._on_paper, played)))

    def _computer_words(self, amounts: Sequence[object]) -> tuple[str, ...]:
        results = [
            msg("{result} ({verdict})", result=amount, verdict=self.marks[at][1])
            if at in self.marks
            else amount
            for at, amount in enumerate(amounts)
        ]
        if self.experiment.kind is not Kind.FUSION:
            return _lines([variant.name for variant in self.variants], results)
        down, across = self.experiment.ranges
        each = len(across.settings)
        rows = [joined(results[at : at + each], ";") for at in range(0, len(results), each)]
        return str(across.at(*across.settings)), *_lines(list(map(down.at, down.settings)), rows)

    def _averages(self, title: Msg, spreads: Sequence[Spread]) -> Chart:
        ranges, kind = self.experiment.ranges, self.experiment.kind
        bars = [self._bar(at, spread, self._mark(at)) for at, spread in enumerate(spreads)]
        labels = self._labels()
        each = len(bars) // len(labels)
        groups = tuple(
            Group(label, tuple(bars[at * each :][:each]), self._fair(at * each))
            for at, label in enumerate(labels)
        )
        keys: Keys = [*[_WHISKER] * self.margins, *[_FAIR_LINE] * self.question.of_fairness]
        if bars[0].dots:
            first = nmsg("The first {n} game", "The first {n} games", n=self._dots_a_bar)
            keys.append(("dot", first))
        figure: Columns | HorizontalBars | Bubbles
        if kind is Kind.FUSION:
            heads = tuple(str(setting.text) for setting in ranges[1].settings)
            top = max(bar.value for bar in bars)
            figure, keys = (
                Bubbles(str(ranges[0].label), str(ranges[1].label), heads, groups, top),
                [],
            )
        elif each == 1 and not (ranges and ranges[0].ordered):
            figure = HorizontalBars(groups, self._top(groups))
        else:
            figure = Columns(groups, str(ranges[0].label), self._top(groups))
            keys = [(side, side_name(side)) for side in range(each) if each > 1] + keys
        amounts = self._told(spreads)
        words = self._words([bar.text for bar in bars] if kind is Kind.FUSION else amounts)
        return Chart(self._titled(title), figure, self._keys(*keys, *self._shared_draws), words)

    def _labels(self) -> list[str]:
        if ranges := self.experiment.ranges:
            return [str(setting.text) for setting in ranges[0].settings]
        return [str(variant.name) for variant in self.variants]

    def _seats(self) -> Chart:
        """A draw is no seat's win and has a bar of its own, so that each group adds up."""
        ranges, samples = self.experiment.ranges, self.run.samples
        has_draws = any(each.endings[-1] for each in samples)
        groups, words = [], []
        for at, (label, sample) in enumerate(zip(self._labels(), samples, strict=True)):
            endings, games = sample.endings if has_draws else sample.endings[:-1], sample.games
            total, bars, said = min(100, games), [], []
            counts = _shared_out(endings, total)
            for seat, (exact, count) in enumerate(zip(endings, counts, strict=True), 1):
                is_draw = seat > sides(sample.trial.game)
                spread = spread_of([(1, exact), (0, games - exact)])
                bar = self._bar(at, spread, tag="=" if is_draw else str(seat))
                bars.append(evolve(bar, text=str(count) if games else ""))
                amount = self._amount(spread._replace(mean=count / max(1, total)))
                drawn = msg("{option}: {value}", option=DRAWS.name, value=amount)
                said.append(drawn if is_draw else amount)
            fair = self._fair(at) * (1 - sample.endings[-1] / max(1, games))
            groups.append(Group(label, tuple(bars), fair, self._mark(at)))
            words.append(said)
        figure = Columns(tuple(groups), str(ranges[0].label) if ranges else "", self._top(groups))
        draws = [("same", DRAWS.name)] * has_draws
        keys = self._keys(*[_WHISKER] * self.margins, _FAIR_LINE, *draws)
        title = self._titled(msg("Games won by each seat (1 goes first)"))
        return Chart(title, figure, keys, self._words(words))

    def _heaps(self, spreads: Sequence[Spread]) -> Chart:
        tallies = [sample.counts[self.measure.key] for sample in self.run.samples]
        by_hand = [amount for games in self.paper for amount in games]
        start, step, classes, open_ended = _classes(sum(tallies, Counter()), by_hand)
        heaps, amounts = [], []
        for at, (variant, tally) in enumerate(zip(self.variants, tallies, strict=True)):
            counts, spread = [0] * classes, spreads[at]
            for amount, games in tally.items():
                counts[min(classes - 1, int(amount - start) // step)] += games
            mean = msg("Average: {amount}", amount=self._amount(spread))
            said = msg(
                "from {least} to {most}, and on average {average}",
                least=int(min(tally, default=0)),
                most=int(max(tally, default=0)),
                average=self._amount(spread),
            )
            if (always := self.run.samples[at].always(self.measure)) is not None:
                mean = said = msg("Always {amount}", amount=int(always))
            name, text = str(variant.name), str(mean) if spread.games else ""
            heaps.append(
                DotPile(name, variant.side, tuple(counts), spread.mean, text, self.paper[at])
            )
            amounts.append(said)
        tallest = max(1, *(count for heap in heaps for count in heap.counts))
        each = next(n for n in round_numbers() if tallest / n * classes <= _HEAP_DOTS)
        room = max(8, ceil(tallest / each / max(self.grown, 0.5)))
        figure = DotPlot(tuple(heaps), start, step, open_ended, each, room)
        dot = nmsg("A dot is {n} game.", "A dot is up to {n} games.", n=each)
        keys = self._keys(("dot", dot))
        return Chart(str(self.measure.name), figure, keys, self._words(amounts))


def _lines(names: Sequence[Msg], results: Sequence[object]) -> tuple[str, ...]:
    text = msg("With “{rules}”: {result}")
    return tuple(str(text.fill(rules=n, result=r)) for n, r in zip(names, results, strict=True))


def _shared_out(counts: Sequence[int], total: int) -> list[int]:
    """Scales the counts to whole numbers that add up to `total`, by largest remainders."""
    parts = [divmod(count * total, max(1, sum(counts))) for count in counts]
    by_remainder = sorted(range(len(parts)), key=lambda at: -parts[at][1])
    raised = by_remainder[: total - sum(whole for whole, _ in parts)]
    return [whole + (at in raised) for at, (whole, _) in enumerate(parts)]


def _seat_wins(sample: Sample) -> list[Spread]:
    return [sample.wins_of(seat) for seat in range(sides(sample.trial.game))]


def _classes(tally: Counter[float], also: Sequence[float]) -> tuple[int, int, int, bool]:
    """Where a histogram starts, its round step, its classes, and whether the last is open."""
    amounts, spare = sorted(map(int, tally)) or [0], _TAIL * tally.total()
    largest = max([amounts[-1], *also])
    while tally[amounts[-1]] <= spare and amounts[1:]:
        spare -= tally[amounts.pop()]
    # One slip of a child's finger must not squeeze all the other games into one pile.
    near = [each for each in also if each <= 2 * amounts[-1] + _MOST_CLASSES]
    low, high = int(min([amounts[0], *near])), int(max([amounts[-1], *near]))
    step = next(each for each in round_numbers() if high // each - low // each < _MOST_CLASSES)
    # A game that is always the same length still gets a scale to stand on.
    padding = max(0, 7 - (high // step - low // step + 1))
    first = max(0, low // step - padding // 2)
    classes = max(7, high // step - first + 1)
    return first * step, step, classes, largest >= (first + classes) * step
