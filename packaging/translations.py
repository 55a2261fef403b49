"""Extracts the messages to i18n/, then updates and compiles each language's catalogues.

The messages are in two parts. Every language has the one that children and parents see, and may
have the one that only teachers see.
"""

import argparse
import ast
import io
import re
import sys
from collections.abc import Iterator
from itertools import permutations, product
from pathlib import Path
from string import Formatter
from typing import Any, BinaryIO

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
FAMILY, TEACHERS = PARTS = "cardtable", "teachers"
# A message is in the teachers' part if nothing else uses it.
TEACHERS_MODULES = (
    "commands/collect.py",
    "commands/game_arguments.py",
    "commands/parser.py",
    "commands/sheets.py",
    "commands/simulate.py",
    "paper/class_",
    "paper/lesson_",
    "school/admin.py",
    "school/class_lists/",
    "school/lesson_words.py",
    "school/reports/",
    "school/roster_editor.py",
    "school/units/",
    "school/years.py",
    "ui/desk/",
)
KEYWORDS = {"msg": (1,), "nmsg": (1, 2), "pmsg": ((1, "c"), 2)}

# Dates would change at every run, and the rest are placeholders that nobody fills in.
_NOISE = re.compile(
    rb'^"(POT-Creation-Date|PO-Revision-Date|Report-Msgid-Bugs-To|Last-Translator|Language-Team'
    rb'|Generated-By): .*\\n"\n',
    re.MULTILINE,
)


def extract(source: Path) -> dict[str, Catalog]:
    """The template of each part."""
    found = Catalog()
    for path in sorted(source.rglob("*.py")):
        place = (path.relative_to(source.parent).as_posix(), None)
        for _, text, _, context in extract_from_file(_calls, path, KEYWORDS):
            message = found.add(text, locations=[place], context=context)
            message.flags.discard("python-format")  # a percent sign is only a percent sign
    templates = {
        FAMILY: Catalog(header_comment="# What children and parents see.", fuzzy=False),
        TEACHERS: Catalog(header_comment="# What only teachers see.", fuzzy=False),
    }
    for message in _messages(found):
        modules = [path.partition("/")[2] for path, _ in message.locations]
        is_teachers = all(module.startswith(TEACHERS_MODULES) for module in modules)
        templates[TEACHERS if is_teachers else FAMILY][message.id] = message
    return templates


def _calls(file: BinaryIO, keywords: Any, *_: Any, **__: Any) -> Iterator[Any]:
    """Babel's own Python reader misses the inner message of msg("a", b=f(msg("c")))."""
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in keywords:
            texts = [part.value if isinstance(part, ast.Constant) else None for part in call.args]
            yield call.lineno, name, tuple(texts), []


def update(templates: dict[str, Catalog], i18n: Path, new: list[tuple[str, str]]) -> None:
    """`new` holds the language and the part of each catalogue to begin."""
    for part, template in templates.items():
        _write(template, i18n / f"{part}.pot")
    catalogues = dict(_catalogues(i18n))
    for code, part in new:
        heading = f"# Cardtable in {Locale.parse(code).english_name}."
        fresh = Catalog(code, header_comment=heading, fuzzy=False)
        catalogues.setdefault(i18n / code / "LC_MESSAGES" / f"{part}.po", fresh)
    # A message that moves to the other part takes its translation with it.
    for (path, catalogue), (other_path, other) in permutations(catalogues.items(), 2):
        if path.parent == other_path.parent:
            for message in _messages(other):
                if not catalogue.get(message.id, message.context):
                    catalogue[message.id] = message.clone()
    for path, catalogue in catalogues.items():
        catalogue.update(templates[path.stem], no_fuzzy_matching=True)
        _write(catalogue, path)


def check(templates: dict[str, Catalog], i18n: Path) -> Iterator[str]:
    """A line for each message that is missing, stale, or has the wrong placeholders."""
    for path, catalogue in _catalogues(i18n):
        code, template = path.parents[1].name, templates[path.stem]
        for wanted in _messages(template):
            found = catalogue.get(wanted.id, wanted.context)
            if not found or found.id != wanted.id or found.fuzzy or not all(_forms(found.string)):
                yield f"{code}: missing: {wanted.id!r}"
            elif not _placeholders_match(found):
                yield f"{code}: wrong placeholders: {wanted.id!r}"
        for found in _messages(catalogue):
            if not template.get(found.id, found.context):
                yield f"{code}: stale: {found.id!r}"


def compile_all(i18n: Path, output: Path) -> None:
    for path, catalogue in _catalogues(i18n):
        for message in _messages(catalogue):
            # English is better than a sentence that cannot be filled in.
            if not _placeholders_match(message):
                catalogue.delete(message.id, message.context)
        compiled = io.BytesIO()
        write_mo(compiled, catalogue)
        _store(output / path.relative_to(i18n).with_suffix(".mo"), compiled.getvalue())


def _catalogues(i18n: Path) -> Iterator[tuple[Path, Catalog]]:
    for path in sorted(i18n.glob("*/LC_MESSAGES/*.po")):
        try:
            with path.open("rb") as file:
                yield path, read_po(file, path.parents[1].name, abort_invalid=True)
        except (PoFileError, ValueError) as error:
            sys.exit(f"{path}: {error}")


def _messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def _forms(text: Any) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _placeholders_match(message: Message) -> bool:
    try:
        source = [_placeholders(form) for form in _forms(message.id)]
        translated = [_placeholders(form) for form in _forms(message.string)]
    except ValueError:
        return False
    # A plural form may say "one" in place of {n}, or the other way round.
    count = {"n"} if message.pluralizable else set()
    needed, allowed = set.intersection(*source) - count, count.union(*source)
    return all(needed <= names <= allowed for names in translated)


def _placeholders(text: str) -> set[str]:
    fields = Formatter().parse(text)
    return {name + (spec or "") for _, name, spec, _ in fields if name is not None}


def _write(catalogue: Catalog, path: Path) -> None:
    catalogue.project, catalogue.version = "Cardtable", ""
    text = io.BytesIO()
    write_po(text, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    _store(path, _NOISE.sub(b"", text.getvalue()))


def _store(path: Path, data: bytes) -> None:
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _language(code: str) -> str:
    try:
        return str(Locale.parse(code))
    except UnknownLocaleError:
        raise ValueError(code) from None


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py translations", description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--add", nargs="+", default=[], type=_language, metavar="LANGUAGE")
    mode.add_argument("--add-teachers", nargs="+", default=[], type=_language, metavar="LANGUAGE")
    mode.add_argument("--check", action="store_true", help="only list what is missing or wrong")
    mode.add_argument("--compile", action="store_true", help="only write the .mo files")
    arguments = parser.parse_args()
    i18n = ROOT / "i18n"
    if arguments.check:
        faults = list(check(extract(ROOT / "cardtable"), i18n))
        print(*faults, f"Faults in the translations: {len(faults)}", sep="\n")
        return 1 if faults else 0
    if not arguments.compile:
        new = [(code, FAMILY) for code in arguments.add]
        new += product(arguments.add_teachers, PARTS)
        update(extract(ROOT / "cardtable"), i18n, new)
    compile_all(i18n, i18n)
    return 0


if __name__ == "__main__":
    sys.exit(main())
