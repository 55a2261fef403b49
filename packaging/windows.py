"""Builds the Windows packages: an installer for every user of a machine, and a portable folder."""

import os
import shutil
import sys
import zipfile
from contextlib import nullcontext
from pathlib import Path

from checks import check_size
from freezing import add_licences, freeze
from msi import build_msi
from product import NAME, VERSION
from steps import Machine, announce, require, run
from windows_checks import Windows, check_installer, check_portable, check_upgrade

MOST_MEGABYTES = 45
_PORTABLE_SETTINGS = (
    "# This line keeps the data beside the program. Without it, each user has their own.\r\n"
    "data_folder = data\r\n"
)


class ThisWindows(Machine):
    def __init__(self) -> None:
        super().__init__({"QT_QPA_PLATFORM": "windows"})
        self.program_files = Path(os.environ["PROGRAMFILES"])
        self.start_menu = Path(os.environ["PROGRAMDATA"], "Microsoft/Windows/Start Menu/Programs")


def build(work: Path, released: Path | None = None) -> list[Path]:
    if sys.platform == "win32":
        started = nullcontext(ThisWindows())
    else:
        from wine import start_wine

        started = start_wine()
    with started as windows:
        return _build_on(windows, work, released)


def _build_on(windows: Windows, work: Path, released: Path | None) -> list[Path]:
    folder = freeze(windows, "windows", work)
    add_licences(work, folder)
    sign(*folder.glob("*.exe"))

    announce("Packing the installer and the portable folder")
    msi = work / f"{NAME}-{VERSION}-windows-x64.msi"
    portable = work / f"{NAME}-{VERSION}-windows-x64-portable.zip"
    build_msi(folder, work / "cardtable.ico", VERSION, msi)
    sign(msi)
    write_portable(folder, portable)
    for package in (msi, portable):
        check_size(package, MOST_MEGABYTES)

    check_portable(windows, portable, work)
    check_installer(windows, msi, folder, work)
    if released:
        check_upgrade(windows, released, msi, folder, work)
    return [msi, portable]


def write_portable(folder: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for path in sorted(folder.rglob("*")):
            packed.write(path, NAME / path.relative_to(folder))
        packed.writestr(f"{NAME}/cardtable.ini", _PORTABLE_SETTINGS)


def sign(*files: Path) -> None:
    """With the key that the environment names, if any: in Azure Key Vault, or on a token."""
    how = ("-fd", "sha256", "-tr", "http://timestamp.digicert.com", "-td", "sha256")
    if vault := os.environ.get("WINDOWS_KEY_VAULT"):
        name = os.environ.get("WINDOWS_KEY_NAME", "")
        require(name, "WINDOWS_KEY_NAME must name the certificate in WINDOWS_KEY_VAULT.")
        # -kvm takes the login from the environment, so no secret is on a command line.
        run("AzureSignTool", "sign", "-kvu", vault, "-kvc", name, "-kvm", *how, *files)
    elif thumbprint := os.environ.get("WINDOWS_CERTIFICATE_THUMBPRINT"):
        kits = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Windows Kits")
        tool = shutil.which("signtool") or max(kits.glob("10/bin/*/x64/signtool.exe"), default="")
        run(tool or "signtool", "sign", "-sha1", thumbprint, *how, *files)
