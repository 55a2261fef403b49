"""Finds how far ahead of their age a child is in each skill, from the tallies of their answers."""

from collections.abc import Iterable, Mapping
from math import exp
from typing import NamedTuple

from attrs import define

from cardtable.coach.difficulty import STRANDS
from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill

SLIP = 0.035
# How much children differ in a strand, and in a skill within it, as a variance of log odds.
_STRAND, _SKILL = 0.2, 0.6
_ROUNDS, _SETTLED = 8, 0.1


@define
class FactEvidence:
    """The faded answers to one fact with one number of choices."""

    fact: Fact
    guess: float
    expected: float
    asked: float = 0.0
    right: float = 0.0

    def pull(self, ahead: float) -> tuple[float, float]:
        """The slope of the log likelihood at this much ahead, and the information there."""
        known = logistic(self.expected + ahead)
        span = 1 - SLIP - self.guess
        chance = self.guess + span * known
        rise = span * known * (1 - known)
        scale = rise / (chance * (1 - chance))
        return scale * (self.right - self.asked * chance), scale * rise * self.asked


class Belief(NamedTuple):
    mean: float
    variance: float


class _Evidence(NamedTuple):
    """A normal likelihood, in the form that can say "none" and that adds up."""

    precision: float
    weighted_mean: float

    @classmethod
    def of_parent(cls, children: Iterable["_Evidence"], spread: float) -> "_Evidence":
        scaled = [(each, 1 + spread * each.precision) for each in children]
        return cls(
            sum(each.precision / by for each, by in scaled),
            sum(each.weighted_mean / by for each, by in scaled),
        )

    def given(self, parent: Belief, spread: float) -> Belief:
        kept = 1 / (1 + spread * self.precision)
        mean = kept * (parent.mean + spread * self.weighted_mean)
        return Belief(mean, kept * spread + kept * kept * parent.variance)


def fit_skills(tallies: Mapping[Skill, list[FactEvidence]], spread: float) -> dict[Skill, Belief]:
    """Fisher scoring. Each round passes evidence up from skills to the child, and beliefs down."""
    ahead = dict.fromkeys(Skill, 0.0)
    beliefs: dict[Skill, Belief] = {}
    skills: dict[Skill, _Evidence] = {}
    measured_at: dict[Skill, float] = {}
    for done in range(_ROUNDS):
        for skill in Skill:
            if done and abs(ahead[skill] - measured_at[skill]) < _SETTLED:
                continue
            measured_at[skill] = ahead[skill]
            pulls = [each.pull(ahead[skill]) for each in tallies.get(skill, ())]
            slope, information = sum(each[0] for each in pulls), sum(each[1] for each in pulls)
            skills[skill] = _Evidence(information, slope + information * ahead[skill])
        strands = [_Evidence.of_parent((skills[s] for s in each), _SKILL) for each in STRANDS]
        child = _Evidence.of_parent(strands, _STRAND).given(Belief(0, 0), spread)
        for strand, evidence in zip(STRANDS, strands, strict=True):
            parent = evidence.given(child, _STRAND)
            beliefs |= {skill: skills[skill].given(parent, _SKILL) for skill in strand}
        # Ever shorter strides, so that a child far from what was expected is not overshot.
        stride = 2 * 0.75**done
        for skill, belief in beliefs.items():
            ahead[skill] += max(-stride, min(stride, belief.mean - ahead[skill]))
    return {skill: Belief(ahead[skill], belief.variance) for skill, belief in beliefs.items()}


def logistic(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 50)))
