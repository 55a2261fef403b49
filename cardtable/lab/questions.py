"""Lists the questions that a class can ask, with the words for each answer."""

from attrs import frozen

from cardtable.engine.game import AnyGame
from cardtable.lab.confidence_interval import Finding
from cardtable.lab.measures import (
    DRAWS,
    FIRST,
    LENGTH,
    MARGIN,
    SKILL,
    Measure,
    own_measures,
    own_part,
)
from cardtable.words import Msg, msg

_SAME = msg("About the same")

ICONS = {
    Finding.LESS: "arrow-down",
    Finding.SAME: "about-equal",
    Finding.MORE: "arrow-up",
    Finding.MIXED: "up-and-down",
    Finding.UNSURE: "question",
    Finding.UNLIKE: "close",
}


@frozen
class LabQuestion:
    key: str
    text: Msg
    icon: str
    measure: Measure
    less: Msg | None
    more: Msg
    # A question of fairness has no `most`: each rule set is held against a fair share of the wins.
    most: Msg | None = None
    same: Msg = _SAME

    @property
    def of_fairness(self) -> bool:
        return self.most is None

    @property
    def answers(self) -> dict[Finding, Msg]:
        return {
            **({Finding.LESS: self.less} if self.less else {}),
            Finding.SAME: self.same,
            Finding.MORE: self.more,
            Finding.MIXED: msg("It depends"),
            Finding.UNSURE: msg("Too close to tell"),
            Finding.UNLIKE: msg("These cannot be compared"),
        }


def _counting(
    measure: Measure, icon: str, text: Msg, less: Msg, more: Msg, most: Msg
) -> LabQuestion:
    return LabQuestion(measure.key, text, icon, measure, less, more, most)


LONGER = _counting(
    LENGTH,
    "clock",
    msg("Is the game longer?"),
    msg("Shorter games"),
    msg("Longer games"),
    msg("The longest games"),
)
GOING_FIRST = LabQuestion(
    FIRST.key,
    msg("Does going first help?"),
    "flag",
    FIRST,
    msg("Going first hurts"),
    msg("Going first helps"),
    same=msg("About fair"),
)
SEATS = LabQuestion(
    "seats",
    msg("Are the seats equal?"),
    "scales",
    FIRST,
    None,
    msg("Some seats win more"),
    same=msg("About fair"),
)
SKILL_MATTERS = LabQuestion(
    SKILL.key,
    msg("Does skill matter?"),
    "hint",
    SKILL,
    msg("The careful player does worse"),
    msg("Skill matters"),
    same=msg("It is mostly luck"),
)
MORE_DRAWS = _counting(
    DRAWS,
    "same",
    msg("Are there more draws?"),
    msg("Fewer drawn games"),
    msg("More drawn games"),
    msg("The most drawn games"),
)
BIGGER_WINS = _counting(
    MARGIN,
    "trophy",
    msg("Are the wins bigger?"),
    msg("Smaller wins"),
    msg("Bigger wins"),
    msg("The biggest wins"),
)


def own_questions(game: AnyGame) -> tuple[LabQuestion, ...]:
    """The one that only this game can be asked, if there is one."""
    own = own_part(game)
    return tuple(
        _counting(measure, own.icon, own.question, own.less, own.more, own.most)
        for measure in own_measures(game)
    )


def questions_of(game: AnyGame) -> tuple[LabQuestion, ...]:
    return (
        LONGER,
        *own_questions(game),
        GOING_FIRST,
        SEATS,
        MORE_DRAWS,
        BIGGER_WINS,
        SKILL_MATTERS,
    )
