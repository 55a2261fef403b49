"""Describes the Windows installer in WiX 3's language, which Linux's wixl reads too."""

import hashlib
import os
import shutil
import sys
import uuid
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from cardtable.room.errors import PORT
from product import FILE_TYPES, NAME, SUMMARY
from steps import need_programs, require, run

# Never change it: it is how Windows knows that one version replaces another.
UPGRADE_CODE = uuid.UUID("6c1f5d0e-83b7-4a52-9d36-c4e7a1b09f28")
PROGRAM = f"{NAME}.exe"

_PROPERTIES = {
    "ARPPRODUCTICON": "cardtable.ico",
    "ARPNOMODIFY": "1",
    # An ordinary shortcut, which never starts a repair in front of a child.
    "DISABLEADVTSHORTCUTS": "1",
    # Windows would skip a library that it finds installed already, and then remove it with the
    # old version.
    "REINSTALLMODE": "amus",
}


def build_msi(folder: Path, icon: Path, version: str, msi: Path) -> None:
    source = msi.with_suffix(".wxs")
    tree = ElementTree(describe(folder, icon, version))
    for element in tree.iter():
        for name in {"Source", "SourceFile"} & set(element.attrib):
            # wixl takes only relative paths.
            element.set(name, os.path.relpath(element.attrib[name], msi.parent))
    indent(tree)
    tree.write(source, "utf-8", xml_declaration=True)
    if sys.platform == "win32":
        tools = os.pathsep.join([str(Path(os.environ.get("WIX", ""), "bin")), os.environ["PATH"]])
        candle, light = (shutil.which(name, path=tools) or name for name in ("candle", "light"))
        need_programs(candle, light, advice="Install the WiX Toolset, version 3.")
        compiled = msi.with_suffix(".wixobj")
        run(candle, "-nologo", "-arch", "x64", "-out", compiled, source)
        run(light, "-nologo", "-spdb", "-out", msi, compiled, cwd=msi.parent)
    else:
        need_programs("wixl", advice="Install Debian's wixl.")
        warnings = run("wixl", "--arch", "x64", "--output", msi, source, cwd=msi.parent)
        require(not warnings, f"wixl left out what it did not understand: {warnings}")


def describe(folder: Path, icon: Path, version: str) -> Element:
    wix = Element("Wix", xmlns="http://schemas.microsoft.com/wix/2006/wi")
    product = SubElement(wix, "Product", Id="*", Name=NAME, Manufacturer=NAME, Language="1033")
    product.attrib |= {"Version": version, "UpgradeCode": str(UPGRADE_CODE).upper()}
    package = SubElement(product, "Package", InstallScope="perMachine", Description=SUMMARY)
    package.attrib |= {"InstallerVersion": "500", "Compressed": "yes"}
    _add_upgrading(product, version)
    SubElement(product, "Media", Id="1", Cabinet="cardtable.cab", EmbedCab="yes")
    SubElement(product, "Icon", Id="cardtable.ico", SourceFile=str(icon))
    for name, value in _PROPERTIES.items():
        SubElement(product, "Property", Id=name, Value=value)

    top = SubElement(product, "Directory", Id="TARGETDIR", Name="SourceDir")
    SubElement(top, "Directory", Id="ProgramMenuFolder")
    programs = SubElement(top, "Directory", Id="ProgramFiles64Folder")
    _add_folder(SubElement(programs, "Directory", Id="INSTALLDIR", Name=NAME), folder, folder)

    _add_firewall_rules(product)

    feature = SubElement(product, "Feature", Id="Everything", Level="1")
    for component in top.iter("Component"):
        SubElement(feature, "ComponentRef", Id=component.attrib["Id"])
    return wix


def version_after(version: str) -> str:
    start, _, patch = version.rpartition(".")
    return f"{start}.{int(patch) + 1}"


def _add_upgrading(product: Element, version: str) -> None:
    """Spelt out, because wixl's MajorUpgrade would put two builds of one version side by side."""
    upgrade = SubElement(product, "Upgrade", Id=product.attrib["UpgradeCode"])
    older = SubElement(upgrade, "UpgradeVersion", Property="OLDERFOUND", Minimum="0.0.0")
    # Up to and including this version, said without IncludeMaximum, which wixl ignores.
    older.attrib |= {"IncludeMinimum": "yes", "Maximum": version_after(version)}
    newer = SubElement(upgrade, "UpgradeVersion", Property="NEWERFOUND", Minimum=version)
    newer.attrib |= {"IncludeMinimum": "no", "OnlyDetect": "yes"}
    refusal = SubElement(product, "Condition", Message=f"A newer {NAME} is already installed.")
    refusal.text = "Installed OR NOT NEWERFOUND"
    sequence = SubElement(product, "InstallExecuteSequence")
    SubElement(sequence, "RemoveExistingProducts", After="InstallValidate")


def _add_firewall_rules(product: Element) -> None:
    """Through Windows' own programs, since wixl lacks WiX's firewall extension.

    It deletes only rules of its own name. With FIREWALL=0, installing leaves the firewall alone.
    """
    rule = f'rule name="{NAME} room (added by the installer)" program="[INSTALLDIR]{PROGRAM}"'
    allow = f"advfirewall firewall add {rule} dir=in action=allow localport={PORT}"
    # Windows makes these when a user without rights first listens, and they beat any allow rule.
    unblock = (
        f"-NoProfile -NonInteractive -Command \"Get-NetFirewallRule -Name '*Query User*{PROGRAM}'"
        ' | Where-Object Action -eq Block | Remove-NetFirewallRule"'
    )
    wanted = 'NOT REMOVE AND NOT FIREWALL = "0"'
    actions = {
        "DeleteRoomRules": (
            "NETSH",
            f"advfirewall firewall delete {rule}",
            f"REMOVE OR ({wanted})",
        ),
        "DeleteBlockRules": ("POWERSHELL", unblock, wanted),
        "AllowRoomTCP": ("NETSH", f"{allow} protocol=TCP remoteip=localsubnet", wanted),
        "AllowRoomUDP": ("NETSH", f"{allow} protocol=UDP remoteip=localsubnet", wanted),
    }
    sequence = product.find("InstallExecuteSequence")
    assert sequence is not None
    programs = {"NETSH": "netsh.exe", "POWERSHELL": r"WindowsPowerShell\v1.0\powershell.exe"}
    for at, (name, path) in enumerate(programs.items(), 5800):
        place = {"Property": name, "Value": f"[System64Folder]{path}"}
        SubElement(product, "CustomAction", place, Id=f"Find{name}", Impersonate="yes")
        SubElement(sequence, "Custom", Action=f"Find{name}", Sequence=str(at))
    for at, (name, (program, words, condition)) in enumerate(actions.items(), 5810):
        action = SubElement(product, "CustomAction", Id=name, Property=program, Return="ignore")
        action.attrib |= {"Execute": "deferred", "Impersonate": "no", "ExeCommand": words}
        SubElement(sequence, "Custom", Action=name, Sequence=str(at)).text = condition


def _add_folder(directory: Element, folder: Path, top: Path) -> None:
    tidier = _component(directory, f"{folder.relative_to(top).as_posix()}/")
    # A folder goes only if it is empty, so an administrator's file or data in it stays.
    SubElement(tidier, "CreateFolder")
    SubElement(tidier, "RemoveFolder", Id=f"r{tidier.attrib['Id']}", On="uninstall")
    for path in sorted(folder.iterdir()):
        place = path.relative_to(top).as_posix()
        if path.is_dir():
            inner = SubElement(directory, "Directory", Id=f"d{_id(place)}", Name=path.name)
            _add_folder(inner, path, top)
            continue
        component = _component(directory, place)
        file = SubElement(component, "File", Id=f"f{_id(place)}", Name=path.name, KeyPath="yes")
        file.set("Source", str(path))
        if place == PROGRAM:
            _add_shortcut(file)
            _add_file_types(component)


def _component(directory: Element, place: str) -> Element:
    # Windows wants one file to have one code, in every version.
    code = str(uuid.uuid5(UPGRADE_CODE, place.lower())).upper()
    return SubElement(directory, "Component", Id=f"c{_id(place)}", Guid=code, Win64="yes")


def _id(place: str) -> str:
    return hashlib.sha256(place.encode()).hexdigest()[:24]


def _add_shortcut(file: Element) -> None:
    shortcut = SubElement(file, "Shortcut", Id="StartMenu", Name=NAME, Description=SUMMARY)
    shortcut.attrib |= {"Directory": "ProgramMenuFolder", "WorkingDirectory": "INSTALLDIR"}
    # It shows the program's own icon. Naming the .ico here would fail validation (ICE50).
    shortcut.set("Advertise", "yes")


def _add_file_types(component: Element) -> None:
    program = f'"[INSTALLDIR]{PROGRAM}"'
    for each in FILE_TYPES:
        kind = f"{NAME}.{each.kind}"
        values = {
            each.suffix: kind,
            kind: each.description,
            rf"{kind}\DefaultIcon": f"{program},0",
            rf"{kind}\shell\open\command": f'{program} "%1"',
        }
        for key, value in values.items():
            where = {"Root": "HKLM", "Key": rf"Software\Classes\{key}"}
            SubElement(component, "RegistryValue", where, Type="string", Value=value)
