"""Decides what goes into a frozen build. Left alone, PyInstaller collects twice as much."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from product import ROOT, languages

# PyInstaller's own: where it goes, where it comes from (or a link's target), and its kind.
Entry = tuple[str, str, str]

# Libraries import these only for features that Cardtable does not use. Without _hashlib, which
# brings OpenSSL, hashlib has its digests but no scrypt or pbkdf2_hmac.
EXCLUDED_MODULES = """
    PIL lxml numpy defusedxml cffi pycparser pandas tkinter setuptools pydoc doctest unittest
    ssl _ssl _hashlib bz2 _bz2 lzma _lzma readline _uuid
""".split()  # noqa: SIM905

# The Qt plugins that a build must hold. Screen readers and PDF need none of their own, and
# printing needs one only on Linux.
NEEDED_PLUGINS = {
    "linux": ("qxcb", "qoffscreen", "qtexttospeech_speechd"),
    "windows": ("qwindows", "qtexttospeech_sapi", "qtexttospeech_winrt", "windowsmediaplugin"),
    "macos": ("qcocoa", "qtexttospeech_speechdarwin", "darwinmediaplugin"),
}
_WELCOME_PLUGINS = (
    "qoffscreen",
    "qmodernwindowsstyle",
    "qmacstyle",
    "composeplatforminputcontextplugin",
    "ibusplatforminputcontextplugin",
    "qxdgdesktopportal",
    "cupsprintersupport",
    "qwayland-generic",
    "xdg-shell",
    "bradient",
)
# Graphics, fonts, sound and speech must be the user's own, to match their drivers and servers.
# These are the libraries of the build machine that another Linux desktop may lack.
_LINUX_LIBRARIES = re.compile(
    r"lib(python3|sqlite3|ffi|expat|mpdec|xkbcommon"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb))"
)
_PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase")


def own_modules() -> list[str]:
    """All of them: commands and screens are imported by name, where PyInstaller cannot see."""
    return sorted(module_name(path, ROOT) for path in ROOT.glob("cardtable/**/*.py"))


def module_name(path: Path, top: Path) -> str:
    return ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__")


def trim(
    entries: list[Entry], system: str, imports_of: Callable[[str], Iterable[str]]
) -> list[Entry]:
    """Keep the wanted plugins, the libraries that something kept links to, and their files."""
    libraries = [each for each in entries if each[2] == "BINARY" and not _plugin(each)]
    libraries = [each for each in libraries if not _comes_with_system(each, system)]
    plugins = (*NEEDED_PLUGINS[system], *_WELCOME_PLUGINS)
    waiting = [
        each
        for each in entries
        if each[2] == "EXTENSION" or _plugin(each) in plugins or _is_python(each)
    ]
    if missing := set(NEEDED_PLUGINS[system]) - set(map(_plugin, waiting)):
        raise SystemExit(f"Qt lacks these plugins: {', '.join(sorted(missing))}")
    kept = set(waiting)
    while waiting:
        names = set(map(_name, imports_of(waiting.pop()[1])))
        linked = {each for each in libraries if _name(each[0]) in names} - kept
        kept |= linked
        waiting += linked
    frameworks = {"", *map(_framework, kept)}
    dropped = {_name(each[0]) for each in entries if each[2] == "BINARY" and each not in kept}

    def is_wanted(entry: Entry) -> bool:
        if entry[2] in ("BINARY", "EXTENSION"):
            return entry in kept
        if entry[2] == "SYMLINK" and _name(entry[1]) in dropped:
            return False
        return _framework(entry) in frameworks and not _is_spare_translation(entry)

    return list(filter(is_wanted, entries))


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _name(name: str) -> str:
    return _path(name).name.lower()


def _plugin(entry: Entry) -> str:
    path = _path(entry[0])
    return path.stem.removeprefix("lib") if path.match("plugins/*/*") else ""


def _framework(entry: Entry) -> str:
    return next((part for part in _path(entry[0]).parts if part.endswith(".framework")), "")


def _is_python(entry: Entry) -> bool:
    """The launcher loads it by name, so nothing need link to it."""
    return entry[2] == "BINARY" and bool(re.match(r"(lib)?python(3|$)", _name(entry[0])))


def _comes_with_system(entry: Entry, system: str) -> bool:
    if system == "linux":
        from_wheel = {"PySide6", "shiboken6"} & set(Path(entry[1]).parts)
        return not (from_wheel or _LINUX_LIBRARIES.match(_name(entry[0])))
    return bool(_PART_OF_WINDOWS.match(_name(entry[0])))


def _is_spare_translation(entry: Entry) -> bool:
    name = _name(entry[0])
    kept = rf"qtbase_({'|'.join(languages())})(_\w+)?\.qm"  # Portuguese is Brazil's
    return name.endswith(".qm") and not re.fullmatch(kept, name)
