"""Holds the stickers, ready-made lessons and notes for real cards of Addemup."""

from typing import ClassVar

from cardtable.coach.facts import Fact
from cardtable.coach.operations import Operation
from cardtable.coach.skills import Skill
from cardtable.games.addemup.rules import Addemup
from cardtable.games.materials import (
    FactDeal,
    LessonSteps,
    Materials,
    step,
)
from cardtable.words import Msg, msg, pmsg


class AddemupMaterials(Materials):
    game: Addemup
    stickers: ClassVar = {
        "apple": pmsg("a sticker", "Apple"),
        "carrot": pmsg("a sticker", "Carrot"),
        "melon": pmsg("a sticker", "Watermelon"),
    }
    option_pictures: ClassVar = {
        "operations": "+ − × ÷",
        "top": "1s → {}s",
        "red_negative": "4h → -4h",
        "flip_target": "back → 7c",
        "max_set": "{} icon:cards",
        "sets_per_turn": "{} icon:take",
    }
    lessons: ClassVar = {
        Skill.MAKING_10: LessonSteps(step("add"), step("2x4", target=10), step("3x4", target=10)),
        Skill.DOUBLES: LessonSteps(step("2x4", target=12), step("2x4", target=20), None),
        Skill.CROSSING_TEN: LessonSteps(
            step("2x4", target=10), step("2x4", target=12), step("3x4", target=12)
        ),
        Skill.ADDING_WITHIN_20: LessonSteps(
            step("2x4", target=12), step("2x4", target=20), step("3x4", target=20)
        ),
        Skill.ADDING_BEYOND_20: LessonSteps(step("2x4", target=20), step("3x4", target=20), None),
        Skill.SUBTRACTING_WITHIN_10: LessonSteps(
            step("2x4", target=4), step("2x4", target=6), step("3x4", target=6)
        ),
        Skill.SUBTRACTING_ACROSS_TEN: LessonSteps(
            step("2x4", target=6), step("2x4", target=8), step("3x4", target=8)
        ),
        Skill.SUBTRACTING_WITHIN_20: LessonSteps(
            step("2x4", target=8), step("2x4", target=12), step("3x4", target=12)
        ),
        Skill.SUBTRACTING_BEYOND_20: LessonSteps(
            step("2x4", target=12), step("2x4", target=20), step("3x4", target=20)
        ),
        Skill.ADDING_WITHIN_10: LessonSteps(step("add", target=8), step("add"), step("add", top=9)),
        Skill.NEGATIVES: LessonSteps(
            step("red", target=4), step("red", target=8), step("red", target=12)
        ),
    }

    @classmethod
    def deal_for(cls, fact: Fact) -> FactDeal | None:
        match fact:
            case Operation.SUBTRACT, (first, second):
                start = [10, first - 10] if first > 10 else [first]
                return FactDeal({"target": first - second}, [[*start, second]])
        return None

    def real_card_notes(self) -> list[Msg]:
        grid = msg("Lay the cards in a grid of {rows} × {columns}. The rest are the stock.")
        return [
            grid.fill(rows=self.game.rows, columns=self.game.columns),
            msg("Say your sum aloud, and use each card once. Keep the cards of your set."),
            msg("When your turn ends, fill the gaps from the stock."),
            msg("For new cards, put the old ones under the stock and lay out as many again."),
            msg("The last turn is the one that begins with the stock empty."),
        ]
