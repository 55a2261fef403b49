"""Gathers a licence file for each part in cardtable/credits.py. The Python being frozen runs it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import distribution, version
from pathlib import Path

import typeface
from cardtable.credits import PARTS, Part

_LGPL_NOTICE = """\
{name} {version}. Copyright (C) The Qt Company Ltd. and other contributors.

Cardtable uses it unchanged, under the GNU Lesser General Public License, version 3. That licence
follows, and then the GNU General Public License on which it builds. The libraries are separate
files in the PySide6 and shiboken6 folders of this program, and you may replace them with your own.
Their source code is at https://download.qt.io/official_releases/{folder}/
"""
_INSIDE_QT = """\
Qt holds other people's code, among it FreeType, HarfBuzz, ICU, libpng, PCRE2 and zlib.
Portions of this software are copyright (C) The FreeType Project (www.freetype.org).
Qt lists each part and its authors at https://doc.qt.io/qt-6/licenses-used-in-qt.html
The main licences of those parts follow.
"""
_QT_PART_LICENCES = ("FTL", "ICU", "Libpng", "Zlib", "BSD-3-Clause", "MIT")
_WITHOUT_LICENCE_FILE = ("spake2", "hkdf")
_RULE = "\n\n" + "=" * 78 + "\n\n"


def write_licences(folder: Path, libraries: Sequence[Path]) -> None:
    """`libraries` are the files that the build takes from this machine."""
    folder.mkdir(parents=True, exist_ok=True)
    for part in PARTS:
        texts = list(_texts(part, libraries))
        if not texts:
            raise SystemExit(f"No licence was found for {part.name}.")
        (folder / f"{part.name}.txt").write_text(_RULE.join(texts), "utf-8")


def _texts(part: Part, libraries: Sequence[Path]) -> Iterator[str]:
    if part.name in _WITHOUT_LICENCE_FILE:
        author = distribution(part.distribution).metadata["Author"]
        yield f"{part.name}. Copyright (C) {author}.\n\n{_standard_text(part.licence)}"
    elif part.distribution:
        for file in distribution(part.distribution).files or ():
            if re.search(r"dist-info/.*(LICEN[CS]E|COPYING|AUTHORS|NOTICE)", file.as_posix()):
                yield file.read_text("utf-8")
            elif file.match("sboms/*.json"):
                yield from _compiled_in(file.read_text("utf-8"))
    elif part.name == "Andika":
        yield typeface.licence()
    elif part.name == "Python":
        yield _python_licence()
        yield from _conda_licences(libraries)
        yield from _debian_licences(libraries)
    elif part.name in ("Qt", "PySide6"):
        folder = "qt" if part.name == "Qt" else "QtForPython"
        release = version("PySide6-Essentials")
        yield _LGPL_NOTICE.format(name=part.name, version=release, folder=folder)
        yield from map(_standard_text, ("LGPL-3.0", "GPL-3.0"))
        if part.name == "Qt":
            yield _INSIDE_QT
            yield from map(_standard_text, _QT_PART_LICENCES)


def _compiled_in(bill_of_materials: str) -> Iterator[str]:
    """Names the libraries inside a wheel, each with its authors, and then gives their licences."""
    lines, names = ["It holds these libraries:"], set()
    for each in json.loads(bill_of_materials).get("components", ()):
        terms = " ".join(licence.get("expression", "") for licence in each.get("licenses", ()))
        lines.append(f"{each['name']} ({terms}) {each.get('author', '')}".strip())
        names.update(terms.replace("(", " ").replace(")", " ").split())
    yield "\n".join(lines)
    yield from map(_standard_text, sorted(names & {"MIT", "Apache-2.0", "BSD-3-Clause", "Zlib"}))


def _standard_text(name: str) -> str:
    return _read(Path(str(distribution("spdx").locate_file(f"spdx/data/{name}.txt"))))


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return _read(path)
    return _standard_text("Python-2.0")


def _conda_licences(libraries: Sequence[Path]) -> Iterator[str]:
    """A conda Python's libraries are packages of their own, each with its licence."""
    prefix, taken = Path(sys.base_prefix), set(libraries)
    for path in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(path.read_bytes())
        if package["name"] != "python" and taken & {prefix / name for name in package["files"]}:
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            files = sorted(each for each in folder.rglob("*") if each.is_file())
            files = [each for each in files if each.suffix.lower() not in (".rtf", ".docx")]
            heading = f"{package['name']} {package['version']} ({package.get('license')})"
            yield "\n\n".join([heading, *map(_read, files)])


def _debian_licences(libraries: Sequence[Path]) -> Iterator[str]:
    patterns = [f"*/{path.name}" for path in libraries if str(path).startswith(("/lib", "/usr"))]
    if not (patterns and shutil.which("dpkg-query")):
        return
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    for package in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
        path = Path("/usr/share/doc", package, "copyright")
        if path.exists():
            yield f"{package}\n\n{_read(path)}"


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace")
