"""Prints all that a class needs to play a lesson with real cards, in each of its versions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardtable.art import theme
from cardtable.art.pdf import Document
from cardtable.games.materials import materials_of
from cardtable.games.printing import printing_of
from cardtable.paper.document import Paper, document
from cardtable.paper.rule_sheet import paint_rules
from cardtable.play.deals import Deal
from cardtable.play.setup import target_of
from cardtable.school.lesson_words import VERSION_NAMES
from cardtable.school.lessons import Activity, Lesson, Version
from cardtable.school.pupils import EASIER, HARDER, USUAL, VERSIONS, Pupil, short_names
from cardtable.words import Msg, all_of, msg

# A child should not read "easier" on their own sheet, so only the front page says which is which.
_MARKS = {EASIER: "A", USUAL: "B", HARDER: "C"}
_PARTS_A_PAGE = 6


class _Part(NamedTuple):
    activity: Activity
    key: str

    @property
    def version(self) -> Version:
        return self.activity.versions[self.key]

    @property
    def title(self) -> str:
        several = len(self.activity.versions) > 1
        return f"{self.activity.title} ({_MARKS[self.key]})" if several else self.activity.title

    def is_for(self, version: str) -> bool:
        return self.activity.version_for(version) is self.version


def lesson_pack(paper: Paper, lesson: Lesson, pupils: Sequence[Pupil] = ()) -> bytes:
    parts = [_Part(a, key) for a in lesson.activities for key in VERSIONS if key in a.versions]
    with document(paper, lesson.name) as pdf:
        for start in range(0, len(parts), _PARTS_A_PAGE):
            _paint_front(pdf, lesson, parts[start : start + _PARTS_A_PAGE], pupils)
        for part in parts:
            game = part.version.game
            paint_rules(pdf, game, part.title, part.activity.own_rule, part.activity.picture)
            if part.version.decks:
                _paint_deal(pdf, part)
            printing_of(type(game))(game).paint_own_sheet(pdf, part.title)
    return pdf.data


def _paint_front(
    pdf: Document, lesson: Lesson, parts: Sequence[_Part], pupils: Sequence[Pupil]
) -> None:
    body = pdf.page(lesson.name, msg("For the teacher. Print the mats at 100%."))
    names = short_names(pupils)
    for part, row in zip(parts, body.stack(len(parts), 112, 8), strict=True):
        pdf.frame(row)
        heading, rest = row.inset(12, 6).cut_top(24)
        pdf.text(heading, part.title, 17, bold=True)
        facts, who = rest.cut_top(20)
        pdf.text(facts, " · ".join(map(str, _facts(part))), 11, theme.MUTED)
        if chosen := [names[each.id] for each in pupils if part.is_for(lesson.version_of(each))]:
            pdf.text(who, all_of(chosen), 12)


def _facts(part: _Part) -> Iterator[Msg]:
    game = part.version.game
    if len(part.activity.versions) > 1:
        yield VERSION_NAMES[part.key]
    if (target := target_of(game)) is not None:
        yield msg("Make {target}", target=target)
    yield materials_of(game).cards_needed()


def _paint_deal(pdf: Document, part: _Part) -> None:
    deal = Deal.of(part.version.game, part.version.decks[0])
    body = pdf.page(part.title, msg("Begin with these cards, and shuffle the rest."))
    for place, row in zip(deal.places, body.stack(len(deal.places), 130, 8), strict=True):
        label, room = row.cut_top(22, 2)
        pdf.text(label, place.name, 13, bold=True)
        cards = deal.cards_in(place)
        for card, box in zip(cards, room.line(len(cards), 76, 4), strict=True):
            pdf.card(box.fit_card(), card)
