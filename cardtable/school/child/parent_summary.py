"""Tells a parent in plain sentences what a child has played, knows and is learning.

Nothing is called hard until it has been missed twice, so one slip is never a weakness.
"""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardtable.coach.answers import Asked
from cardtable.coach.deck_plan import ROUNDS, facts_in
from cardtable.coach.difficulty import fact_of
from cardtable.coach.facts import Fact
from cardtable.coach.memory import FactStage, Memory, day_of
from cardtable.coach.patterns import SlipPattern
from cardtable.coach.recency import DAY
from cardtable.coach.skills import Skill, skill_of
from cardtable.coach.thresholds import AIM, PRACTICE_MISSES
from cardtable.coach.ways.catalogue import likely_known, ways_for, ways_for_child
from cardtable.coach.ways.record import way_used
from cardtable.coach.ways.way import Way
from cardtable.school.child.history import History
from cardtable.school.child.real_card_tips import skills_for_home, to_try
from cardtable.words import Msg, all_of, joined, msg, nmsg, number

_MOST_FACTS, _MOST_SKILLS, _MOST_EXAMPLES = 4, 2, 2
# A longer wait between two answers is a break, and not play.
_LONGEST_PAUSE = 180
_RECENT_DAYS = 7
# A missed fact is still being learnt until it has come back rightly this many times.
_RETURNS = 3
_ANSWERS_TO_REASSURE = 15
_TOO_SOON = msg("It is too soon to say. A few more games will tell.")


class ParentSummary(NamedTuple):
    """Holds each part's sentences. Only `learning` and `slips` can be empty."""

    played: list[Msg]
    knows: list[Msg]
    learning: list[Msg]
    slips: list[Msg]
    # Something to play at home with an ordinary pack.
    to_try: Msg
    # For a deck's `only`: what is being learnt, among facts like it. Empty if nothing is.
    to_practise: list[Fact]


def summary_for_parents(
    history: History, name: str, *, with_last_week: bool = True
) -> ParentSummary:
    facts = _facts_being_learnt(history)
    weak = dict.fromkeys([*skills_for_home(history.estimate), *history.missed_skills])
    skills, patterns = list(weak)[:_MOST_SKILLS], history.patterns[:1]
    knows = _knows(history, name, with_last_week)
    learning = _learning(history, name, facts, skills)
    return ParentSummary(
        _played(history, name),
        knows,
        [] if learning == knows == [_TOO_SOON] else learning,
        [sentence for each in patterns for sentence in _pattern(name, each)],
        to_try(history.estimate, facts)[1],
        _to_practise(history, facts, [*skills, *(each.skill for each in patterns)]),
    )


def seconds_played(record: Iterable[Asked]) -> float:
    """Estimates it from the times of the questions, since no other time is recorded."""
    times = sorted((each.at, sum(tried.seconds for tried in each.attempts)) for each in record)
    return sum(
        later - at if later - at <= _LONGEST_PAUSE else min(answering, _LONGEST_PAUSE)
        for (at, answering), (later, _) in pairwise([*times, (float("inf"), 0)])
    )


def _duration(record: Iterable[Asked]) -> Msg:
    minutes = max(1, round(seconds_played(record) / 60))
    if minutes < 120:
        return nmsg("{n} minute", "{n} minutes", n=minutes)
    return nmsg("{n} hour", "{n} hours", n=round(minutes / 60))


def _is_recent(asked: Asked) -> bool:
    return 0 <= day_of(time.time()) - day_of(asked.at) < _RECENT_DAYS


def _played(history: History, name: str) -> list[Msg]:
    record, games = history.whole_record, len(history.games)
    finished = [nmsg("{n} game finished.", "{n} games finished.", n=games)] if games else []
    if not record:
        return [msg("{name} has not answered any questions yet.", name=name), *finished]
    text = nmsg(
        "{name} has played for about {time}, on {n} day.",
        "{name} has played for about {time}, on {n} days.",
    )
    days = len({day_of(each.at) for each in record})
    sentences = [text.fill(name=name, time=_duration(record), n=days)]
    recent = list(filter(_is_recent, record))
    if not recent:
        sentences.append(msg("None of it was in the last seven days."))
    elif len(recent) < len(record):
        sentences.append(msg("In the last seven days: about {time}.", time=_duration(recent)))
    sentences.append(nmsg("{n} question answered.", "{n} questions answered.", n=len(record)))
    return sentences + finished


def _knows(history: History, name: str, with_last_week: bool) -> list[Msg]:
    memory, sentences = history.whole_memory, []
    if known := memory.at_stage(FactStage.KNOWN):
        text = nmsg(
            "{name} knows {n} fact by heart: {facts}.",
            "{name} knows {n} facts by heart, such as {facts}.",
        )
        sentences.append(text.fill(name=name, n=len(known), facts=_hardest(history, known)))
        if with_last_week and (gained := _gained(history, known)):
            text = nmsg(
                "The last seven days added {n} fact.", "The last seven days added {n} facts."
            )
            sentences.append(text.fill(n=gained))
    if worked_out := memory.at_stage(FactStage.WORKED_OUT):
        text = (
            nmsg("{name} can work out {n} more fact.", "{name} can work out {n} more facts.")
            if known
            else nmsg(
                "{name} can work out {n} fact: {facts}.",
                "{name} can work out {n} facts, such as {facts}.",
            )
        )
        sentences.append(
            text.fill(name=name, n=len(worked_out), facts=_hardest(history, worked_out))
        )
    if sound := history.estimate.sound_skills()[:_MOST_SKILLS]:
        sentences.append(msg("Going well: {skills}.", skills=_skills(sound)))
    return sentences or [_TOO_SOON]


def _hardest(history: History, facts: Iterable[Fact]) -> Msg:
    """The examples are those that the child has come furthest to get right."""
    in_order = sorted(facts, key=lambda fact: history.estimate.chance(*fact))
    return all_of(map(str, in_order[:_MOST_EXAMPLES]))


def _gained(history: History, known: Sequence[Fact]) -> int:
    """How many were not known a week ago. In a child's first week that would say nothing."""
    earlier = [each for each in history.whole_record if not _is_recent(each)]
    before = Memory(earlier, time.time() - _RECENT_DAYS * DAY).at_stage(FactStage.KNOWN)
    return len(set(known).difference(before)) if earlier else 0


def _skills(skills: Iterable[Skill]) -> str:
    """Their names have commas and "and" in them."""
    return joined((skill.label for skill in skills), ";")


def _facts_being_learnt(history: History) -> list[Fact]:
    """The latest to be missed come first, and then the most missed."""
    facts = history.memory.facts
    hard = (
        fact
        for fact, each in facts.items()
        if each.misses >= PRACTICE_MISSES and each.box < _RETURNS and each.stage != FactStage.KNOWN
    )
    return sorted(hard, key=lambda fact: (facts[fact].box, -facts[fact].misses))[:_MOST_FACTS]


def _learning(history: History, name: str, facts: list[Fact], skills: list[Skill]) -> list[Msg]:
    sentences = []
    if facts:
        listed = all_of(map(str, facts))
        sentences.append(msg("{name} is learning {facts}.", name=name, facts=listed))
    if skills:
        sentences.append(msg("More practice would help with: {skills}.", skills=_skills(skills)))
    if used := _way_used_most(history, facts, skills):
        text = msg('{name} is using "{way}" for {fact} ({steps}).', name=name)
        sentences.append(_with_way(text, *used))
    elif facts:
        way = ways_for_child(facts[0], likely_known(history.estimate))[0]
        sentences.append(_with_way(msg('For {fact}, try "{way}" ({steps}).'), facts[0], way))
    has_played_enough = len(history.latest) >= _ANSWERS_TO_REASSURE
    return sentences or [msg("Nothing keeps going wrong.") if has_played_enough else _TOO_SOON]


def _with_way(text: Msg, fact: Fact, way: Way) -> Msg:
    """The steps are in brackets, since several languages divide with a colon."""
    steps = tuple(step.equation(answered=True) for step in way.steps)
    return text.fill(fact=str(fact), way=way.name.label, steps=steps)


def _way_used_most(
    history: History, facts: list[Fact], skills: list[Skill]
) -> tuple[Fact, Way] | None:
    """On the facts being learnt, or else in the weak skills, with its latest fact."""
    helped = [
        (fact, way)
        for asked in history.latest
        if (used := way_used(asked))
        for fact in [Fact(asked.operation, asked.operands)]
        for way in ways_for(fact)
        if way.name is used
    ]
    found = [each for each in helped if fact_of(*each[0]) in facts]
    found = found or [each for each in helped if skill_of(*each[0]) in skills]
    uses = Counter(way.name for _, way in found)
    return max(found, key=lambda each: uses[each[1].name], default=None)


def _pattern(name: str, pattern: SlipPattern) -> list[Msg]:
    examples = list(dict.fromkeys(pattern.examples))[:_MOST_EXAMPLES]
    said = (msg("{answer} for {fact}", answer=number(n), fact=str(fact)) for fact, n in examples)
    return [
        Msg("{habit}.", args={"habit": pattern.slip.label}),
        msg("{name} said {answers}.", name=name, answers=all_of(said)),
        msg(
            "That explains {count} of {total} recent mistakes on questions like these.",
            count=len(pattern.examples),
            total=pattern.misses,
        ),
    ]


def _to_practise(history: History, facts: list[Fact], skills: list[Skill]) -> list[Fact]:
    """A deck has twice as many places, so each of these is asked about twice."""
    alike = facts_in({*skills, *(skill_of(*fact) for fact in facts)})
    missed = history.memory.at_stage(FactStage.BEING_LEARNT)
    alike.sort(key=lambda fact: (fact not in missed, abs(history.estimate.chance(*fact) - AIM)))
    return list(dict.fromkeys([*facts, *alike]))[:ROUNDS] if alike else []
