"""Lists the school years from Reception (0) to Year 6, with each one's age and main skills."""

import re

from cardtable.coach.skills import Skill
from cardtable.words import msg

# England's years. A translation names the year of its own schools that has children of that age.
YEAR_NAMES = {
    0: msg("Reception"),
    1: msg("Year 1"),
    2: msg("Year 2"),
    3: msg("Year 3"),
    4: msg("Year 4"),
    5: msg("Year 5"),
    6: msg("Year 6"),
}
_AGE_IN_RECEPTION = 4
# A lesson's answers are enough to group a child in four skills, and no more.
_MAIN_SKILLS = {
    0: (Skill.COUNTING_TO_5, Skill.COUNTING_TO_10, Skill.COMPARING),
    1: (Skill.ADDING_WITHIN_10, Skill.MAKING_10, Skill.DOUBLES, Skill.SUBTRACTING_WITHIN_10),
    2: (
        Skill.ADDING_WITHIN_10,
        Skill.CROSSING_TEN,
        Skill.SUBTRACTING_WITHIN_10,
        Skill.TABLES_1_2_5_10,
    ),
    3: (Skill.CROSSING_TEN, Skill.SUBTRACTING_ACROSS_TEN, Skill.TABLES_1_2_5_10, Skill.TABLES_3_4),
    4: (Skill.TABLES_3_4, Skill.TABLES_6_TO_9, Skill.DIVIDING_1_2_5_10, Skill.DIVIDING_3_4),
    5: (Skill.TABLES_6_TO_9, Skill.TABLES_11_12, Skill.DIVIDING_3_4, Skill.DIVIDING_6_TO_9),
    6: (Skill.TABLES_6_TO_9, Skill.TABLES_11_12, Skill.DIVIDING_6_TO_9, Skill.DIVIDING_11_12),
}


def year_called(text: str) -> int | None:
    """Reads "Year 3", "Y3", or a year's name in the language in use."""
    if found := re.fullmatch(r"(?:year|yr|y) ?0?([1-6])", text, re.IGNORECASE):
        return int(found[1])
    names = {str(name).casefold(): year for year, name in YEAR_NAMES.items()}
    return names.get(text.casefold())


def main_skills(year: int | None) -> tuple[Skill, ...]:
    """Returns the skills that a first check asks, in the order in which they are taught."""
    return () if year is None else _MAIN_SKILLS[year]


def age_in(year: int | None) -> int:
    """Returns the age at which children begin a year, or 0 for a class that has no year."""
    return 0 if year is None else _AGE_IN_RECEPTION + year
