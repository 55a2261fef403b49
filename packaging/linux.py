"""Builds the Linux archive: the program's folder, a desktop entry and an install script."""

import platform
import shutil
import tarfile
from pathlib import Path
from xml.etree import ElementTree

from checks import self_test
from freezing import add_licences, freeze
from product import FILE_TYPES, NAME, ROOT, SUMMARY, VERSION, windowed_program
from steps import Machine, announce, need_programs, run, virtual_display

_DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Comment={SUMMARY}
Exec=cardtable %f
Icon=cardtable
Categories=Education;Math;
MimeType={"".join(f"{each.mime};" for each in FILE_TYPES)}
StartupWMClass={NAME}
"""


def build(work: Path) -> list[Path]:
    need_programs("objdump", "Xvfb", advice="Install Debian's binutils and xvfb.")
    folder = freeze(Machine(), "linux", work)
    add_licences(work, folder)
    add_desktop_files(work / "cardtable.png", folder)
    archive = work / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(folder, NAME, filter=_without_owner)

    announce("Unpacking the archive, and running its self-test")
    unpacked = work / "unpacked"
    unpacked.mkdir()
    run("tar", "-xf", archive, "-C", unpacked)
    with virtual_display() as display:
        machine = Machine({"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"})
        self_test(machine, unpacked / NAME / windowed_program("linux"), work / "screenshots")
    return [archive]


def add_desktop_files(icon: Path, folder: Path) -> None:
    shutil.copy(icon, folder / "cardtable.png")
    shutil.copy(ROOT / "packaging" / "add-to-menu.sh", folder)
    (folder / "add-to-menu.sh").chmod(0o755)
    (folder / "cardtable.desktop").write_text(_DESKTOP_ENTRY, "utf-8")
    add = ElementTree.SubElement
    types = ElementTree.Element(
        "mime-info", xmlns="http://www.freedesktop.org/standards/shared-mime-info"
    )
    for each in FILE_TYPES:
        described = add(types, "mime-type", type=each.mime)
        add(described, "comment").text = each.description
        add(described, "icon", name="cardtable")
        add(described, "glob", pattern=f"*{each.suffix}")
    ElementTree.ElementTree(types).write(folder / "cardtable.xml", "utf-8", xml_declaration=True)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Unpacked by root, the files must not belong to whoever has the builder's user number."""
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
