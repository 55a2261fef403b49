"""Holds the stickers, ready-made lessons and notes for real cards of Tressette."""

from typing import ClassVar

from cardtable.coach.skills import Skill
from cardtable.games.materials import (
    LessonSteps,
    Materials,
    step,
)
from cardtable.games.tricks.materials import TRICK_NOTE
from cardtable.words import Msg, pmsg


class TressetteMaterials(Materials):
    stickers: ClassVar = {
        "boat": pmsg("a sticker", "Sailing boat"),
        "lighthouse": pmsg("a sticker", "Lighthouse"),
        "whale": pmsg("a sticker", "Whale"),
    }
    lessons: ClassVar = {
        Skill.COUNTING_BEYOND_10: LessonSteps(None, step("cards"), step("eights")),
        Skill.THIRDS: LessonSteps(None, step("thirds"), None),
    }

    def real_card_notes(self) -> list[Msg]:
        return [TRICK_NOTE]
