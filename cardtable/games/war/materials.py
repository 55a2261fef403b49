"""The stickers, ready-made lessons and notes for real cards of War."""

from typing import ClassVar

from cardtable.coach.facts import Fact
from cardtable.coach.skills import Skill
from cardtable.games.materials import (
    FactDeal,
    LessonSteps,
    Materials,
    step,
)
from cardtable.words import Msg, msg, pmsg


class WarMaterials(Materials):
    stickers: ClassVar = {
        "shield": pmsg("a sticker", "Shield"),
        "castle": pmsg("a sticker", "Castle"),
        "dragon": pmsg("a sticker", "Dragon"),
    }
    option_pictures: ClassVar = {
        "call": "2b = 2y icon:shout",
    }
    lessons: ClassVar = {
        Skill.COUNTING_TO_5: LessonSteps(None, step("to-4"), step("to-7")),
        Skill.COUNTING_TO_10: LessonSteps(step("to-4"), step("to-7"), step("all")),
        Skill.COMPARING: LessonSteps(step("to-4"), step("to-7"), step("all")),
    }
    self_test_options: ClassVar = {"turn_limit": 15}

    @classmethod
    def deal_for(cls, fact: Fact) -> FactDeal | None:
        match fact:
            case "<" | "=" | ">", (first, second):
                return FactDeal({}, [[first], [second]])
        return None

    def real_card_notes(self) -> list[Msg]:
        return [msg("Only those who tied go to war. Its winner takes every card on the table.")]
