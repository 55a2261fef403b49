"""Sets up a Windows Python under Wine, to build and check the Windows packages on Linux.

Qt needs Wine 10, so Wine comes from Debian 13, in a folder that is entered with chroot.
"""

import hashlib
import os
import shutil
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

import platformdirs

from product import ROOT
from steps import BuildFailed, Machine, Word, announce, need_programs, require, run, virtual_display

PYTHON_VERSION = "3.12"
CACHE = platformdirs.user_cache_path("cardtable-build")
_DEBIAN, _PYTHON, _PREFIX = CACHE / "wine-root", CACHE / "python", CACHE / "prefix"
_DRIVE_C = _PREFIX / "drive_c"
_SWITCHED_OFF = (
    # Each of these would open a dialog and wait, or add menus to Linux.
    *("mscoree", "mshtml", "winedbg.exe", "winemenubuilder.exe"),
    # Wine's newer speech engine is a stub, in which Qt crashes.
    "windows.media.speech",
)
# The older engine's one voice is a stub too, whose attributes Qt would list for ever.
_STUB_VOICE = r"HKLM\Software\Microsoft\Speech\Voices\Tokens"
# The mounts belong to this one command, and end with it. Both folders keep their own paths.
_ENTER = """
    set -e
    root=$1 project=$2 cache=$3
    shift 3
    mount -t proc proc "$root/proc"
    mount --rbind /dev "$root/dev"
    for folder in "$project" "$cache" /tmp/.X11-unix; do
        mkdir -p "$root$folder"
        mount --bind "$folder" "$root$folder"
    done
    exec chroot "$root" env --chdir="$project" "$@"
"""


class Wine(Machine):
    python = _PYTHON / "python.exe"
    program_files = _DRIVE_C / "Program Files"
    # Wine uses this menu even for an installation for all users.
    start_menu = _DRIVE_C / "users/root/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"

    def run(self, *command: Word) -> str:
        words = [windows_path(word) if isinstance(word, Path) else word for word in command]
        # Only the Python that builds is shown its libraries. The frozen program must hold its own.
        folders = (_PYTHON, _PYTHON / "Library" / "bin") if command[0] == self.python else ()
        return self.in_debian(f"WINEPATH={';'.join(map(windows_path, folders))}", "wine", *words)

    def in_debian(self, *command: str) -> str:
        settings = [f"{name}={value}" for name, value in self.env.items()]
        enter = ("unshare", "--mount", "sh", "-c", _ENTER, "sh", _DEBIAN, ROOT, CACHE)
        return run(*enter, "env", "--ignore-environment", *settings, *command)


def windows_path(path: Path) -> str:
    if path.is_relative_to(_DRIVE_C):
        return str(PureWindowsPath("C:/", path.relative_to(_DRIVE_C)))
    return str(PureWindowsPath("Z:", path))


@contextmanager
def start_wine() -> Iterator[Wine]:
    """A Windows with nothing installed. What takes long to fetch is kept in CACHE."""
    require(os.geteuid() == 0, "Building through Wine needs root, for chroot.")
    CACHE.mkdir(parents=True, exist_ok=True)
    _fetch_wine()
    _fetch_python()
    with virtual_display() as display:
        announce("Starting Wine")
        wine = Wine(
            {
                "DISPLAY": display,
                "HOME": "/root",
                "LANG": "C.UTF-8",
                "PATH": "/usr/bin",
                "WINEDEBUG": "-all",
                "WINEDLLOVERRIDES": ",".join(_SWITCHED_OFF) + "=",
                "WINEPREFIX": str(_PREFIX),
            }
        )
        _stop(wine)
        shutil.rmtree(_PREFIX, ignore_errors=True)
        _PREFIX.mkdir()
        try:
            wine.in_debian("wineserver", "--persistent")
            wine.run("wineboot", "--init")
            wine.run("reg", "delete", _STUB_VOICE, "/f")
            yield wine
        finally:
            _stop(wine)


def _stop(wine: Wine) -> None:
    with suppress(BuildFailed):  # it was not running
        wine.in_debian("wineserver", "--kill")


@contextmanager
def _renewed(folder: Path, recipe: object) -> Iterator[bool]:
    """Whether `folder` has to be made. A change of recipe, or a run cut short, starts it again."""
    stamp = folder.with_suffix(".ready")
    wanted = hashlib.sha256(ascii(recipe).encode()).hexdigest()
    stale = not (folder.exists() and stamp.exists() and stamp.read_text() == wanted)
    if stale:
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
    yield stale
    stamp.write_text(wanted)


def _fetch_wine() -> None:
    recipe = ("--variant=minbase", "--include=wine,wine64,fonts-dejavu-core", "trixie")
    with _renewed(_DEBIAN, recipe) as stale:
        if stale:
            need_programs("debootstrap", advice="Install Debian's debootstrap.")
            announce(f"Fetching Wine into {_DEBIAN}")
            run("debootstrap", *recipe, _DEBIAN)


def _fetch_python() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], "pyinstaller", "spdx"]
    constraints = ROOT / "constraints.txt"
    with _renewed(_PYTHON, (PYTHON_VERSION, wanted, constraints.read_bytes())) as stale:
        if not stale:
            return
        need_programs("micromamba", advice="It fetches a Windows Python from conda-forge.")
        announce(f"Fetching a Windows Python into {_PYTHON}")
        # The packages are kept in CACHE, where Wine can read their licences.
        places = ("--root-prefix", CACHE / "conda", "--prefix", _PYTHON)
        source = ("--platform", "win-64", "--channel", "conda-forge")
        python = f"python={PYTHON_VERSION}"
        packages = {"CONDA_PKGS_DIRS": str(CACHE / "conda" / "pkgs")}
        run("micromamba", "create", "--yes", *places, *source, python, env=packages)
        # Made by Linux's rules, it would hide Lib from a system that ignores letter case.
        shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
        install = (sys.executable, "-m", "uv", "pip", "install", "--constraint", constraints)
        windows = ("--python-platform", "windows", "--python-version", PYTHON_VERSION)
        run(*install, *windows, "--target", _PYTHON / "Lib" / "site-packages", *wanted)
