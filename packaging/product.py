"""Holds the name, version and other facts that every package gives about Cardtable."""

from pathlib import Path
from typing import NamedTuple

from cardtable import __version__
from cardtable.engine import record
from cardtable.school import inventions, lessons

ROOT = Path(__file__).resolve().parents[1]
NAME = "Cardtable"
VERSION = __version__
SUMMARY = "Card games in which children practise maths"
IDENTIFIER = "org.cardtable.cardtable"
CONSOLE_PROGRAM = "cardtable-cli"


class FileType(NamedTuple):
    suffix: str
    kind: str

    @property
    def description(self) -> str:
        return f"{NAME} {self.kind}"

    @property
    def mime(self) -> str:
        return f"application/x-cardtable-{self.kind}"


FILE_TYPES = (
    FileType(record.SUFFIX, "game"),
    FileType(lessons.SUFFIX, "lesson"),
    FileType(inventions.SUFFIX, "invention"),
)


def windowed_program(system: str) -> str:
    return NAME.lower() if system == "linux" else NAME


def languages() -> list[str]:
    return sorted({"en", *(path.parents[1].name for path in ROOT.glob("i18n/*/*/*.po"))})
