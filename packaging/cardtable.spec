# ruff: noqa: F821, E402
"""PyInstaller's recipe for every system. freezing.py prepares the folder that it is given.

Always a folder, and never UPX: antivirus programs quarantine the other kinds.
"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from PyInstaller.depend.bindepend import get_imports

import contents
import licences
import product
import typeface
from mac_bundle import info_plist

system, prepared = sys.argv[-2], Path(sys.argv[-1])

# PySide compiles its embedded helper modules at every start, unless it finds this folder. Then it
# imports them like any others, and gets the compiled ones.
subprocess.check_call(
    [sys.executable, "-c", "import shiboken6"], env=os.environ | {"SBK_EMBED": "0"}
)
helpers = Path(find_spec("shiboken6").origin).with_name("files.dir")

found = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    pathex=[str(product.ROOT)],
    hiddenimports=[*contents.own_modules(), "_cffi_backend"],  # PyNaCl loads it from C
    runtime_hooks=[str(Path(SPECPATH, "worker_start.py"))],
    excludes=contents.EXCLUDED_MODULES,
    datas=[
        (str(product.ROOT / "assets"), "cardtable/assets"),
        (str(typeface.FOLDER), "cardtable/fonts"),
        (str(prepared / "i18n"), "cardtable/i18n"),
        (str(helpers / "signature_bootstrap.py"), "shiboken6/files.dir"),
    ],
)
files = contents.trim(
    [*found.binaries, *found.datas], system, lambda path: [name for name, _ in get_imports(path)]
)
libraries = [Path(source) for _, source, kind in files if kind == "BINARY"]
licences.write_licences(prepared / "licences", libraries)
files += [
    (f"cardtable/licences/{path.name}", str(path), "DATA")
    for path in sorted((prepared / "licences").iterdir())
]

options = {"exclude_binaries": True, "upx": False}
if system == "windows":
    options["icon"] = str(prepared / "cardtable.ico")
    options["version"] = str(prepared / "version.txt")
if system == "macos":
    options["target_arch"] = "universal2"
    options["codesign_identity"] = os.environ.get("MACOS_APP_IDENTITY") or None

# Added unanalysed, since they name parts of Qt that Cardtable does not use.
sources = {path: path for path in helpers.glob("shibokensupport/**/*.py")}
# PySide imports its writer of type stubs twice at every start, and never calls it.
(empty := prepared / "pyi_generator.py").touch()
sources[helpers / "shibokensupport/signature/lib/pyi_generator.py"] = empty
compiled_helpers = [
    (contents.module_name(path, helpers), str(source), "PYMODULE")
    for path, source in sources.items()
]
modules = PYZ([*found.pure, *compiled_helpers])
# A worker turns off before Qt's hook, which would load Qt into it.
last = {"worker_start": 1, "pyi_rth_pyside6": 2, "launcher": 3}
scripts = sorted(found.scripts, key=lambda script: last.get(script[0], 0))
windowed = EXE(modules, scripts, name=product.windowed_program(system), console=False, **options)
console = EXE(modules, scripts, name=product.CONSOLE_PROGRAM, console=True, **options)
folder = COLLECT(windowed, console, files, name=product.NAME, upx=False)

if system == "macos":
    BUNDLE(
        folder,
        name=f"{product.NAME}.app",
        icon=str(prepared / "cardtable.icns"),
        bundle_identifier=product.IDENTIFIER,
        version=product.VERSION,
        info_plist=info_plist(),
    )
