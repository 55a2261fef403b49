"""Turns the source into a folder that runs without Python."""

import shutil
from pathlib import Path

from icons import write_icons
from product import NAME, ROOT, VERSION
from steps import Machine, announce
from translations import compile_all

# What Windows shows under Properties and in Task Manager, in PyInstaller's notation.
_WINDOWS_VERSION = """\
VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("040904B0", [
            StringStruct("CompanyName", "{name}"),
            StringStruct("FileDescription", "{name}"),
            StringStruct("FileVersion", "{version}"),
            StringStruct("ProductName", "{name}"),
            StringStruct("ProductVersion", "{version}"),
        ])]),
        VarFileInfo([VarStruct("Translation", [1033, 1200])]),
    ],
)
"""


def freeze(machine: Machine, system: str, work: Path) -> Path:
    """Returns the program's folder. The icons and the licences are left in `work`."""
    announce("Freezing the program")
    write_icons(work)
    (work / "i18n").mkdir()
    compile_all(ROOT / "i18n", work / "i18n")
    numbers = (*map(int, VERSION.split(".")), 0)
    version = _WINDOWS_VERSION.format(numbers=numbers, name=NAME, version=VERSION)
    (work / "version.txt").write_text(version, "utf-8")
    places = ("--workpath", work / "pyinstaller", "--distpath", work / "frozen")
    spec = ROOT / "packaging" / "cardtable.spec"
    # Unpacking each module would slow every start, and the installers are compressed anyway.
    machine.env["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    printed = machine.run(machine.python, "-m", "PyInstaller", *places, spec, "--", system, work)
    (work / "pyinstaller.log").write_text(printed, "utf-8")
    return work / "frozen" / (f"{NAME}.app" if system == "macos" else NAME)


def add_licences(work: Path, folder: Path) -> None:
    """A copy where people will see it. The About screen reads the one inside the program."""
    shutil.copytree(work / "licences", folder / "licences")
    shutil.copy(ROOT / "LICENSE", folder / "licences" / f"{NAME}.txt")
