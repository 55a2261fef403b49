"""Builds one Mac app for Apple silicon and Intel, in a disk image and in an installer."""

import os
import plistlib
import time
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO
from macholib.util import is_platform_file

from checks import self_test
from freezing import add_licences, freeze
from mac_bundle import OLDEST_MACOS
from product import CONSOLE_PROGRAM, IDENTIFIER, NAME, VERSION
from steps import BuildFailed, Machine, Word, announce, require

_PROCESSORS = {"x86_64", "ARM64"}
_ONE_PROCESSOR_WHEELS = ("cffi", "psutil", "python-calamine")
_BUSY_PAUSES = (5, 10, 20, 40)


def build(work: Path) -> list[Path]:
    mac = Machine({"QT_QPA_PLATFORM": "cocoa"})
    for name in _ONE_PROCESSOR_WHEELS:
        _install_for_both(mac, name, work / "wheels" / name)
    app = freeze(mac, "macos", work)
    faults = list(unfit_programs(app))
    require(not faults, "\n".join(["Not every school's Mac could run these:", *faults]))
    mac.run("codesign", "--verify", "--deep", "--strict", app)

    announce("Packing the disk image and the installer")
    packages = [_disk_image(mac, app, work), _installer(mac, app, work)]
    if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
        announce("Notarising")
        credentials = ["--keychain-profile", profile]
        if keychain := os.environ.get("MACOS_KEYCHAIN"):
            credentials += ["--keychain", keychain]
        for package in packages:
            mac.run("xcrun", "notarytool", "submit", package, *credentials, "--wait")
            # notarytool succeeds even when Apple refuses, but then there is nothing to staple.
            mac.run("xcrun", "stapler", "staple", package)

    announce("Opening the disk image, and running its self-test")
    volume = work / "volume"
    mac.run("hdiutil", "attach", packages[0], "-readonly", "-nobrowse", "-mountpoint", volume)
    try:
        self_test(mac, volume / app.name / "Contents/MacOS" / CONSOLE_PROGRAM, work / "screenshots")
    finally:
        _hdiutil(mac, "detach", volume, "-force")
    return packages


def _install_for_both(mac: Machine, name: str, folder: Path) -> None:
    """Joins a library's wheel for Intel to its wheel for Apple silicon."""
    pip, joined = (mac.python, "-m", "pip"), folder / "joined"
    for processor in ("x86_64", "arm64"):
        kind = ("--only-binary", ":all:", "--platform", f"macosx_{OLDEST_MACOS[0]}_0_{processor}")
        mac.run(*pip, "download", "--no-deps", *kind, "--dest", folder, f"{name}=={version(name)}")
    mac.run(mac.python.with_name("delocate-merge"), "-w", joined, *sorted(folder.glob("*.whl")))
    mac.run(*pip, "install", "--force-reinstall", "--no-deps", *joined.glob("*.whl"))


def _hdiutil(mac: Machine, *words: Word) -> None:
    """It fails as busy while the system's virus scanner still has the new volume open."""
    for pause in _BUSY_PAUSES:
        try:
            mac.run("hdiutil", *words)
            return
        except BuildFailed as failure:
            if "Resource busy" not in str(failure):
                raise
        time.sleep(pause)
    mac.run("hdiutil", *words)


def unfit_programs(app: Path) -> Iterator[str]:
    """A library made for the build machine alone would work here, and fail in a school."""
    for path in sorted(app.rglob("*")):
        if not (path.is_file() and is_platform_file(str(path))):
            continue
        slices = MachO(str(path), allow_unknown_load_commands=True).headers
        processors = {mach_o.CPU_TYPE_NAMES.get(each.header.cputype) for each in slices}
        for missing in sorted(_PROCESSORS - processors):
            yield f"{path.name} has no code for {missing}."
        versions = (
            command.minos if load.cmd == mach_o.LC_BUILD_VERSION else command.version
            for each in slices
            for load, command, _ in each.commands
            if load.cmd in (mach_o.LC_BUILD_VERSION, mach_o.LC_VERSION_MIN_MACOSX)
        )
        major, minor = divmod(max(versions, default=0) >> 8, 256)
        if (major, minor) > OLDEST_MACOS:
            yield f"{path.name} needs macOS {major}.{minor}."


def _disk_image(mac: Machine, app: Path, work: Path) -> Path:
    image, folder = work / f"{NAME}-{VERSION}-macos.dmg", _holding(mac, app, work / "image")
    mac.run("ln", "-s", "/Applications", folder / "Applications")
    add_licences(work, folder)
    kind = ("-fs", "HFS+", "-format", "ULFO")
    _hdiutil(mac, "create", "-ov", "-volname", NAME, "-srcfolder", folder, *kind, image)
    if identity := os.environ.get("MACOS_APP_IDENTITY"):
        mac.run("codesign", "--sign", identity, "--timestamp", image)
    return image


def _installer(mac: Machine, app: Path, work: Path) -> Path:
    component, installer = work / "component.pkg", work / f"{NAME}-{VERSION}-macos.pkg"
    settings = work / "component.plist"
    bundle = {
        "RootRelativeBundlePath": app.name,
        # Or else the installer would update a copy in somebody's Downloads, and not Applications.
        "BundleIsRelocatable": False,
        "BundleIsVersionChecked": True,
        "BundleHasStrictIdentifier": True,
        "BundleOverwriteAction": "upgrade",
    }
    settings.write_bytes(plistlib.dumps([bundle]))
    payload = ("--root", _holding(mac, app, work / "payload"), "--component-plist", settings)
    names = ("--identifier", IDENTIFIER, "--version", VERSION)
    mac.run("pkgbuild", *payload, *names, "--install-location", "/Applications", component)
    # Device managers take only a product archive. Naming both processors spares asking for Rosetta.
    needs = work / "requirements.plist"
    oldest = "{}.{}".format(*OLDEST_MACOS)
    needs.write_bytes(plistlib.dumps({"os": [oldest], "arch": ["arm64", "x86_64"]}))
    identity = os.environ.get("MACOS_INSTALLER_IDENTITY")
    signing: tuple[Word, ...] = ("--sign", identity) if identity else ()
    mac.run("productbuild", *names, "--product", needs, "--package", component, *signing, installer)
    return installer


def _holding(mac: Machine, app: Path, folder: Path) -> Path:
    """A new folder with a copy of the app. ditto keeps its links and its signature."""
    folder.mkdir()
    mac.run("ditto", app, folder / app.name)
    return folder
